"""Turns drawing steps into PDF operators on a ReportLab canvas."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from foxprint.model.color import Color
from foxprint.pdf.lettering import Lettering
from foxprint.pdf.objects import TURNS, Images, translucent_form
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


class Painter:
    def __init__(self, canvas: Any, inks: Inks, images: Images) -> None:
        self._canvas, self._inks, self._images = canvas, inks, images
        self._document = canvas._doc
        self._lettering = Lettering(self._document)
        self._fills: dict[Color, str] = {}
        self._names: dict[Any, str] = {}
        self._turns: dict[Any, str] = {}
        self._undefined: list[tuple[str, Stamp, float]] = []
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
        }

    def paint(self, steps: Iterable[Step]) -> str:
        """Onto the canvas's current page or form. Returns the operators."""
        self._operators, self._used = [], set()
        self._steps(steps)
        operators = "\n".join(self._operators)
        self._canvas.addLiteral(operators)
        self._canvas._formsinuse += sorted(self._used)
        return operators

    def define_stamps(self) -> str:
        """Between pages: writes the forms that the pages so far refer to. Returns their operators."""
        operators = []
        while self._undefined:
            name, stamp, self._scale = self._undefined.pop()
            box = stamp.box
            self._canvas.beginForm(name, box.x, box.y, box.right, box.bottom)
            operators.append(self.paint(stamp.steps))
            self._canvas.endForm()
        self._scale = 1
        return "".join(operators)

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
        self._operators.append(f"{paint} {_path(outline)} {verb}")

    def _stroke(self, stroke: Stroke) -> str:
        dash = " ".join(f"{length:.3f}" for length in stroke.dash)
        color = self._fill(stroke.color).upper()
        line = f"{stroke.width:.4f} w {stroke.cap} J {stroke.join} j {stroke.mitre_limit:.2f} M"
        return f"{color} {line} [{dash}] {stroke.dash_offset:.3f} d"

    def _text(self, run: TextRun) -> None:
        if operators := self._lettering.operators(run):
            self._operators.append(f"{self._fill(run.color)} {operators}")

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
        key = group.steps, group.opacity, round(self._scale, 3)
        if key not in self._names:
            whole = Stamp(group.steps, extent(Group(group.steps)).inset(-1))
            inner = self._document.getXObjectName(self._stamp_name(whole))
            self._names[key] = name = f"t{len(self._names)}"
            self._document.addForm(name, translucent_form(self._document, inner, whole.box, group.opacity))
            self._document.updateSignature(repr(group.opacity))
        self._use(self._names[key])

    def _stamp(self, stamp: Stamp) -> None:
        self._use(self._stamp_name(stamp))

    def _stamp_name(self, stamp: Stamp) -> str:
        """A picture has as many pixels as its printed size needs, so each size is a form of its own."""
        key = (stamp, round(self._scale, 5)) if stamp.has_pictures else stamp
        if (name := self._names.get(key)) is None:
            self._names[key] = name = f"s{len(self._names)}"
            self._undefined.append((name, stamp, self._scale))
        return name

    def _picture(self, picture: Picture) -> None:
        raster, box = picture
        key = raster.digest, raster.size_at(box.width * self._scale, box.height * self._scale, self._inks.dpi)
        if key not in self._turns:
            self._names[key] = name = f"p{len(self._names)}"
            samples = self._inks.samples(raster, key[1])
            self._turns[key] = TURNS[samples.orientation]
            self._document.addForm(name, self._images.image(samples))
        placing = f"q {box.width:.4f} 0 0 {-box.height:.4f} {box.x:.3f} {box.bottom:.3f} cm"
        self._operators.append(placing + self._turns[key])
        self._use(self._names[key])
        self._operators.append("Q")

    def _pictured_text(self, text: PicturedText) -> None:
        self._operators.append("q 7 Tr")  # the letters clip what follows
        self._text(text.run)
        self._picture(text.picture)
        self._operators.append("Q")

    def _use(self, name: str) -> None:
        self._used.add(name)
        self._operators.append(f"/{self._document.getXObjectName(name)} Do")


@lru_cache(maxsize=256)  # a sheet's slots recur on every page
def _entering(matrix: Matrix, clip: Outline) -> tuple[str, float]:
    moving = (
        "" if matrix == IDENTITY else "{:z.6f} {:z.6f} {:z.6f} {:z.6f} {:z.3f} {:z.3f} cm ".format(*matrix)
    )
    return f"q {moving}{_path(clip)} W n" if clip else f"q {moving}", scale_of(matrix)


def _path(outline: Outline) -> str:
    """Without lines of no length after a curve, at which PDFium mismeasures a stroke and cuts it off."""
    parts, end = [], ""
    for segment in outline:
        part = _SEGMENTS[segment[0]] % segment[1:]
        if segment[0] != "l" or not end.endswith(f" {part[:-1]}c"):
            parts.append(end := part)
    return " ".join(parts)
