"""Reads a deck's font files: TrueType, OpenType, collections, WOFF and WOFF2."""

import os
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from itertools import islice
from pathlib import Path

import uharfbuzz

from foxprint.typeset.text.typefaces import Typeface, typeface

ENDINGS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_MOST_UNPACKED, _MOST_MEMBERS, _MOST_SEARCHED = 64 << 20, 200, 20_000
_ANOTHER_COPY = "download the font again, as TTF, OTF, WOFF or WOFF2"
_INSTALLED = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"),
    *("~/AppData/Local/Microsoft/Windows/Fonts", "C:/Windows/Fonts"),
)


class BadFont(Exception):
    def __init__(self, reason: str, help: str = _ANOTHER_COPY) -> None:
        self.reason, self.help = reason, help


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, ValueError) as error:  # from HarfBuzz, or for a tag or name that is no text
        raise BadFont("it is damaged") from error


@_damage_refused()
def read_styles(path: Path, member: str = "") -> dict[str, Typeface]:
    """The file's font as `regular`. Of a collection, the first or the named one, and its family's styles."""
    found = members(path.read_bytes(), path.name)
    chosen = _checked(_member(found, member))
    styles = {"regular": chosen}
    for other in found:
        bold, italic = other.style("WEIGHT") > chosen.style("WEIGHT"), other.style("ITALIC") > 0
        if (bold or italic) and other is not chosen and other.named(1) == chosen.named(1):
            styles.setdefault(style_name(bold, italic), _checked(other))
    return styles


def style_name(bold: bool, italic: bool) -> str:
    return "_".join(["bold"] * bold + ["italic"] * italic) or "regular"


def installed_file(name: str) -> Path | None:
    """This computer's font of about that name. Only for advice: what prints never depends on it."""
    wanted = bare_name(name.rpartition(".")[0] if name.lower().endswith(ENDINGS) else name)
    files = islice(_installed(), _MOST_SEARCHED)
    alike = [path for path in files if len(wanted) > 2 and bare_name(path.stem).startswith(wanted)]
    return min(
        alike,
        key=lambda path: (len(re.sub("regular|roman|variable|var", "", bare_name(path.stem))), path),
        default=None,
    )


def _installed() -> Iterator[Path]:
    for folder in _INSTALLED:
        for parent, _, names in os.walk(os.path.expanduser(folder)):  # noqa: PTH111 (there may be no home)
            yield from (Path(parent, name) for name in names if name.lower().endswith(ENDINGS))


def bare_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


@lru_cache(maxsize=16)
def members(content: bytes, name: str) -> list[Typeface]:
    if content[:4] in (b"wOFF", b"wOF2"):
        content = _unpacked(content)
    if content[:4] not in _SIGNATURES:
        raise BadFont("it is no TrueType, OpenType or WOFF font")
    count = min(uharfbuzz.Face(uharfbuzz.Blob(content)).count, _MOST_MEMBERS)
    if not count:
        raise BadFont("it is damaged")
    with _damage_refused():
        return [typeface(content, name, index) for index in range(count)]


def _unpacked(content: bytes) -> bytes:
    import logging

    from fontTools.ttLib import TTFont

    if int.from_bytes(content[16:20]) > _MOST_UNPACKED:
        raise BadFont(f"it is larger than {_MOST_UNPACKED >> 20} MB once unpacked", "use a smaller font")
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        font = TTFont(BytesIO(content), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(unpacked := BytesIO())
    except Exception as error:  # a damaged font fails in any way at all
        raise BadFont("it is damaged") from error
    return unpacked.getvalue()


def _member(fonts: list[Typeface], wanted: str) -> Typeface:
    for number, each in enumerate(fonts, 1):
        if bare_name(wanted) in ("", str(number), *(bare_name(each.named(entry)) for entry in (4, 6))):
            return each
    listed = ", ".join(each.named(4) or str(number) for number, each in enumerate(fonts[:20], 1))
    raise BadFont(f"it holds no font `{wanted}`", f"after the `#`, write one of: {listed}")


@lru_cache(maxsize=64)
def _checked(font: Typeface) -> Typeface:
    if _is_cut_short(font):
        raise BadFont("it is damaged")
    if not (font.has_outlines or font.is_colored):
        raise BadFont("it has no outlines")
    if font.rights & 0xF == 2 or font.rights & 0x200:  # at all, or of its outlines
        raise BadFont("its licence forbids embedding", "use another font, or ask its maker for a licence")
    needed = {"head", "hhea", "hmtx", "maxp", "cmap", *["loca"] * ("glyf" in font.tables)}
    if not needed <= font.tables or not font.face.unicodes:
        raise BadFont("it is damaged")
    # All that printing will ask of it, so that a fault shows now.
    if font.has_outlines:
        font.subset(set(range(min(font.face.glyph_count, 256))))
    _ = font.features, font.named(6)
    return font


def _is_cut_short(font: Typeface) -> bool:
    """HarfBuzz would take the missing glyphs for empty ones."""
    content = font.content
    try:
        (start,) = struct.unpack_from(">I", content, 12 + 4 * font.index) if content[:4] == b"ttcf" else (0,)
        (count,) = struct.unpack_from(">H", content, start + 4)
        places = (struct.unpack_from(">II", content, start + 20 + 16 * table) for table in range(count))
        return any(offset + length > len(content) + 3 for offset, length in places)
    except struct.error:
        return True
