"""A page's steps as a plain list from the bottom up, each with its place on the page."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from foxprint.typeset.drawing import bounds, chained, rectangle
from foxprint.typeset.extents import extent, is_empty, outline_extent, overlap
from foxprint.typeset.steps import (
    IDENTITY,
    Box,
    Group,
    Matrix,
    Outline,
    Picture,
    PicturedText,
    Stamp,
    Step,
    TextRun,
    is_stamp,
    walk,
)

Text = TextRun | PicturedText
_MANY = 64


class Layer(NamedTuple):
    """A shape, a picture, a text, a group with an opacity, or opaque art with no text in it."""

    step: Step
    frames: tuple[tuple[Matrix, Outline], ...]  # the groups around it, from the outermost
    box: Box  # on the page

    @property
    def matrix(self) -> Matrix:
        matrix = IDENTITY
        for inner, _ in self.frames:
            matrix = chained(inner, matrix)
        return matrix

    def placed(self) -> Step:
        step = self.step
        for matrix, clip in reversed(self.frames):
            step = Group((step,), matrix, clip)
        return step


def is_clear(step: Step) -> bool:
    """Whether anything in it is transparent."""
    for each, within in walk([step], whole=is_stamp):
        picture = each.picture if isinstance(each, PicturedText) else each
        if (
            any(isinstance(outer, Group) and outer.opacity < 1 for outer in within)
            or (isinstance(each, Stamp) and _is_clear_stamp(each))
            or (isinstance(picture, Picture) and picture.raster.clear)
        ):
            return True
    return False


@lru_cache(1024)
def _is_clear_stamp(stamp: Stamp) -> bool:
    return any(map(is_clear, stamp.steps))


def layers(steps: Iterable[Step], page: Box, *, all_the_way: bool = False) -> list[Layer]:
    """With `all_the_way`, no layer is a group, and opacities are lost."""
    found = []
    for step, within in walk(steps, whole=None if all_the_way else _stays_whole):
        frames = tuple(
            (outer.matrix, outer.clip) if isinstance(outer, Group) else (IDENTITY, rectangle(outer.box))
            for outer in within
        )
        seen, matrix = page, IDENTITY
        for inner, clip in frames:
            matrix = chained(inner, matrix)
            seen = overlap(seen, bounds(outline_extent(clip), matrix)) if clip else seen
        if not is_empty(box := overlap(seen, bounds(extent(step), matrix))):
            found.append(Layer(step, frames, box))
        elif isinstance(step, Text):  # off the page, where preflight is to find it
            found.append(Layer(step.run if isinstance(step, PicturedText) else step, frames, box))
    return found


def _stays_whole(step: Group | Stamp) -> bool:
    if isinstance(step, Group) and step.opacity < 1:
        return True
    if len(step.steps) > _MANY and not has_text(step):  # the tiles of a pattern
        return True
    # A background in a stamp of a few steps may be all that lies beneath something clear.
    return not (is_clear(step) or has_text(step)) and _count(step) > 8


def _count(step: Step) -> int:
    return sum(map(_count, step.steps[:9])) if isinstance(step, Group | Stamp) else 1


def has_text(step: Step) -> bool:
    return any(
        _stamp_has_text(each) if isinstance(each, Stamp) else isinstance(each, Text)
        for each, _ in walk([step], whole=is_stamp)
    )


@lru_cache(1024)
def _stamp_has_text(stamp: Stamp) -> bool:
    return any(map(has_text, stamp.steps))


def with_texts(step: Step, change: Callable[[Text], Step | None]) -> Step:
    """With each text replaced, or for None left out."""
    if isinstance(step, Text):
        return change(step) or Group(())
    if not isinstance(step, Group | Stamp) or not has_text(step):
        return step
    steps = tuple(with_texts(each, change) for each in step.steps)
    return step._replace(steps=steps) if isinstance(step, Group) else Group(steps, clip=rectangle(step.box))
