"""What lies beneath a text, which decides its colour."""

from foxprint.model.color import WHITE, Color
from foxprint.typeset.steps import Box


class Ground:
    """The areas painted so far. Cards that paint the same areas share one object, and so its answers."""

    def __init__(
        self, below: "Ground | None" = None, box: Box | None = None, color: Color | None = None
    ) -> None:
        self._below, self._box, self._color = below, box, color
        self._above: dict[tuple[Box, Color | None], Ground] = {}
        self._found: dict[Box, tuple[Color, bool]] = {}

    def covered(self, box: Box, color: Color | None) -> "Ground":
        """With a colour there, or with None, art."""
        if (above := self._above.get((box, color))) is None:
            above = self._above[box, color] = Ground(self, box, color)
        return above

    def beneath(self, box: Box) -> tuple[Color, bool]:
        """The flat colour at the box's centre, and whether it shows or art covers it."""
        if (found := self._found.get(box)) is None:
            found = self._found[box] = self._at(Box(*box.center, 0, 0))
        return found

    def _at(self, point: Box) -> tuple[Color, bool]:
        layer, shows = self, True
        while layer._below and layer._box:
            if layer._box.holds(point):
                if layer._color is not None:
                    return layer._color, shows
                shows = False
            layer = layer._below
        return WHITE, shows
