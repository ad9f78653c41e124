"""Words as PDF text in embedded fonts, kerned, which ReportLab's canvas doesn't do."""

from io import BytesIO
from typing import Any

from reportlab.lib.rl_accel import escapePDF
from reportlab.pdfbase.ttfonts import TTFont

from foxprint.typeset.text.fonts import Typeface, Word

SIZE = "\0"  # stands for the type size; escaping leaves no such character in a string


class Encodings(dict[Word, str]):
    """For one document: each word as the inside of `[(…)]TJ`, in the font that `names` gives."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._fonts: dict[Typeface, Any] = {}
        self._codes: dict[tuple[Typeface, str], str] = {}
        self.names: dict[Typeface, str] = {}

    def __missing__(self, word: Word) -> str:
        typeface, encoded = word.font.typeface, ""
        for character, kern in zip(word.text, word.kerns, strict=True):
            code = self._codes.get((typeface, character)) or self._code(typeface, character)
            encoded += f"{code}){-kern * 1000:.4g}(" if kern else code
        self[word] = encoded
        return encoded

    def _code(self, typeface: Typeface, character: str) -> str:
        font = self._fonts.get(typeface) or self._embed(typeface)
        # The glyph that was measured, which for figures isn't the one that the font's table names.
        glyph, advance = typeface.glyph(character)
        font.face.charToGlyph[ord(character)], font.face.charWidths[ord(character)] = glyph, advance * 1000
        subset, code = font.splitString(character, self._document)[0]
        first = self.names[typeface] = font.getSubsetInternalName(0, self._document)
        found: str = escapePDF(code)
        if subset:  # each holds 256 glyphs
            own = font.getSubsetInternalName(subset, self._document)
            found = f")]TJ {own} {SIZE} Tf[({found})]TJ {first} {SIZE} Tf[("
        self._codes[typeface, character] = found
        return found

    def _embed(self, typeface: Typeface) -> Any:
        font: Any = TTFont(f"font{len(self._fonts)}", BytesIO(typeface.content), asciiReadable=False)
        if any(other.face.name == font.face.name for other in self._fonts.values()):
            font.face.name += b"-%d" % len(self._fonts)  # ReportLab files a font under its own name
        self._fonts[typeface] = font
        return font
