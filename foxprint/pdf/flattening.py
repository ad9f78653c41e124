"""A page without transparency that prints the same, as PDF/X-1a demands.

Vector art on a flat ground gets mixed inks. Wherever else something is clear, an opaque picture of all that
lies there takes its place. Texts are left out of it and set on top, in the inks that they would have shown.
"""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from foxprint.model.color import Color
from foxprint.pdf.layers import Layer, Text, has_text, is_clear, layers, with_texts
from foxprint.pdf.plates import Inked, PictureInks, Plates, View
from foxprint.typeset.drawing import bounds, inverse, rectangle, scale_of
from foxprint.typeset.extents import extent, is_empty, meet, overlap, union
from foxprint.typeset.steps import (
    FINE_DPI,
    Box,
    ColorInks,
    Group,
    Picture,
    PicturedText,
    Shape,
    Stamp,
    Step,
    TextRun,
)

Ink = tuple[float, ...]
_LEAST_DPI = 300
_BLACK = 0.95  # text with this much black ink gets no other, which would blur it
_SAME = 2  # of 255: inks this close differ by rounding alone
_KEPT_PIXELS = 16_000_000


class Flattener:
    def __init__(self, color: ColorInks, picture: PictureInks) -> None:
        self._color, self._plates = color, Plates(color, picture)
        self._recent: dict[tuple[tuple[Step, ...], Box], Inked] = {}

    def __call__(self, steps: Sequence[Step], page: Box) -> Sequence[Step]:
        if not any(map(is_clear, steps)):
            return steps
        stack: list[Layer] = []
        for layer in layers(steps, page):
            stack.append(self._mixed(layer, stack))
        low, high = _parted(stack)
        areas = _joined([_snapped(layer.box) for layer in low if is_clear(layer.step)])
        veiled = [layer for layer in low if has_text(layer.step) and _touches(layer.box, areas)]
        bare = [layer._replace(step=with_texts(layer.step, lambda text: None)) for layer in low]
        kept = [
            layer.placed()
            for layer in low
            if not is_clear(layer.step)
            and layer not in veiled
            and not (isinstance(layer.step, Picture) and any(area.holds(layer.box) for area in areas))
        ]
        patches = [_patch(bare, area) for area in areas]
        texts = [text for layer in veiled for text in layers([layer.placed()], page, all_the_way=True)]
        texts = [text for text in texts if isinstance(text.step, Text)]
        drawn = self._drawn([*patches, *(_lettering(low, text) for text in texts)])
        return [
            *kept,
            *(Picture(inked, area) for inked, area in zip(drawn, areas, strict=False)),
            *(self._text(text, inked) for text, inked in zip(texts, drawn[len(areas) :], strict=True)),
            *(layer.placed() for layer in high),
        ]

    def _mixed(self, layer: Layer, below: list[Layer]) -> Layer:
        group = layer.step
        if isinstance(group, Group) and group.opacity < 1 and not any(map(_needs_pixels, group.steps)):
            top = next((each for each in reversed(below) if meet(each.box, layer.box)), None)
            if top is None or (fill := _flat_fill(top, layer.box)):
                ground = self._color(fill) if top and fill else (0, 0, 0, 0)
                return layer._replace(step=self._thinned(group._replace(opacity=1), ground, group.opacity))
        return layer

    def _thinned(self, step: Step, ground: Ink, share: float) -> Step:
        def mixed(color: Color) -> Ink:
            return tuple(b + (a - b) * share for a, b in zip(self._color(color), ground, strict=True))

        if isinstance(step, TextRun):
            return step._replace(color=_text_color(mixed(step.color)))
        if isinstance(step, Shape):
            stroke = step.stroke and step.stroke._replace(color=_stated(mixed(step.stroke.color)))
            return step._replace(fill=step.fill and _stated(mixed(step.fill)), stroke=stroke)
        assert isinstance(step, Group | Stamp)
        steps = tuple(self._thinned(each, ground, share) for each in step.steps)
        return step._replace(steps=steps) if isinstance(step, Group) else Stamp(steps, step.box)

    def _drawn(self, views: list[View]) -> list[Inked]:
        """A back, or a frame's corner, is the same on card after card."""
        keys = [(tuple(steps), box) for steps, box, _ in views]
        found = {key: self._recent.pop(key) for key in keys if key in self._recent}
        if new := {key: view for key, view in zip(keys, views, strict=True) if key not in found}:
            for key, image in zip(new, self._plates.drawn(list(new.values())), strict=True):
                found[key] = Inked(image, lossy=any(picture.raster.lossy for picture, _ in _pictures(*key)))
        self._recent |= found
        while sum(each.image.width * each.image.height for each in self._recent.values()) > _KEPT_PIXELS:
            del self._recent[next(iter(self._recent))]
        return [found[key] for key in keys]

    def _text(self, layer: Layer, inked: Inked) -> Step:
        assert isinstance(layer.step, Text)
        run = layer.step.run if isinstance(layer.step, PicturedText) else layer.step
        ranges = [band.getextrema() for band in inked.image.split()]
        if any(most - least > _SAME for least, most in ranges):  # type: ignore[operator]
            return layer._replace(step=PicturedText(run, Picture(inked, _seen(layer)))).placed()
        inks = tuple(level / 255 for level in inked.image.tobytes()[:4])
        if any(abs(a - b) * 255 > _SAME for a, b in zip(inks, self._color(run.color), strict=True)):
            run = run._replace(color=_text_color(inks))
        return layer._replace(step=run).placed()


def _stated(inks: Ink) -> Color:
    """It has no RGB values, so its inks stay as they are."""
    return Color((), inks)


def _text_color(inks: Ink) -> Color:
    return _stated((0, 0, 0, inks[3]) if inks[3] >= _BLACK - 0.0001 else inks)


def _needs_pixels(step: Step) -> bool:
    return is_clear(step) or Stamp((step,), Box(0, 0, 0, 0)).has_pictures


def _flat_fill(layer: Layer, box: Box) -> Color | None:
    """Its colour, if it is an upright rectangle that covers the box."""
    shape = layer.step
    if isinstance(shape, Shape) and not shape.stroke and _is_plain(layer) and layer.box.holds(box):
        return shape.fill
    return None


def _is_plain(layer: Layer) -> bool:
    """Whether all its edges are those of upright rectangles."""
    outlines = [clip for _, clip in layer.frames if clip]
    if isinstance(layer.step, Shape):
        outlines.append(layer.step.outline)
    upright = all(matrix[1] == matrix[2] == 0 or matrix[0] == matrix[3] == 0 for matrix, _ in layer.frames)
    return upright and all(len(outline) == 1 and outline[0][0] == "re" for outline in outlines)


def _parted(stack: list[Layer]) -> tuple[list[Layer], list[Layer]]:
    """What is clear or has something clear above it, and the rest, which may as well be painted last."""
    low: list[Layer] = []
    high: list[Layer] = []
    for layer in reversed(stack):
        is_low = is_clear(layer.step) or _touches(layer.box, [each.box for each in low])
        (low if is_low else high).append(layer)
    return low[::-1], high[::-1]


def _touches(box: Box, others: Sequence[Box]) -> bool:
    return any(meet(box, other) for other in others)


def _snapped(box: Box) -> Box:
    """To the page's grid of pixels."""
    step = 72 / _LEAST_DPI
    x, y = floor(box.x / step + 1e-6), floor(box.y / step + 1e-6)
    across, down = ceil(box.right / step - 1e-6) - x, ceil(box.bottom / step - 1e-6) - y
    return Box(x * step, y * step, max(1, across) * step, max(1, down) * step)


def _joined(boxes: list[Box]) -> list[Box]:
    areas: list[Box] = []
    for box in boxes:
        while met := [area for area in areas if meet(area.inset(-0.1), box)]:
            areas, box = [area for area in areas if area not in met], union([box, *met])
        areas.append(box)
    return areas


def _pictures(steps: Sequence[Step], box: Box) -> Iterator[tuple[Picture, Layer]]:
    for layer in layers(steps, box, all_the_way=True):
        if isinstance(layer.step, Picture):
            yield layer.step, layer


def _view(steps: Sequence[Step], box: Box) -> View:
    """As fine as its finest part: a curve or a letter, or a picture's own pixels."""
    dpi: float = _LEAST_DPI
    for layer in layers(steps, box, all_the_way=True):
        step = layer.step
        if not isinstance(step, Picture | Shape) or not _is_plain(layer):
            dpi = FINE_DPI
        elif isinstance(step, Picture):
            width, height = (side * scale_of(layer.matrix) for side in step.box[2:])
            dpi = max(dpi, min(step.raster.size_at(width, height)[0] * 72 / width, step.raster.dpi))
    across, down = (max(1, round(side * dpi / 72)) for side in box[2:])
    return steps, box, (across, down)


def _patch(bare: list[Layer], area: Box) -> View:
    return _view(
        [layer.placed() for layer in bare if layer.step != Group(()) and meet(layer.box, area)], area
    )


def _seen(text: Layer) -> Box:
    """The part of a text that its clips and the page leave, in the text's own coordinates."""
    box = overlap(extent(text.step), bounds(text.box, inverse(text.matrix)))
    return extent(text.step) if is_empty(box) else box


def _lettering(low: list[Layer], text: Layer) -> View:
    """What the letters would show, were they as large as their box. Seen as the text is, so upright."""

    def filled(each: Text) -> Step:
        if each is not text.step:
            return each
        return (
            each.picture
            if isinstance(each, PicturedText)
            else Shape(rectangle(extent(each).inset(-9)), each.color)
        )

    near = [layer for layer in low if meet(layer.box, text.box)]
    if not is_clear(text.step):  # it hides what lies beneath
        near = near[next((at for at, layer in enumerate(near) if layer.step is text.step), 0) :]
    steps = tuple(layer._replace(step=with_texts(layer.step, filled)).placed() for layer in near)
    box, scale = _seen(text), scale_of(text.matrix)
    across, down = (max(1, round(side * scale * FINE_DPI / 72)) for side in box[2:])
    return [Group(steps, inverse(text.matrix))], box, (across, down)
