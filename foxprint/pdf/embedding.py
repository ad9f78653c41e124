"""Embeds the glyphs that a document shows: each typeface as a subset in which they keep their numbers."""

import re
import zlib
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from itertools import groupby
from struct import unpack_from
from typing import Any

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from foxprint.pdf.blank_fonts import blank_font
from foxprint.typeset.text.typefaces import Typeface

# For each typeface: a reading, a glyph and its text. Sets from several processes can be joined.
# A glyph that n characters share, as `A` and `a` may, has the readings 0 to n - 1. Each is a font of the
# PDF with its own map to Unicode, over the same outlines.
UsedGlyphs = dict[Typeface, set[tuple[int, int, str]]]
_SYMBOLIC, _ITALIC = 4, 64
_TO_UNICODE = """\
/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


def resource_name(typeface: Typeface, reading: int = 0) -> str:
    return f"F{typeface.key}-{reading}" if reading else f"F{typeface.key}"


def glyph_width(typeface: Typeface, glyph: int) -> float:
    """In thousandths of an em, as the file states it."""
    return round(typeface.advance(glyph) * 1000, 2)


def embed(document: Any, used: UsedGlyphs) -> None:
    """Into a ReportLab document, all of whose pages and forms share one dictionary of fonts."""
    by_key: dict[str, tuple[Typeface, set[tuple[int, int, str]]]] = {}
    for typeface, glyphs in used.items():  # one file may have been read under two names
        by_key.setdefault(typeface.key, (typeface, set()))[1].update(glyphs)
    for _, (typeface, glyphs) in sorted(by_key.items()):
        entries = _font_entries(document, typeface, {number for _, number, _ in glyphs} or {0})
        readings: dict[int, dict[int, str]] = {0: {}}
        # Of a nameless glyph's texts the shortest stays, whichever came first.
        for reading, number, text in sorted(
            glyphs, key=lambda each: (*each[:2], not each[2], len(each[2]), each)
        ):
            readings.setdefault(reading, {}).setdefault(number, text)
        for reading, texts in readings.items():
            to_unicode = _stream(document, _TO_UNICODE.format("\n".join(_mappings(texts))).encode())
            font = document.Reference(PDFDictionary({**entries, "ToUnicode": to_unicode}))
            document.idToObject[BasicFonts].dict[resource_name(typeface, reading)] = font


def _font_entries(document: Any, typeface: Typeface, numbers: set[int]) -> dict[str, Any]:
    is_truetype = typeface.is_blank or "glyf" in typeface.tables
    if typeface.is_blank:
        program = blank_font(typeface, numbers)
    else:
        subset = typeface.subset({0, *numbers})
        # PDF 1.4 takes no OpenType file, only its table of PostScript outlines.
        program = subset.blob.data if is_truetype else subset.reference_table("CFF ").data
    name = PDFName(f"{_tag(program)}+{_postscript_name(typeface)}")
    descriptor = _descriptor(typeface) | {"FontName": name}
    if is_truetype:
        descriptor["FontFile2"] = _stream(document, program, Length1=len(program))
    else:
        descriptor["FontFile3"] = _stream(document, program, Subtype=PDFName("CIDFontType0C"))
    system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
    glyphs = {
        "Type": PDFName("Font"),
        "Subtype": PDFName("CIDFontType2" if is_truetype else "CIDFontType0"),
        "BaseFont": name,
        "CIDSystemInfo": PDFDictionary(system),
        "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
        "W": f"[{' '.join(_widths(typeface, sorted(numbers)))}]",
        **({"CIDToGIDMap": PDFName("Identity")} if is_truetype else {}),
    }
    return {
        "Type": PDFName("Font"),
        "Subtype": PDFName("Type0"),
        "BaseFont": name,
        "Encoding": PDFName("Identity-H"),
        "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyphs))]),
    }


def _tag(program: bytes) -> str:
    """Differs between subsets, or software that joins two files would mix them up."""
    return "".join(chr(ord("A") + byte % 26) for byte in blake2b(program, digest_size=6).digest())


def _postscript_name(typeface: Typeface) -> str:
    axes = "".join(f"_{value:g}{tag}" for tag, value in typeface.axes)
    return re.sub(r"[^\w.-]", "", (typeface.named(6) or "Font") + axes, flags=re.ASCII)[:100]


def _descriptor(typeface: Typeface) -> dict[str, Any]:
    def scaled(units: float) -> int:
        return round(units * 1000 / typeface.em)

    extents, slant = typeface.font.get_font_extents("ltr"), round(typeface.style("SLANT_ANGLE"), 1)
    box = unpack_from(">4h", typeface.face.reference_table("head").data, 36)
    return {
        "Type": PDFName("FontDescriptor"),
        "Flags": _SYMBOLIC | _ITALIC * bool(slant),
        "FontBBox": PDFArray(list(map(scaled, box))),
        "ItalicAngle": slant,
        "Ascent": scaled(extents.ascender),
        "Descent": scaled(extents.descender),
        "CapHeight": round(typeface.cap_height * 1000),
        "StemV": round(typeface.style("WEIGHT") / 5),
    }


def _widths(typeface: Typeface, glyphs: list[int]) -> Iterator[str]:
    for _, neighbours in groupby(enumerate(glyphs), lambda pair: pair[1] - pair[0]):
        run = [glyph for _, glyph in neighbours]
        yield f"{run[0]} [{' '.join(f'{glyph_width(typeface, glyph):g}' for glyph in run)}]"


def _mappings(texts: Mapping[int, str]) -> Iterator[str]:
    lines = [f"<{glyph:04X}> <{text.encode('utf-16-be').hex().upper()}>" for glyph, text in texts.items()]
    for start in range(0, len(lines), 100):  # the most that one section may hold
        section = lines[start : start + 100]
        yield from (f"{len(section)} beginbfchar", *section, "endbfchar")


def _stream(document: Any, content: bytes, **entries: Any) -> Any:
    dictionary = PDFDictionary({"Filter": PDFName("FlateDecode"), **entries})
    return document.Reference(PDFStream(dictionary, zlib.compress(content)))
