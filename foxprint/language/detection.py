"""Tells the language of a list of phrases by its small words, and only at need by a dictionary."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import islice

from foxprint.language import known_languages, language_named
from foxprint.language.small_words import SMALL_WORDS

_SAMPLE = 300  # texts
_WORD = re.compile(r"[^\W\d_]+")
_SIGNS = {
    "de": re.compile(
        r"ß|\b(?:jd?m[dn]?|jdn|etw)\b|\w(?:ung|keit|heit|lich|chen)\b|sch[lmnrw]|pf"
        r"|\b[A-ZÄÖÜ][a-zäöü]+ [a-zäöü]{2,}(?:en|eln|ern)$"
    ),
    "en": re.compile(r"\b(?:sb|sth)\b|['’]s\b|n['’]t\b|\w{3}ing\b|\b[Ww]h|ough|ight\b|\w{3}ly\b"),
}


def plain_language(texts: Iterable[str], expected: str = "") -> str | None:
    """The code of the language that these texts are plainly in; None where there is doubt.

    It is the `expected` one as soon as it can be no other.
    """
    votes, count = _votes(texts, expected)
    if votes[expected] > _SAMPLE / 4:
        return expected
    (best, most), (_, second) = [*votes.most_common(2), ("", 0), ("", 0)][:2]
    return best if most >= max(2, count / 3) and most >= 3 * second else None


def likeliest_language(texts: Iterable[str]) -> str | None:
    """As `plain_language`, but a majority will do; None only if nothing tells."""
    votes = _votes(texts)[0]
    return max(votes, key=lambda code: (votes[code], bool(language_named(code).name)), default=None)


def best_spelt(texts: Iterable[str], likeliest: str) -> str:
    """For texts with too few small words: the known language whose dictionary has most of the others."""
    words = [word for text in islice(texts, _SAMPLE) for word in _WORD.findall(text)]
    known = {
        language.code: sum(map(speller.knows, words))
        for language in known_languages()
        if (speller := language.speller(()))
    }
    return max(known, key=lambda code: (known[code], code == likeliest))


@cache
def foreign_words(code: str) -> frozenset[str]:
    """Small words that only other languages have: a text without any is not worth a closer look."""
    return frozenset(word for word, codes in _small_words().items() if code not in codes)


def _votes(texts: Iterable[str], expected: str = "") -> tuple[Counter[str], int]:
    sample = [text.replace("_", "") for text in islice(texts, _SAMPLE)]
    votes = Counter[str]()
    for vote in filter(None, map(_vote, sample)):
        votes[vote] += 1
        if votes[expected] > _SAMPLE / 4:
            break
    return votes, len(sample)


def _vote(text: str) -> str | None:
    small = _small_words()
    scores = Counter(code for word in _WORD.findall(text.lower()) for code in small.get(word, ()))
    scores.update(code for code, sign in _SIGNS.items() if sign.search(text))
    (best, most), (_, second) = [*scores.most_common(2), ("", 0), ("", 0)][:2]
    return best if most > second else None


@cache
def _small_words() -> dict[str, set[str]]:
    lists = {code: frozenset(words.split()) for code, words in SMALL_WORDS.items()}
    lists |= {language.code: language.function_words for language in known_languages()}
    languages: dict[str, set[str]] = {}
    for code, words in lists.items():
        for word in words - {"s", "t", "d", "m"}:
            languages.setdefault(word, set()).add(code)
    return languages
