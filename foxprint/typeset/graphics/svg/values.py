"""The numbers, lengths, transforms and colours of SVG and CSS. What isn't one raises a ValueError."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import degrees, hypot, isfinite, radians, tan
from typing import Any

from foxprint.typeset.drawing import chained, turn
from foxprint.typeset.graphics.files import Unprintable
from foxprint.typeset.steps import IDENTITY, Box, Matrix

NUMBER = r"[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?"
Viewport = tuple[float, float]
_MEASURE = re.compile(rf"({NUMBER})([a-zA-Z%]*)")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54, "rem": 16}
_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": degrees(1), "turn": 360}
_FUNCTION = re.compile(r"[\s,]*([a-zA-Z3]+)\s*\(([^()]*)\)\s*")
_HEX = re.compile(r"#([0-9a-fA-F]{3}){1,2}")
# To linear sRGB, from the white points and primaries that CSS defines.
_LINEAR = {
    "xyz-d65": ((3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697)),
    "xyz-d50": ((3.13414, -1.61739, -0.49066), (-0.9788, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539)),
    "display-p3": ((1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09827)),
    "srgb-linear": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
}
_BY_WAY_OF = {"lab": "xyz-d50", "lch": "xyz-d50", "oklab": "xyz-d65", "oklch": "xyz-d65"}


def parts(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _measured(text: str, units: dict[str, float]) -> float:
    match = _MEASURE.fullmatch(text.strip())
    if not match or match[2].lower() not in units or not isfinite(value := float(match[1])):
        raise ValueError(text)
    return value * units[match[2].lower()]


def number(text: str) -> float:
    """A percentage counts as its share."""
    return _measured(text, {"": 1, "%": 0.01})


def length(text: str, whole: float | None = None) -> float:
    """In CSS pixels. `whole` is what 100 % is."""
    return _measured(text, _PIXELS if whole is None else {**_PIXELS, "%": whole / 100})


def diagonal(viewport: Viewport) -> float:
    """What 100 % is for a length without a direction."""
    return hypot(*viewport) / 2**0.5


def view_box(text: str | None) -> Box | None:
    try:
        x, y, width, height = map(number, parts(text or ""))
    except ValueError:
        return None
    return Box(x, y, width, height) if width > 0 and height > 0 else None


def viewed(view: Box, place: Box, alignment: str) -> Matrix:
    """From a `viewBox` to its place, by a `preserveAspectRatio`."""
    across, down = place.width / view.width, place.height / view.height
    if "none" not in alignment:
        across = down = (max if "slice" in alignment else min)(across, down)
    x, y = (0 if f"{axis}Min" in alignment else 1 if f"{axis}Max" in alignment else 0.5 for axis in "xY")
    left = place.x + (place.width - view.width * across) * x - view.x * across
    return across, 0, 0, down, left, place.y + (place.height - view.height * down) * y - view.y * down


def transform(text: str, within: Viewport = (0, 0)) -> Matrix:
    matrix, at = IDENTITY, 0
    while at < len(text) and text != "none":
        if not (match := _FUNCTION.match(text, at)):
            raise ValueError(text)
        values = [each[0] for each in _MEASURE.finditer(match[2])]
        matrix, at = chained(_step(match[1].lower(), values, within), matrix), match.end()
    return matrix


def _step(name: str, values: Sequence[str], within: Viewport) -> Matrix:
    def angle(text: str) -> float:
        return _measured(text, _DEGREES)

    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            a, b, c, d, e, f = map(number, values)
            return a, b, c, d, e, f
        case ("translate", [_] | [_, _]) | ("translatex", [_]) | ("translate3d", [_, _, _]):
            return 1, 0, 0, 1, length(values[0], within[0]), length([*values, "0"][1], within[1])
        case "translatey" | "translatez", [shift]:
            return 1, 0, 0, 1, 0, length(shift, within[1]) * (name == "translatey")
        case ("scale", [_] | [_, _]) | ("scale3d", [_, _, _]):
            return number(values[0]), 0, 0, number([*values, values[0]][1]), 0, 0
        case "scalex" | "scaley", [factor]:
            return _step("scale", [factor, "1"][:: 1 if name == "scalex" else -1], within)
        case "rotate" | "rotatez", [_] | [_, _, _]:
            x, y = map(length, values[1:] or "00")
            return turn(angle(values[0]), (x, y))
        case ("skewx" | "skewy", [_]) | ("skew", [_] | [_, _]):
            x, y = (tan(radians(angle(each))) for each in [*["0"] * (name == "skewy"), *values, "0"][:2])
            return 1, y, x, 1, 0, 0
    if name in ("matrix3d", "rotate3d", "rotatex", "rotatey", "perspective"):
        raise Unprintable(f"it turns something in space with `{name}`")
    raise ValueError(name)


def written(matrix: Matrix) -> str:
    return f"matrix({' '.join(f'{value:.9g}' for value in matrix)})"


@lru_cache(1024)
def color(text: str) -> str:
    """As `#rrggbb`, `#rrggbbaa` or `currentColor`."""
    if _HEX.fullmatch(text):
        return text
    if text.lower() == "currentcolor":
        return "currentColor"
    from tinycss2.color4 import parse_color

    found: Any = parse_color(text.partition(" icc-color")[0])
    if found is None or isinstance(found, str):
        if re.match(r"color-mix\(|light-dark\(|\w+\(\s*from |.*calc\(", text):
            raise Unprintable(f"its colour `{text[:40]}` has to be worked out", "write it like #B5482A")
        raise ValueError(text)
    levels = [round(min(max(share, 0), 1) * 255) for share in (*_srgb(found), found.alpha)]
    return f"#{bytes(levels if levels[3] < 255 else levels[:3]).hex()}"


def _srgb(found: Any) -> Sequence[float]:
    if found.space in ("srgb", "hsl", "hwb"):
        return tuple(found.to("srgb").coordinates)
    space = _BY_WAY_OF.get(found.space, found.space)
    if space not in _LINEAR:
        raise Unprintable(f"it has a colour in `{space}`", "write it like #B5482A")
    values = found.to(space).coordinates
    if space == "display-p3":
        values = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in values]
    linear = (sum(share * value for share, value in zip(row, values, strict=True)) for row in _LINEAR[space])
    return [c * 12.92 if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear]
