"""The drawing steps that typesetting yields. All in points, from the top left, with y running down."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from foxprint.model.color import WHITE, Color
from foxprint.model.units import Size
from foxprint.typeset.text.fonts import Word

Matrix = tuple[float, float, float, float, float, float]
# Named as in PDF: ("m", x, y), ("l", x, y), ("c", x1, y1, x2, y2, x, y), ("re", x, y, w, h) or ("h",).
Segment = tuple[Any, ...]
Outline = tuple[Segment, ...]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, distance: float) -> "Box":
        x, y, width, height = self
        return Box(x + distance, y + distance, width - 2 * distance, height - 2 * distance)

    def holds(self, other: "Box") -> bool:
        slack = 0.02
        across = self.x - slack <= other.x and other.right <= self.right + slack
        return across and self.y - slack <= other.y and other.bottom <= self.bottom + slack


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: int = 0  # butt, round, square
    join: int = 0  # mitre, round, bevel


class Shape(NamedTuple):
    outline: Outline
    fill: Color | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class TextRun(NamedTuple):
    x: float
    baseline: float
    size: float
    color: Color
    words: tuple[Word, ...]  # all in one font


@dataclass(frozen=True, eq=False)
class Raster:
    """A PNG or JPEG file. Its sides count pixels, after the turn that its EXIF data asks for."""

    path: Path
    content: bytes
    width: int
    height: int


class Picture(NamedTuple):
    raster: Raster
    box: Box
    ground: Color = WHITE  # what lies beneath, for formats without transparency


class Group(NamedTuple):
    steps: "tuple[Step, ...]"
    matrix: Matrix = IDENTITY
    clip: Outline = ()  # in the coordinates of the steps


@dataclass(frozen=True, eq=False)
class Stamp:
    """Steps that recur. A file holds them once; nothing shows outside the box."""

    steps: "tuple[Step, ...]"
    box: Box


Step = Shape | TextRun | Picture | Group | Stamp


@dataclass(frozen=True, eq=False, slots=True)
class Face:
    """One side of a card. The origin is the corner of its trim; its art reaches into the bleed."""

    size: Size
    steps: tuple[Step, ...]
