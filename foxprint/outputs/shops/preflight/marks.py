"""What a page's content stream paints with: its inks, lines, fonts and colour spaces."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from math import hypot, inf
from typing import Any

import pikepdf
from PIL import Image, ImageChops

from foxprint.pdf.ink_limits import most_ink, most_ink_of_jpeg

Ink = tuple[float, ...]
Linear = tuple[float, float, float, float]  # a matrix without its move
_SPACES = {"g": "DeviceGray", "rg": "DeviceRGB", "k": "DeviceCMYK"}
_STROKES, _FILLS = {"S", "s", "B", "B*", "b", "b*"}, {"f", "F", "f*", "B", "B*", "b", "b*"}
_TEXT = {"Tj", "TJ", "'", '"'}
_BARE = {"q", "Q", "n", *_STROKES, *_FILLS, *_TEXT}  # their operands are of no account
# All that matters here. Leaving out the paths' segments halves the time.
_OPERATORS = " ".join(
    {*"q Q cm w gs g G rg RG k K cs CS sh re n Tf Do BI ID EI".split(), *_STROKES, *_FILLS, *_TEXT}
)


@dataclass
class Marks:
    spaces: set[str] = field(default_factory=set)
    inks: set[Ink] = field(default_factory=set)
    text_inks: set[Ink] = field(default_factory=set)
    loose_fonts: set[str] = field(default_factory=set)  # those that aren't embedded
    picture_ink: float = 0
    thinnest: float = inf
    transparent: bool = False

    def add(self, other: "Marks", scale: float) -> None:
        self.spaces |= other.spaces
        self.inks |= other.inks
        self.text_inks |= other.text_inks
        self.loose_fonts |= other.loose_fonts
        self.picture_ink = max(self.picture_ink, other.picture_ink)
        self.thinnest = min(self.thinnest, other.thinnest * scale)
        self.transparent |= other.transparent


@dataclass
class _State:
    matrix: Linear = (1, 0, 0, 1)
    width: float = 1


class MarkReader:
    """For one PDF. A form or picture is read once, however many pages show it."""

    def __init__(self) -> None:
        self._objects: dict[tuple[int, int], Marks] = {}
        self._fonts: dict[tuple[int, int], set[str]] = {}

    def read(self, owner: Any) -> Marks:
        """A page's or a form's."""
        drawing = _Drawing(owner.get("/Resources", {}), self)
        for each in pikepdf.parse_content_stream(owner, _OPERATORS):
            operator = str(each.operator)
            drawing.follow(operator, () if operator in _BARE else each.operands)
        return drawing.marks

    def loose(self, font: Any) -> set[str]:
        if not font.is_indirect or font.objgen not in self._fonts:
            self._fonts[font.objgen] = _loose(font)
        return self._fonts[font.objgen]

    def external(self, xobject: Any) -> Marks:
        if xobject.objgen not in self._objects:
            self._objects[xobject.objgen] = marks = Marks()
            is_form = xobject.Subtype == "/Form"
            scale = _least_scale(_linear(xobject.get("/Matrix", (1, 0, 0, 1))))
            marks.add(self.read(xobject) if is_form else _picture(xobject), scale)
        return self._objects[xobject.objgen]


class _Drawing:
    def __init__(self, resources: Any, reader: MarkReader) -> None:
        self.marks = Marks()
        self._resources, self._reader = resources, reader
        self._states = [_State()]
        self._fill: Ink = ()
        self._fills: list[Ink] = []
        self._bar = inf  # the thinnest rectangle of the current path, which filled is a line too
        self._fonts: set[str] = set()

    def follow(self, operator: str, operands: Any) -> None:
        state = self._states[-1]
        if operator.lower() in _SPACES:
            self._color(operator, tuple(map(float, operands)))
        elif operator in _TEXT:
            self.marks.text_inks.add(self._fill)
        elif operator == "q":
            self._states.append(_State(state.matrix, state.width))
            self._fills.append(self._fill)
        elif operator == "Q" and self._fills:
            self._states.pop()
            self._fill = self._fills.pop()
        elif operator == "cm":
            state.matrix = _product(_linear(operands), state.matrix)
        elif operator == "w":
            state.width = float(operands[0])
        elif operator == "re":
            self._bar = min(self._bar, *(abs(float(operands[index])) for index in (2, 3)))
        elif operator in _STROKES or operator in _FILLS or operator == "n":
            width = state.width if operator in _STROKES else self._bar if operator in _FILLS else inf
            self.marks.thinnest = min(self.marks.thinnest, width * _least_scale(state.matrix))
            self._bar = inf
        else:
            self._resource(operator, operands, state)

    def _color(self, operator: str, values: Ink) -> None:
        self.marks.spaces.add(_SPACES[operator.lower()])
        ink = values if len(values) == 4 else ()
        self.marks.inks.add(ink)
        if operator.islower():
            self._fill = ink

    def _resource(self, operator: str, operands: Sequence[Any], state: _State) -> None:
        if operator == "Do":
            external = self._reader.external(self._resources["/XObject"][operands[0]])
            self.marks.add(external, _least_scale(state.matrix))
        elif operator == "Tf":
            if (name := str(operands[0])) not in self._fonts:
                self._fonts.add(name)
                self.marks.loose_fonts |= self._reader.loose(self._resources["/Font"][name])
        elif operator == "gs":
            self.marks.transparent |= _is_transparent(self._resources["/ExtGState"][operands[0]])
        elif operator != "Q":  # foxprint writes none of these, and their inks aren't measured here
            self.marks.spaces.add({"sh": "a shading"}.get(operator, "a colour space that isn't measured"))


def _linear(numbers: Any) -> Linear:
    return float(numbers[0]), float(numbers[1]), float(numbers[2]), float(numbers[3])


def _product(first: Linear, then: Linear) -> Linear:
    (a, b, c, d), (e, f, g, h) = first, then
    return a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h


def _least_scale(matrix: Linear) -> float:
    """In the direction that the matrix squeezes most."""
    a, b, c, d = matrix
    return abs(hypot(a + d, b - c) - hypot(a - d, b + c)) / 2 or 1e-9


def _loose(font: Any) -> set[str]:
    descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    is_embedded = any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))
    return set() if is_embedded else {str(font.get("/BaseFont", "/a font"))[1:]}


def _is_transparent(settings: Any) -> bool:
    blends = settings.get("/BM", "/Normal") != "/Normal" or settings.get("/SMask", "/None") != "/None"
    return blends or any(settings.get(key, 1) < 1 for key in ("/CA", "/ca"))


def _picture(image: Any) -> Marks:
    space = image.get("/ColorSpace")
    name = str(space[0] if isinstance(space, pikepdf.Array) else space).removeprefix("/")
    marks = Marks({name}, transparent="/SMask" in image)
    if name == "DeviceCMYK":
        marks.picture_ink = _most_ink(image) / 255
    return marks


def _most_ink(image: Any) -> int:
    if image.get("/Filter") != "/DCTDecode":
        return most_ink(Image.frombytes("CMYK", (int(image.Width), int(image.Height)), image.read_bytes()))
    if image.get("/Decode", [0])[0] == 1:
        return most_ink_of_jpeg(image.read_raw_bytes())
    return most_ink(ImageChops.invert(Image.open(BytesIO(image.read_raw_bytes()))))
