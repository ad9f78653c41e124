"""Fits paragraphs into a box, shrinking them together down to their minimum sizes."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from foxprint.typeset.steps import Box, Step
from foxprint.typeset.text.paragraphs import Line, Paragraph, Style

_STEP = 0.25  # points
_ENDLESS = 1e6
_IS_SOFT = attrgetter("has_soft_hyphens")


class Overflow(Exception):
    """Even at the minimum size, either one `word` is too wide or the text is too long."""

    def __init__(self, index: int, size: float, word: str = "", excess: int = 0) -> None:
        self.index, self.size, self.word = index, size, word
        self.excess = excess  # about how many characters are too many


class Fitted(NamedTuple):
    blocks: list[tuple[Paragraph, float, list[Line], float]]  # each with its size, lines and top
    height: float

    def steps(self, box: Box, valign: float) -> list[Step]:
        top = box.y + (box.height - self.height) * valign
        steps: list[Step] = []
        for paragraph, size, lines, offset in self.blocks:
            steps += paragraph.steps(lines, size, box.x, top + offset, box.width)
        return steps

    def steps_by_paragraph(self, box: Box, valign: float) -> list[list[Step]]:
        return [self._replace(blocks=[block]).steps(box, valign) for block in self.blocks]

    def extent(self, box: Box, valign: float) -> Box:
        """The part of the box that the text covers."""
        spans = [
            (box.x + (box.width - width) * paragraph.align, width)
            for paragraph, size, lines, _ in self.blocks
            for width in [paragraph.reach(lines, box.width / size) * size]
        ]
        left, right = min(x for x, _ in spans), max(x + width for x, width in spans)
        return Box(left, box.y + (box.height - self.height) * valign, right - left, self.height)


def fit(paragraphs: Sequence[Paragraph], box: Box) -> Fitted:
    """Soft hyphens divide the words that are wider than the box, and others only if the text fails to fit."""
    if not any(map(_IS_SOFT, paragraphs)):
        return _fitted(paragraphs, box)
    try:
        return _fitted([each.softened(box.width / each.style.size) for each in paragraphs], box)
    except Overflow:
        return _fitted([each.softened(0) for each in paragraphs], box)


def needed_widths(paragraphs: Sequence[Paragraph]) -> tuple[float, float]:
    """At their full sizes: the widest word's, and the widest line's if none is broken."""
    least = most = 0.0
    for paragraph in paragraphs:
        size = paragraph.style.size
        most = max(most, paragraph.reach(paragraph.lines(_ENDLESS), _ENDLESS) * size + 0.01)
        least = max([least, *(word.ink * size + 0.01 for word in paragraph.words)])
    return min(least, most), most


def needed_height(paragraphs: Sequence[Paragraph], width: float, scale: float) -> float:
    """With no type above `scale` times its size. What fits in no height is left for `fit` to report."""
    if not paragraphs:
        return 0
    try:
        blocks = fit(paragraphs, Box(0, 0, width, _ENDLESS)).blocks
    except Overflow:
        blocks = [(paragraph, paragraph.style.min_size, [], 0) for paragraph in paragraphs]
    height = 0.0
    for paragraph, largest, _, _ in blocks:
        style = paragraph.style
        size = max(min(largest, style.size * scale), style.min_size)
        count = paragraph.line_count(width / size) or 1
        height += bool(height) * style.space_before * size / style.size + style.height(count) * size
    return height


def _fitted(paragraphs: Sequence[Paragraph], box: Box) -> Fitted:
    ladder = _ladder(box.width, box.height, *[paragraph.style for paragraph in paragraphs])
    if (sizes := ladder.largest_fitting(paragraphs)) is None:
        raise _overflow(paragraphs, box)
    blocks: list[tuple[Paragraph, float, list[Line], float]] = []
    height = 0.0
    for paragraph, size in zip(paragraphs, sizes, strict=True):
        lines = paragraph.lines(box.width / size)
        if blocks:
            height += paragraph.style.space_before * size / paragraph.style.size
        blocks.append((paragraph, size, lines, height))
        height += paragraph.style.height(len(lines)) * size
    return Fitted(blocks, height)


class _Ladder:
    """The sizes that some styles may take together in a box, from the stated ones down."""

    def __init__(self, width: float, height: float, *styles: Style) -> None:
        self._width, self._height, self._styles = width, height, styles
        largest = max(style.size for style in styles)
        count = ceil(largest * (1 - min(style.min_size / style.size for style in styles)) / _STEP)
        self._scales = [1 - step * _STEP / largest for step in range(count + 1)]
        self._sizes, self._first_with_room = cache(self._sizes_at), cache(self._first_rung_for)

    def largest_fitting(self, paragraphs: Sequence[Paragraph]) -> Sequence[float] | None:
        """Only counts lines: balancing them never adds one."""

        def needed(rung: int) -> int:
            counts = map(Paragraph.line_count, paragraphs, self._sizes(rung)[1])
            return self._first_with_room(*counts)

        # Smaller type never takes more lines, so the rung with room for those at full size fits.
        # Most often the one above it takes as many, and the search is over.
        rung = needed(0)
        if rung > 1 and needed(rung - 1) < rung:
            rung = bisect_left(range(rung), True, 1, rung - 1, key=lambda each: needed(each) <= each)
        return self._sizes(rung)[0] if rung < len(self._scales) else None

    def _sizes_at(self, rung: int) -> tuple[list[float], list[float]]:
        """Each style's size, and the box's width in its em."""
        sizes = [max(style.size * self._scales[rung], style.min_size) for style in self._styles]
        return sizes, [self._width / size for size in sizes]

    def _first_rung_for(self, *counts: int) -> int:
        """With room for so many lines of each style; one past the last if there is none."""
        rungs = range(len(self._scales))
        if not all(0 < count <= style.max_lines for count, style in zip(counts, self._styles, strict=True)):
            return len(rungs)
        return bisect_left(rungs, True, key=lambda rung: self._height_at(rung, counts) <= self._height + 0.01)

    def _height_at(self, rung: int, counts: Sequence[int]) -> float:
        height = 0.0
        for style, size, count in zip(self._styles, self._sizes(rung)[0], counts, strict=True):
            height += bool(height) * style.space_before * size / style.size + style.height(count) * size
        return height


_ladder = lru_cache(maxsize=256)(_Ladder)


def _overflow(paragraphs: Sequence[Paragraph], box: Box) -> Overflow:
    heights, counts = [], []
    for index, paragraph in enumerate(paragraphs):
        style = paragraph.style
        if not (count := paragraph.line_count(box.width / style.min_size)):
            return Overflow(index, style.min_size, max(paragraph.words, key=lambda w: w.ink).text.strip())
        if count > style.max_lines:
            return Overflow(index, style.min_size, excess=_excess(paragraph, style.max_lines, box))
        heights.append(style.height(count) * style.min_size + style.space_before * bool(index))
        counts.append(count)
    index = heights.index(max(heights))
    style = paragraphs[index].style
    room = counts[index] - ceil((sum(heights) - box.height) / (style.leading * style.min_size))
    return Overflow(index, style.min_size, excess=_excess(paragraphs[index], room, box) if room > 0 else 0)


def _excess(paragraph: Paragraph, lines: int, box: Box) -> int:
    filled = 0.9  # of a line, on average
    share = lines * filled * box.width / (max(paragraph.xs[-1], 1) * paragraph.style.min_size)
    return max(3, ceil(sum(len(word.text) for word in paragraph.words) * (1 - share)))
