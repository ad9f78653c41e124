"""What the phrasebook has to say of a deck's phrases and clues."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from foxprint.games.phrasenfuchs.content import theme_of
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.lint.phrases import Entry, entries
from foxprint.games.phrasenfuchs.lint.rule_examples import phrase_example
from foxprint.games.phrasenfuchs.lint.underlines import well_marked
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import Language
from foxprint.model.contracts.rule import Finding, Rule
from foxprint.model.deck import Deck
from foxprint.model.shared_work import card_by_card
from foxprint.model.text import phrase_text

if TYPE_CHECKING:
    from foxprint.language.phrasebook.book import Idiom, Phrasebook

_COMMAND = ("lint", "--phrasebook")
_MOST_NAMED = 3


def _book(deck: Deck) -> "Phrasebook | None":
    from foxprint.games.phrasenfuchs.phrasebook import phrasebook

    return phrasebook(phrase_language(deck))


@card_by_card
def _garbled(deck: Deck) -> Iterator[Finding]:
    from foxprint.language.phrasebook.garbling import garbling

    book = _book(deck)
    for entry in entries(deck):
        if book and (found := garbling(book, str(entry.text))):
            message = f"`{entry.text}` is nearly a known phrase, but {found.departure}"
            help = f"the usual wording is `{found.usual}`; if yours is meant, add `ignore: [garbled-phrase]`"
            yield Finding(entry.text.location, message, f"{help} to the card")


def _second_answers(deck: Deck) -> Iterator[Finding]:
    from foxprint.games.phrasenfuchs.phrasebook import idioms_in_play

    if not (book := _book(deck)):
        return
    in_play = None
    for entry, clue, rivals in _rivals(deck):
        in_play = in_play or idioms_in_play(deck, book)
        if others := [f"`{_as_it_fits(idiom, entry)}`" for idiom in rivals if idiom not in in_play]:
            named = " and ".join(others[:_MOST_NAMED]) + " and more" * (len(others) > _MOST_NAMED)
            mend = "steal" if entry.phrase.fox else "underline"
            help = f"{mend} another word, or add `ignore: [second-answer]` to the card"
            yield Finding(entry.text.location, f"the clue `{clue}` also fits {named}", help)


@card_by_card
def _rivals(deck: Deck) -> Iterator[tuple[Entry, str, list["Idiom"]]]:
    """Of the clues that have any."""
    for entry, clue, fox, theme in _clues(deck):
        if rivals := _rivals_of(_book(deck), phrase_language(deck), entry.text.raw, fox, theme):
            yield entry, clue, rivals


def _clues(deck: Deck) -> Iterator[tuple[Entry, str, str | None, str | None]]:
    """Each as it is read out, and its fox phrase or theme."""
    for entry in well_marked(deck, "stolen-word"):
        if fox := entry.phrase.fox:
            yield entry, fox, str(fox), None
    for entry in well_marked(deck, "two-words"):
        yield entry, ", ".join(entry.text.underlined), None, None
    for entry in well_marked(deck, "other-words"):
        if theme := theme_of(entry.card):
            yield entry, f"{theme}: {entry.text.underlined[0]}", None, str(theme)


@lru_cache(2**15)  # by the wording, so that it outlasts a card's place
def _rivals_of(
    book: "Phrasebook", language: Language, raw: str, fox: str | None, theme: str | None
) -> list["Idiom"]:
    from foxprint.games.phrasenfuchs.rivals import fox_rivals, word_rivals

    text = phrase_text(raw)
    return fox_rivals(book, language, text, fox) if fox else word_rivals(book, text, theme)


def _as_it_fits(idiom: "Idiom", entry: Entry) -> str:
    """Of the idiom's wordings, the one that has most of what is read out."""
    said = set(phrase_key(entry.phrase.fox or " ".join(entry.text.underlined)).split())
    return max(
        (idiom.text, *idiom.variants), key=lambda text: len(said.intersection(phrase_key(text).split()))
    )


RULES = (
    Rule(
        "garbled-phrase",
        "warning",
        "With `--phrasebook`, a phrase is compared with the known idioms of its language. If one word, case "
        "or preposition is off, the guessers call out the right wording and the card says otherwise. "
        "Conjugated forms, real variants and sayings of your own pass.",
        replace(
            phrase_example("painting", "Den Nagel auf dem Kopf treffen", "Den Nagel auf den Kopf treffen"),
            command=_COMMAND,
        ),
        _garbled,
        yields_to=("garbled-encoding", "cut-by-comment"),
        needs_phrasebook=True,
    ),
    Rule(
        "second-answer",
        "warning",
        "With `--phrasebook`, a clue is tried on the well-known idioms that are not in the deck. If it fits "
        "one, a guesser can be right and still be refused.",
        replace(
            phrase_example(
                "two-words", "Jemandem die _Ohren_ lang _ziehen_", "Jemandem die _Ohren_ _lang_ ziehen"
            ),
            command=_COMMAND,
        ),
        _second_answers,
        needs_phrasebook=True,
    ),
)
