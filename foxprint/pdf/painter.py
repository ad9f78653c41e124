"""Turns drawing steps into PDF operators.

What recurs is a form, named after its content. So operators depend on nothing but their steps, and any
process can paint any card.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple

from foxprint.model.color import Color
from foxprint.pdf.embedding import UsedGlyphs
from foxprint.pdf.lettering import Lettering
from foxprint.pdf.pictures import Samples, rgb_samples
from foxprint.typeset.drawing import scale_of
from foxprint.typeset.extents import extent
from foxprint.typeset.steps import (
    IDENTITY,
    Box,
    Group,
    Matrix,
    Outline,
    Picture,
    PicturedText,
    Pixels,
    Raster,
    Shape,
    Stamp,
    Step,
    Stroke,
    TextRun,
)

_SEGMENTS = {
    "m": "%.3f %.3f m",
    "l": "%.3f %.3f l",
    "c": "%.3f %.3f %.3f %.3f %.3f %.3f c",
    "re": "%.3f %.3f %.3f %.3f re",
    "h": "h",
}
_FILLS = {1: "g", 3: "rg", 4: "k"}


class Inks(NamedTuple):
    """How colours and pictures go into the file."""

    samples: Callable[[Raster, Pixels], Samples] = rgb_samples
    separated: Callable[[Color], tuple[float, ...]] = lambda color: color.rgb  # one, three or four values
    flattened: Callable[[Sequence[Step], Box], Sequence[Step]] = lambda steps, page: steps
    dpi: float = 0  # of the pixels that the file is to become


class Drawn(NamedTuple):
    operators: str
    uses: tuple[str, ...]  # the names of forms


class Bounded(NamedTuple):
    drawn: Drawn
    box: Box


class Veiled(NamedTuple):
    inner: str
    box: Box
    opacity: float


class Sampled(NamedTuple):
    raster: Raster
    size: Pixels


Form = Bounded | Veiled | Sampled


@dataclass(eq=False)
class Supply:
    """What operators need beside them in a file."""

    forms: dict[str, Form] = field(default_factory=dict)
    glyphs: UsedGlyphs = field(default_factory=dict)

    def add(self, other: "Supply") -> None:
        self.forms |= other.forms
        for typeface, glyphs in other.glyphs.items():
            self.glyphs.setdefault(typeface, set()).update(glyphs)


@dataclass(frozen=True, eq=False)
class Painted(Stamp):
    """In the place of a face's steps, which were painted ahead: for RGB, and at their own size."""

    drawn: Drawn
    supply: Supply


class Painter:
    def __init__(self, inks: Inks) -> None:
        self._inks, self._lettering = inks, Lettering()
        self.supply = Supply(glyphs=self._lettering.used)  # whoever has taken its forms may clear them
        self.borrowed: dict[Supply, None] = {}  # those of what was painted ahead
        self._fills: dict[Color, str] = {}
        self._names: dict[Any, str] = {}
        self._scale = 1.0  # from the steps at hand to the page
        self._operators: list[str] = []
        self._used: set[str] = set()
        self._by_kind: dict[type, Callable[[Any], None]] = {
            Shape: self._shape,
            TextRun: self._text,
            Group: self._group,
            Stamp: self._stamp,
            Picture: self._picture,
            PicturedText: self._pictured_text,
            Painted: self._painted,
        }

    def paint(self, steps: Iterable[Step], scale: float = 1) -> Drawn:
        outer = self._operators, self._used, self._scale
        self._operators, self._used, self._scale = [], set(), scale
        self._steps(steps)
        drawn = Drawn("\n".join(self._operators), tuple(sorted(self._used)))
        self._operators, self._used, self._scale = outer
        return drawn

    def _steps(self, steps: Iterable[Step]) -> None:
        by_kind = self._by_kind
        for step in steps:
            by_kind[type(step)](step)

    def _fill(self, color: Color) -> str:
        if (operator := self._fills.get(color)) is None:
            values = self._inks.separated(color)
            name = _FILLS[len(values)]
            operator = self._fills[color] = " ".join([*(f"{round(value, 4):g}" for value in values), name])
        return operator

    def _shape(self, shape: Shape) -> None:
        outline, fill, stroke, even_odd = shape
        if fill and stroke:
            paint, verb = f"{self._fill(fill)} {self._stroke(stroke)}", "B*" if even_odd else "B"
        elif fill:
            paint, verb = self._fill(fill), "f*" if even_odd else "f"
        elif stroke:
            paint, verb = self._stroke(stroke), "S"
        else:
            return
        self._operators.append(f"{paint} {_long_path(outline) if outline[2:] else _path(outline)} {verb}")

    def _stroke(self, stroke: Stroke) -> str:
        dash = " ".join(f"{length:.3f}" for length in stroke.dash)
        color = self._fill(stroke.color).upper()
        line = f"{stroke.width:.4f} w {stroke.cap} J {stroke.join} j {stroke.mitre_limit:.2f} M"
        return f"{color} {line} [{dash}] {stroke.dash_offset:.3f} d"

    def _text(self, run: TextRun) -> None:
        if operators := self._lettering.operators(run):
            self._operators.append(f"{self._fills.get(run.color) or self._fill(run.color)} {operators}")

    def _group(self, group: Group) -> None:
        outer = self._scale
        entering, scale = _entering(group.matrix, group.clip)
        self._scale *= scale
        self._operators.append(entering)
        if group.opacity < 1:
            self._translucent(group)
        else:
            self._steps(group.steps)
        self._operators.append("Q")
        self._scale = outer

    def _translucent(self, group: Group) -> None:
        key = group.steps, group.opacity, round(self._scale, 5)
        if key not in self._names:
            whole = Stamp(group.steps, extent(Group(group.steps)).inset(-1))
            veiled = Veiled(self._stamp_name(whole), whole.box, group.opacity)
            self._names[key] = self._named(veiled, repr(veiled))
        self._use(self._names[key])

    def _stamp(self, stamp: Stamp) -> None:
        self._use(self._stamp_name(stamp))

    def _stamp_name(self, stamp: Stamp) -> str:
        """A picture has as many pixels as its printed size needs, so each size is a form of its own."""
        scale = round(self._scale, 5) if stamp.has_pictures else 1
        if (name := self._names.get((stamp, scale))) is None:
            form = Bounded(self.paint(stamp.steps, scale), stamp.box)
            box = "{:z.4f} {:z.4f} {:z.4f} {:z.4f}".format(*stamp.box)
            name = self._names[stamp, scale] = self._named(form, f"{box} {form.drawn.operators}")
        return name

    def _picture(self, picture: Picture) -> None:
        raster, box = picture
        size = raster.size_at(box.width * self._scale, box.height * self._scale, self._inks.dpi)
        self._operators.append(f"q {box.width:.4f} 0 0 {-box.height:.4f} {box.x:.3f} {box.bottom:.3f} cm")
        self._use(self._named(Sampled(raster, size), f"{raster.digest}{size}"))
        self._operators.append("Q")

    def _painted(self, painted: Painted) -> None:
        if painted.drawn.operators:
            self._operators.append(painted.drawn.operators)
        self._used.update(painted.drawn.uses)
        self.borrowed[painted.supply] = None

    def _named(self, form: Form, content: str) -> str:
        name = f"X{blake2b(content.encode(), digest_size=8).hexdigest()}"
        self.supply.forms[name] = form
        return name

    def _pictured_text(self, text: PicturedText) -> None:
        self._operators.append("q 7 Tr")  # the letters clip what follows
        self._text(text.run)
        self._picture(text.picture)
        self._operators.append("Q")

    def _use(self, name: str) -> None:
        self._used.add(name)
        self._operators.append(f"/{name} Do")


@lru_cache(maxsize=256)  # a sheet's slots recur on every page
def _entering(matrix: Matrix, clip: Outline) -> tuple[str, float]:
    moving = (
        "" if matrix == IDENTITY else "{:z.6f} {:z.6f} {:z.6f} {:z.6f} {:z.3f} {:z.3f} cm ".format(*matrix)
    )
    return f"q {moving}{_path(clip)} W n" if clip else f"q {moving}", round(scale_of(matrix), 9)


def _path(outline: Outline) -> str:
    """Without lines of no length after a curve, at which PDFium mismeasures a stroke and cuts it off."""
    if len(outline) == 1:
        return _SEGMENTS[outline[0][0]] % outline[0][1:]
    parts, end = [], ""
    for segment in outline:
        part = _SEGMENTS[segment[0]] % segment[1:]
        if segment[0] != "l" or not end.endswith(f" {part[:-1]}c"):
            parts.append(end := part)
    return " ".join(parts)


_long_path = lru_cache(maxsize=64)(_path)  # cut marks and frames recur
