"""What the Question Fox reads out must lead to one answer, and must not be the answer."""

from collections.abc import Iterator
from functools import cache, partial
from operator import attrgetter, itemgetter
from typing import NamedTuple

from foxprint.games.phrasenfuchs.content import theme_of
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.lint.phrases import Entry, entries_in, mention_of, repeats
from foxprint.games.phrasenfuchs.lint.rule_examples import base_deck, card_file, phrase_example
from foxprint.games.phrasenfuchs.lint.underlines import well_marked
from foxprint.games.phrasenfuchs.sameness import phrase_key, phrase_keys
from foxprint.language import Language
from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Related
from foxprint.model.shared_work import card_by_card
from foxprint.model.text import Text


class Clue(NamedTuple):
    entry: Entry
    place: Text
    spoken: str
    key: tuple[str, str]


@card_by_card
def _clues(deck: Deck) -> list[Clue]:
    rows: list[tuple[Entry, Text, str]] = []
    for entry in (*entries_in(deck, "stolen-word"), *entries_in(deck, "language-school")):
        if read_out := entry.phrase.fox or entry.phrase.english:
            rows.append((entry, read_out, read_out))
    for entry in well_marked(deck, "two-words"):
        rows.append((entry, entry.text, ", ".join(sorted(entry.text.underlined, key=str.casefold))))
    for entry in well_marked(deck, "other-words"):
        if theme_of(entry.card):
            rows.append((entry, entry.text, f"{theme_of(entry.card)}: {entry.text.underlined[0]}"))
    keys = phrase_keys([spoken for _, _, spoken in rows])
    return [Clue(*row, (row[0].card.category, key)) for row, key in zip(rows, keys, strict=True)]


def _two_answers(clue: Clue, first: Clue) -> Finding:
    what = {"stolen-word": "steal another word", "language-school": "translate it another way"}
    return Finding(
        clue.place.location,
        f"the clue `{clue.spoken}` also leads to `{first.entry.text}` on {mention_of(first.entry.card)}",
        f"{what.get(clue.key[0], 'underline another word')} in one of the two",
        (Related(first.place.location, "the same clue"),),
    )


_PAP, _COOKS = "Um den _heißen_ Brei herumreden", "Viele Köche verderben den _Brei_"
_SAME_PAP = "Um den heißen _Brei_ herumreden"
_FOOD = "In den _sauren_ Apfel beißen", "Seinen _Senf_ dazugeben"
_CAT = "Die Katze im _Sack_ kaufen"
_FILE = "cards/other-words.yaml"


@rule(
    "ambiguous-clue",
    "error",
    "If one clue leads to two phrases of the deck, a guesser can be right and still be refused. A clue is "
    "the fox phrase, the pair of underlined words in either order, the theme with the underlined word, or "
    "the English.",
    phrase_example("other-words", _SAME_PAP, _PAP, after=_COOKS, theme="Essen"),
)
def ambiguous_clue(deck: Deck) -> Iterator[Finding]:
    for clue, first in repeats(_clues(deck), attrgetter("key")):
        if clue.entry.key != first.entry.key:
            yield _two_answers(clue, first)


@rule(
    "shared-clue",
    "warning",
    "An expansion is shuffled into its base. A clue that leads to another phrase there has two answers in "
    "play.",
    Example(
        _FILE,
        card_file("other-words", _SAME_PAP, *_FOOD, theme="Essen"),
        card_file("other-words", _PAP, *_FOOD, theme="Essen"),
        base_deck(_FILE, card_file("other-words", _COOKS, theme="Essen")),
        ("deck.yaml", f"base/{_FILE}"),
    ),
)
def shared_clue(deck: Deck) -> Iterator[Finding]:
    theirs = {clue.key: clue for base in deck.lineage[1:] for clue in _clues(base)}
    for clue in _clues(deck) if theirs else ():
        if clue.key in theirs and theirs[clue.key].entry.key != clue.entry.key:
            yield _two_answers(clue, theirs[clue.key])


@rule(
    "weak-clue",
    "warning",
    "An article, pronoun, preposition or auxiliary fits a hundred phrases. As a clue it tells nothing, and "
    "as a stolen word it is no riddle.",
    phrase_example("two-words", "Die _Katze_ _im_ Sack kaufen", "Die _Katze_ im _Sack_ kaufen"),
)
@card_by_card
def weak_clue(deck: Deck) -> Iterator[Finding]:
    function_words = phrase_language(deck).function_words
    for category in ("stolen-word", "two-words", "other-words"):
        for entry in well_marked(deck, category):
            for word in entry.text.underlined:
                # A capital inside the phrase makes it a noun: das Wenn und Aber.
                if word.lower() in function_words and (word.islower() or entry.text.spans[0].text == word):
                    message = f"`{word}` is a mere function word, and no clue"
                    yield Finding(entry.text.location, message, "underline a noun, a verb or an adjective")


@card_by_card
def _themes(deck: Deck) -> Iterator[tuple[Card, Text, str]]:
    for card in deck.cards:
        if (theme := theme_of(card)) and card.category == "other-words":
            yield card, theme, phrase_key(theme)


@rule(
    "duplicate-theme",
    "warning",
    "Two cards with one theme feel like the same card, and their clues get mixed up.",
    Example(
        _FILE,
        card_file("other-words", _PAP, *_FOOD, theme="Tiere"),
        card_file("other-words", _PAP, *_FOOD, theme="Essen"),
        {"cards/animals.yaml": card_file("other-words", _CAT, theme="Tiere").replace("card-1", "card-2")},
        ("cards/animals.yaml",),
    ),
)
def duplicate_theme(deck: Deck) -> Iterator[Finding]:
    for (_, theme, _), (first, first_theme, _) in repeats(_themes(deck), itemgetter(2)):
        message = f"{mention_of(first)} has the theme `{first_theme}` already"
        related = (Related(first_theme.location, "the same theme"),)
        yield Finding(theme.location, message, "give one of the two a theme of its own", related)


@rule(
    "theme-is-clue",
    "warning",
    "The Question Fox reads the theme and then the underlined word. If they are the same, the guessers get "
    "one hint instead of two.",
    phrase_example("other-words", _COOKS, "Viele _Köche_ verderben den Brei", theme="Brei"),
)
@card_by_card
def theme_is_clue(deck: Deck) -> Iterator[Finding]:
    stems = cache(partial(_noun_stems, phrase_language(deck)))
    for entry in well_marked(deck, "other-words"):
        theme, word = theme_of(entry.card), entry.text.underlined[0]
        if theme and stems(theme) and stems(theme) == stems(word):
            related = (Related(theme.location, "the theme"),)
            message = f"the clue `{word}` only repeats the theme `{theme}`"
            yield Finding(entry.text.location, message, "underline another word", related)


def _noun_stems(language: Language, text: str) -> list[str]:
    return list(filter(None, (language.stem(word, is_noun=True) for word in phrase_key(text).split())))


RULES = (ambiguous_clue, shared_clue, weak_clue, duplicate_theme, theme_is_clue)
