"""The box for the whole game: a lid with the track around its edge, on a base that holds the tuck boxes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from foxprint.model.units import MM, Size
from foxprint.outputs.components import figures
from foxprint.outputs.components.covers import Cover
from foxprint.outputs.components.nets import Panel, Piece, corners_of, edge, fits_either_way, flap, glued, net
from foxprint.outputs.components.packing import Pile
from foxprint.outputs.components.pages import Section
from foxprint.outputs.components.track import Space, arrow
from foxprint.outputs.components.workbench import Workbench
from foxprint.typeset.steps import Box, Group, Step

_SKIRT, _TAB, _PLAY = 19 * MM, 11 * MM, 0.6 * MM
_LARGEST_LID, _DEEPEST = Size(210 * MM, 280 * MM), 120 * MM
_RIM, _JOINT = 1.5 * MM, 0.6 * MM  # around the track, and around each space
_NARROWEST, _WIDEST = figures.WIDTH + 2 * _JOINT + MM, 28 * MM
_SMALLEST_PICTURE = 35 * MM


class Grid(NamedTuple):
    columns: int
    rows: int
    laps: int

    @property
    def capacity(self) -> int:
        free = max(self.columns - 2 * self.laps, 0) * max(self.rows - 2 * self.laps, 0)
        return self.columns * self.rows - free


def game_box(
    spaces: Sequence[Space], piles: Sequence[Pile] | None, cover: Cover, room: Size, bench: Workbench
) -> Iterator[Section]:
    """`piles` is None for cards that no tuck box holds."""
    lid = Size(*(min(side - 2 * _SKIRT, most) for side, most in zip(room, _LARGEST_LID, strict=True)))
    if (grid := _grid(len(spaces), Box(0, 0, *lid).inset(_RIM))) is None:
        bench.note(
            f"figures could not stand on {len(spaces) - 2} spaces around a box from {bench.paper.name}, "
            "so the track is a flat board only."
        )
        return
    top = Group(tuple(_top(spaces, grid, Box(0, 0, *lid), cover, bench)))
    floor = Size(*(side - 2 * (bench.thickness + _PLAY) for side in lid))
    base = [] if piles is None else _base(floor, piles, cover, room, bench)
    yield Section(
        bench.say("lid"), bench.say("lid_note"), [_tray(lid, _SKIRT, top, "box-side", cover, bench)]
    )
    if base:
        yield Section(bench.say("base"), bench.say("base_note", count=len(base)), base)
    else:
        bench.note(
            f"the cards don't fit into one box from {bench.paper.name}, so the lid with the track "
            "has no base and stands on its own."
        )


def _grid(count: int, box: Box) -> Grid | None:
    """As few laps as it takes, then as few cells left over, then the largest cells."""
    columns, rows = (range(3, int(side / _NARROWEST) + 1) for side in (box.width, box.height))
    grids = [Grid(c, r, laps) for c in columns for r in rows for laps in range(1, ceil(min(c, r) / 2) + 1)]

    def rank(grid: Grid) -> tuple[float, ...]:
        side = min(box.width / grid.columns, box.height / grid.rows)
        return grid.laps, (grid.capacity - count) // 2, -side

    return min((grid for grid in grids if grid.capacity >= count), key=rank, default=None)


def _spiral(left: int, top: int, right: int, bottom: int) -> Iterator[tuple[int, int]]:
    """Columns and rows, clockwise and inwards."""
    while left <= right and top <= bottom:
        lap = [(x, top) for x in range(left, right)] + [(right, y) for y in range(top, bottom + 1)]
        lap += [(x, bottom) for x in range(right, left, -1)] + [(left, y) for y in range(bottom, top, -1)]
        yield from dict.fromkeys(lap)
        left, top, right, bottom = left + 1, top + 1, right - 1, bottom - 1


def _divided(start: float, length: float, count: int) -> list[float]:
    """The cells' edges. A short track stays a band along the rim, with long cells between its corners."""
    band = min(length / count, _WIDEST)
    inner = [start + band + (length - 2 * band) * index / (count - 2) for index in range(count - 1)]
    return [start, *inner, start + length]


def _top(spaces: Sequence[Space], grid: Grid, box: Box, cover: Cover, bench: Workbench) -> Iterator[Step]:
    inner = box.inset(_RIM)
    xs, ys = _divided(inner.x, inner.width, grid.columns), _divided(inner.y, inner.height, grid.rows)
    order = list(_spiral(0, 0, grid.columns - 1, grid.rows - 1))[: len(spaces)]
    tiles = [Box(xs[c], ys[r], xs[c + 1] - xs[c], ys[r + 1] - ys[r]) for c, r in order]
    yield bench.face("ground", box, **cover)
    left, top = xs[grid.laps], ys[grid.laps]
    middle = Box(left, top, xs[-1 - grid.laps] - left, ys[-1 - grid.laps] - top)
    if min(middle.width, middle.height) >= _SMALLEST_PICTURE:
        yield bench.face("box-front", middle.inset(_JOINT), **cover)
    for tile in tiles:
        yield bench.face("ground", tile.inset(-_JOINT), look=bench.looks["road"])
    for tile, space in zip(tiles, spaces, strict=True):
        yield bench.face("tile", tile.inset(_JOINT), **space)
    for here, there in pairwise(tiles):
        x, y = there.center
        border = min(max(x, here.x), here.right), min(max(y, here.y), here.bottom)
        yield arrow(border, there.center, 3 * MM, bench)


def _tray(size: Size, depth: float, middle: Step, wall: str, cover: Cover, bench: Workbench) -> Piece:
    """Four walls around the middle, upright when the middle is on top."""
    width, height = size
    walls = {
        0: Box(0, height, width, depth),
        90: Box(-depth, 0, depth, height),
        180: Box(0, -depth, width, depth),
        270: Box(width, 0, depth, height),
    }
    tabs = (flap(edge(walls[turn], end), _TAB, 2 * MM) for turn in (90, 270) for end in ("top", "bottom"))
    return net(
        [
            Panel(corners_of(Box(0, 0, *size)), middle),
            *(Panel(corners_of(box), bench.face(wall, box, turn, **cover)) for turn, box in walls.items()),
            *(glued(tab, bench) for tab in tabs),
        ]
    )


def _depth(floor: Size, piles: Sequence[Pile], thickness: float) -> float | None:
    """For the tuck boxes lying flat in layers, with one place to spare for figures and chips."""
    if not piles:
        return _SKIRT + 3 * MM
    width, height = (side + thickness for side in piles[0].block[:2])
    across, down = (side - 3 * thickness for side in floor)
    per_layer = max(int(across / width) * int(down / height), int(across / height) * int(down / width))
    if not per_layer:
        return None
    depths = [pile.block.depth + thickness for pile in piles for _ in range(pile.boxes)]
    layers = sorted([*depths, figures.DEPTH + MM], reverse=True)[::per_layer]
    return max(sum(layers) + 2 * MM, _SKIRT + 3 * MM)


def _base(floor: Size, piles: Sequence[Pile], cover: Cover, room: Size, bench: Workbench) -> list[Piece]:
    """In one piece where the paper allows, else as a floor and four walls."""
    depth = _depth(floor, piles, bench.thickness)
    if depth is None or depth > _DEEPEST:
        return []
    box = Box(0, 0, *floor)
    underside = bench.face("box-underside", box, **cover)
    if fits_either_way(Size(floor.width + 2 * depth, floor.height + 2 * depth), room):
        return [_tray(floor, depth, underside, "base-wall", cover, bench)]
    tabs = [glued(flap(edge(box, side), _TAB, _TAB), bench) for side in ("top", "right", "bottom", "left")]
    walls = [_wall(Box(0, 0, length, depth), cover, bench).turned() for length in (*floor, *floor)]
    return [net([Panel(corners_of(box), underside), *tabs]), *walls]


def _wall(box: Box, cover: Cover, bench: Workbench) -> Piece:
    tab = glued(flap(edge(box, "right"), _TAB, _TAB), bench)
    return net([Panel(corners_of(box), bench.face("base-wall", box, **cover)), tab])
