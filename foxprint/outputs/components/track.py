"""The score track's spaces, and the flat board that they wind across."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, degrees, dist, hypot
from typing import Any

from foxprint.model.contracts.kit import Category, Kit
from foxprint.model.units import MM, Size
from foxprint.outputs.components import figures
from foxprint.outputs.components.counters import evenly
from foxprint.outputs.components.covers import Cover
from foxprint.outputs.components.nets import Panel, Piece, corners_of, net
from foxprint.outputs.components.pages import Section
from foxprint.outputs.components.workbench import Workbench
from foxprint.typeset.drawing import Point, polygon, polyline, turn
from foxprint.typeset.layout.boxes import cells
from foxprint.typeset.steps import Box, Group, Shape, Step, Stroke

Space = dict[str, Any]  # the values that its layout prints
_SMALLEST, _LARGEST = hypot(figures.WIDTH, figures.DEPTH), 38 * MM  # a figure stands within the disc
_BETWEEN = 2 * MM
_HEAD, _KEY_ROW, _KEY_COLUMNS, _BORDER = 0.15, 11 * MM, 3, 5 * MM


def spaces(kit: Kit, bench: Workbench) -> list[Space]:
    looks = {key: _look(category) for key, category in kit.categories.items()}
    between = [{"look": looks[key], "text": str(number)} for number, key in enumerate(kit.track, 1)]
    start, finish = ({"look": bench.looks[end], "text": bench.say(end)} for end in ("start", "finish"))
    return [start, *between, finish]


def _look(category: Category) -> dict[str, Any]:
    return {"color": category.color, "line": category.color, "icon": category.icon}


def arrow(at: Point, heading: Point, length: float, bench: Workbench) -> Step:
    """Points from `at` towards `heading`."""
    x, y = at
    head = polygon(
        [(x - length / 2, y - length * 0.6), (x + length / 2, y), (x - length / 2, y + length * 0.6)]
    )
    shape = Shape(head, bench.color("bark"), Stroke(bench.color("white"), 0.6, join=1))
    return Group((shape,), turn(degrees(atan2(heading[1] - y, heading[0] - x)), at))


def boards(kit: Kit, cover: Cover, room: Size, bench: Workbench) -> Section:
    """One sheet, or for a track that figures could not stand on there, several."""
    used = [key for key in kit.categories if key in kit.track]
    head = Box(0, 0, room.width, room.height * _HEAD)
    key_height = ceil(len(used) / _KEY_COLUMNS) * _KEY_ROW + 3 * MM
    key = Box(0, room.height - key_height, room.width, key_height)
    field = Box(0, head.bottom, room.width, key.y - head.bottom)
    inner = field.inset(_BORDER)
    most = int(inner.width / (_SMALLEST + _BETWEEN)) * int(inner.height / (_SMALLEST + _BETWEEN))
    parts = evenly(spaces(kit, bench), most)
    common = [bench.face("board-field", field), *_key(used, kit, key, bench)]
    pieces = []
    for number, part in enumerate(parts, 1):
        subtitle = bench.say("part", number=number, of=len(parts)) if len(parts) > 1 else cover["facts"]
        top = bench.face("board-head", head, **cover | {"subtitle": subtitle})
        pieces.append(_board(room, [top, *common, *_trail(part, inner, bench)]))
    return Section(bench.say("board"), bench.say("board_note", count=len(parts)), pieces)


def _board(size: Size, steps: list[Step]) -> Piece:
    return net([Panel(corners_of(Box(0, 0, *size)), Group(tuple(steps)))])


def _key(used: Sequence[str], kit: Kit, box: Box, bench: Workbench) -> Iterator[Step]:
    rows = evenly(used, _KEY_COLUMNS)
    inner = Box(box.x + _BORDER, box.y + 1.5 * MM, box.width - 2 * _BORDER, box.height - 3 * MM)
    for keys, row in zip(rows, cells(inner, len(rows), "down", 0), strict=True):
        for key, cell in zip(keys, cells(row, _KEY_COLUMNS, "right", MM), strict=False):
            category = kit.categories[key]
            yield bench.face("board-key", cell, title=bench.printable(category.title), look=_look(category))


def _trail(part: Sequence[Space], box: Box, bench: Workbench) -> Iterator[Step]:
    def pitch(columns: int) -> float:
        return min(box.width / columns, box.height / ceil(len(part) / columns))

    columns = max(range(3, len(part) + 1), key=pitch)
    diameter = min(max(pitch(columns) * 0.83, _SMALLEST), _LARGEST)
    points = list(_winding(evenly(part, columns), box, max(box.width / columns, diameter)))
    yield from _road(points, diameter, bench)
    for here, there in pairwise(points):
        if (gap := dist(here, there) - diameter) > 0:
            middle = ((here[0] + there[0]) / 2, (here[1] + there[1]) / 2)
            yield arrow(middle, there, min(max(gap * 0.6, 1.8 * MM), 3 * MM), bench)
    for (x, y), space in zip(points, part, strict=True):
        yield bench.face("space", Box(x - diameter / 2, y - diameter / 2, diameter, diameter), **space)


def _winding(rows: Sequence[Sequence[Space]], box: Box, cell: float) -> Iterator[Point]:
    """Each row spans the whole width, every second one from the right."""
    for index, row in enumerate(rows):
        y = box.y + box.height * (index + 0.5) / len(rows)
        xs = [box.x + cell / 2 + (box.width - cell) * step / (len(row) - 1) for step in range(len(row))]
        yield from ((x, y) for x in (reversed(xs) if index % 2 else xs))


def _road(points: Sequence[Point], diameter: float, bench: Workbench) -> list[Step]:
    layers = [("brown", 1.6), ("white" if bench.ink_saver else bench.looks["road"]["color"], 0)]
    return [
        Shape(polyline(*points), stroke=Stroke(bench.color(name), diameter * 0.45 + rim, cap=1, join=1))
        for name, rim in layers
    ]
