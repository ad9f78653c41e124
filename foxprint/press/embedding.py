"""Words as PDF text in embedded fonts, kerned, which ReportLab's canvas doesn't do."""

from io import BytesIO
from typing import Any

from reportlab.lib.rl_accel import escapePDF
from reportlab.pdfbase.ttfonts import TTFont

from foxprint.typeset.fonts import Typeface, Word


class Encodings(dict[Word, tuple[tuple[str, str], ...]]):
    """For one document: each word's pieces, as a font's name and the items of a TJ array."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._fonts: dict[Typeface, Any] = {}
        self._codes: dict[tuple[Typeface, str], tuple[str, str]] = {}

    def __missing__(self, word: Word) -> tuple[tuple[str, str], ...]:
        typeface = word.font.typeface
        pieces: list[list[str]] = []
        for character, kern in zip(word.text, word.kerns, strict=True):
            name, code = self._codes.get((typeface, character)) or self._code(typeface, character)
            if not pieces or pieces[-1][0] != name:  # a subset holds 256 glyphs
                pieces.append([name, ""])
            pieces[-1][1] += f"{code}){-kern * 1000:.4g}(" if kern else code
        self[word] = encoded = tuple((name, items) for name, items in pieces)
        return encoded

    def _code(self, typeface: Typeface, character: str) -> tuple[str, str]:
        font = self._fonts.get(typeface) or self._embed(typeface)
        # The glyph that was measured, which for figures isn't the one that the font's table names.
        glyph, advance = typeface.glyph(character)
        font.face.charToGlyph[ord(character)], font.face.charWidths[ord(character)] = glyph, advance * 1000
        subset, code = font.splitString(character, self._document)[0]
        found = font.getSubsetInternalName(subset, self._document), escapePDF(code)
        self._codes[typeface, character] = found
        return found

    def _embed(self, typeface: Typeface) -> Any:
        font: Any = TTFont(f"font{len(self._fonts)}", BytesIO(typeface.content), asciiReadable=False)
        if any(other.face.name == font.face.name for other in self._fonts.values()):
            font.face.name += b"-%d" % len(self._fonts)  # ReportLab files a font under its own name
        self._fonts[typeface] = font
        return font
