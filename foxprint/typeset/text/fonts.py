"""Fonts, and words measured and kerned in them. Measures are in em."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any

import uharfbuzz

from foxprint import bundled

WEIGHTS = ("regular", "medium", "bold", "extrabold", "black")
# One glyph per character keeps the text searchable; figures that stand on the line read best on cards.
_FEATURES = {"kern": True, "lnum": True, "liga": False, "clig": False, "calt": False, "ccmp": False}
_HOUSE_SPACE = 0.2  # Alegreya Sans's own is down to 0.135, so that words run together in small or heavy type
_WORDS_AND_PARTS = re.compile(r"\n|[^ \n]*?\w\w[-/](?=[^\W\d]{2})|[^ \n]+ *| +")


class MissingGlyph(Exception):
    def __init__(self, character: str, font: "Font", *, needs_shaping: bool = False) -> None:
        self.character, self.font, self.needs_shaping = character, font, needs_shaping

    @property
    def named(self) -> str:
        """The character, as a message shows it."""
        character = self.character
        shown = f"`{character}` " if character.isprintable() and not self.needs_shaping else ""
        return f"{shown}(U+{ord(character):04X} {unicodedata.name(character, 'without a name').lower()})"


@dataclass(frozen=True, eq=False, slots=True)
class Word:
    """What stands between two chances to break a line, with the spaces after it."""

    text: str
    font: "Font"
    kerns: tuple[float, ...]  # after each character
    width: float
    ink: float  # the width without the spaces at its end
    breaks: bool  # whether a line may end after it
    ends_clause: bool = False


class Typeface:
    """One TrueType file."""

    def __init__(self, content: bytes, name: str, least_space: float = 0) -> None:
        self.content, self.name = content, name
        face = uharfbuzz.Face(uharfbuzz.Blob(content))
        self._font, self._em = uharfbuzz.Font(face), face.upem
        self.tables = set(face.table_tags)
        rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
        self.forbids_embedding = rights & 0xF == 2 or bool(rights & 0x300)  # at all, or as a subset
        tags = uharfbuzz.OTMetricsTag
        cap_height: float = (self._font.get_metric_position(tags.CAP_HEIGHT) or 0.7 * self._em) / self._em
        # Fonts' own ascents hold much air. These just cover umlauts and descenders, and centre capitals.
        self.ascent, self.descent = cap_height + 0.2, 0.2
        self._glyphs: dict[str, tuple[int, float]] = {}
        self._kerns: dict[tuple[str, str], float] = {}
        self.space_kern = round(max(least_space - self.glyph(" ")[1], 0), 3)  # widens each space

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def glyph(self, character: str) -> tuple[int, float]:
        """Its number in the font, and its advance."""
        if character not in self._glyphs:
            shaped = self._shaped(character).glyph_infos
            number = shaped[0].codepoint if len(shaped) == 1 else self._font.get_nominal_glyph(ord(character))
            self._glyphs[character] = number, self._font.get_glyph_h_advance(number) / self._em
        return self._glyphs[character]

    def kern(self, pair: tuple[str, str]) -> float:
        if pair not in self._kerns:
            shaped = self._shaped("".join(pair)).glyph_positions
            together = sum(position.x_advance for position in shaped) / self._em
            apart = self.glyph(pair[0])[1] + self.glyph(pair[1])[1]
            kern = round(together - apart, 3) if len(shaped) == 2 else 0.0
            self._kerns[pair] = kern + self.space_kern * (pair[0] in " \u00a0")
        return self._kerns[pair]

    def _shaped(self, text: str) -> Any:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.language = "en"  # not the machine's, which would change the output
        uharfbuzz.shape(self._font, buffer, _FEATURES)
        return buffer


class Font(dict[str, Word]):
    """A typeface with a letter spacing. As a mapping, its words by their text."""

    def __init__(self, typeface: Typeface, tracking: float = 0) -> None:
        self.typeface, self.tracking = typeface, tracking
        self._advances = {"\n": 0.0}

    # A font is itself, whatever words it holds so far.
    __eq__, __hash__ = object.__eq__, object.__hash__  # type: ignore[assignment]

    def __bool__(self) -> bool:
        return True

    def words(self, text: str) -> list[Word]:
        if "-" in text or "/" in text or "\n" in text or "  " in text:
            return [self[part] for part in _WORDS_AND_PARTS.findall(text)]
        return [self[part] for part in text.replace(" ", " \n").split("\n") if part]

    def width(self, text: str) -> float:
        return sum(word.width for word in self.words(text))

    def lacks(self, text: str) -> MissingGlyph | None:
        """What keeps it from setting this text, if anything."""
        try:
            self.words(text)
        except MissingGlyph as missing:
            return missing
        return None

    def clipped(self, text: str, room: float) -> str:
        """On one line of `room` em, ending in an ellipsis if it is longer."""
        text = " ".join(text.split())
        if self.width(text) <= room:
            return text
        text = text[: int(room * 6)]  # hardly a letter is narrower
        while text and self.width(f"{text}…") > room:
            text = text[:-1]
        return f"{text.rstrip()}…"

    def __missing__(self, text: str) -> Word:
        advances = [self._advances.get(character) or self._advance(character) for character in text]
        kerns = (*map(self.typeface.kern, pairwise(text)), self.typeface.space_kern * (text[-1] == " "))
        inked = len(text.rstrip())
        gaps = max(inked - 1, 0)
        width = sum(advances) + sum(kerns) + len(text) * self.tracking
        ink = sum(advances[:inked]) + sum(kerns[:gaps]) + gaps * self.tracking
        breaks = inked < len(text) or (text[-1] in "-/" and len(text) > 2)
        self[text] = word = Word(text, self, kerns, width, ink, breaks, text[-2:] in (", ", ": ", "; "))
        return word

    def _advance(self, character: str) -> float:
        if character not in self._advances:
            if not self.typeface.has(character):
                raise MissingGlyph(character, self)
            is_mark = unicodedata.category(character).startswith("M")
            if is_mark or unicodedata.bidirectional(character) in ("R", "AL"):
                raise MissingGlyph(character, self, needs_shaping=True)
            self._advances[character] = self.typeface.glyph(character)[1]
        return self._advances[character]


@cache
def house_typeface(weight: str = "regular", italic: bool = False) -> Typeface:
    style = {"regular": "", "extrabold": "ExtraBold"}.get(weight, weight.title()) + "Italic" * italic
    path = bundled.TEMPLATES / f"fonts/AlegreyaSans-{style or 'Regular'}.ttf"
    return Typeface(path.read_bytes(), "Alegreya Sans", _HOUSE_SPACE)


@cache
def house_font(weight: str = "regular", italic: bool = False, tracking: float = 0) -> Font:
    return Font(house_typeface(weight, italic), tracking)


def read_typeface(path: Path) -> Typeface:
    """A deck's own font. Raises a ValueError that says why it can't be embedded."""
    from reportlab.pdfbase.ttfonts import TTFontFile

    typeface = Typeface(path.read_bytes(), path.name)
    if "fvar" in typeface.tables:
        raise ValueError("it is a variable font")
    if typeface.tables & {"CFF ", "CFF2"}:
        raise ValueError("it has PostScript outlines")
    if "glyf" not in typeface.tables:
        raise ValueError("it is no TrueType font")
    if typeface.forbids_embedding:
        raise ValueError("its licence forbids embedding")
    try:
        parsed = TTFontFile(BytesIO(typeface.content))
        parsed.makeSubset([code for code in parsed.charToGlyph if code < 256])
    except Exception as error:  # a damaged font fails in any way at all
        raise ValueError("it is damaged") from error
    return typeface


class Family:
    """Fonts by weight and slant: the house's, or those of a deck's own files."""

    def __init__(self, typefaces: Mapping[str, Typeface] | None = None) -> None:
        self._typefaces = typefaces  # by regular, bold, italic and bold_italic
        self._fonts: dict[tuple[str, float], Font] = {}

    def font(self, weight: str, italic: bool, tracking: float = 0) -> Font:
        """Raises a KeyError with the name of the style that the family lacks."""
        if self._typefaces is None:
            return house_font(weight, italic, tracking)
        bold = WEIGHTS.index(weight) >= WEIGHTS.index("bold")
        style = "_".join(["bold"] * bold + ["italic"] * italic) or "regular"
        if (style, tracking) not in self._fonts:
            self._fonts[style, tracking] = Font(self._typefaces[style], tracking)
        return self._fonts[style, tracking]
