"""A list's rows as phrases that are worded for a card, each once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from foxprint.games.phrasenfuchs.authoring.columns import WORD, category_names, loosely
from foxprint.games.phrasenfuchs.content import texts_in_play
from foxprint.games.phrasenfuchs.phrasebook import phrasebook
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import Language
from foxprint.language.phrasebook.book import Idiom, Phrasebook
from foxprint.language.phrasebook.garbling import meant_idiom
from foxprint.language.similarity import similar_pairs
from foxprint.model.contracts.composing import HEADING
from foxprint.model.contracts.sheet import Cell, Row
from foxprint.model.deck import Deck
from foxprint.model.text import Text, phrase_text

_BRACKETS = re.compile(r"[()\[\]]")
_MOST_ALTERNATIVE_WORDS = 4


@dataclass(eq=False)
class Candidate:
    text: Text  # with its author's marks
    idiom: Idiom | None
    # Its author's meaning, category, theme, fox and english.
    given: Mapping[str, str] = field(default_factory=dict)
    cells: Mapping[str, Cell] = field(default_factory=dict)  # none if it only fills a card
    is_like: str = ""  # another phrase that lint would take for the same
    meant: Idiom | None = None  # the idiom that it garbles
    is_repeat: bool = False  # another card has it too
    is_reversed: bool = False  # it says the opposite of its idiom's usual wording
    lent_meaning: str | None = None  # what the phrasebook has for this very wording, if that was asked

    @property
    def meaning(self) -> str:
        usual = self.idiom.meaning if self.idiom else ""
        return self.given.get("meaning") or (usual if self.lent_meaning is None else self.lent_meaning)


def card_wording(typed: str, language: Language) -> tuple[Text, Idiom | None]:
    """Spelt out, with a capital and no full stop; and the idiom that it is, if it is a known one."""
    book = phrasebook(language)
    raw = _without_stop(language.spelt_out(typed))
    readings = [raw, *(_readings(raw) if book and re.search(r"[/(\[]", raw) else ())]
    for reading in readings[1:] + readings[:1] if book else ():
        if book and (idiom := book.find(phrase_text(reading))):
            if reading == raw:
                reading = _without_stop(language.spelt_out(typed, idiom.text))
            return phrase_text(_with_capital(_in_its_case(reading, idiom))), idiom
    return phrase_text(_with_capital(raw)), None


def _readings(raw: str) -> Iterator[str]:
    """Of a dictionary's `(herum)reden` and `ums Maul/um den Bart`, what can be read aloud."""
    plain = _BRACKETS.sub("", raw)
    for text in (plain, " ".join(re.sub(r"[(\[][^)\]]*[)\]]", "", raw).split())):
        before, slash, after = (part.strip() for part in text.partition("/"))
        if not slash:
            yield text
        elif "/" not in after and before[-1:].isalpha() and after[:1].isalpha():  # not `</b>` or `24/7`
            words = after.split()
            for dropped in range(min(_MOST_ALTERNATIVE_WORDS, len(words)), 0, -1):
                yield " ".join([before, *words[dropped:]])


def _without_stop(text: str) -> str:
    return re.sub(r"(?<!\.)\.$", "", text).strip()


def _with_capital(text: str) -> str:
    return re.sub(
        r"^[\W_]*\w",
        lambda start: start[0].upper() if len(start[0].upper()) == len(start[0]) else start[0],
        text,
    )


def _in_its_case(raw: str, idiom: Idiom) -> str:
    """A list that is typed all in small letters or in capitals gets the usual ones."""
    words = WORD.findall(raw)[1:]
    if not (raw[1:].islower() or all(word[0].isupper() for word in words)):
        return raw
    usual = {
        word.casefold(): word if index else word.lower()
        for wording in (*idiom.variants, idiom.text)
        for index, word in enumerate(WORD.findall(wording))
    }
    return WORD.sub(lambda word: usual.get(word[0].casefold(), word[0]), raw)


def listed(deck: Deck, rows: Sequence[Row], language: Language) -> Iterator[Candidate]:
    categories, book = category_names(deck), phrasebook(language)
    for row in rows:
        given = {key: row.text(key) for key in ("theme", "fox", "english") if row.text(key)}
        if meaning := language.spelt_out(row.text("meaning")):
            given["meaning"] = _with_capital(meaning) + "." * (meaning[-1].isalnum() or meaning[-1] == ")")
        # Another name in such a column or heading is a topic of the author's.
        names = (categories.get(loosely(row.text(key))) for key in ("category", HEADING))
        if category := next(filter(None, names), None):
            given["category"] = category
        text, idiom = card_wording(row.text("text"), language)
        meant = meant_idiom(book, text) if book and not idiom else None
        candidate = Candidate(text, idiom, given, row.cells, meant=meant)
        if book and (known := idiom or meant):
            candidate.is_reversed = book.is_reversed(known, text)
            candidate.lent_meaning = book.meaning_for(known, text)
        yield candidate


def sifted(
    deck: Deck, candidates: Sequence[Candidate], language: Language, book: Phrasebook | None
) -> tuple[list[Candidate], list[Candidate], list[Candidate]]:
    """The new ones, those that the deck has already, and those that the list repeats."""
    held = texts_in_play(deck)
    texts = [*held, *(each.text for each in candidates)]
    twins = dict(similar_pairs(texts, language))
    firsts: dict[object, int] = {}
    for index, text in enumerate(held):
        firsts.setdefault(phrase_key(text), index)
    # A garbled phrase stays in the list when its author has mended the card.
    mended = {book.find(text) for text in held} - {None} if book else set()
    new, present, repeated = list[Candidate](), list[Candidate](), list[Candidate]()
    for index, each in enumerate(candidates, len(held)):
        first, twin = firsts.setdefault(phrase_key(each.text), index), twins.get(index)
        if first == index and twin is not None and _is_same(each, texts[twin], language, book):
            first = twin
        elif each.meant and each.meant in mended:
            first = 0
        if first == index:
            each.is_like = "" if twin is None else texts[twin]
            new.append(each)
        elif first < len(held):
            present.append(each)
        else:
            kept = candidates[first - len(held)]
            kept.given = {**each.given, **kept.given}
            repeated.append(each)
    return new, present, repeated


def _is_same(candidate: Candidate, other: str, language: Language, book: Phrasebook | None) -> bool:
    if book and candidate.idiom:
        return book.find(other) == candidate.idiom
    return language.stems(candidate.text) == language.stems(other) and bool(language.name)
