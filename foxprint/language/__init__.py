"""All that foxprint knows of one language. Other folders reach it through a Language."""

from collections.abc import Iterable
from functools import cache

from foxprint.language.neutral import Language

KNOWN = ("de", "en")  # those with a grammar, a dictionary and a phrasebook
FALLBACK = "en"  # foxprint's own wording is in this language where it lacks the one asked for
MOCK = "en"  # the language that the comic word-for-word lines are in

__all__ = [
    "FALLBACK",
    "KNOWN",
    "MOCK",
    "Language",
    "in_english",
    "known_languages",
    "language_named",
    "other_names",
]


def language_named(code: str, fox_words: Iterable[str] = ()) -> Language:
    """A region, as in `en-GB`, makes no difference."""
    return _language(code.partition("-")[0].lower(), tuple(fox_words))


@cache
def _language(code: str, fox_words: tuple[str, ...]) -> Language:
    if code == "de":
        from foxprint.language.de.german import German

        return German(code)
    if code == "en":
        from foxprint.language.en.english import English

        return English(code)
    return Language(code, fox_words)


def known_languages() -> list[Language]:
    return [language_named(code) for code in KNOWN]


def other_names(*names: str) -> list[str]:
    """What people type for these names of foxprint's in the other languages."""
    return [word for each in known_languages() for name in names for word in each.names.get(name, "").split()]


def in_english(typed: str) -> str:
    """The name as foxprint has it, if it was typed in another language."""
    names = (name for language in known_languages() for name in language.names)
    return next((name for name in names if typed.casefold() in other_names(name)), typed)
