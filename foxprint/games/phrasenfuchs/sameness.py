"""When two texts count as the same."""

import re
from collections.abc import Sequence

_SILENT = re.compile("[_'’‘`´]+")
_PUNCTUATION = re.compile(r"[^\w \n]+")


def phrase_key(text: str) -> str:
    """The words alone, one space apart: the same whatever the case, punctuation or underlines."""
    return " ".join(_without_punctuation(text).split())


def key_words(texts: Sequence[str]) -> list[list[str]]:
    """The words of each one-line text's key. One pass over all is several times as fast as one for each."""
    return list(map(str.split, _without_punctuation("\n".join(texts)).split("\n"))) if texts else []


def _without_punctuation(text: str) -> str:
    return _PUNCTUATION.sub(" ", _SILENT.sub("", text.casefold()))
