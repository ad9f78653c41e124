"""What stands around a leaflet's columns: the masthead and the foot of each page."""

from collections.abc import Sequence

from foxprint.model.color import WHITE
from foxprint.model.text import Span, without_icons
from foxprint.model.units import MM
from foxprint.typeset.drawing import ellipse, label, moved, rectangle
from foxprint.typeset.graphics.art import fitted, tiled
from foxprint.typeset.leaflet.blocks import Masthead, Spans
from foxprint.typeset.leaflet.slices import Slice, height_of, opened, stacked, text_slices
from foxprint.typeset.leaflet.theme import GREY, SILVER, Theme
from foxprint.typeset.steps import Box, Group, Shape, Step, Stroke
from foxprint.typeset.text.paragraphs import IconFinder, Paragraph, Style

FOOT_HEIGHT = 8 * MM
FULL_EMBLEM, INNER_EMBLEM = 39 * MM, 28 * MM  # round art fills the disc; any other fits inside it
_PADDING, _EMBLEM, _TILE = 5 * MM, 40 * MM, 19 * MM
_TITLE_SIZES = (40, 36, 32, 28, 24, 20, 16, 12)
_MOST_TITLE_LINES = 6
_COVERS_SHARE = 0.3  # of the masthead's width, at most


def masthead_slice(
    masthead: Masthead, theme: Theme, width: float, find_icon: IconFinder, scale: float = 1
) -> Slice:
    """`scale` makes it lower, with a smaller emblem and title."""
    emblem = across = _EMBLEM * scale if masthead.emblem or masthead.cover else 0
    if masthead.cover:
        across = min(emblem * masthead.cover[1], width * _COVERS_SHARE)
        emblem = across / masthead.cover[1]
    left = 1.5 * _PADDING + (across + _PADDING if emblem else 0)
    room = width - left - _PADDING
    lines = _title(masthead.title, theme, room, find_icon, scale)
    if masthead.tagline:
        style = Style(13, 13, theme.family, weight="medium", italic=True, color=theme.on_ground)
        lines += opened(text_slices(masthead.tagline, style, room, find_icon), 0, 1.5)
    lines += _facts(masthead.facts, theme, room, find_icon)
    box = Box(0, 0, width, max(height_of(lines) + 2 * _PADDING, emblem + 1.6 * _PADDING * scale))
    steps = _ground(box, theme)
    if masthead.cover:
        place = Box(_PADDING, (box.height - emblem) / 2, across, emblem)
        frame, edge = rectangle(place, 2 * MM), Stroke(theme.color if theme.ink_saver else WHITE, 2)
        picture = Group((fitted(masthead.cover[0], place, cover=True),), clip=frame)
        steps += [Shape(frame, WHITE), picture, Shape(frame, stroke=edge)]
    elif masthead.emblem:
        disc = Box(_PADDING, (box.height - emblem) / 2, emblem, emblem)
        steps += [Shape(ellipse(disc), WHITE if theme.ink_saver else theme.tint)]
        art = min(masthead.emblem.width, FULL_EMBLEM) * scale
        steps += [fitted(masthead.emblem.stamp, disc.inset((emblem - art) / 2))]
    return Slice(box.height, [*steps, *stacked(lines, left, (box.height - height_of(lines)) / 2)])


def _ground(box: Box, theme: Theme) -> list[Step]:
    outline = rectangle(box, 4 * MM)
    if theme.ink_saver:
        return [Shape(outline, stroke=Stroke(theme.color, 1.5))]
    pattern = [Group((tiled(theme.pattern, box, _TILE),), clip=outline)] if theme.pattern else []
    return [Shape(outline, theme.color), *pattern]


def _title(title: Spans, theme: Theme, room: float, find_icon: IconFinder, scale: float) -> list[Slice]:
    for size in _TITLE_SIZES:
        points = max(size * scale, 12)
        style = Style(points, points, theme.family, weight="black", color=theme.on_ground, leading=1.08)
        lines = text_slices(title, style, room, find_icon)
        widest = max((word.ink for word in Paragraph(title, style, find_icon).words), default=0)
        if len(lines) <= (1 if size > 28 else 2) and widest * points <= room:
            break
    return lines[:_MOST_TITLE_LINES]


def _facts(facts: Sequence[Spans], theme: Theme, room: float, find_icon: IconFinder) -> list[Slice]:
    """Rows of pills."""
    style, height = Style(10.5, 10.5, theme.family, weight="bold", color=theme.ink), 17.0
    rows: list[list[Step]] = []
    x = room
    for fact in facts:
        paragraph = Paragraph(fact, style, find_icon)
        width = paragraph.xs[-1] * style.size + height
        if x + width > room:
            rows.append([])
            x = 0
        edge = Stroke(theme.color, 0.7) if theme.ink_saver else None
        pill = Shape(rectangle(Box(0, 0, width, height), height), WHITE, edge)
        top = (height - paragraph.style.height(1) * style.size) / 2
        text = paragraph.steps([(0, len(paragraph.words))], style.size, height / 2, top, width)
        rows[-1].append(moved([pill, *text], x, 0))
        x += width + 5
    return [Slice(height, row, gap=4 if index else 9) for index, row in enumerate(rows)]


def foot(area: Box, title: Sequence[Span], note: str, page: int, pages: int, theme: Theme) -> list[Step]:
    """In the lowest part of the area."""
    baseline, bold = area.bottom - 1, theme.family.font("bold")
    name = bold.clipped(without_icons(title), area.width * 0.4 / 8)
    return [
        Shape(rectangle(Box(area.x, baseline - 10, area.width, 0.5)), SILVER),
        label(name, (area.x, baseline), 8, theme.ink, font=bold),
        label(note, (area.x + bold.width(name) * 8 + 6, baseline), 8, GREY),
        label(f"{page} / {pages}", (area.right, baseline), 8, theme.ink, "right", bold),
    ]
