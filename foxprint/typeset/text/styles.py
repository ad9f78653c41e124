"""How a paragraph looks. Sizes are in points, and other measures in em."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from foxprint.model.color import BLACK, Color
from foxprint.typeset.text.families import Family, Manner, emphasized
from foxprint.typeset.text.fonts import Font


@dataclass(frozen=True, eq=False)
class Style:
    size: float
    min_size: float
    family: Family = Family()  # noqa: RUF009 (immutable)
    weight: str = "regular"
    italic: bool = False
    color: Color = BLACK
    leading: float = 1.15
    align: float = 0  # 0 is left and 1 is right
    uppercase: bool = False
    manner: Manner = Manner()  # noqa: RUF009 (immutable)
    max_lines: int = 10_000
    space_before: float = 0  # in points
    underlined_weight: str | None = None
    mirrors: bool = True  # whether `align` counts from the right in text that begins there
    justify: bool = False
    hyphenate: bool = False
    hanging: bool = False
    keeps_leading: bool = False  # even for tall scripts
    least_extent: tuple[float, float] = (0, 0)  # above and below the baseline
    _fonts: dict[tuple[bool, ...], Font] = field(default_factory=dict, init=False)
    _taller: "dict[tuple[float, float], Style]" = field(default_factory=dict, init=False)

    @cached_property
    def ascent(self) -> float:
        return max(self.font().typeface.ascent, self.least_extent[0])

    @cached_property
    def extent(self) -> float:
        """From a line's top to its bottom."""
        return self.ascent + max(self.font().typeface.descent, self.least_extent[1])

    def height(self, lines: int) -> float:
        return self.extent + (lines - 1) * self.leading

    def font(self, underline: bool = False, bold: bool = False, italic: bool = False) -> Font:
        """Raises MissingStyle."""
        if (font := self._fonts.get((underline, bold, italic))) is None:
            weight, manner = (underline and self.underlined_weight) or self.weight, self.manner
            weight = emphasized(weight) if bold else weight
            if weight != self.weight:  # a stated axis holds only for the plain words
                manner = manner._replace(axes=tuple(axis for axis in manner.axes if axis[0] != "wght"))
            font = self.family.font(weight, self.italic != italic, manner)
            self._fonts[underline, bold, italic] = font
        return font

    def with_room_for(self, ascent: float, descent: float) -> "Style":
        if (ascent, descent) not in self._taller:
            leading = self.leading if self.keeps_leading else max(self.leading, ascent + descent + 0.1)
            self._taller[ascent, descent] = replace(self, least_extent=(ascent, descent), leading=leading)
        return self._taller[ascent, descent]
