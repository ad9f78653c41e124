"""Where the glyphs of set text stand, and their shapes. In points, with y running down."""

from collections.abc import Iterator
from functools import lru_cache

from foxprint.typeset.steps import Box, Outline, Segment, TextRun
from foxprint.typeset.text.fonts import standing
from foxprint.typeset.text.typefaces import Typeface


def glyph_outline(run: TextRun) -> Outline:
    """To fill by the non-zero rule. Contours may overlap, so a stroke belongs beneath the fill."""
    segments: list[Segment] = []
    for typeface, glyph, x, y in placed(run):
        for verb, *numbers in _outline(typeface, glyph):
            segments.append((verb, *[(x, y)[at % 2] + each * run.size for at, each in enumerate(numbers)]))
    return tuple(segments)


def ink_boxes(run: TextRun) -> list[Box]:
    """One for each glyph that shows."""
    size = run.size
    return [
        Box(x + box.x * size, y + box.y * size, box.width * size, box.height * size)
        for typeface, glyph, x, y in placed(run)
        if (box := ink_of(typeface, glyph))
    ]


def placed(run: TextRun, *, blank: bool = False) -> Iterator[tuple[Typeface, int, float, float]]:
    """The glyphs that print as outlines, or with `blank` those that print as pictures."""
    x, size = run.x, run.size
    for word in standing(run.words):
        for typeface, glyphs, _ in word.pieces:
            for number, _, advance, right, up in glyphs:
                if typeface.is_blank == blank:
                    yield typeface, number, x + right * size, run.baseline - up * size
                x += advance * size


@lru_cache(maxsize=4096)
def _outline(typeface: Typeface, glyph: int) -> Outline:
    """In em."""
    segments: list[Segment] = []
    for verb, *units in typeface.contours(glyph):
        numbers = [unit / typeface.em * (1, -1)[index % 2] for index, unit in enumerate(units)]
        if verb == "q":
            ends, control = [*segments[-1][-2:], *numbers[2:]], numbers[:2] * 2
            handles = [(end + 2 * pull) / 3 for end, pull in zip(ends, control, strict=True)]
            verb, numbers = "c", [*handles, *numbers[2:]]
        segments.append((verb, *numbers))
    return tuple(segments)


@lru_cache(maxsize=4096)
def ink_of(typeface: Typeface, glyph: int) -> Box | None:
    extents, em = typeface.font.get_glyph_extents(glyph), typeface.em
    if not extents or not extents.width or not extents.height:
        return None
    return Box(extents.x_bearing / em, -extents.y_bearing / em, extents.width / em, -extents.height / em)
