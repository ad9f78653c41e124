"""All that foxprint knows of one language. Other folders reach it through a Language."""

from collections.abc import Iterable
from functools import cache

from foxprint.language.neutral import Language

KNOWN = ("de", "en")  # those with a grammar, a dictionary and a phrasebook
FALLBACK = "en"  # foxprint's own wording is in this language where it lacks the one asked for
MOCK = "en"  # the language that the comic word-for-word lines are in

__all__ = ["FALLBACK", "KNOWN", "MOCK", "Language", "in_english", "known_languages", "language_named"]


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


def in_english(name: str) -> str:
    """The name of a colour as foxprint has it, if it was typed in another language."""
    folded = name.casefold()
    return next((each.names[folded] for each in known_languages() if folded in each.names), name)
