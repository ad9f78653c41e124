"""Fits paragraphs into a box, shrinking them together down to their minimum sizes."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from foxprint.typeset.paragraphs import Line, Paragraph, Style
from foxprint.typeset.steps import Box, Step

_STEP = 0.25  # points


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

    def extent(self, box: Box, valign: float) -> Box:
        """The part of the box that the text covers."""
        spans = [
            (box.x + (box.width - width) * paragraph.style.align, width)
            for paragraph, size, lines, _ in self.blocks
            for width in [max(map(paragraph.width, lines)) * size]
        ]
        left, right = min(x for x, _ in spans), max(x + width for x, width in spans)
        return Box(left, box.y + (box.height - self.height) * valign, right - left, self.height)


def fit(paragraphs: Sequence[Paragraph], box: Box) -> Fitted:
    scale = 1.0 if _fits(paragraphs, box, 1) else _shrunk(paragraphs, box)
    blocks: list[tuple[Paragraph, float, list[Line], float]] = []
    height = 0.0
    for paragraph in paragraphs:
        style = paragraph.style
        size = max(style.size * scale, style.min_size)
        lines = paragraph.lines(box.width / size)
        if blocks:
            height += style.space_before * size / style.size
        blocks.append((paragraph, size, lines, height))
        height += paragraph.height(len(lines)) * size
    return Fitted(blocks, height)


def _shrunk(paragraphs: Sequence[Paragraph], box: Box) -> float:
    """The largest scale at which they fit."""
    scales = _scales(*[paragraph.style for paragraph in paragraphs])
    index = bisect_left(scales, True, key=partial(_fits, paragraphs, box))
    if index == len(scales):
        raise _overflow(paragraphs, box)
    return scales[index]


@lru_cache(maxsize=256)
def _scales(*styles: Style) -> list[float]:
    largest = max(style.size for style in styles)
    count = ceil(largest * (1 - min(style.min_size / style.size for style in styles)) / _STEP)
    return [1 - step * _STEP / largest for step in range(1, count + 1)]


def _fits(paragraphs: Sequence[Paragraph], box: Box, scale: float) -> bool:
    """Only counts lines: balancing them never adds one."""
    height = 0.0
    for paragraph in paragraphs:
        style = paragraph.style
        size = max(style.size * scale, style.min_size)
        if not 0 < (count := paragraph.line_count(box.width / size)) <= style.max_lines:
            return False
        if height:
            height += style.space_before * size / style.size
        height += paragraph.height(count) * size
    return height <= box.height + 0.01


def _overflow(paragraphs: Sequence[Paragraph], box: Box) -> Overflow:
    heights, counts = [], []
    for index, paragraph in enumerate(paragraphs):
        style = paragraph.style
        if not (count := paragraph.line_count(box.width / style.min_size)):
            return Overflow(index, style.min_size, max(paragraph.words, key=lambda w: w.ink).text.strip())
        if count > style.max_lines:
            return Overflow(index, style.min_size, excess=_excess(paragraph, style.max_lines, box))
        heights.append(paragraph.height(count) * style.min_size + style.space_before * bool(index))
        counts.append(count)
    index = heights.index(max(heights))
    style = paragraphs[index].style
    room = counts[index] - ceil((sum(heights) - box.height) / (style.leading * style.min_size))
    return Overflow(index, style.min_size, excess=_excess(paragraphs[index], room, box) if room > 0 else 0)


def _excess(paragraph: Paragraph, lines: int, box: Box) -> int:
    filled = 0.9  # of a line, on average
    share = lines * filled * box.width / (max(paragraph.xs[-1], 1) * paragraph.style.min_size)
    return max(3, ceil(sum(len(word.text) for word in paragraph.words) * (1 - share)))
