"""When two texts count as the same."""

import re
from collections.abc import Sequence

_SILENT = re.compile("['’‘`´]")
_PUNCTUATION = re.compile(r"[^\w \n]+")


def phrase_key(text: str) -> str:
    """The words alone, one space apart: the same whatever the case, punctuation or underlines."""
    return " ".join(_without_punctuation(text).split())


def phrase_keys(texts: Sequence[str]) -> list[str]:
    """The keys of one-line texts. One pass over all is several times as fast as one for each."""
    lines = _without_punctuation("\n".join(texts)).split("\n") if texts else []
    return [" ".join(line.split()) if "  " in line else line.strip() for line in lines]


def _without_punctuation(text: str) -> str:
    return _PUNCTUATION.sub(" ", _SILENT.sub("", text.casefold().replace("_", "")))
