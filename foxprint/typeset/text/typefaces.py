"""A typeface: one font of a file, at one point of its variable axes. Measures are in em."""

import unicodedata
from functools import cached_property, lru_cache
from hashlib import blake2b
from io import BytesIO
from typing import Any

import uharfbuzz

from foxprint.bundled import TEMPLATES

Axes = tuple[tuple[str, float], ...]
HOUSE_WEIGHTS = {"regular": 400, "medium": 500, "bold": 700, "extrabold": 800, "black": 900}
_HOUSE_SPACE = 0.2  # Alegreya Sans's own is down to 0.135, so that words run together in small or heavy type
_COLOR_TABLES = {"COLR", "CBDT", "sbix", "SVG "}
_ONLY_WHOLE = 0x100  # the licence forbids subsets
_LARGEST_PICTURE = 4096  # pixels a side
_AIRLESS = 0.85  # the share of a font's own line height that its tallest words take


class Typeface:
    """Get one from `typeface`, which gives the same object for the same font."""

    def __init__(
        self, content: bytes, name: str, index: int, axes: Axes, least_space: float, blank: bool
    ) -> None:
        self.content, self.name, self.index, self.axes = content, name, index, axes
        self._least_space = least_space
        self.face = uharfbuzz.Face(uharfbuzz.Blob(content), index)
        self.font, self.em = uharfbuzz.Font(self.face), int(self.face.upem)
        if axes:
            self.font.set_variations(dict(axes))
        self.tables = set(self.face.table_tags)
        self.is_colored = bool(self.tables & _COLOR_TABLES)
        self.has_outlines = bool(self.tables & {"glyf", "CFF ", "CFF2"})
        self.is_blank = blank or not self.has_outlines  # its glyphs print as pictures
        cap_height = self.font.get_metric_position(uharfbuzz.OTMetricsTag.CAP_HEIGHT)
        self.cap_height: float = (cap_height or 0.7 * self.em) / self.em
        # Fonts' own ascents hold much air. These just cover umlauts and descenders, and centre capitals.
        self.ascent, self.descent = self.cap_height + 0.2, 0.2
        space = self.advance(self.font.get_nominal_glyph(ord(" ")) or 0)
        self.added_space = round(max(least_space - space, 0), 3)

    def __reduce__(self) -> tuple[Any, ...]:
        return typeface, (self.content, self.name, self.index, self.axes, self._least_space, self.is_blank)

    @cached_property
    def key(self) -> str:
        """Equal for equal glyphs, in any process."""
        digest = blake2b(self.content, digest_size=5)
        digest.update(repr((self.index, self.axes)).encode())
        return digest.hexdigest() + "b" * self.is_blank

    @cached_property
    def blank(self) -> "Typeface":
        """Its twin for the glyphs that print as pictures."""
        return self if self.is_blank else typeface(self.content, self.name, self.index, self.axes, blank=True)

    @cached_property
    def rights(self) -> int:
        """What its licence says of embedding: OpenType's fsType."""
        return int.from_bytes(self.face.reference_table("OS/2").data[8:10])

    @cached_property
    def ranges(self) -> dict[str, tuple[float, float]]:
        """Of its variable axes, by their tags."""
        return {axis.tag: (axis.min_value, axis.max_value) for axis in self.face.axis_infos}

    @cached_property
    def features(self) -> set[str]:
        face = self.face
        return {
            tag
            for table in ("GSUB", "GPOS")
            for script, _ in enumerate(face.get_table_script_tags(table))
            for language in (0xFFFF, *range(len(face.get_script_language_tags(table, script))))
            for tag in face.get_language_feature_tags(table, script, language)
        }

    @cached_property
    def tall_extent(self) -> tuple[float, float]:
        """The ascent and descent for scripts that stack their signs."""
        extents = self.font.get_font_extents("ltr")
        return _AIRLESS * extents.ascender / self.em, -_AIRLESS * extents.descender / self.em

    @cached_property
    def characters(self) -> dict[int, str]:
        """For a glyph, the characters that name it. Ligatures and joined forms count as nameless."""
        found: dict[int, str] = {}
        codes = [
            code for code in self.face.unicodes if code >= 0x20 and (code < 0xE000 or not _is_form(code))
        ]
        for glyph, character in zip(map(self.font.get_nominal_glyph, codes), map(chr, codes), strict=True):
            found[glyph] = found[glyph] + character if glyph in found else character
        return found

    def named(self, entry: int) -> str:
        """From its table of names: 1 is the family, 4 the full name and 6 the PostScript name."""
        return str(self.face.get_name(entry) or "")

    def style(self, tag: str) -> float:
        """Its WEIGHT, ITALIC or SLANT_ANGLE."""
        return float(self.font.get_style_value(uharfbuzz.StyleTag[tag]))

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph)) / self.em

    def has_picture_for(self, glyph: int) -> bool:
        if png := self.font.get_glyph_color_png(glyph).data:
            return _is_whole(png)
        return bool(self.face.glyph_has_color_paint(glyph) or self.face.get_glyph_color_layers(glyph))

    def cannot_show(self, glyph: int) -> bool:
        """Whether it has the glyph only as an SVG or a damaged picture."""
        if self.has_picture_for(glyph):
            return False
        if not (len(self.face.get_glyph_color_svg(glyph)) or len(self.font.get_glyph_color_png(glyph))):
            return False
        return not any(verb in ("l", "q", "c") for verb, *_ in self.contours(glyph))

    def contours(self, glyph: int) -> list[tuple[Any, ...]]:
        """In the font's units, with y running up: moves, lines, quadratic and cubic curves, and closes."""
        found: list[tuple[Any, ...]] = []
        self.font.draw_glyph(glyph, _recorder(), found)
        return found

    def at(self, axes: dict[str, float]) -> "Typeface":
        """As near to these values as its axes go. Tags that it lacks don't count."""
        reached = tuple(
            (tag, float(min(max(axes[tag], least), most)))
            for tag, (least, most) in self.ranges.items()
            if tag in axes
        )
        return typeface(self.content, self.name, self.index, reached) if reached else self

    def subset(self, glyphs: set[int]) -> Any:
        """A static face in which these glyphs keep their numbers. Raises a RuntimeError if it is damaged."""
        wanted, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
        wanted.glyph_set.update(set(range(self.face.glyph_count)) if self.rights & _ONLY_WHOLE else glyphs)
        wanted.flags = (
            flags.RETAIN_GIDS
            | flags.NO_LAYOUT_CLOSURE
            | flags.NO_HINTING
            | flags.DESUBROUTINIZE
            | flags.DOWNGRADE_CFF2
            | flags.CFF_IDENTITY_CHARSET
        )
        unused = (*_COLOR_TABLES, "CPAL", "CBLC", "GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT")
        wanted.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in unused})
        if self.ranges:
            wanted.pin_all_axes_to_default(self.face)
            for tag, value in self.axes:
                wanted.pin_axis_location(self.face, tag, value)
        return uharfbuzz.subset(self.face, wanted)


_remembered = lru_cache(maxsize=128)(Typeface)


def typeface(
    content: bytes, name: str, index: int = 0, axes: Axes = (), least_space: float = 0, blank: bool = False
) -> Typeface:
    return _remembered(content, name, index, axes, least_space, blank)


@lru_cache
def bundled_typeface(file: str, name: str, least_space: float = 0) -> Typeface:
    return typeface((TEMPLATES / "fonts" / file).read_bytes(), name, least_space=least_space)


def house_typeface(weight: str = "regular", italic: bool = False) -> Typeface:
    style = {"regular": "", "extrabold": "ExtraBold"}.get(weight, weight.title()) + "Italic" * italic
    return bundled_typeface(f"AlegreyaSans-{style or 'Regular'}.ttf", "Alegreya Sans", _HOUSE_SPACE)


def symbol_typeface() -> Typeface:
    return bundled_typeface("GameSymbols.ttf", "Game Symbols")


@lru_cache(maxsize=1024)
def _is_whole(png: bytes) -> bool:
    from PIL import Image

    try:
        with Image.open(BytesIO(png), formats=["PNG"]) as image:
            return max(image.size) <= _LARGEST_PICTURE and bool(image.convert("RGBA"))
    except Exception:  # a damaged picture fails in any way at all
        return False


def _is_form(code: int) -> bool:
    """Whether it is for private use, or a presentation form of other characters."""
    return unicodedata.category(chr(code)) == "Co" or (
        0xFB00 <= code < 0xFF00 and unicodedata.decomposition(chr(code)) != ""
    )


@lru_cache
def _recorder() -> Any:
    def recording(verb: str) -> Any:
        return lambda *given: given[-1].append((verb, *given[:-1]))

    functions = uharfbuzz.DrawFuncs()
    functions.set_move_to_func(recording("m"))
    functions.set_line_to_func(recording("l"))
    functions.set_quadratic_to_func(recording("q"))
    functions.set_cubic_to_func(recording("c"))
    functions.set_close_path_func(recording("h"))
    return functions
