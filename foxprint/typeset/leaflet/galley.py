"""Sets blocks as one long column of slices."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from foxprint.model.units import MM
from foxprint.typeset.drawing import ellipse, label, moved, rectangle
from foxprint.typeset.leaflet.blocks import (
    Block,
    Figure,
    Heading,
    Listing,
    Panel,
    Prose,
    Shown,
    Spans,
    Table,
    reads_backwards,
)
from foxprint.typeset.leaflet.slices import (
    BEFORE_HEADING,
    BETWEEN_BLOCKS,
    NEVER,
    STRANDING,
    WITHIN_BLOCK,
    Slice,
    height_of,
    indented,
    opened,
    stacked,
    text_slices,
)
from foxprint.typeset.leaflet.tables import table_slices
from foxprint.typeset.leaflet.theme import GREY, SILVER, Theme
from foxprint.typeset.steps import Box, Shape, Step, Stroke
from foxprint.typeset.text.fonts import house_font
from foxprint.typeset.text.paragraphs import IconFinder

_TALLEST_PICTURE, _TALLEST_BESIDE, _TALLEST_PANEL = 110 * MM, 72 * MM, 135 * MM
_PICTURE_GAP, _NARROWEST_IN_A_ROW = 3.2 * MM, 8 * MM
_LONGEST_CAPTION = 4  # lines that stay with their picture


class Galley:
    """Spaces are in em of the body text."""

    def __init__(self, theme: Theme, find_icon: IconFinder) -> None:
        self._theme, self._find_icon, self._em = theme, find_icon, theme.size

    def slices(self, blocks: Sequence[Block], width: float) -> list[Slice]:
        slices: list[Slice] = []
        start = 0
        for end in [*(i for i, block in enumerate(blocks) if i and isinstance(block, Heading)), len(blocks)]:
            section = self._section(blocks[start:end], width)
            is_bound = start and _leads_on(blocks[start - 1])
            slices += opened(section, STRANDING, 0.7 * self._em) if is_bound else section
            start = end
        return slices

    def _section(self, blocks: Sequence[Block], width: float) -> list[Slice]:
        if not blocks or not isinstance(heading := blocks[0], Heading):
            return self._run(blocks, width)
        body = (
            self._beside(heading.picture, blocks[1:], width)
            if heading.picture
            else self._run(blocks[1:], width)
        )
        gap = 0.5 if heading.level <= 2 or heading.picture else 0.2
        return [*self._heading(heading, width), *opened(body, STRANDING, gap * self._em)]

    def _run(self, blocks: Sequence[Block], width: float) -> list[Slice]:
        slices: list[Slice] = []
        for index, block in enumerate(blocks):
            slices += self._spaced(block, blocks[index - 1] if index else None, width)
        return slices

    def _spaced(self, block: Block, above: Block | None, width: float) -> list[Slice]:
        is_text = isinstance(block, Prose | Listing) and isinstance(above, Prose | Listing)
        gap, stretch = (0.42, 0.2) if is_text else (0.8, 0.6)
        cost = STRANDING if _leads_on(above) else BETWEEN_BLOCKS
        return opened(self._block(block, width), cost, gap * self._em, stretch * self._em)

    def _block(self, block: Block, width: float) -> list[Slice]:
        match block:
            case Prose():
                return self._text(block.spans, width)
            case Listing():
                return self._listing(block, width)
            case Table():
                return table_slices(block, self._theme, width, self._find_icon)
            case Panel():
                return self._panel(block, width)
            case Figure():
                return self._figure(block.pictures, width)
        return [Slice(0.5, [Shape(rectangle(Box(0, 0, width, 0.5)), SILVER)])]

    def _text(self, spans: Spans, width: float, scale: float = 1, **options: Any) -> list[Slice]:
        return text_slices(spans, self._theme.style(scale, **options), width, self._find_icon)

    def _heading(self, heading: Heading, width: float) -> list[Slice]:
        theme, is_major = self._theme, heading.level <= 2
        scale = 1.55 if is_major else 1.17
        lines = self._text(heading.spans, width, scale, weight="extrabold", color=theme.ink, leading=1.15)
        lines = [line._replace(cost=STRANDING) for line in lines]
        if is_major or heading.picture:
            thickness = 1.5 if is_major else 0.8
            rule = Shape(rectangle(Box(0, 1.2, width, thickness)), heading.color or theme.color)
            lines.append(Slice(1.2 + thickness, [rule]))
        gap, cost = (1.25, BEFORE_HEADING) if is_major else (0.9, BETWEEN_BLOCKS / 3)
        return opened(lines, cost, gap * self._em, 1.5 * self._em)

    def _listing(self, listing: Listing, width: float) -> list[Slice]:
        last = 0 if listing.start is None else listing.start + len(listing.items) - 1
        indent = self._em * (1.0 if listing.start is None else 1.75 + 0.45 * max(len(str(last)) - 2, 0))
        slices: list[Slice] = []
        is_backwards = reads_backwards([listing])
        inner = Galley(replace(self._theme, is_backwards=True), self._find_icon) if is_backwards else self
        for index, item in enumerate(listing.items):
            lines = inner.slices(item, width - indent) or self._text((), width)
            marker = self._marker(None if listing.start is None else listing.start + index, indent)
            if is_backwards:
                marker = [moved(marker, width - indent + 0.45 * self._em, 0)]
            else:
                lines = indented(lines, indent)
            lines[0] = lines[0]._replace(steps=[*marker, *lines[0].steps])
            is_alone = (index == 1 and len(slices) == 1) or (
                index == len(listing.items) - 1 and len(lines) == 1
            )
            follows_figure = any(isinstance(block, Figure) for block in listing.items[index - 1][-1:])
            gap = 0.8 if follows_figure else 0.18 if listing.start is None else 0.42
            slices += opened(
                lines, STRANDING if is_alone else BETWEEN_BLOCKS * 1.5, gap * self._em, 0.15 * self._em
            )
        return slices

    def _marker(self, number: int | None, indent: float) -> list[Step]:
        theme, em = self._theme, self._em
        if number is None:
            return [Shape(ellipse(Box(0.12 * em, 0.46 * em, 0.36 * em, 0.36 * em)), theme.color)]
        disc = Box(0, -0.02 * em, indent - 0.47 * em, 1.28 * em)
        at = disc.center[0], disc.center[1] + 0.27 * em
        return [
            Shape(rectangle(disc, em), theme.ground, Stroke(theme.color, 0.7)),
            label(str(number), at, 0.88 * em, theme.on_ground, "center", house_font("extrabold")),
        ]

    def _panel(self, panel: Panel, width: float) -> list[Slice]:
        theme, padding = self._theme, min(0.75 * self._em, width / 20)
        inner = self.slices(panel.blocks, width - 2 * padding)
        if (height := height_of(inner) + 1.7 * padding) > _TALLEST_PANEL:
            return self._barred(indented(inner, 2 * padding))
        ground = theme.panel(Box(0, 0, width, height))
        return [Slice(height, [ground, *stacked(inner, padding, 0.85 * padding)])]

    def _barred(self, slices: list[Slice]) -> list[Slice]:
        """A box too long to keep whole has a bar at its side instead."""
        belows = [*(each.gap for each in slices[1:]), 0]
        bars = (Box(0, 0, 2, each.height + below) for each, below in zip(slices, belows, strict=True))
        return [
            each._replace(steps=[Shape(rectangle(bar), self._theme.color), *each.steps], stretch=0)
            for each, bar in zip(slices, bars, strict=True)
        ]

    def _figure(self, pictures: Sequence[Shown], width: float) -> list[Slice]:
        most = max(int(width / _NARROWEST_IN_A_ROW), 1)
        rows = [self._row(pictures[start : start + most], width) for start in range(0, len(pictures), most)]
        return [each for row in rows for each in opened(row, WITHIN_BLOCK, 0.5 * self._em)]

    def _row(self, pictures: Sequence[Shown], width: float) -> list[Slice]:
        """Centred, each caption below its picture."""
        gap = _PICTURE_GAP if len(pictures) < 5 else _PICTURE_GAP / 2
        widths = [_width_within(picture, _TALLEST_PICTURE) for picture in pictures]
        shrink = min(1, (width - gap * (len(widths) - 1)) / sum(widths))
        widths = [each * shrink for each in widths]
        height = max(map(_height, pictures, widths))
        x = (width - sum(widths) - gap * (len(widths) - 1)) / 2
        spare = min(2 * x, gap * 0.7) if len(pictures) > 1 else 2 * x
        steps, captions = [], []
        for picture, each in zip(pictures, widths, strict=True):
            steps.append(_drawn(picture, x, (height - _height(picture, each)) / 2, each))
            captions.append(indented(self._caption(picture, each + spare), x - spare / 2))
            x += each + gap
        return [Slice(height, steps), *opened(_side_by_side(captions), STRANDING, 0.25 * self._em)]

    def _caption(self, picture: Shown, width: float) -> list[Slice]:
        options = {"italic": True, "color": GREY, "align": 0.5, "leading": 1.12}
        return self._text(picture.caption, width, 0.86, **options) if picture.caption else []

    def _beside(self, picture: Shown, blocks: Sequence[Block], width: float) -> list[Slice]:
        """Blocks that start beside the picture are narrow; later ones, and tables, run below it."""
        across = min(_width_within(picture, _TALLEST_BESIDE), 0.5 * width)
        height, indent = _height(picture, across), across + _PICTURE_GAP
        slices = [Slice(0, [_drawn(picture, 0, 0, across)])]
        count = 0
        while count < len(blocks) and isinstance(blocks[count], Prose | Listing):
            if height_of(slices) > height - self._em:
                break
            lines = self._spaced(blocks[count], blocks[count - 1] if count else None, width - indent)
            for line in indented(lines if count else opened(lines, STRANDING, 0), indent):
                slices.append(line._replace(cost=NEVER, stretch=0) if height_of(slices) < height else line)
            count += 1
        if (rest := height - height_of(slices)) > 0:
            slices.append(Slice(rest, [], NEVER))
        below = self._run(blocks[count:], width)
        gap = 0.45 if below and isinstance(blocks[count], Prose | Listing) else 0.9
        return [*slices, *opened(below, WITHIN_BLOCK * 2, gap * self._em, 0.5 * self._em)]


def _leads_on(block: Block | None) -> bool:
    """Whether it announces the next block, and so must not end a column."""
    if isinstance(block, Heading):
        return block.picture is None
    return isinstance(block, Prose) and block.spans[-1].text.endswith(":")


def _side_by_side(columns: Sequence[list[Slice]]) -> list[Slice]:
    longest = max(columns, key=len)
    return [
        Slice(
            line.height,
            [step for column in columns if index < len(column) for step in column[index].steps],
            STRANDING if index < _LONGEST_CAPTION else WITHIN_BLOCK,
        )
        for index, line in enumerate(longest)
    ]


def _height(picture: Shown, width: float) -> float:
    return width * picture.stamp.box.height / picture.stamp.box.width


def _width_within(picture: Shown, height: float) -> float:
    return min(picture.width, height / _height(picture, 1))


def _drawn(picture: Shown, x: float, y: float, width: float) -> Step:
    return moved([picture.stamp], x, y, width / picture.stamp.box.width)
