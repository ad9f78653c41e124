"""Where steps may leave ink. No ink lies outside an extent, but it may be somewhat too large."""

from collections.abc import Iterable
from functools import lru_cache

from foxprint.typeset.drawing import Point, around, bounds
from foxprint.typeset.steps import Box, Group, Outline, Picture, PicturedText, Shape, Stamp, Step, TextRun

NOWHERE = Box(0, 0, 0, 0)
_ABOVE, _BELOW, _BESIDE = 1.3, 0.7, 0.5  # in ems: room for stacked accents, swashes and italics


def extent(step: Step) -> Box:
    if isinstance(step, Stamp):
        return _stamp_extent(step)
    if isinstance(step, Group):
        inner = union(map(extent, step.steps))
        return bounds(overlap(inner, outline_extent(step.clip)) if step.clip else inner, step.matrix)
    if isinstance(step, Picture):
        return step.box
    if isinstance(step, Shape):
        stroke = step.stroke
        reach = stroke.width / 2 * max(1.5, stroke.mitre_limit * (stroke.join == 0)) if stroke else 0
        return outline_extent(step.outline).inset(-reach)
    return _text_extent(step.run if isinstance(step, PicturedText) else step)


@lru_cache(256)
def _stamp_extent(stamp: Stamp) -> Box:
    return overlap(union(map(extent, stamp.steps)), stamp.box)


def _text_extent(run: TextRun) -> Box:
    size, width = run.size, sum(word.width for word in run.words)
    return Box(
        run.x - _BESIDE * size,
        run.baseline - _ABOVE * size,
        (width + 2 * _BESIDE) * size,
        (_ABOVE + _BELOW) * size,
    )


def outline_extent(outline: Outline) -> Box:
    points: list[Point] = []
    for kind, *numbers in outline:
        if kind == "re":
            numbers[2:] = numbers[0] + numbers[2], numbers[1] + numbers[3]
        points += zip(numbers[::2], numbers[1::2], strict=True)
    return around(points) if points else NOWHERE


def is_empty(box: Box) -> bool:
    return box.width <= 0 or box.height <= 0


def union(boxes: Iterable[Box]) -> Box:
    corners = [point for box in boxes if not is_empty(box) for point in (box[:2], (box.right, box.bottom))]
    return around(corners) if corners else NOWHERE


def overlap(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    box = Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
    return NOWHERE if is_empty(box) else box


def meet(one: Box, other: Box) -> bool:
    (x, y, width, height), (left, top, across, down) = one, other
    return (
        x < left + across
        and left < x + width
        and y < top + down
        and top < y + height
        and min(width, height, across, down) > 0
    )
