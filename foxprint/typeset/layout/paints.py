"""Fills, outlines and shadows, read from values that are written as in CSS."""

import re
from collections.abc import Mapping
from itertools import accumulate, pairwise
from math import atan2, cos, hypot, radians, sin, sqrt
from typing import NamedTuple

from foxprint.model.color import WHITE, Color
from foxprint.model.text import Text
from foxprint.model.units import MM
from foxprint.typeset.drawing import Point
from foxprint.typeset.graphics.effects import Shadow
from foxprint.typeset.graphics.gradients import Course, Gradient, Tint
from foxprint.typeset.layout.boxes import invalid, length, number, part_of, position, share
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.steps import Box, Picture

# Compiled when first used, since most decks need none of them.
_GRADIENT = r"(?s)(linear|radial)[-_]gradient *\((.*)\);?"
_COMMA = r",(?![^()]*\))"
_WORD = r"(?:[^\s(/]|\([^()]*\)|\s*/\s*)+"
_NUMERIC = r"-?[\d.]"
_ANGLE = r"(-?\d{1,4}(?:\.\d+)?|-?\.\d+) *(deg|turn|°|)"
_RGB = r"rgba?\( *(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})(?: *[,/] *([\d.]+%?))? *\)"
_HEX_WITH_ALPHA = r"(?i)(#[0-9a-f]{3})([0-9a-f])|(#[0-9a-f]{6})([0-9a-f]{2})"
_TOWARDS = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
_RADIAL = r"(?:(circle|ellipse) *)?(?:(closest|farthest)-(side|corner) *)?(?:at +(.+))?"
_MOST_STOPS, _MOST_SHADOWS, _LONGEST_SHADOW = 32, 8, 30
_GRADIENT_HELP = 'write it in quotes, like "linear-gradient(to right, gold, rust 80%)"'


class Effects(NamedTuple):
    """What lies between a text and its ground."""

    outline: Color | None
    reach: float  # of the outline
    shadows: tuple[Shadow, ...]


def tint(value: Text, layout: Layout) -> Tint:
    """A colour that may be see-through: `pine / 50%`, `#0008`, `rgb(0 0 0 / 0.5)` or `transparent`."""
    if layout.has_color(value):
        return Tint(layout.color(value))
    if value == "transparent":
        return Tint(WHITE, 0)
    name, slash, alpha = value.rpartition("/")
    if match := re.fullmatch(_HEX_WITH_ALPHA, value):
        name, alpha = match[1] or match[3], str(int(match[4] or match[2] * 2, 16) / 255)
    elif (match := re.fullmatch(_RGB, value)) and max(channels := list(map(int, match.groups()[:3]))) < 256:
        name, alpha = f"#{bytes(channels).hex()}", match[4] or "1"
    elif not slash:
        name, alpha = value, "1"
    return Tint(layout.color(part_of(value, name)), share(part_of(value, alpha)))


def fill(value: Text | None, layout: Layout, box: Box, painted: Box) -> Tint | Picture | None:
    """A gradient runs through the `box`, and its picture covers what is `painted`."""
    if value is None or value == "none":
        return None
    if "gradient" not in value or layout.has_color(value):
        found = tint(value, layout)
        return found if found.alpha else None
    if not (match := re.fullmatch(_GRADIENT, value)):
        raise invalid(value, "linear-gradient or radial-gradient", _GRADIENT_HELP)
    parts = [part_of(value, part) for part in re.split(_COMMA, match[2])]
    box = box._replace(width=max(box.width, 0.01), height=max(box.height, 0.01))
    is_radial = match[1] == "radial"
    (x, y), rate, whole = (_radial if is_radial else _linear)(parts, box, layout.scale)
    stops = _stops(parts, value, layout, whole)
    if painted.width <= 0 or painted.height <= 0:
        return None
    start = (x - painted.x) / painted.width, (y - painted.y) / painted.height
    course = Course(is_radial, start, (rate[0] * painted.width, rate[1] * painted.height))
    return Picture(Gradient(course, stops), painted)


def _linear(parts: list[Text], box: Box, scale: float) -> tuple[Point, Point, float]:
    """Its start, how far it gets with each point across and down, and its length. Takes its own part."""
    angle, words = radians(180), parts[0].split()
    if match := re.fullmatch(_ANGLE, parts[0]):
        angle = radians(float(match[1]) * (360 if match[2] == "turn" else 1))
        del parts[0]
    elif words[:1] == ["to"] or (words and words[0] in _TOWARDS):
        right, down = (sum(_TOWARDS.get(word, (0, 0))[axis] for word in words) for axis in (0, 1))
        if words[0] != "to" or not 0 < len(set(words[1:])) == len(words) - 1 == abs(right) + abs(down):
            raise invalid(parts[0], "direction", "write one like `to right`, `to top left` or `45deg`")
        angle = atan2(right * box.height, -down * box.width)
        del parts[0]
    across, along = sin(angle), -cos(angle)
    whole, (x, y) = abs(box.width * across) + abs(box.height * along), box.center
    return (x - across * whole / 2, y - along * whole / 2), (across / whole, along / whole), whole


def _radial(parts: list[Text], box: Box, scale: float) -> tuple[Point, Point, float]:
    shape = nearness = until = None
    across = down = 0.5
    if parts[0] and (match := re.fullmatch(_RADIAL, parts[0])):
        shape, nearness, until, place = match.groups()
        across, down = position(part_of(parts[0], place or "center"))
        del parts[0]
    elif re.match(r"circle\b|ellipse\b|closest|farthest|[\d.]", parts[0]):
        raise invalid(parts[0], "gradient's shape", "write one like `circle closest-side at 50% 30%`")
    pick = min if nearness == "closest" else max
    rx, ry = box.width * pick(across, 1 - across), box.height * pick(down, 1 - down)
    if shape == "circle":
        rx = ry = pick(rx, ry) if until == "side" else hypot(rx, ry)
    elif until != "side":
        rx, ry = rx * sqrt(2), ry * sqrt(2)
    rx, ry = max(rx, 0.01), max(ry, 0.01)
    return (box.x + across * box.width, box.y + down * box.height), (1 / rx, 1 / ry), rx


def _stops(parts: list[Text], value: Text, layout: Layout, whole: float) -> list[tuple[float, Tint]]:
    if not 2 <= len(parts) <= _MOST_STOPS:
        raise invalid(value, f"gradient of 2 to {_MOST_STOPS} colours", _GRADIENT_HELP)
    tints: list[Tint] = []
    stated: dict[int, float] = {}
    for part in parts:
        name, places = _color_and_numbers(part, layout)
        if not name or len(places) > 2:
            raise invalid(part, "colour with its place", "write one like `gold` or `gold 40%`")
        for index, place in enumerate(places, len(tints)):
            stated[index] = length(place, layout.scale, whole) / whole
        tints += [tint(name, layout)] * max(len(places), 1)
    known = sorted(({0: 0.0, len(tints) - 1: 1.0} | stated).items())
    rising = list(zip([index for index, _ in known], accumulate((at for _, at in known), max), strict=True))
    between = [a + (b - a) * (k - i) / (j - i) for (i, a), (j, b) in pairwise(rising) for k in range(i, j)]
    return list(zip([*between, rising[-1][1]], tints, strict=True))


def _color_and_numbers(value: Text, layout: Layout) -> tuple[Text, list[Text]]:
    words = [part_of(value, word) for word in re.findall(_WORD, value)]
    numbers = [word for word in words if re.match(_NUMERIC, word) and not layout.has_color(word)]
    return part_of(value, " ".join(word for word in words if word not in numbers)), numbers


def shadows(value: Text | None, layout: Layout) -> tuple[Shadow, ...]:
    """From the lowest up."""
    if not value or value == "none":
        return ()
    help = 'write how far right, down and blurred in mm, then a colour, in quotes: "0.3 0.3 0.8 black / 60%"'
    found: list[Shadow] = []
    for part in re.split(_COMMA, value):
        name, numbers = _color_and_numbers(part_of(value, part), layout)
        # Without quotes a hex colour is a comment, so a missing colour must not default to black.
        if not name or len(numbers) not in (2, 3) or len(found) == _MOST_SHADOWS:
            raise invalid(value, "shadow" if len(found) < _MOST_SHADOWS else "list of up to 8 shadows", help)
        right, down, blur, *_ = (*(length(each, layout.scale) for each in numbers), 0.0)
        if blur < 0 or max(abs(right), abs(down), blur) > _LONGEST_SHADOW * MM * layout.scale:
            raise invalid(value, f"shadow of 0 to {_LONGEST_SHADOW} mm", help)
        found.append(Shadow(right, down, blur, tint(name, layout), value))
    return tuple(reversed(found))


def line_width(stated: float, layout: Layout) -> float:
    return max(stated * layout.scale, min(stated, layout.stage.thinnest_line))


def text_effects(given: Mapping[str, Text], layout: Layout) -> Effects | None:
    cast, value = shadows(given.get("text_shadow"), layout), given.get("text_stroke")
    if not value or value == "none":
        return Effects(None, 0, cast) if cast else None
    name, numbers = _color_and_numbers(value, layout)
    if not name or len(numbers) != 1:
        help = 'write its width in points and a colour, in quotes: "0.8 black"'
        raise invalid(value, "outline", help)
    return Effects(layout.color(name), line_width(number(numbers[0], 0.25, 20), layout), cast)
