"""Users' words as parts of file names."""

import re
import unicodedata

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST = 40


def slug(text: str, default: str) -> str:
    """Lower-case ASCII, which every file system and upload form takes. Two texts may give one slug."""
    folded = unicodedata.normalize("NFC", text).casefold().translate(_SPELLED_OUT)
    letters = (each for each in unicodedata.normalize("NFKD", folded) if not unicodedata.combining(each))
    name = re.sub(r"[^a-z0-9_]+", "-", "".join(letters))[:_LONGEST].strip("-") or default
    return f"{name}-{default}" if _RESERVED_ON_WINDOWS.fullmatch(name) else name
