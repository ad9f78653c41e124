"""The language of a deck's phrases, and the edition of the game that goes with it."""

from pathlib import Path

from foxprint import bundled
from foxprint.language import KNOWN, Language, language_named
from foxprint.model.deck import Deck

ORIGINAL = KNOWN[0]  # the language of the published game, and of a deck that names none


def phrase_language(deck: Deck) -> Language:
    return language_named(deck.content_language, deck.settings.value("fox_words", default=()))


def edition_of(code: str) -> str:
    return language_named(code).edition


def edition_files(code: str) -> tuple[Path, ...]:
    return (bundled.TEMPLATES / f"games/phrasenfuchs-{edition_of(code)}.yaml",)
