"""The drawing steps that typesetting yields. All in points, from the top left, with y running down."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

from foxprint.model.color import Color
from foxprint.model.units import Size
from foxprint.typeset.text.fonts import Word

if TYPE_CHECKING:
    from PIL.Image import Image

Matrix = tuple[float, float, float, float, float, float]
# Named as in PDF: ("m", x, y), ("l", x, y), ("c", x1, y1, x2, y2, x, y), ("re", x, y, w, h) or ("h",).
Segment = tuple[Any, ...]
Outline = tuple[Segment, ...]
Pixels = tuple[int, int]
ColorInks = Callable[[Color], tuple[float, ...]]
Separated = tuple["Image", "Image | None"]  # inks and alpha
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
FINE_DPI = 600
_MOST_DRAWN, _LONGEST_DRAWN = 40_000_000, 30_000  # pixels; an A4 page has 35 million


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
    mitre_limit: float = 10
    dash_offset: float = 0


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


class Raster(ABC):
    """Whatever prints as pixels. They are made only when a file is written, and as many as it can show."""

    digest: str  # equal for those that look the same
    clear = False  # whether anything shows through it
    lossy = False  # a photo, which a file may hold as a JPEG
    dpi: float = FINE_DPI  # the most that are worth printing

    def size_at(self, width: float, height: float, dpi: float = 0) -> Pixels:
        """For a print of this many points. `dpi` is that of a target that may show more than paper does."""
        scale = min(max(self.dpi, dpi) / 72, sqrt(_MOST_DRAWN / max(width * height, 1e-9)))
        across, down = (min(max(1, round(side * scale)), _LONGEST_DRAWN) for side in (width, height))
        return across, down

    @abstractmethod
    def pixels(self, size: Pixels, *, inks: bool = False) -> "Image":
        """In sRGB, with an alpha channel if it is `clear`. With `inks`, CMYK is welcome too."""

    def separated(self, size: Pixels, inks: ColorInks) -> Separated | None:
        """For one that is made of named colours, and must match them where they print flat."""
        return None

    def jpeg(self, size: Pixels) -> tuple[bytes, int] | None:
        """A file that a PDF can hold as it is, with its EXIF orientation."""
        return None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Raster) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)


class Picture(NamedTuple):
    raster: Raster
    box: Box


class PicturedText(NamedTuple):
    """Letters that show a picture instead of their colour."""

    run: TextRun
    picture: Picture


class Group(NamedTuple):
    steps: "tuple[Step, ...]"
    matrix: Matrix = IDENTITY
    clip: Outline = ()  # in the coordinates of the steps
    opacity: float = 1  # of the steps as a whole: they don't show through each other


@dataclass(frozen=True, eq=False)
class Stamp:
    """Steps that recur. A file holds them once; nothing shows outside the box."""

    steps: "tuple[Step, ...]"
    box: Box

    @cached_property
    def has_pictures(self) -> bool:
        return any(
            step.has_pictures if isinstance(step, Stamp) else isinstance(step, Picture | PicturedText)
            for step, _ in walk(self.steps, whole=is_stamp)
        )


Step = Shape | TextRun | Picture | PicturedText | Group | Stamp
Within = tuple[Group | Stamp, ...]  # from the outermost


def walk(
    steps: Iterable[Step], within: Within = (), *, whole: Callable[[Group | Stamp], bool] | None = None
) -> Iterator[tuple[Step, Within]]:
    """All that they paint, from the bottom up. Groups and stamps are opened, unless they stay `whole`."""
    for step in steps:
        if isinstance(step, Group | Stamp) and not (whole and whole(step)):
            yield from walk(step.steps, (*within, step), whole=whole)
        else:
            yield step, within


def is_stamp(step: Step) -> bool:
    return isinstance(step, Stamp)


@dataclass(frozen=True, eq=False, slots=True)
class Face:
    """One side of a card. The origin is the corner of its trim; its art reaches into the bleed."""

    size: Size
    steps: tuple[Step, ...]
