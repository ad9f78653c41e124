"""A table, cut into slices."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest

from foxprint.model.color import Color
from foxprint.typeset.drawing import moved, rectangle
from foxprint.typeset.leaflet.blocks import Spans, Table, reads_backwards
from foxprint.typeset.leaflet.slices import (
    STRANDING,
    WITHIN_BLOCK,
    Slice,
    height_of,
    opened,
    stacked,
    text_slices,
)
from foxprint.typeset.leaflet.theme import SILVER, Theme
from foxprint.typeset.steps import Box, Shape, Step
from foxprint.typeset.text.paragraphs import IconFinder, Paragraph, Style

_WHOLE_ROWS, _WHOLE_LINES = 9, 12  # a table or a row up to this size stays in one column


def table_slices(table: Table, theme: Theme, width: float, find_icon: IconFinder) -> list[Slice]:
    if reads_backwards([table]):
        table = Table([row[::-1] for row in table.rows], table.aligns[::-1])
        theme = replace(theme, is_backwards=True)
    padding = min(0.55 * theme.size, width / len(table.aligns) / 8)
    heads = [theme.style(0.92, weight="bold", color=theme.on_ground, align=side) for side in table.aligns]
    bodies = [theme.style(0.96, align=side) for side in table.aligns]
    widths = _widths(table, theme.style(0.96, weight="bold"), width - 2 * padding * len(heads), find_icon)
    slices: list[Slice] = []
    head = None
    for index, cells in enumerate(table.rows):
        lines = _lines(cells, bodies if index else heads, widths, padding, find_icon)
        ground = (
            None if theme.ink_saver else theme.color if index == 0 else theme.tint if index % 2 == 0 else None
        )
        edge = theme.ink if index in (0, len(table.rows) - 1) else SILVER if theme.ink_saver else None
        row = _row(lines, width, 0.2 * theme.size, ground, edge)
        may_break = len(table.rows) > _WHOLE_ROWS and 2 < index < len(table.rows) - 1
        slices += [
            each._replace(head=head) for each in opened(row, WITHIN_BLOCK if may_break else STRANDING, 0)
        ]
        head = row[0] if index == 0 and len(row) == 1 else head
    return slices


def _widths(table: Table, style: Style, room: float, find_icon: IconFinder) -> list[float]:
    """Each column gets its longest word, a narrow one all it needs, and the rest goes by demand."""
    least, most = [], []
    for column in zip(*table.rows, strict=True):
        paragraphs = [Paragraph(cell, style, find_icon) for cell in column]
        least.append(max([1, *(word.ink for each in paragraphs for word in each.words)]) * style.size + 1)
        most.append(max(least[-1], *(each.xs[-1] * style.size + 1 for each in paragraphs)))
    if sum(most) <= room:
        return [width + (room - sum(most)) / len(most) for width in most]
    unbroken = [high if high <= room / len(most) else low for low, high in zip(least, most, strict=True)]
    least = unbroken if sum(unbroken) < room else least
    if sum(least) >= room:
        return [width * room / sum(least) for width in least]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _lines(
    cells: Sequence[Spans],
    styles: Sequence[Style],
    widths: Sequence[float],
    padding: float,
    icons: IconFinder,
) -> list[Slice]:
    xs = list(accumulate((width + 2 * padding for width in widths), initial=padding))
    columns = [text_slices(*each, icons) for each in zip(cells, styles, widths, strict=True)]
    return [
        Slice(
            columns[0][0].height,
            [moved(line.steps, x, 0) for x, line in zip(xs, across, strict=False) if line],
            WITHIN_BLOCK,
        )
        for across in zip_longest(*columns)
    ]


def _row(
    lines: list[Slice], width: float, padding: float, ground: Color | None, edge: Color | None
) -> list[Slice]:
    parts = [lines] if len(lines) <= _WHOLE_LINES else [[line] for line in lines]
    slices = []
    for part in parts:
        above, below = padding * (part is parts[0]), padding * (part is parts[-1])
        height = above + height_of(part) + below
        steps: list[Step] = [Shape(rectangle(Box(0, 0, width, height)), ground), *stacked(part, 0, above)]
        if below:
            steps.append(Shape(rectangle(Box(0, height - 0.6, width, 0.6)), edge))
        slices.append(Slice(height, steps, WITHIN_BLOCK))
    return slices
