"""Where a sheet is cut and folded."""

from foxprint.model.units import MM
from foxprint.outputs.home.imposition import Grid, Printing
from foxprint.outputs.home.style import pen
from foxprint.typeset.drawing import polyline
from foxprint.typeset.steps import Box, Group, Matrix, Outline, Shape, Step

_GAP, _LONGEST, _SHORTEST, _ARM = 0.7 * MM, 4.5 * MM, 2 * MM, 1.5 * MM
NOTE_TOP = 7.3 * MM  # from the paper's edge
ROOM_FOR_NOTE = NOTE_TOP + _GAP + _SHORTEST


def _cards_area(grid: Grid) -> Box:
    first, last = grid.slots[0].trim, grid.slots[-1].trim
    return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)


def printed_area(grid: Grid, printing: Printing) -> Box:
    return _cards_area(grid).inset(-printing.bleed)


def _ends(area: Box) -> Box:
    """How far out the marks reach."""
    across, down = (min(max(room - NOTE_TOP - 2 * _GAP, _SHORTEST), _LONGEST) for room in area[:2])
    if area.y < ROOM_FOR_NOTE:  # no note there, and the marks' ends may not print
        down = _LONGEST
    start = area.inset(-_GAP)
    return Box(start.x - across, start.y - down, start.width + 2 * across, start.height + 2 * down)


def cut_marks(grid: Grid, printing: Printing, *, is_back: bool) -> list[Step]:
    if printing.marks == "none" or printing.marks_on == ("fronts" if is_back else "backs"):
        return []
    outside, inside = _lines(grid, printing)
    # A back's art and an outer bleed run on where the marks start.
    crosses_art = is_back or printing.bleed > printing.inner_bleed
    layers = ((outside * crosses_art, "halo"), (outside, "mark"), (inside, "on_cards"))
    steps: list[Step] = [Shape(sum(lines, ()), stroke=pen(name)) for lines, name in layers if lines]
    return [Group(tuple(steps), _flip(printing))] if is_back else steps


def _lines(grid: Grid, printing: Printing) -> tuple[list[Outline], list[Outline]]:
    """Those around the cards, and those on them."""
    xs = sorted({round(x, 3) for slot in grid.slots for x in (slot.trim.x, slot.trim.right)})
    ys = sorted({round(y, 3) for slot in grid.slots for y in (slot.trim.y, slot.trim.bottom)})
    start, end = _cards_area(grid).inset(-printing.inner_bleed - _GAP), _ends(printed_area(grid, printing))
    left, top, right, bottom = start.x, start.y, start.right, start.bottom
    right_end = min(end.right, printing.page.width / 2) if printing.backs == "fold" else end.right
    outside = [polyline((x, a), (x, b)) for x in xs for a, b in ((end.y, top), (bottom, end.bottom))]
    spans = [(a, b) for a, b in ((end.x, left), (right, right_end)) if a < b]
    outside += [polyline((a, y), (b, y)) for y in ys for a, b in spans]
    inside: list[Outline] = []
    if printing.marks == "lines":
        inside = [polyline((x, top), (x, bottom)) for x in xs] + [polyline((left, y), (right, y)) for y in ys]
    elif printing.marks == "corners":
        inside = [polyline((x - _ARM, y), (x + _ARM, y)) for x in xs for y in ys]
        inside += [polyline((x, y - _ARM), (x, y + _ARM)) for x in xs for y in ys]
    return outside, inside


def _flip(printing: Printing) -> Matrix:
    """From a spot on the front to the one behind it."""
    (width, height), (right, down) = printing.page, printing.back_offset
    if printing.backs == "short-edge":
        return (1, 0, 0, -1, right, height + down)
    return (-1, 0, 0, 1, width + right, down)


def fold_line(grid: Grid, printing: Printing) -> list[Step]:
    if printing.backs != "fold":
        return []
    middle, end = printing.page.width / 2, _ends(printed_area(grid, printing))
    return [Shape(polyline((middle, end.y), (middle, end.bottom)), stroke=pen("fold"))]
