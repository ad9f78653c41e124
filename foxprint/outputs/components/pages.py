"""Packs pieces onto pages, under their headings and over a legend."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from foxprint.model.units import MM, Size
from foxprint.outputs.components.nets import CUT, Piece, fits, fold_line
from foxprint.outputs.components.workbench import Workbench, prose
from foxprint.outputs.home.edge_note import ruler
from foxprint.outputs.home.imposition import Printing
from foxprint.typeset.drawing import label, moved, polyline
from foxprint.typeset.steps import Box, Shape, Step
from foxprint.typeset.text.fonts import house_font

SMALLEST_AREA = Size(140 * MM, 170 * MM)
_LEAST_MARGIN = 5 * MM  # printers reach no farther
_HEADING, _NOTE, _FOOT = 6 * MM, 5.5 * MM, 9 * MM
_GAP, _SECTION_GAP, _SMALL = 4 * MM, 8 * MM, 7


class Section(NamedTuple):
    heading: str
    note: str  # how to put it together
    pieces: Sequence[Piece]


def printed_area(printing: Printing) -> Box:
    return Box(0, 0, *printing.page).inset(max(printing.margin, _LEAST_MARGIN) + CUT.width)


def room_in(area: Box) -> Size:
    """The largest piece that a page takes."""
    return Size(area.width, area.height - _HEADING - _NOTE - _FOOT)


def packed(sections: Iterable[Section], area: Box, bench: Workbench) -> list[list[Step]]:
    """Each page's steps. Only a section that no page holds runs on, and then gets its heading again."""
    pages: list[list[Step]] = []
    y, bottom = area.bottom, area.bottom - _FOOT + 1e-3
    for section in sections:
        rows = list(_rows(section.pieces, room_in(area)))
        heights = [max(piece.size.height for piece in row) for row in rows]
        whole = sum(heights) + _GAP * (len(rows) - 1)
        if rows and bottom - y - _SECTION_GAP - _HEADING - _NOTE < whole <= room_in(area).height:
            y = area.bottom
        for index, (row, height) in enumerate(zip(rows, heights, strict=True)):
            is_first = index == 0
            y += _SECTION_GAP if is_first else _GAP
            if y + height + is_first * (_HEADING + _NOTE) > bottom:
                pages.append([])
                y, is_first = area.y, True
            if is_first:
                pages[-1] += _head(section, Box(area.x, y, area.width, _HEADING + _NOTE), bench)
                y += _HEADING + _NOTE
            pages[-1] += _placed(row, area, y)
            y += height
    return pages


def _rows(pieces: Iterable[Piece], room: Size) -> Iterator[list[Piece]]:
    row: list[Piece] = []
    for piece in pieces:
        lying = piece if fits(piece.size, room) else piece.turned()
        if not fits(lying.size, room):
            raise ValueError(f"a piece of {piece.size} was made for a page with room for {room}")
        if row and _width([*row, lying]) > room.width:
            yield row
            row = []
        row.append(lying)
    if row:
        yield row


def _width(row: Sequence[Piece]) -> float:
    return sum(piece.size.width for piece in row) + _GAP * (len(row) - 1)


def _placed(row: Sequence[Piece], area: Box, y: float) -> Iterator[Step]:
    x = area.x + (area.width - _width(row)) / 2
    for piece in row:
        yield moved(piece.steps, x, y)
        x += piece.size.width + _GAP


def heading(text: str, x: float, top: float, bench: Workbench) -> Step:
    return label(text, (x, top + 12.5), 14, bench.color("pine"), font=house_font("extrabold"))


def _head(section: Section, box: Box, bench: Workbench) -> list[Step]:
    note = prose(section.note, Box(box.x, box.y + _HEADING, box.width, _NOTE), 9)
    return [heading(section.heading, box.x, box.y, bench), *note]


def foot(area: Box, title: str, page: str, bench: Workbench, *, has_legend: bool) -> list[Step]:
    """Two lines: the legend and a ruler, then the deck and how to print this page."""
    upper, lower, grey = area.bottom - 4.4 * MM, area.bottom - 0.7 * MM, bench.color("grey")
    room = area.width - house_font().width(page) * _SMALL - _GAP
    font = bench.stock.fonts.house.font()
    name = font.clipped(title, room / _SMALL)
    return [
        *(_legend(area.x, upper, bench) if has_legend else ()),
        moved(ruler(area.right), 0, upper),
        label(name, (area.x, lower), _SMALL, grey, font=font),
        label(page, (area.right, lower), _SMALL, grey, "right"),
    ]


def _legend(x: float, baseline: float, bench: Workbench) -> Iterator[Step]:
    sample, y = 7 * MM, baseline - 2
    for key in ("cut", "fold", "glue"):
        line, text = polyline((x, y), (x + sample, y)), bench.say(f"legend_{key}")
        if key == "glue":
            yield bench.face("glue", Box(x, y - 3.5, sample, 7), text="")
        else:
            yield from [Shape(line, stroke=CUT)] if key == "cut" else fold_line(line)
        yield label(text, (x + sample + MM, baseline), _SMALL)
        x += sample + house_font().width(text) * _SMALL + 4 * MM
