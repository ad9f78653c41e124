"""Slices: the lines and rows that a column is stacked from, each with the cost of a break above it."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from foxprint.model.text import Span, merged
from foxprint.typeset.drawing import moved
from foxprint.typeset.steps import Step
from foxprint.typeset.text.paragraphs import IconFinder, Line, Paragraph, Style

# What a column break costs. One point weighs as much as a column that ends 10 % short.
BEFORE_HEADING, BETWEEN_BLOCKS, WITHIN_BLOCK, STRANDING, NEVER = 0.0, 0.5, 1.4, 1000.0, inf


class Slice(NamedTuple):
    height: float
    steps: Sequence[Step]  # from its own top left
    cost: float = STRANDING
    gap: float = 0  # above it, except at the top of a column
    stretch: float = 0  # how much more the gap may take, to fill a column
    head: "Slice | None" = None  # repeated above it at the top of a column


def height_of(slices: Sequence[Slice]) -> float:
    return sum(each.height + each.gap for each in slices) - (slices[0].gap if slices else 0)


def stacked(slices: Iterable[Slice], x: float = 0, y: float = 0, stretched: float = 0) -> list[Step]:
    steps: list[Step] = []
    for index, each in enumerate(slices):
        y += each.gap + each.stretch * stretched if index else 0
        if each.steps:
            steps.append(moved(each.steps, x, y))
        y += each.height
    return steps


def indented(slices: Iterable[Slice], x: float) -> list[Slice]:
    return [
        each._replace(steps=[moved(each.steps, x, 0)], head=each.head and indented([each.head], x)[0])
        for each in slices
    ]


def opened(slices: list[Slice], cost: float, gap: float, stretch: float = 0) -> list[Slice]:
    return [slices[0]._replace(cost=cost, gap=gap, stretch=stretch), *slices[1:]] if slices else []


def text_slices(spans: Sequence[Span], style: Style, width: float, find_icon: IconFinder) -> list[Slice]:
    """A line each. Neither the first nor the last may stand alone in a column."""
    paragraph, lines = broken(spans, style, width, find_icon)
    size, height = style.size, paragraph.style.leading * style.size
    top = (height - paragraph.style.height(1) * size) / 2
    return [
        Slice(
            height,
            paragraph.steps([line], size, 0, top, width),
            WITHIN_BLOCK if 1 < index < len(lines) - 1 else STRANDING,
        )
        for index, line in enumerate(lines)
    ]


def broken(
    spans: Sequence[Span], style: Style, width: float, find_icon: IconFinder
) -> tuple[Paragraph, list[Line]]:
    """Full lines, ragged on the right. A word that is wider than a line is cut."""
    room = width / style.size
    paragraph = Paragraph(tuple(merged(spans)), style, find_icon).cut_to(room)
    return paragraph, paragraph.lines(room, running=True)
