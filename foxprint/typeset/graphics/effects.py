"""Outlines and shadows, which lie beneath the steps that they belong to."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from foxprint.model.color import BLACK, Color
from foxprint.model.text import Text
from foxprint.model.units import Size
from foxprint.typeset.drawing import bounds, matrix_of, moved, scale_of
from foxprint.typeset.extents import extent, is_empty, overlap, union
from foxprint.typeset.fingerprints import Fingerprints
from foxprint.typeset.graphics.files import digest_of
from foxprint.typeset.graphics.gradients import SOFT_DPI, Tint
from foxprint.typeset.steps import (
    Box,
    ColorInks,
    Face,
    Group,
    Outline,
    Picture,
    Pixels,
    Raster,
    Separated,
    Shape,
    Step,
    Stroke,
    TextRun,
    walk,
)
from foxprint.typeset.text.outlines import glyph_outline, ink_boxes

if TYPE_CHECKING:
    from PIL.Image import Image

_FADED = 1.5  # of the blur: three standard deviations


class Shadow(NamedTuple):
    right: float
    down: float
    blur: float  # as in CSS, twice the standard deviation
    tint: Tint
    stated: Text


def silhouette(steps: Iterable[Step], color: Color, reach: float = 0) -> list[Step]:
    """The letters and shapes in one colour, and so much fatter all round."""
    found: list[Step] = []
    for step, within in walk(steps):
        if isinstance(step, TextRun):
            step = Shape(glyph_outline(step), color)
        if isinstance(step, Shape) and step.outline:
            width = 2 * reach / scale_of(matrix_of(within)) + (step.stroke.width if step.stroke else 0)
            stroke = Stroke(color, width, cap=1, join=1) if width else None
            shown: Step = step._replace(fill=step.fill and color, stroke=stroke)
            for outer in reversed(within):
                shown = Group((shown,), outer.matrix, outer.clip) if isinstance(outer, Group) else shown
            found.append(shown)
    return found


def cast(steps: Sequence[Step], shadow: Shadow, page: Box, reach: float = 0) -> Step:
    """`reach` is that of their outline. Nothing is needed outside the `page`."""
    right, down, blur, tint, _ = shadow
    if not blur:
        return moved(silhouette(steps, tint.color, reach), right, down)._replace(opacity=tint.alpha)
    inked = union(
        box for step in steps for box in (ink_boxes(step) if isinstance(step, TextRun) else [extent(step)])
    )
    needed = page._replace(x=page.x - right, y=page.y - down).inset(-_FADED * blur)
    box = overlap(inked.inset(-reach - _FADED * blur), needed)
    if is_empty(inked) or is_empty(box):
        return Group(())
    return Picture(_Blurred(tuple(steps), box, reach, shadow), box._replace(x=box.x + right, y=box.y + down))


class _Blurred(Raster):
    clear, dpi = True, SOFT_DPI

    def __init__(self, steps: tuple[Step, ...], box: Box, reach: float, shadow: Shadow) -> None:
        self._steps, self._box, self._reach, self._shadow = steps, box, reach, shadow
        drawn = Fingerprints()(Face(Size(box.width, box.height), steps))
        self.digest = digest_of(f"{drawn}{box}{reach}{shadow.blur}{shadow.tint}".encode())

    @cached_property
    def _sharp(self) -> tuple[str, list[Picture]]:
        """The shapes as SVG, and the icons that are made of pixels."""
        icons = [
            Picture(step.raster, bounds(step.box, matrix_of(within)))
            for step, within in walk(self._steps)
            if isinstance(step, Picture)
        ]
        return "".join(_markup(silhouette(self._steps, BLACK, self._reach))), icons

    def __getstate__(self) -> dict[str, object]:
        """Fonts don't pickle."""
        return {**vars(self), "_sharp": self._sharp, "_steps": ()}

    def pixels(self, size: Pixels, *, inks: bool = False) -> "Image":
        image = _filled("RGB", size, self._shadow.tint.color.rgb)
        image.putalpha(self._alpha(size))
        return image

    def separated(self, size: Pixels, inks: ColorInks) -> Separated:
        return _filled("CMYK", size, inks(self._shadow.tint.color)), self._alpha(size)

    def _alpha(self, size: Pixels) -> "Image":
        from PIL.ImageFilter import GaussianBlur

        from foxprint.typeset.graphics.svg.rasters import Drawing

        box, (_, _, blur, tint, stated) = self._box, self._shadow
        markup, icons = self._sharp
        sharp, scale = Drawing(markup, box, (), stated).pixels(size).getchannel("A"), size[0] / box.width
        for raster, (x, y, width, height) in icons:
            icon = raster.pixels((max(1, round(width * scale)), max(1, round(height * scale))))
            corner = round((x - box.x) * scale), round((y - box.y) * scale)
            sharp.paste(255, corner, icon.convert("RGBA").getchannel("A"))
        return sharp.filter(GaussianBlur(blur / 2 * scale)).point(lambda level: round(level * tint.alpha))


def _filled(mode: str, size: Pixels, channels: tuple[float, ...]) -> "Image":
    from PIL import Image

    return Image.new(mode, size, tuple(round(channel * 255) for channel in channels))


def _markup(silhouettes: Iterable[Step]) -> Iterator[str]:
    for number, (shape, within) in enumerate(walk(silhouettes)):
        assert isinstance(shape, Shape)
        for depth, group in enumerate(within):
            assert isinstance(group, Group)
            name = f"c{number}-{depth}"
            yield f'<clipPath id="{name}"><path d="{_path(group.clip)}"/></clipPath>' * bool(group.clip)
            yield '<g transform="matrix({} {} {} {} {} {})"'.format(*group.matrix)
            yield f' clip-path="url(#{name})">' if group.clip else ">"
        yield f'<path d="{_path(shape.outline)}" fill="{"black" if shape.fill else "none"}"'
        yield ' fill-rule="evenodd"' * shape.even_odd
        if shape.stroke:
            yield f' stroke="black" stroke-width="{shape.stroke.width}" stroke-linejoin="round"'
        yield "/>" + "</g>" * len(within)


def _path(outline: Outline) -> str:
    return "".join(
        "M{0} {1}h{2}v{3}H{0}Z".format(*numbers)
        if verb == "re"
        else verb.replace("h", "z").upper() + " ".join(f"{number:.3f}" for number in numbers)
        for verb, *numbers in outline
    )
