"""A rough stem for each word, so that `bites`, `biting` and `bitten` meet. It needs no dictionary."""

import re
from functools import cache
from typing import Literal

from foxprint.language.en.function_words import FUNCTION_WORDS
from foxprint.language.en.lexicon import OTHER_FORMS, PAST_FORMS, PLAIN_WORDS, PLURALS, SPELLINGS, VERBS

Ending = Literal["", "s", "ed", "ing"]
_ONE_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]")
_IRREGULAR = PLURALS | PAST_FORMS | OTHER_FORMS


def ending(word: str) -> Ending:
    """The inflection that a word in lower case shows."""
    if word in PLAIN_WORDS:
        return ""
    if word in PLURALS or word in ("people", "cattle") or re.search(r"..[^siu]s$|^[^aeiou].[^siu]s$", word):
        return "s"
    if word in PAST_FORMS or re.search(r"[aeiouy].*ed$|ied$", word):
        return "ed"
    return "ing" if re.search(r"[aeiouy].*ing$", word) else ""


def stem(word: str) -> str:
    """Empty for a function word. The word is in lower case."""
    return "" if word in FUNCTION_WORDS else root(word)


@cache
def root(word: str) -> str:
    base = _IRREGULAR.get(word) or _without_ending(word)
    base = SPELLINGS.get(base, base)
    if base.endswith("e") and len(base) > 3 and not _ONE_SHORT_SYLLABLE.fullmatch(base[:-1]):
        base = base[:-1]  # `hope` keeps it, or it would be `hop`
    return re.sub(r"(?<=..)y$|(?<=...l)l$", lambda end: "i" * (end[0] == "y"), base)


def _without_ending(word: str) -> str:
    its_ending = ending(word)
    if not its_ending or not word.endswith(its_ending):
        return word
    base = word.removesuffix(its_ending)
    if its_ending == "s":
        return base[:-1] if re.search(r"(?:x|[cs]h|ss|..i)e$", base) else base
    if re.search(r"([bdgmnprt])\1$", base) and len(base) > 3:
        return base[:-1]
    return base + "e" if _ONE_SHORT_SYLLABLE.fullmatch(base) or word.endswith("eed") else base


def is_verb(word: str) -> bool:
    """Whether it is a form of one of the commonest verbs."""
    return root(word) in _verb_roots()


@cache
def _verb_roots() -> frozenset[str]:
    return frozenset(map(root, VERBS))
