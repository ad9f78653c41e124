"""Fits paragraphs into a box, shrinking them together down to their minimum sizes."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from foxprint.typeset.paragraphs import Line, Paragraph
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
    if fitted := _at_scale(paragraphs, box, 1):
        return fitted
    largest = max(paragraph.style.size for paragraph in paragraphs)
    smallest_scale = min(paragraph.style.min_size / paragraph.style.size for paragraph in paragraphs)
    count = ceil(largest * (1 - smallest_scale) / _STEP)
    scales = [1 - step * _STEP / largest for step in range(1, count + 1)]
    index = bisect_left(scales, True, key=lambda scale: _at_scale(paragraphs, box, scale) is not None)
    if index < count and (fitted := _at_scale(paragraphs, box, scales[index])):
        return fitted
    raise _overflow(paragraphs, box)


def _at_scale(paragraphs: Sequence[Paragraph], box: Box, scale: float) -> Fitted | None:
    blocks: list[tuple[Paragraph, float, list[Line], float]] = []
    height = 0.0
    for paragraph in paragraphs:
        style = paragraph.style
        size = max(style.size * scale, style.min_size)
        lines = paragraph.lines(box.width / size)
        if lines is None or len(lines) > style.max_lines:
            return None
        if blocks:
            height += style.space_before * size / style.size
        blocks.append((paragraph, size, lines, height))
        height += paragraph.height(len(lines)) * size
    return Fitted(blocks, height) if height <= box.height + 0.01 else None


def _overflow(paragraphs: Sequence[Paragraph], box: Box) -> Overflow:
    heights, counts = [], []
    for index, paragraph in enumerate(paragraphs):
        style = paragraph.style
        lines = paragraph.lines(box.width / style.min_size)
        if lines is None:
            return Overflow(index, style.min_size, max(paragraph.words, key=lambda w: w.ink).text.strip())
        if len(lines) > style.max_lines:
            return Overflow(index, style.min_size, excess=_excess(paragraph, style.max_lines, box))
        heights.append(paragraph.height(len(lines)) * style.min_size + style.space_before * bool(index))
        counts.append(len(lines))
    index = heights.index(max(heights))
    style = paragraphs[index].style
    room = counts[index] - ceil((sum(heights) - box.height) / (style.leading * style.min_size))
    return Overflow(index, style.min_size, excess=_excess(paragraphs[index], room, box) if room > 0 else 0)


def _excess(paragraph: Paragraph, lines: int, box: Box) -> int:
    filled = 0.9  # of a line, on average
    share = lines * filled * box.width / (max(paragraph.xs[-1], 1) * paragraph.style.min_size)
    return max(3, ceil(sum(len(word.text) for word in paragraph.words) * (1 - share)))
