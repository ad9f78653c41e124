"""What a leaflet is made of, before it meets a page."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from foxprint.model.color import Color
from foxprint.model.text import Span, without_icons
from foxprint.typeset.steps import Stamp
from foxprint.typeset.text.segments import mostly_backwards

Spans = tuple[Span, ...]


class Shown(NamedTuple):
    """A picture. Widths are in points."""

    stamp: Stamp
    width: float  # it gets less where there is no room
    color: Color | None = None  # of the disc that it lies on
    caption: Spans = ()


class Prose(NamedTuple):
    spans: Spans


class Heading(NamedTuple):
    level: int
    spans: Spans
    picture: Shown | None = None  # stands beside the blocks up to the next heading
    color: Color | None = None


class Listing(NamedTuple):
    items: list[list["Block"]]
    start: int | None  # the first number; None for bullets


class Table(NamedTuple):
    rows: list[list[Spans]]  # the first is the head
    aligns: list[float]


class Panel(NamedTuple):
    blocks: list["Block"]


class Figure(NamedTuple):
    pictures: list[Shown]


class Divider(NamedTuple):
    pass


Block = Prose | Heading | Listing | Table | Panel | Figure | Divider


class Masthead(NamedTuple):
    title: Spans
    emblem: Shown | None = None
    tagline: Spans = ()
    facts: tuple[Spans, ...] = ()
    cover: tuple[Stamp, float] | None = None  # instead of the emblem: a picture, and its frame's proportions


class Manuscript(NamedTuple):
    masthead: Masthead
    blocks: list[Block]
    find_icon: Callable[[str, Color], Stamp]


def reads_backwards(blocks: Iterable[Block]) -> bool:
    """Whether most of their letters run from right to left."""
    return mostly_backwards(without_icons(_spans(blocks)))


def _spans(blocks: Iterable[Block]) -> Iterator[Span]:
    for block in blocks:
        if isinstance(block, Prose | Heading):
            yield from block.spans
        elif isinstance(block, Table):
            yield from (span for row in block.rows for cell in row for span in cell)
        elif isinstance(block, Listing):
            yield from _spans(each for item in block.items for each in item)
        elif isinstance(block, Panel):
            yield from _spans(block.blocks)
