"""Marked text in one style, measured, broken into lines and set."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from math import inf
from operator import attrgetter

from foxprint.model.color import BLACK, Color
from foxprint.model.text import Span
from foxprint.typeset.drawing import moved
from foxprint.typeset.steps import Shape, Stamp, Step, TextRun
from foxprint.typeset.text.breaking import balanced_lines, fewest_lines
from foxprint.typeset.text.fonts import WEIGHTS, Family, Font, Word

Line = tuple[int, int]  # from one word up to another
# The text between two newlines, as unbreakable chunks: their first words, and what `breaking` takes.
_Stretch = tuple[list[int], list[float], list[float], list[int]]
IconFinder = Callable[[str, Color], Stamp]
# In em. The underline is heavy and clears the letters' bodies, to be seen at arm's length.
_UNDERLINE_DROP, _UNDERLINE_WEIGHT, _THINNEST_UNDERLINE = 0.13, 0.095, 0.6
_WIDTH = attrgetter("width")
_ICON_HEIGHT, _ICON_DROP, _ICON_BEARING = 0.98, 0.17, 0.05


@dataclass(frozen=True, eq=False)
class Style:
    size: float
    min_size: float
    family: Family = field(default_factory=Family)
    weight: str = "regular"
    italic: bool = False
    color: Color = BLACK
    leading: float = 1.15
    align: float = 0  # 0 is left and 1 is right
    uppercase: bool = False
    tracking: float = 0
    max_lines: int = 10_000
    space_before: float = 0
    underlined_weight: str | None = None
    _fonts: dict[tuple[bool, ...], Font] = field(default_factory=dict, init=False)

    @cached_property
    def ascent(self) -> float:
        return self.font().typeface.ascent

    @cached_property
    def extent(self) -> float:
        """From a line's top to its bottom, in em."""
        return self.ascent + self.font().typeface.descent

    def height(self, lines: int) -> float:
        return self.extent + (lines - 1) * self.leading

    def font(self, underline: bool = False, bold: bool = False, italic: bool = False) -> Font:
        if (font := self._fonts.get((underline, bold, italic))) is None:
            weight = (underline and self.underlined_weight) or self.weight
            if bold:
                weight = "bold" if WEIGHTS.index(weight) < WEIGHTS.index("bold") else "black"
            font = self.family.font(weight, self.italic != italic, self.tracking)
            self._fonts[underline, bold, italic] = font
        return font


def _no_icons(name: str, color: Color) -> Stamp:
    raise LookupError(name)


class Paragraph:
    """Raises MissingGlyph, and a KeyError where the family lacks a bold or italic font."""

    __slots__ = ("_has_newlines", "_natural_width", "_stretches", "has_icons", "runs", "style", "words", "xs")

    def __init__(self, spans: Iterable[Span], style: Style, find_icon: IconFinder = _no_icons) -> None:
        words: list[Word] = []
        runs: list[tuple[int, int, bool, Stamp | None]] = []  # words, whether underlined, and the icon
        self._has_newlines = self.has_icons = False
        for text, underline, bold, italic, is_icon in spans:
            start, font, icon = len(words), style.font(underline, bold, italic), None
            if is_icon:
                icon, self.has_icons = find_icon(text, style.color), True
                width = _ICON_HEIGHT * icon.box.width / icon.box.height + 2 * _ICON_BEARING
                words.append(Word("", font, (), width, width, False))
            else:
                words += font.words(text.upper() if style.uppercase else text)
                self._has_newlines |= "\n" in text
            runs.append((start, len(words), underline, icon))
        self.style, self.words, self.runs = style, tuple(words), runs
        self.xs = list(accumulate(map(_WIDTH, words), initial=0.0))
        self._natural_width = inf if self._has_newlines else self.width((0, len(words)))
        self._stretches: list[_Stretch] = []

    def line_count(self, width: float) -> int:
        """For a width in em. 0 if one word is wider."""
        if self._natural_width <= width:
            return 1
        count = 0
        for _, starts, ends, _ in self._stretches or self._chunked():
            if (cuts := fewest_lines(starts, ends, width)) is None:
                return 0
            count += len(cuts)
        return count

    def lines(self, width: float) -> list[Line]:
        """Balanced, for a width in em that has a `line_count`."""
        if self._natural_width <= width:
            return [(0, len(self.words))]
        lines: list[Line] = []
        for firsts, starts, ends, clauses in self._stretches or self._chunked():
            cuts = balanced_lines(starts, ends, width, clauses) or ()
            lines += pairwise([firsts[0], *[firsts[cut] for cut in cuts]])
        return lines

    def _chunked(self) -> list[_Stretch]:
        """Once, since fitting tries many widths."""
        words, start = self.words, 0
        newlines = (
            [index for index, word in enumerate(words) if word.text == "\n"] if self._has_newlines else ()
        )
        for end in (*newlines, len(words)):
            self._stretches.append(self._stretch(start, end))
            start = end + 1
        return self._stretches

    def _stretch(self, start: int, end: int) -> _Stretch:
        words, xs = self.words, self.xs
        firsts, starts, ends, clauses = [start], [xs[start]], [], []
        for index in range(start + 1, end):
            if (word := words[index - 1]).breaks:
                firsts.append(index)
                starts.append(xs[index])
                ends.append(xs[index - 1] + word.ink)
                if word.ends_clause:
                    clauses.append(len(ends))
        firsts.append(end)
        ends.append(xs[end - 1] + words[end - 1].ink if end > start else xs[start])
        return firsts, starts, ends, clauses

    def width(self, line: Line) -> float:
        start, end = line
        return self.xs[end - 1] + self.words[end - 1].ink - self.xs[start] if end > start else 0.0

    def steps(self, lines: list[Line], size: float, x: float, top: float, width: float) -> list[Step]:
        style, words, xs = self.style, self.words, self.xs
        baseline = top + style.ascent * size
        steps: list[Step] = []
        for line in lines:
            first, last = line
            if (
                last > first and words[last - 1].text == " "
            ):  # after a marked word, it would be a run of its own
                last -= 1
            origin = x - xs[first] * size
            if style.align:
                origin += (width - self.width(line) * size) * style.align
            for start, end, underline, icon in self.runs:
                start, end = start if start > first else first, end if end < last else last
                if start >= end:
                    continue
                left = origin + xs[start] * size
                if icon:
                    steps.append(_icon(icon, left, baseline, size))
                else:
                    steps.append(TextRun(left, baseline, size, style.color, words[start:end]))
                if underline:
                    steps.append(_underline(left, baseline, self.width((start, end)), size, style.color))
            baseline += style.leading * size
        return steps


def _underline(x: float, baseline: float, width: float, size: float, color: Color) -> Shape:
    weight = max(_UNDERLINE_WEIGHT * size, _THINNEST_UNDERLINE)
    return Shape((("re", x, baseline + _UNDERLINE_DROP * size, width * size, weight),), color)


def _icon(icon: Stamp, x: float, baseline: float, size: float) -> Step:
    top = baseline + (_ICON_DROP - _ICON_HEIGHT) * size
    return moved([icon], x + _ICON_BEARING * size, top, _ICON_HEIGHT * size / icon.box.height)
