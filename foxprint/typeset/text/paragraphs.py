"""Marked text in one style, measured, broken into lines and set."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import accumulate, pairwise
from math import inf
from operator import attrgetter

from foxprint.model.color import Color
from foxprint.model.text import Span
from foxprint.typeset.steps import Stamp, Step, TextRun
from foxprint.typeset.text.breaking import balanced_lines, even_lines, fewest_lines, full_lines
from foxprint.typeset.text.color_glyphs import with_color_glyphs
from foxprint.typeset.text.dividing import cut_to_fit, in_syllables
from foxprint.typeset.text.fonts import Intricate, Word
from foxprint.typeset.text.hyphenation import SOFT_HYPHEN
from foxprint.typeset.text.lines import Item, Rail, icon_step, line_steps, underline_step
from foxprint.typeset.text.styles import Style
from foxprint.typeset.text.words import IconFinder, Run, in_capitals, segments_of, shaped, with_room_for

__all__ = ["IconFinder", "Line", "Paragraph", "Style"]

Line = tuple[int, int]  # from one word up to another
# The text between two newlines, as unbreakable chunks: their first words, and what `breaking` takes.
# Then how many words hang before its lines.
_Stretch = tuple[list[int], list[float], list[float], list[int], int]
_WIDTH = attrgetter("width")
_made = tuple.__new__  # three times as fast as a NamedTuple's own
_BULLET = re.compile(r"(?:[^\w\s]{0,3}|\(?(?:\d{1,3}|\w|[ivx]{2,4})[.)]) +")  # an icon has no text


def _no_icons(name: str, color: Color) -> Stamp:
    raise LookupError(name)


class Paragraph:
    """Raises MissingGlyph and MissingStyle. Its `style` is a taller one if its script needs that."""

    __slots__ = (
        *("_has_newlines", "_indent", "_is_plain", "_natural_width", "_stretches"),
        *("has_icons", "has_soft_hyphens", "is_backwards", "runs", "style", "words", "xs"),
    )

    def __init__(self, spans: Iterable[Span], style: Style, find_icon: IconFinder = _no_icons) -> None:
        language = style.manner.language
        spans = in_capitals(spans, language) if style.uppercase else tuple(spans)
        self.style, self._is_plain = style, not (style.justify or style.hanging)
        self.is_backwards = self.has_soft_hyphens = self.has_icons = self._has_newlines = False
        for span in spans:
            self.has_icons |= span[4]
            self._has_newlines |= "\n" in span[0]
        try:
            words, runs = shaped(spans, style, find_icon)
        except Intricate:
            segments, self.is_backwards = segments_of(spans, language)
            words, runs = shaped(spans, style, find_icon, segments)
            self.style, self._is_plain = with_room_for(words, style), False
            self.has_soft_hyphens = any(SOFT_HYPHEN in span.text for span in spans)
        self._measure(words, runs)
        if style.hyphenate or (style.justify and self.has_soft_hyphens):
            self._divide(in_syllables(words, 0, language if style.hyphenate else None))

    def _measure(self, words: list[Word], runs: list[Run]) -> None:
        self.words, self.runs = tuple(words), runs
        self.xs = list(accumulate(map(_WIDTH, words), initial=0.0))
        self._natural_width = inf if self._has_newlines else self.width((0, len(words)))
        self._stretches: list[_Stretch] = []
        self._indent = 0.0  # one for all bullets, so that their texts line up
        if self.style.hanging:
            self._indent = max(starts[0] - self.xs[firsts[0]] for firsts, starts, *_ in self._chunked())

    def _divide(self, parts: Iterable[list[Word]]) -> "Paragraph":
        parts = list(parts)
        moved = list(accumulate(map(len, parts), initial=0))
        runs = [(moved[start], moved[end], underline, icon) for start, end, underline, icon in self.runs]
        self._is_plain = False
        self._measure([word for each in parts for word in each], runs)
        return self

    def softened(self, wider_than: float) -> "Paragraph":
        """With breaks at the soft hyphens of the words that are wider than so many em."""
        return (
            copy(self)._divide(in_syllables(self.words, wider_than, None)) if self.has_soft_hyphens else self
        )

    def cut_to(self, width: float) -> "Paragraph":
        """With its words cut, so that none is wider than so many em."""
        softened = self.softened(width)
        return (
            softened
            if softened.line_count(width)
            else copy(softened)._divide(cut_to_fit(softened.words, width))
        )

    @property
    def align(self) -> float:
        """0 is left and 1 is right."""
        return 1 - self.style.align if self.is_backwards and self.style.mirrors else self.style.align

    def line_count(self, width: float) -> int:
        """For a width in em. 0 if one word is wider."""
        if self._natural_width <= width:
            return 1
        count = 0
        for _, starts, ends, _, bullet in self._stretches or self._chunked():
            if (cuts := fewest_lines(starts, ends, width - self._indent if bullet else width)) is None:
                return 0
            count += len(cuts)
        return count

    def lines(self, width: float, *, running: bool = False) -> list[Line]:
        """For a width in em that has a `line_count`. They are balanced, except in `running` text."""
        if self._natural_width <= width:
            return [(0, len(self.words))]
        lines: list[Line] = []
        for stretch in self._stretches or self._chunked():
            firsts = stretch[0]
            cuts = self._cuts(stretch, width, running) or range(1, len(firsts))
            lines += pairwise([firsts[0], *map(firsts.__getitem__, cuts)])
        return lines

    def _cuts(self, stretch: _Stretch, width: float, running: bool) -> list[int] | None:
        firsts, starts, ends, clauses, bullet = stretch
        if running:
            return full_lines(starts, ends, width)
        if not self._is_plain:
            hyphens = {cut for cut in range(1, len(ends)) if self.words[firsts[cut] - 1].is_syllable}
            if (filled := self.style.justify or bullet > 0) or hyphens:
                return even_lines(starts, ends, width - self._indent * bool(bullet), hyphens, filled=filled)
        return balanced_lines(starts, ends, width, clauses)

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
        bullet = _bullet_length(words[start:end]) if self.style.hanging else 0
        firsts, starts, ends, clauses = [start], [xs[start + bullet]], [], []
        for index in range(start + bullet + 1, end):
            if (word := words[index - 1]).breaks:
                firsts.append(index)
                starts.append(xs[index])
                ends.append(xs[index - 1] + word.ink)
                if word.ends_clause:
                    clauses.append(len(ends))
        firsts.append(end)
        ends.append(xs[end - 1] + words[end - 1].ink if end > start else xs[start])
        return firsts, starts, ends, clauses, bullet

    def width(self, line: Line) -> float:
        start, end = line
        return self.xs[end - 1] + self.words[end - 1].ink - self.xs[start] if end > start else 0.0

    def reach(self, lines: list[Line], width: float) -> float:
        """How much of a width in em these lines take, once they are set."""
        if any(map(self._is_justified, lines)):
            return width
        parts = [part for line in lines for part in self._parts(line)]
        return max(indent + self.width(part) for part, indent in parts)

    def _is_justified(self, line: Line) -> bool:
        return self.style.justify and line[1] < len(self.words) and self.words[line[1]].text != "\n"

    def _parts(self, line: Line) -> list[tuple[Line, float]]:
        """Its bullet, if it has one, and its text. Each with its indent."""
        if not self._indent:
            return [(line, 0)]
        (first, *_), *_, bullet = next(each for each in self._stretches if line[1] <= each[0][-1])
        if not bullet or line[0] > first:
            return [(line, self._indent * bool(bullet))]
        return [((first, first + bullet), 0), ((first + bullet, line[1]), self._indent)]

    def steps(self, lines: list[Line], size: float, x: float, top: float, width: float) -> list[Step]:
        style, baseline = self.style, top + self.style.ascent * size
        set_line = self._plain_line if self._is_plain else self._line
        steps: list[Step] = []
        for line in lines:
            steps += set_line(line, size, x, baseline, width)
            baseline += style.leading * size
        return with_color_glyphs(steps)

    def _line(self, line: Line, size: float, x: float, baseline: float, width: float) -> list[Step]:
        steps: list[Step] = []
        for (first, last), indent in self._parts(line):
            items = [
                Item(self.words[index], underline, icon)
                for start, end, underline, icon in self.runs
                for index in range(max(start, first), min(end, last))
            ]
            left = x if self.is_backwards else x + indent * size
            rail = Rail(left, baseline, width - indent * size, size, self.style.color)
            steps += line_steps(items, rail, self.align, last == line[1] and self._is_justified(line))
        return steps

    def _plain_line(self, line: Line, size: float, x: float, baseline: float, width: float) -> list[Step]:
        """The usual line needs no work on single words: its runs stand as they were measured."""
        (first, last), style, words, xs = line, self.style, self.words, self.xs
        if last > first and words[last - 1].text == " ":  # after a marked word, it would be a run of its own
            last -= 1
        origin = x - xs[first] * size
        if style.align:
            origin += (width - self.width(line) * size) * style.align
        steps: list[Step] = []
        for start, end, underline, icon in self.runs:
            start, end = start if start > first else first, end if end < last else last
            if start >= end:
                continue
            left = origin + xs[start] * size
            if icon:
                steps.append(icon_step(icon, left, baseline, size))
            else:
                steps.append(_made(TextRun, (left, baseline, size, style.color, words[start:end])))
            if underline:
                steps.append(underline_step(left, baseline, self.width((start, end)), size, style.color))
        return steps


def _bullet_length(words: Sequence[Word]) -> int:
    """In words. A bullet is a sign, an icon, or a number or letter with a stop or bracket."""
    length = next((index for index, word in enumerate(words[:-1], 1) if word.breaks), 0)
    return length if _BULLET.fullmatch("".join(word.text for word in words[:length])) else 0
