"""Marked text as shaped words."""

from collections.abc import Callable, Iterable, Sequence

from foxprint.language.capitals import capitals
from foxprint.model.color import Color
from foxprint.model.text import Span
from foxprint.typeset.steps import Stamp
from foxprint.typeset.text.fonts import Word
from foxprint.typeset.text.lines import icon_width
from foxprint.typeset.text.segments import ICON, Segment, plain_words, segmented
from foxprint.typeset.text.styles import Style

IconFinder = Callable[[str, Color], Stamp]
Run = tuple[int, int, bool, Stamp | None]  # from one word up to another, whether underlined, and the icon


def in_capitals(spans: Iterable[Span], language: str) -> list[Span]:
    return [span if span.icon else span._replace(text=capitals(span.text, language)) for span in spans]


def segments_of(spans: Sequence[Span], language: str) -> tuple[list[list[Segment]], bool]:
    """Those of each span, and whether the text runs from right to left."""
    return segmented([ICON if span.icon else span.text for span in spans], language)


def shaped(
    spans: Sequence[Span], style: Style, find_icon: IconFinder, segments: Sequence[list[Segment]] = ()
) -> tuple[list[Word], list[Run]]:
    """Without `segments`, which take time to find, it raises Intricate if the text needs them."""
    words: list[Word] = []
    runs: list[Run] = []
    for text, underline, bold, italic, is_icon in spans:
        start, font, icon = len(words), style.font(underline, bold, italic), None
        if is_icon:
            icon, segment = (
                find_icon(text, style.color),
                segments[len(runs)][0] if segments else Segment(ICON),
            )
            words.append(Word("", font, [], width := icon_width(icon), width, segment.breaks, False, segment))
        else:
            words += map(font.__getitem__, segments[len(runs)] if segments else plain_words(text))
        runs.append((start, len(words), underline, icon))
    return words, runs


def with_room_for(words: Iterable[Word], style: Style) -> Style:
    extents = {piece.typeface.tall_extent for word in words for piece in word.pieces if piece.is_tall}
    return style.with_room_for(*map(max, zip(*extents, strict=True))) if extents else style
