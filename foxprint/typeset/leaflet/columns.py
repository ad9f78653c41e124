"""Chooses where columns break, for all pages at once, so that they end level and at good places."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from foxprint.typeset.leaflet.slices import NEVER, Slice

PER_PAGE = 2
_SHORTFALL = 100  # times the square of the share that a column leaves empty
_OVER_THE_PAGE = 6  # a break costs more where the reader must turn the page
# The kinds of column are left and right on the first page, on a middle page and on the last.
_END = 6
_WHERE_SHORT = {4: 5, 5: 4}  # instead of _SHORTFALL: enough to level the last columns, the left one first
_FOLLOWERS = ((1,), (2, 4, _END), (3,), (2, 4), (5,), (_END,))


class Breaks(NamedTuple):
    cost: float
    cuts: list[int]  # for each column, the index of the slice after it

    def columns(self, slices: Sequence[Slice]) -> list[list[Slice]]:
        parts = [slices[start:end] for start, end in zip([0, *self.cuts], self.cuts, strict=False)]
        return [[part[0].head, *part] if part and part[0].head else list(part) for part in parts]


def best_breaks(slices: Sequence[Slice], first_height: float, height: float, *, even: bool) -> Breaks:
    """The first page's columns are `first_height` high. Any one slice must fit into `height`.

    With `even` all pages share the spare room; else the last one takes it.
    """
    bottoms = list(accumulate((each.gap + each.height for each in slices), initial=0.0))
    count = len(slices)
    # For each place: by the kind of column that starts there, the least cost and the column before.
    best: list[dict[int, tuple[float, int, int]]] = [{} for _ in range(count + 1)]
    best[0][0] = 0.0, 0, 0
    costs = [[each.cost * weight for each in slices] + [0] for weight in (1, _OVER_THE_PAGE)]
    last_page = _earliest(
        slices, bottoms, costs[0], _earliest(slices, bottoms, costs[1], count, height), height
    )
    for start in range(count + 1):
        for kind, followers in enumerate(_FOLLOWERS):
            if (
                kind not in best[start]
                or (start == count and kind in (2, 4))
                or (kind > 3 and start < last_page)
            ):
                continue
            room = first_height if kind < 2 else height
            shortfall = _SHORTFALL if even else _WHERE_SHORT.get(kind, _SHORTFALL)
            for end, cost in _ends(slices, bottoms, costs[kind % 2], start, room, kind, shortfall):
                total = best[start][kind][0] + cost
                for following in followers:
                    if following not in best[end] or total < best[end][following][0]:
                        best[end][following] = total, start, kind
    cuts, place, kind = [], count, _END
    while (place, kind) != (0, 0):
        cuts.append(place)
        _, place, kind = best[place][kind]
    return Breaks(best[count][_END][0], cuts[::-1])


def _earliest(
    slices: Sequence[Slice], bottoms: Sequence[float], costs: Sequence[float], end: int, room: float
) -> int:
    """No column that starts before this place reaches `end`: it is too high, and may end sooner."""
    may_end_sooner = False
    for start in reversed(range(end)):
        if may_end_sooner and bottoms[end] - bottoms[start + 1] > room:
            return start + 1
        may_end_sooner |= costs[start] < NEVER
    return 0


def _ends(
    slices: Sequence[Slice],
    bottoms: Sequence[float],
    costs: Sequence[float],
    start: int,
    room: float,
    kind: int,
    shortfall: float,
) -> list[tuple[int, float]]:
    """Where a column from `start` may end, and at what cost."""
    if start == len(slices):
        return [(start, shortfall)]
    first = slices[start]
    top = bottoms[start] + first.gap - (first.head.height if first.head else 0)
    ends: list[tuple[int, float]] = []
    for end in range(start + 1, len(slices) + 1):
        if (used := bottoms[end] - top) > room and (ends or kind < 2):
            break
        if (cost := costs[end]) < NEVER:
            ends.append((end, cost + shortfall * (1 - used / room) ** 2))
    return ends or [(start, shortfall)]
