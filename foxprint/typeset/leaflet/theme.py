"""A leaflet's colours and type."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from foxprint.model.color import BLACK, LEAST_CONTRAST, WHITE, Color, contrast
from foxprint.model.units import MM
from foxprint.typeset.drawing import rectangle
from foxprint.typeset.steps import Box, Shape, Stamp, Stroke
from foxprint.typeset.text.families import Family
from foxprint.typeset.text.paragraphs import Style

GREY = Color((0.33, 0.33, 0.33), (0, 0, 0, 0.8))
SILVER = Color((0.81, 0.81, 0.81), (0, 0, 0, 0.24))


@dataclass(frozen=True)
class Theme:
    color: Color
    tint: Color  # pale, beneath boxes and table rows
    pattern: Stamp | None = None  # tiles the masthead
    ink_saver: bool = False
    family: Family = Family()  # noqa: RUF009 (immutable)
    size: float = 10.5  # of the body text
    is_backwards: bool = False

    @cached_property
    def ink(self) -> Color:
        """The colour, darkened until it reads as text."""
        shades = (mixed(self.color, BLACK, step / 10) for step in range(11))
        return next(shade for shade in shades if contrast(shade, self.tint) >= LEAST_CONTRAST)

    @property
    def ground(self) -> Color:
        """Beneath the masthead and table heads."""
        return WHITE if self.ink_saver else self.color

    @property
    def on_ground(self) -> Color:
        return self.ink if self.ink_saver else self.color.readable

    def panel(self, box: Box) -> Shape:
        """What lies beneath boxed text."""
        outline = rectangle(box, 2 * MM)
        return Shape(outline, stroke=Stroke(self.color, 0.7)) if self.ink_saver else Shape(outline, self.tint)

    def style(self, scale: float = 1, **options: Any) -> Style:
        size = round(self.size * scale, 2)
        if self.is_backwards:  # figures and foreign words stand at the right too
            options |= {"align": 1 - options.get("align", 0), "mirrors": False}
        return replace(Style(size, size, self.family, leading=1.24), **options)


def mixed(one: Color, other: Color, share: float) -> Color:
    """With this share of the other."""
    rgb, cmyk = (
        tuple(a + (b - a) * share for a, b in zip(*pair, strict=True))
        for pair in zip(one, other, strict=True)
    )
    return Color(rgb, cmyk)
