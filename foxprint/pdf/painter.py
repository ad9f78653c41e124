"""Turns drawing steps into PDF operators on a ReportLab canvas."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream

from foxprint.model.color import Color
from foxprint.pdf.embedding import SIZE, Encodings
from foxprint.pdf.pictures import Samples, rgb_samples
from foxprint.typeset.steps import (
    IDENTITY,
    Group,
    Matrix,
    Outline,
    Picture,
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


class Inks(NamedTuple):
    """How colours and pictures go into the file."""

    cmyk: bool = False
    samples: Callable[[Picture], Samples] = rgb_samples
    separated: Callable[[Color], tuple[float, ...]] = lambda color: color.cmyk


class Painter:
    def __init__(self, canvas: Any, inks: Inks) -> None:
        self._canvas, self._inks = canvas, inks
        self._document = canvas._doc
        self._encodings = Encodings(self._document)
        self._fills: dict[Color, str] = {}
        self._openings: dict[tuple[Any, ...], str] = {}
        self._names: dict[Any, str] = {}
        self._undefined: list[Stamp] = []
        self._operators: list[str] = []
        self._used: set[str] = set()
        self._by_kind: dict[type, Callable[[Any], None]] = {
            Shape: self._shape,
            TextRun: self._text,
            Group: self._group,
            Stamp: self._stamp,
            Picture: self._picture,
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
            stamp = self._undefined.pop()
            box = stamp.box
            self._canvas.beginForm(self._names[stamp], box.x, box.y, box.right, box.bottom)
            operators.append(self.paint(stamp.steps))
            self._canvas.endForm()
        return "".join(operators)

    def _steps(self, steps: Iterable[Step]) -> None:
        by_kind = self._by_kind
        for step in steps:
            by_kind[type(step)](step)

    def _fill(self, color: Color) -> str:
        if (operator := self._fills.get(color)) is None:
            values, name = (self._inks.separated(color), "k") if self._inks.cmyk else (color.rgb, "rg")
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
        return f"{color} {stroke.width:.4f} w {stroke.cap} J {stroke.join} j [{dash}] 0 d"

    def _text(self, run: TextRun) -> None:
        x, baseline, size, color, words = run
        if not (shown := "".join(map(self._encodings.__getitem__, words))):
            return
        font = words[0].font
        if (opening := self._openings.get((font, size, color))) is None:
            opening = f"{self._fill(color)} BT {self._encodings.names[font.typeface]} {size:.4g} Tf"
            # As kerning, tracking would make viewers find spaces between the letters.
            opening += f" {font.tracking * size:.3f} Tc" if font.tracking else ""
            self._openings[font, size, color] = opening
        if SIZE in shown:
            shown = shown.replace(SIZE, f"{size:.4g}")
        closing = "0 Tc ET" if font.tracking else "ET"
        self._operators.append(f"{opening} 1 0 0 -1 {x:.2f} {baseline:.2f} Tm[({shown})]TJ {closing}")

    def _group(self, group: Group) -> None:
        self._operators.append(_entering(group.matrix, group.clip))
        self._steps(group.steps)
        self._operators.append("Q")

    def _stamp(self, stamp: Stamp) -> None:
        if stamp not in self._names:
            self._names[stamp] = f"s{len(self._names)}"
            self._undefined.append(stamp)
        self._use(self._names[stamp])

    def _picture(self, picture: Picture) -> None:
        key = picture.raster, picture.ground if self._inks.cmyk else None
        if key not in self._names:
            self._names[key] = name = f"p{len(self._names)}"
            samples = self._inks.samples(picture)
            self._document.updateSignature(samples.data)
            self._document.addForm(name, self._image(samples))
        box = picture.box
        self._operators.append(f"q {box.width:.4f} 0 0 {-box.height:.4f} {box.x:.3f} {box.bottom:.3f} cm")
        self._use(self._names[key])
        self._operators.append("Q")

    def _image(self, samples: Samples) -> Any:
        names = {
            "Type": "XObject",
            "Subtype": "Image",
            "ColorSpace": samples.color_space,
            "Filter": samples.filter,
        }
        entries: dict[str, Any] = {key: PDFName(name) for key, name in names.items()}
        entries |= {"Width": samples.width, "Height": samples.height, "BitsPerComponent": 8}
        if samples.alpha:
            entries["SMask"] = self._document.Reference(self._image(samples.alpha))
        return PDFStream(PDFDictionary(entries), samples.data)

    def _use(self, name: str) -> None:
        self._used.add(name)
        self._operators.append(f"/{self._document.getXObjectName(name)} Do")


@lru_cache(maxsize=256)  # a sheet's slots recur on every page
def _entering(matrix: Matrix, clip: Outline) -> str:
    moving = (
        "" if matrix == IDENTITY else "{:z.6f} {:z.6f} {:z.6f} {:z.6f} {:z.3f} {:z.3f} cm ".format(*matrix)
    )
    return f"q {moving}{_path(clip)} W n" if clip else f"q {moving}"


def _path(outline: Outline) -> str:
    return " ".join([_SEGMENTS[segment[0]] % segment[1:] for segment in outline])
