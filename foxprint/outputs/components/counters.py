"""Chips and tokens. Both sides lie on one strip to fold and glue, so no printer's drift parts them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil, cos, pi
from typing import TypeVar

from foxprint.model.units import MM, Size
from foxprint.outputs.components.nets import CUT, Panel, Piece, arc, corners_of, net
from foxprint.outputs.components.pages import Section
from foxprint.outputs.components.workbench import Workbench
from foxprint.typeset.drawing import ellipse, polygon
from foxprint.typeset.steps import Box, Group, Outline, Shape, Step

_BLEED = 2 * MM
CHIP_CELL, TOKEN_CELL = 28 * MM + 2 * _BLEED, 20 * MM + 2 * _BLEED
MOST_TOKENS = 1000
T = TypeVar("T")


def chips(values: Sequence[int], room: Size, bench: Workbench) -> Section:
    strips = [_chip_strip(row, bench) for row in evenly(values, int(room.width / CHIP_CELL))]
    return Section(bench.say("chips", count=len(values)), bench.say("chips_note"), strips)


def _chip_strip(values: Sequence[int], bench: Workbench) -> Piece:
    """A dark third layer goes inside, so that no value shows through. The backs bear no line to cut along."""
    side = CHIP_CELL
    backs, fronts = (_cells(len(values), side, y) for y in (0, side))
    blind = Box(0, MM - side, side * len(values), side - MM)
    look = bench.looks["chip_back"]
    faces = [bench.face("chip", cell, value=value) for cell, value in zip(fronts, values, strict=True)]
    panels = [
        Panel(corners_of(blind), bench.face("chip-inside", blind, text=bench.say("inside"))),
        _strip(backs, [bench.face("chip-back", cell, 180, look=look) for cell in backs], look, bench),
        _strip(fronts, faces, bench.looks["chip"], bench),
    ]
    return net(panels, [Shape(_outline(8, cell), stroke=CUT) for cell in fronts])


def tokens(counts: Mapping[int, int], room: Size, bench: Workbench) -> Section:
    total, strips = sum(counts.values()), []
    if total > MOST_TOKENS:
        bench.note(f"the {total:,} tokens are left out: `rules.tokens` may ask for {MOST_TOKENS:,} in all.")
        counts = {}
    for index, (value, count) in enumerate(counts.items()):
        look = bench.looks["tokens"][index % len(bench.looks["tokens"])]
        rows = evenly(range(count), int(room.width / TOKEN_CELL))
        strips += [_token_strip(value, len(row), look, bench) for row in rows]
    return Section(bench.say("tokens", count=total), bench.say("tokens_note"), strips)


def _token_strip(value: int, count: int, look: Mapping[str, str], bench: Workbench) -> Piece:
    side = TOKEN_CELL
    backs, fronts = (_cells(count, side, y) for y in (0, side))
    panels = [
        _strip(row, [bench.face("token", cell, turn, value=value, look=look) for cell in row], look, bench)
        for row, turn in ((backs, 180), (fronts, 0))
    ]
    return net(panels, [Shape(_outline(int(look["corners"]), cell), stroke=CUT) for cell in fronts])


def _cells(count: int, side: float, y: float) -> list[Box]:
    return [Box(index * side, y, side, side) for index in range(count)]


def _strip(cells: Sequence[Box], faces: Sequence[Step], look: Mapping[str, str], bench: Workbench) -> Panel:
    """On one ground, so that no seam shows between the cells."""
    box = cells[0]._replace(width=cells[0].width * len(cells))
    return Panel(corners_of(box), Group((bench.face("ground", box, look=look), *faces)))


def _outline(corners: int, cell: Box) -> Outline:
    """A regular polygon with a flat top and bottom, or with no corners a circle."""
    box = cell.inset(_BLEED)
    if not corners:
        return ellipse(box)
    start = 90 + 180 / corners
    return polygon(arc(box.center, box.width / 2 / cos(pi / corners), start, start + 360, corners)[:-1])


def evenly(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few runs as hold the items, of lengths that differ by one at most."""
    runs = ceil(len(items) / most)
    ends = [ceil(len(items) * index / runs) for index in range(runs + 1)] if runs else []
    return [items[start:end] for start, end in pairwise(ends)]
