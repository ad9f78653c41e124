"""When two texts count as the same."""

import re
from collections.abc import Sequence

_SILENT = re.compile("['’‘`´]")
_PUNCTUATION = re.compile(r"[^\w \n]+")
_BATCH = 500  # folding the case takes 12 bytes a character for a moment


def phrase_key(text: str) -> str:
    """The words alone, one space apart: the same whatever the case, punctuation or underlines."""
    return " ".join(_without_punctuation(text).split())


def phrase_keys(texts: Sequence[str]) -> list[str]:
    """The keys of one-line texts. One pass over many is several times as fast as one for each."""
    batches = ("\n".join(texts[start : start + _BATCH]) for start in range(0, len(texts), _BATCH))
    lines = (line for batch in batches for line in _without_punctuation(batch).split("\n"))
    return [" ".join(line.split()) if "  " in line else line.strip() for line in lines]


def _without_punctuation(text: str) -> str:
    return _PUNCTUATION.sub(" ", _SILENT.sub("", text.casefold().replace("_", "")))
