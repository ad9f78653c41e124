"""A manuscript as pages, in the type size that fills them best."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from foxprint.model.units import MM, PAPERS, Size
from foxprint.typeset.drawing import moved
from foxprint.typeset.leaflet.blocks import Manuscript, reads_backwards
from foxprint.typeset.leaflet.columns import PER_PAGE, best_breaks
from foxprint.typeset.leaflet.furniture import FOOT_HEIGHT, foot, masthead_slice
from foxprint.typeset.leaflet.galley import Galley
from foxprint.typeset.leaflet.slices import Slice, height_of, stacked
from foxprint.typeset.leaflet.theme import Theme
from foxprint.typeset.steps import Box, Step

_MARGIN, _GUTTER, _BELOW_MASTHEAD = 13 * MM, 7 * MM, 5.5 * MM
_BEST_SIZE = 10.5
_SIZES = (_BEST_SIZE, 10.25, 10.75, 10, 11, 9.75, 11.25, 9.5, 11.5, 12, 12.5, 13, 13.5)
_SIZE_COST, _PAGE_COST = 0.8, 1.5
_LONG = 1_500  # slices, about twelve pages: these fill well enough in any size
_WELL_FILLED, _FULL = 0.8, 0.96  # shares of a column
_MOST_STRETCH = 1.25


class _Setting(NamedTuple):
    cost: float
    columns: list[list[Slice]]


def text_area(paper: Size) -> Box:
    return Box(_MARGIN, 0.9 * _MARGIN, paper.width - 2 * _MARGIN, paper.height - 1.65 * _MARGIN)


def leaflet_pages(manuscript: Manuscript, theme: Theme, paper: Size, note: str) -> list[list[Step]]:
    """Paper much larger than A4 gets the same leaflet, enlarged. `note` stands in each page's foot."""
    zoom = paper.width / PAPERS["a4"].width
    zoom = zoom if zoom > 1.2 else 1
    area = text_area(Size(paper.width / zoom, paper.height / zoom))
    masthead = masthead_slice(manuscript.masthead, theme, area.width, manuscript.find_icon)
    top, width = masthead.height + _BELOW_MASTHEAD, (area.width - _GUTTER) / PER_PAGE
    height = area.height - FOOT_HEIGHT
    columns = _best_setting(manuscript, theme, width, height - top, height, even=True).columns
    if not _fill_their_pages(columns[:-PER_PAGE], height - top, height):
        columns = _best_setting(manuscript, theme, width, height - top, height, even=False).columns
    count = len(columns) // PER_PAGE
    order = -1 if reads_backwards(manuscript.blocks) else 1
    pages: list[list[Step]] = []
    for index in range(count):
        steps = [] if index else stacked([masthead], area.x, area.y)
        y = 0 if index else top
        pair = columns[index * PER_PAGE : (index + 1) * PER_PAGE]
        steps += _level_columns(pair[::order], Box(area.x, area.y + y, width, height - y))
        steps += foot(area, manuscript.masthead.title, note, index + 1, count, theme)
        pages.append(steps if zoom == 1 else [moved(steps, 0, 0, zoom)])
    return pages


def _best_setting(
    manuscript: Manuscript, theme: Theme, width: float, first_height: float, height: float, *, even: bool
) -> _Setting:
    best = None
    for size in _SIZES:
        slices = Galley(replace(theme, size=size), manuscript.find_icon).slices(manuscript.blocks, width)
        breaks = best_breaks(slices, first_height, height, even=even)
        cost = (
            breaks.cost
            + _SIZE_COST * abs(size - _BEST_SIZE) ** 1.5
            + _PAGE_COST * len(breaks.cuts) / PER_PAGE
        )
        if best is None or cost < best.cost:
            best = _Setting(cost, breaks.columns(slices))
        if len(slices) > _LONG:
            break
    assert best is not None
    return best


def _fill_their_pages(columns: Sequence[list[Slice]], first_height: float, height: float) -> bool:
    return all(
        sum(map(height_of, columns[start : start + PER_PAGE]))
        >= _WELL_FILLED * PER_PAGE * (height if start else first_height)
        for start in range(0, len(columns), PER_PAGE)
    )


def _level_columns(columns: Sequence[list[Slice]], first: Box) -> list[Step]:
    steps: list[Step] = []
    for index, (column, share) in enumerate(zip(columns, _shares(columns, first.height), strict=True)):
        steps += stacked(column, first.x + index * (first.width + _GUTTER), first.y, share)
    return steps


def _shares(columns: Sequence[list[Slice]], height: float) -> list[float]:
    """How far each column's gaps widen: to end on one line if that fills the page, else all alike."""
    sizes = [(height_of(column), sum(each.stretch for each in column[1:])) for column in columns]
    longest = max(natural for natural, _ in sizes)
    level = min(height, max(longest, min(natural + stretch for natural, stretch in sizes)))
    if level >= _FULL * height:
        return [
            max(0, min(_MOST_STRETCH, (level - natural) / stretch)) if stretch else 0
            for natural, stretch in sizes
        ]
    if longest < _WELL_FILLED * height:
        return [0] * len(columns)
    return [min([1, *((height - natural) / stretch for natural, stretch in sizes if stretch)])] * len(columns)
