"""Chooses where columns break, for all pages at once, so that they end level and at good places."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from foxprint.typeset.leaflet.slices import NEVER, Slice

PER_PAGE = 2
_SHORTFALL = 100  # times the square of the share that a column leaves empty
_OVER_THE_PAGE = 6  # a break costs more where the reader must turn the page


class Breaks(NamedTuple):
    cost: float
    cuts: list[int]  # for each column, the index of the slice after it

    def columns(self, slices: Sequence[Slice]) -> list[list[Slice]]:
        parts = [slices[start:end] for start, end in zip([0, *self.cuts], self.cuts, strict=False)]
        return [[part[0].head, *part] if part and part[0].head else list(part) for part in parts]


def best_breaks(slices: Sequence[Slice], first_height: float, height: float) -> Breaks:
    """The first page's columns are `first_height` high. Any one slice must fit into `height`."""
    bottoms = list(accumulate((each.gap + each.height for each in slices), initial=0.0))
    count = len(slices)
    # For each place: by the kind of column that starts there, the least cost and the column before.
    # The kinds are left and right on the first page, then left and right on any other.
    best: list[dict[int, tuple[float, int, int]]] = [{} for _ in range(count + 1)]
    best[0][0] = 0.0, 0, 0
    for start in range(count + 1):
        for kind in range(4):
            if kind not in best[start] or (start == count and kind == 2):
                continue
            room, following = first_height if kind < 2 else height, 2 if kind == 3 else kind + 1
            for end, cost in _ends(slices, bottoms, start, room, kind):
                total = best[start][kind][0] + cost
                if following not in best[end] or total < best[end][following][0]:
                    best[end][following] = total, start, kind
    cuts, place, kind = [], count, 2
    while (place, kind) != (0, 0):
        cuts.append(place)
        _, place, kind = best[place][kind]
    return Breaks(best[count][2][0], cuts[::-1])


def _ends(
    slices: Sequence[Slice], bottoms: Sequence[float], start: int, room: float, kind: int
) -> list[tuple[int, float]]:
    """Where a column from `start` may end, and at what cost."""
    if start == len(slices):
        return [(start, _SHORTFALL)]
    first = slices[start]
    top = bottoms[start] + first.gap - (first.head.height if first.head else 0)
    ends: list[tuple[int, float]] = []
    for end in range(start + 1, len(slices) + 1):
        if (used := bottoms[end] - top) > room and (ends or kind < 2):
            break
        cost = slices[end].cost * (_OVER_THE_PAGE if kind % 2 else 1) if end < len(slices) else 0
        if cost < NEVER:
            ends.append((end, cost + _SHORTFALL * (1 - used / room) ** 2))
    return ends or [(start, _SHORTFALL)]
