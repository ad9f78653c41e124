"""Names for the folders and files that the studio makes."""

import re
from collections.abc import Iterator
from itertools import count

from foxprint.source.files.decoding import clean

_LONGEST = 40  # characters


def file_stem(typed: str, default: str) -> str:
    """Unlike a slug, it keeps the author's letters."""
    return re.sub(r"[\W_]+", "-", clean(typed).lower())[:_LONGEST].strip("-") or default


def numbered(stem: str) -> Iterator[str]:
    """`fox`, `fox-2`, `fox-3` and so on."""
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))
