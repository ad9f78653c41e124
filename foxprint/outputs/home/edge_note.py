"""The line along a sheet's edge: its number, the printer's settings and a ruler."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from foxprint.language import FALLBACK
from foxprint.model.units import MM, Size
from foxprint.outputs.home.cut_marks import NOTE_TOP, ROOM_FOR_NOTE, printed_area
from foxprint.outputs.home.imposition import Grid, Printing
from foxprint.outputs.home.style import note_look, pen, sheet_words
from foxprint.typeset.drawing import label, polyline
from foxprint.typeset.steps import Group, Matrix, Shape, Step
from foxprint.typeset.text.fonts import house_font

# Printers reach to about 4.2 mm from the paper's edge. The note stands just inside that.
_BASELINE, _INDENT = 5.2 * MM, 10 * MM
_RULER_MM, _RULER_ROOM = 50, 62 * MM


class Caption(NamedTuple):
    number: int
    of: int
    language: str
    card_size: Size | None = None  # named where the sheets differ in it
    is_draft: bool = False


def edge_note(grid: Grid, printing: Printing, caption: Caption, *, is_back: bool) -> list[Step]:
    """Along the bottom or the left edge, whichever has room; on the opposite one if the backs move there."""
    page, area = printing.page, printed_area(grid, printing)
    right, down = printing.back_offset if is_back else (0, 0)
    matrix: Matrix
    if area.y >= ROOM_FOR_NOTE:
        baseline = page.height - _BASELINE if area.y - down >= ROOM_FOR_NOTE else NOTE_TOP
        matrix, length = (1, 0, 0, 1, 0, baseline), page.width
    elif area.x >= ROOM_FOR_NOTE:
        baseline = _BASELINE if area.x + right >= ROOM_FOR_NOTE else page.width - NOTE_TOP
        matrix, length = (0, 1, -1, 0, baseline, 0), page.height
    elif caption.is_draft:  # it says so even where that touches a card
        text = sheet_words(caption.language)["draft"]
        return [label(text, (area.x + 3 * MM, max(area.y - MM, 3 * MM)), note_look()[0])]
    else:
        return []
    size, room = note_look()[0], length - 2 * _INDENT
    choices = ((text, has) for has in (not is_back, False) for text in _texts(printing, caption, is_back))
    fitting = (each for each in choices if house_font().width(each[0]) * size + _RULER_ROOM * each[1] <= room)
    text, has_ruler = next(fitting, None) or ([*_texts(printing, caption, is_back)][-1], False)
    return [Group((label(text, (_INDENT, 0), size), *(ruler(length - _INDENT) if has_ruler else ())), matrix)]


def _texts(printing: Printing, caption: Caption, is_back: bool) -> Iterator[str]:
    """Ever shorter ones, for ever smaller paper."""
    words, (_, separator) = sheet_words(caption.language), note_look()
    name = [words["draft"]] * caption.is_draft + [words["sheet"].format(number=caption.number, of=caption.of)]
    cards = [str(caption.card_size)] if caption.card_size else []
    paper, scale, sides = printing.paper.name, words["actual_size"], words[printing.backs]
    fronts = [[*cards, paper, scale, sides], [*cards, scale, sides], [scale, sides], [scale], []]
    for details in [[words["back"]], []] if is_back else fronts:
        yield separator.join([*name, *details])


@cache
def ruler(right: float) -> tuple[Step, ...]:
    """50 mm long, ending at `right` on the baseline y = 0."""
    left = right - _RULER_MM * MM
    ticks = [
        polyline((left + mm * MM, 0), (left + mm * MM, -(1.8 if mm % 10 == 0 else 1) * MM))
        for mm in range(0, _RULER_MM + 1, 5)
    ]
    scale = Shape(sum(ticks, polyline((left, 0), (right, 0))), stroke=pen("ruler"))
    length = sheet_words(FALLBACK)["ruler"].format(length=_RULER_MM)
    return scale, label(length, (left - 1.5 * MM, 0), note_look()[0], align="right")
