"""The outlines of SVG's shapes, in lines and cubic curves. A faulty one raises a ValueError."""

import re
from collections.abc import Iterator, Mapping
from math import atan2, ceil, cos, dist, pi, radians, sin, sqrt, tan

from foxprint.typeset.drawing import Point, polygon, polyline
from foxprint.typeset.graphics.svg.values import NUMBER, Viewport, diagonal, length, number
from foxprint.typeset.steps import Matrix, Outline, Segment

SHAPES = frozenset("path rect circle ellipse line polyline polygon".split())
_COMMANDS = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])([^MmLlHhVvCcSsQqTtAaZz]*)")
_NUMBER = re.compile(NUMBER)
_ARC = re.compile(
    r"[\s,]*+".join(["", *[f"((?>{NUMBER}))"] * 3, "([01])", "([01])", *[f"((?>{NUMBER}))"] * 2, ""])
)
_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_CHORDS = 24  # for each curve


def outline_of(tag: str, given: Mapping[str, str], viewport: Viewport) -> Outline:
    def measure(name: str, default: float = 0) -> float:
        whole = diagonal(viewport) if name == "r" else viewport["y" in name or name == "height"]
        return default if given.get(name, "auto") == "auto" else length(given[name], whole)

    if tag == "path":
        return path(given.get("d", ""))
    if tag == "line":
        return polyline((measure("x1"), measure("y1")), (measure("x2"), measure("y2")))
    if tag in ("polyline", "polygon"):
        numbers = _numbers(given.get("points", ""))
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        return () if len(points) < 2 else polygon(points) if tag == "polygon" else polyline(*points)
    rx, ry = (
        [measure("r")] * 2
        if tag == "circle"
        else [measure("rx", measure("ry")), measure("ry", measure("rx"))]
    )
    if min(rx, ry) < 0:
        raise ValueError("radius")
    if tag == "rect":
        return _rectangle(measure("x"), measure("y"), measure("width"), measure("height"), rx, ry)
    x, y = measure("cx"), measure("cy")
    return (("m", x + rx, y), *_curves((x, y), rx, ry, 0, 0, 2 * pi), ("h",)) if rx and ry else ()


def _rectangle(x: float, y: float, width: float, height: float, rx: float, ry: float) -> Outline:
    if min(width, height) <= 0:
        return ()
    right, bottom, rx, ry = x + width, y + height, min(rx, width / 2), min(ry, height / 2)
    if not (rx and ry):
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
    segments: list[Segment] = [("m", x + rx, y)]
    centres = (right - rx, y + ry), (right - rx, bottom - ry), (x + rx, bottom - ry), (x + rx, y + ry)
    for quarter, centre in enumerate(centres, -1):
        angle = quarter * pi / 2
        segments.append(("l", centre[0] + rx * cos(angle), centre[1] + ry * sin(angle)))
        segments += _curves(centre, rx, ry, 0, angle, pi / 2)
    return (*segments, ("h",))


def _numbers(text: str) -> list[float]:
    if _NUMBER.sub("", text).strip(" \t\r\n,"):
        raise ValueError(text)
    return [float(each) for each in _NUMBER.findall(text)]


def _instructions(data: str) -> Iterator[tuple[str, list[float]]]:
    if data.lstrip()[:1] not in ("M", "m", ""):
        raise ValueError(data)
    for command, text in _COMMANDS.findall(data):
        if command in "Zz":
            if text.strip():
                raise ValueError(text)
            yield command, []
            continue
        values, count = _arc_numbers(text) if command in "Aa" else _numbers(text), _COUNTS[command.lower()]
        if not values or len(values) % count:
            raise ValueError(text)
        for at in range(0, len(values), count):
            yield {"M": "L", "m": "l"}.get(command, command) if at else command, values[at : at + count]


def _arc_numbers(text: str) -> list[float]:
    """Nothing needs to part an arc's flags from what follows."""
    values: list[float] = []
    at = 0
    while at < len(text):
        if not (match := _ARC.match(text, at)):
            raise ValueError(text)
        values += map(number, match.groups())
        at = match.end()
    return values


def path(data: str) -> Outline:
    segments: list[Segment] = []
    here = start = handle = 0j  # points as complex numbers, which add and scale
    last = ""
    for command, values in _instructions(data):
        kind, origin = command.lower(), here if command.islower() else 0j
        if last == "z" and kind != "m":
            segments.append(("m", start.real, start.imag))
        pairs = values[5:] if kind == "a" else values
        points = [origin + complex(*pair) for pair in zip(pairs[::2], pairs[1::2], strict=False)]
        if kind == "h":
            points = [complex(origin.real + values[0], here.imag)]
        elif kind == "v":
            points = [complex(here.real, origin.imag + values[0])]
        elif kind in "st":
            points.insert(0, 2 * here - handle if last in ("cs" if kind == "s" else "qt") else here)
        if kind == "z":
            segments.append(("h",))
            points = [start]
        elif kind == "a":
            segments += _arc(here, points[0], *values[:5])
        else:
            handle, drawn = points[-2] if len(points) > 1 else here, points
            if kind in "qt":
                drawn = [*(end + (handle - end) * 2 / 3 for end in (here, points[1])), points[1]]
            name = "m" if kind == "m" else "c" if len(drawn) > 1 else "l"
            segments.append((name, *(value for point in drawn for value in (point.real, point.imag))))
        here, last = points[-1], kind
        start = here if kind == "m" else start
    return tuple(segments)


def _arc(start: complex, end: complex, *values: float) -> list[Segment]:
    rx, ry, tilt, is_large, is_clockwise = abs(values[0]), abs(values[1]), radians(values[2]), *values[3:]
    if abs(start - end) < 1e-12:
        return []
    if min(rx, ry) < 1e-12:
        return [("l", end.real, end.imag)]
    # In the frame where the ellipse is the unit circle, and the chord's middle the origin.
    rotation = complex(cos(tilt), sin(tilt))
    half = (start - end) / 2 / rotation
    half = complex(half.real / rx, half.imag / ry)
    if (reach := abs(half)) > 1:
        rx, ry, half, reach = rx * reach, ry * reach, half / reach, 1
    if reach < 1e-9:
        raise ValueError("radius")
    centre = half * (1j if is_large == is_clockwise else -1j) * sqrt(1 - reach**2) / reach
    first, final = (atan2(point.imag, point.real) for point in (half - centre, -half - centre))
    sweep = (final - first) % (2 * pi) - (0 if is_clockwise else 2 * pi)
    middle = complex(centre.real * rx, centre.imag * ry) * rotation + (start + end) / 2
    return _curves((middle.real, middle.imag), rx, ry, tilt, first, sweep)


def _curves(centre: Point, rx: float, ry: float, tilt: float, first: float, sweep: float) -> list[Segment]:
    count = max(1, ceil(abs(sweep) / (pi / 2) - 1e-6))
    step, rotation = sweep / count, complex(cos(tilt), sin(tilt))
    handle = 4j / 3 * tan(step / 4)
    curves = []
    for index in range(count):
        one, other = (complex(cos(first + step * at), sin(first + step * at)) for at in (index, index + 1))
        on_circle = one * (1 + handle), other * (1 - handle), other
        points = [complex(p.real * rx, p.imag * ry) * rotation + complex(*centre) for p in on_circle]
        curves.append(("c", *(value for point in points for value in (point.real, point.imag))))
    return curves


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix
    moved = []
    for kind, *numbers in outline:
        for at in range(0, len(numbers), 2):
            x, y = numbers[at : at + 2]
            numbers[at : at + 2] = a * x + c * y + e, b * x + d * y + f
        moved.append((kind, *numbers))
    return tuple(moved)


def subpaths(outline: Outline) -> list[Outline]:
    starts = [at for at, segment in enumerate(outline) if segment[0] == "m"]
    return [outline[start:end] for start, end in zip(starts, [*starts[1:], len(outline)], strict=False)]


def chords(subpath: Outline) -> list[Point]:
    """Points along it, close enough to measure it by."""
    points: list[complex] = []
    for kind, *numbers in subpath:
        given = [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
        if kind == "c":
            a, (b, c, d) = points[-1], given
            shares = (step / _CHORDS for step in range(1, _CHORDS + 1))
            given = [(1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d for t in shares]
        points += given or points[:1]
    return [(point.real, point.imag) for point in points]


def length_of(outline: Outline) -> float:
    return sum(sum(map(dist, points, points[1:])) for points in map(chords, subpaths(outline)))


def as_data(outline: Outline) -> str:
    letters = {"m": "M", "l": "L", "c": "C", "h": "Z"}
    return "".join(letters[kind] + " ".join(f"{n:.9g}" for n in numbers) for kind, *numbers in outline)
