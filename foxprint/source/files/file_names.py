"""Users' words as parts of file names, and file names as words."""

import os
import re
import unicodedata
from pathlib import Path

from foxprint.language.alphabet import SPELLED_OUT, without_accents

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST = 40
_UNDECODED = re.compile("[\ud800-\udfff]")


def slug(text: str, default: str) -> str:
    """Lower-case ASCII, which every file system and upload form takes. Two texts may give one slug."""
    folded = unicodedata.normalize("NFC", text).casefold().translate(SPELLED_OUT)
    name = re.sub(r"[^a-z0-9_]+", "-", without_accents(folded))[:_LONGEST].strip("-") or default
    return f"{name}-{default}" if _RESERVED_ON_WINDOWS.fullmatch(name) else name


def legible(name: str) -> str:
    """A file's name as a deck's text would have it, with `?` for a byte that is no UTF-8.

    A Mac decomposes umlauts, and puts a no-break space into the names of screenshots.
    """
    return unicodedata.normalize("NFC", re.sub(r"\s", " ", _UNDECODED.sub("?", name)))


def as_stored(path: Path) -> Path:
    """The file that is there under a name that looks the same; with none, the path itself."""
    if os.path.lexists(path):
        return path
    found = Path(path.anchor)
    try:
        for name in path.relative_to(found).parts:
            if os.path.lexists(found / name):
                found /= name
            else:
                found = min(other for other in found.iterdir() if legible(other.name) == legible(name))
    except (OSError, ValueError):  # no such folder, or no such name in it
        return path
    return found
