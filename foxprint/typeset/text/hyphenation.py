"""Where a word may be divided: at its soft hyphens, or by the patterns of its language."""

import re
from functools import cache
from itertools import pairwise
from typing import Any

SOFT_HYPHEN = "\xad"
_LETTERS = re.compile(r"[^\W\d_]{5,60}")


def syllables(word: str, language: str | None) -> list[str]:
    """Its own soft hyphens overrule the patterns. Without a language only they count."""
    if SOFT_HYPHEN in word:
        return re.sub(rf"{SOFT_HYPHEN}(?!\w)|^{SOFT_HYPHEN}+", "", word).split(SOFT_HYPHEN)
    if language is None:
        return [word]
    cuts = [
        letters.start() + place
        for letters in _LETTERS.finditer(word)
        for place in _patterns(language).positions(letters[0])
        if not place.data  # such a break would change the spelling
    ]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


def has_patterns(language: str) -> bool:
    import pyphen

    return bool(pyphen.language_fallback(language))


@cache
def _patterns(language: str) -> Any:
    import pyphen

    return pyphen.Pyphen(lang=language, left=2, right=3)
