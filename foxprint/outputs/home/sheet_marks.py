"""What a sheet carries beside its cards: cut marks, the fold line, a ruler and the printer's settings."""

from functools import cache

from foxprint.language import FALLBACK
from foxprint.model.color import BLACK, Color
from foxprint.model.units import MM
from foxprint.outputs.home.imposition import Grid, Printing
from foxprint.source.schema.schemas import template_data
from foxprint.typeset.drawing import label, polyline
from foxprint.typeset.steps import Box, Group, Matrix, Outline, Shape, Step, Stroke

_MARK = Stroke(BLACK, 0.3)
_ON_CARDS = Stroke(Color((0.45, 0.45, 0.45), (0, 0, 0, 0.65)), 0.3)  # shows on light and on dark
_GAP, _LONGEST, _SHORTEST, _ARM = 0.7 * MM, 4.5 * MM, 2 * MM, 1.5 * MM
# Printers reach to about 4.2 mm from the paper's edge. The note stands just inside that.
_NOTE_BASELINE, _NOTE_TOP, _NOTE_SIZE, _RULER_MM = 5.2 * MM, 7.3 * MM, 7, 50
_WORDS = "sheet-words.yaml"


def _printed_area(grid: Grid, printing: Printing) -> Box:
    first, last = grid.slots[0].trim, grid.slots[-1].trim
    return Box(first.x, first.y, last.right - first.x, last.bottom - first.y).inset(-printing.bleed)


def cut_marks(grid: Grid, printing: Printing) -> list[Step]:
    page, area = printing.page, _printed_area(grid, printing)
    xs = sorted({round(x, 3) for slot in grid.slots for x in (slot.trim.x, slot.trim.right)})
    ys = sorted({round(y, 3) for slot in grid.slots for y in (slot.trim.y, slot.trim.bottom)})
    across, down = (min(max(room - _NOTE_TOP - 2 * _GAP, _SHORTEST), _LONGEST) for room in area[:2])
    if area.y < _NOTE_TOP + _GAP + _SHORTEST:  # no note there, and the marks' ends may not print
        down = _LONGEST
    left, top, right, bottom = area.x - _GAP, area.y - _GAP, area.right + _GAP, area.bottom + _GAP
    right_end = min(right + across, page.width / 2) if printing.backs == "fold" else right + across
    outside = [polyline((x, a), (x, b)) for x in xs for a, b in ((top - down, top), (bottom, bottom + down))]
    spans = [(a, b) for a, b in ((left - across, left), (right, right_end)) if a < b]
    outside += [polyline((a, y), (b, y)) for y in ys for a, b in spans]
    inside: list[Outline] = []
    if printing.marks == "lines":
        inside = [polyline((x, top), (x, bottom)) for x in xs] + [polyline((left, y), (right, y)) for y in ys]
    elif printing.marks == "corners":
        inside = [polyline((x - _ARM, y), (x + _ARM, y)) for x in xs for y in ys]
        inside += [polyline((x, y - _ARM), (x, y + _ARM)) for x in xs for y in ys]
    steps: list[Step] = []
    if printing.marks != "none":
        steps += [
            Shape(sum(lines, ()), stroke=pen)
            for lines, pen in ((outside, _MARK), (inside, _ON_CARDS))
            if lines
        ]
    if printing.backs == "fold":
        fold = polyline((page.width / 2, top - down), (page.width / 2, bottom + down))
        steps.append(Shape(fold, stroke=_ON_CARDS._replace(width=0.5, dash=(4, 3))))
    return steps


def edge_note(
    grid: Grid, printing: Printing, language: str, sheet: tuple[int, int], *, is_back: bool
) -> list[Step]:
    """Along the bottom or the left edge, whichever has room; on the opposite one if the backs move there."""
    page, area = printing.page, _printed_area(grid, printing)
    needed = _NOTE_TOP + _GAP + _SHORTEST
    right, down = printing.back_offset if is_back else (0, 0)
    matrix: Matrix
    if area.y >= needed:
        baseline = page.height - _NOTE_BASELINE if area.y - down >= needed else _NOTE_TOP
        matrix, length = (1, 0, 0, 1, 0, baseline), page.width
    elif area.x >= needed:
        baseline = _NOTE_BASELINE if area.x + right >= needed else page.width - _NOTE_TOP
        matrix, length = (0, 1, -1, 0, baseline, 0), page.height
    else:
        return []
    words = _words(language)
    details = [words["back"]] if is_back else [printing.paper.title(), words["size"], words[printing.backs]]
    text = " · ".join([words["sheet"].format(number=sheet[0], of=sheet[1]), *details])
    indent = 10 * MM
    return [
        Group((label(text, (indent, 0), _NOTE_SIZE), *([] if is_back else ruler(length - indent))), matrix)
    ]


@cache
def _words(language: str) -> dict[str, str]:
    words = template_data(_WORDS).data
    return dict(words.get(language.partition("-")[0], words[FALLBACK]))


@cache
def ruler(right: float) -> tuple[Step, ...]:
    """50 mm long, ending at `right` on the baseline y = 0."""
    left = right - _RULER_MM * MM
    ticks = [
        polyline((left + mm * MM, 0), (left + mm * MM, -(1.8 if mm % 10 == 0 else 1) * MM))
        for mm in range(0, _RULER_MM + 1, 5)
    ]
    scale = Shape(sum(ticks, polyline((left, 0), (right, 0))), stroke=Stroke(BLACK, 0.4))
    return scale, label(f"{_RULER_MM} mm", (left - 1.5 * MM, 0), _NOTE_SIZE, align="right")
