"""Underlines: closed, around one whole word, and as many as the category plays with."""

import re
from collections.abc import Iterator

from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.content import theme_of
from foxprint.games.phrasenfuchs.lint.phrases import Entry, entries, entries_in
from foxprint.games.phrasenfuchs.lint.rule_examples import phrase_example
from foxprint.model.contracts.rule import Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.shared_work import card_by_card, once_per_deck
from foxprint.model.text import Text, has_unclosed_mark
from foxprint.model.wording import counted

_WORD = r"[^\W_]+(?:[-'’][^\W_]+)*"
_ALL_MARKS_SOUND = re.compile(rf"[^_]*+(?:(?<![\w-])_{_WORD}_(?![\w-])[^_]*+)*")
_PADDED_MARK = re.compile(rf"(?<![\w])_([^\w]*)({_WORD})([^\w]*)_(?![\w])")
_EXAMPLE = "Die _Katze_ im _Sack_ kaufen"


@once_per_deck
def _doubtful(deck: Deck) -> list[Text]:
    """The few texts whose marks need a closer look."""
    texts = [text for entry in entries(deck) for text in entry.phrase if text and "_" in text.raw]
    texts += filter(None, map(theme_of, deck.cards))
    return [text for text in texts if not _ALL_MARKS_SOUND.fullmatch(text.raw)]


def _marks(deck: Deck) -> Iterator[tuple[Text, str, str, str]]:
    """Each closed, doubtful mark: its text, and what stands before it, in it and after it."""
    for text in _doubtful(deck):
        offset = 0
        for span in () if has_unclosed_mark(text) else text.spans:
            if span.underline:
                yield text, text[:offset], span.text, text[offset + len(span.text) :]
            offset += len(span.text)


def _whole_word(before: str, marked: str, after: str) -> str:
    start = re.search(r"\w[\w-]*$", before) if re.match(r"[\w-]", marked) else None
    end = re.match(r"[\w-]*\w", after) if re.search(r"[\w-]$", marked) else None
    return f"{start[0] if start else ''}{marked}{end[0] if end else ''}"


@once_per_deck
def _spoilt(deck: Deck) -> set[int]:
    spoilt = {id(text) for text in _doubtful(deck) if has_unclosed_mark(text)}
    for text, before, marked, after in _marks(deck):
        if _whole_word(before, marked, after) != marked or len(re.findall(_WORD, marked)) != 1:
            spoilt.add(id(text))
    return spoilt


@once_per_deck
def _well_marked(deck: Deck) -> dict[str, list[Entry]]:
    spoilt = _spoilt(deck)
    return {
        key: [
            entry
            for entry in entries_in(deck, key)
            if _mark_count(entry.text) == category.underlines and id(entry.text) not in spoilt
        ]
        for key, category in CATEGORIES.items()
    }


def well_marked(deck: Deck, category: str) -> list[Entry]:
    """The category's phrases whose underlines are right. Other checks of the rest would only echo these."""
    return _well_marked(deck)[category]


def _mark_count(text: Text) -> int:
    return len(text.underlined) if "__" in text.raw else text.raw.count("_") // 2


@rule(
    "underline-unclosed",
    "error",
    "An underline starts and ends with `_`. With one of the two missing, the line would run to the end of "
    "the phrase.",
    phrase_example("two-words", "Die _Katze im _Sack_ kaufen", _EXAMPLE),
)
@card_by_card
def underline_unclosed(deck: Deck) -> Iterator[Finding]:
    for text in filter(has_unclosed_mark, _doubtful(deck)):
        help = "put `_` on both sides of the word, like _this_; write `__` for a plain underscore"
        yield Finding(text.location, "an underline mark `_` has no partner", help)


@rule(
    "underline-partial",
    "error",
    "The underlined word is read out or stolen as a whole. Half a word is no clue, and is mostly a slip.",
    phrase_example("two-words", "Die _Katz_e im _Sack_ kaufen", _EXAMPLE),
)
@card_by_card
def underline_partial(deck: Deck) -> Iterator[Finding]:
    for text, before, marked, after in _marks(deck):
        whole, words = _whole_word(before, marked, after), re.findall(_WORD, marked)
        if not words:
            yield Finding(text.location, "this underline holds no word", "mark a word like _this_")
        elif whole != marked and len(words) == 1:
            message = f"only `{marked}` of `{whole}` is underlined"
            yield Finding(text.location, message, f"mark the whole word: _{whole}_")


@rule(
    "underline-several",
    "error",
    "One mark holds one word. Several in one would give away more than the category allows.",
    phrase_example("two-words", "_Die Katze_ im _Sack_ kaufen", _EXAMPLE),
)
@card_by_card
def underline_several(deck: Deck) -> Iterator[Finding]:
    for text, _, marked, _ in _marks(deck):
        if len(words := re.findall(_WORD, marked)) > 1:
            message = f"one underline holds {len(words)} words: `{marked}`"
            yield Finding(text.location, message, f"mark each word by itself, like _{max(words, key=len)}_")


@rule(
    "underline-padded",
    "warning",
    "A comma or a space inside the marks is underlined too, and looks like a misprint.",
    phrase_example("two-words", "Da _steppt_ der _Bär!_", "Da _steppt_ der _Bär_!"),
    fixable=True,
)
@card_by_card
def underline_padded(deck: Deck) -> Iterator[Finding]:
    for text, _, marked, _ in _marks(deck):
        if id(text) not in _spoilt(deck) and (word := re.findall(_WORD, marked)[0]) != marked:
            message = f"the underline of `{word}` takes in a space or punctuation"
            yield Finding(text.location, message, f"mark the word alone: _{word}_", mend=_tightened)


def _tightened(typed: str) -> str:
    return _PADDED_MARK.sub(r"\1_\2_\3", typed)


@rule(
    "underline-count",
    "error",
    "The underlined words are the task: two in two-words, one in stolen-word and other-words, none "
    "elsewhere. With another number the card can't be played as its back promises.",
    phrase_example("two-words", "Die _Katze_ im Sack kaufen", _EXAMPLE),
)
@card_by_card
def underline_count(deck: Deck) -> Iterator[Finding]:
    spoilt = _spoilt(deck)
    for key, category in CATEGORIES.items():
        for entry in entries_in(deck, key):
            found = _mark_count(entry.text)
            if found != category.underlines and id(entry.text) not in spoilt:
                needs = (
                    counted(category.underlines, "underlined word")
                    if category.underlines
                    else "no underlines"
                )
                help = _count_help(entry.text, found, category.underlines)
                yield Finding(entry.text.location, f"{key} needs {needs}, found {found}", help)


def _count_help(text: Text, found: int, wanted: int) -> str:
    if found > wanted:
        return f"take the `_` marks off {counted(found - wanted, 'word')}"
    if "__" in text.raw:
        return "mark a word with single underscores, like _this_; `__` prints an underscore"
    return f"mark {'another word' if found else 'a word' if wanted == 1 else 'two words'} like _this_"


RULES = (underline_count, underline_unclosed, underline_partial, underline_several, underline_padded)
