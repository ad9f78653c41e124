"""Emoji and other glyphs in colour. Each prints as a picture, over a blank glyph that holds its text."""

from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING

import uharfbuzz

from foxprint.model.color import Color
from foxprint.typeset.steps import Box, Picture, Pixels, Raster, Step, TextRun
from foxprint.typeset.text.outlines import ink_of, placed
from foxprint.typeset.text.typefaces import Typeface

if TYPE_CHECKING:
    from PIL.Image import Image


def with_color_glyphs(steps: list[Step]) -> list[Step]:
    return steps + [
        picture
        for step in steps
        if isinstance(step, TextRun) and step.words and step.words[0].font.is_colored
        for picture in _pictures(step)
    ]


def _pictures(run: TextRun) -> Iterator[Picture]:
    size = run.size
    for typeface, glyph, x, y in placed(run, blank=True):
        if typeface.has_picture_for(glyph) and (ink := ink_of(typeface, glyph)):
            box = Box(x + ink.x * size, y + ink.y * size, ink.width * size, ink.height * size)
            yield Picture(_ColorGlyph(typeface, glyph, run.color), box)


class _ColorGlyph(Raster):
    """A font may leave parts of it to the text's colour."""

    clear = True

    def __init__(self, typeface: Typeface, glyph: int, color: Color) -> None:
        self._typeface, self._glyph = typeface, glyph
        self._rgb = [round(channel * 255) for channel in color.rgb]
        self.digest = f"{typeface.key}-{glyph}-{bytes(self._rgb).hex()}"

    def pixels(self, size: Pixels, *, inks: bool = False) -> "Image":
        from PIL import Image

        font = self._typeface.font
        if png := font.get_glyph_color_png(self._glyph).data:
            stored = Image.open(BytesIO(png), formats=["PNG"])
            return stored.convert("RGBA").resize(size, Image.Resampling.BICUBIC)
        left, top, width, height = font.get_glyph_extents(self._glyph)
        across, down = size[0] / width, size[1] / height  # the height is negative, so the top row comes first
        paint = uharfbuzz.RasterPaint()
        paint.transform = across, 0, 0, down, -left * across, -top * down
        paint.extents = uharfbuzz.RasterExtents(0, 0, *size)
        paint.foreground = uharfbuzz.Color(*self._rgb, 255)
        paint.paint_glyph(font, self._glyph)
        drawn = paint.render()
        return Image.frombytes("RGBA", size, drawn.buffer, "raw", "BGRa", drawn.extents.stride)
