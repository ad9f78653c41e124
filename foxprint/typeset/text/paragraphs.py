"""Marked text in one style, measured, broken into lines and set."""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from itertools import accumulate, pairwise
from math import inf
from operator import attrgetter
from typing import NamedTuple

from foxprint.language.capitals import capitals
from foxprint.model.color import Color
from foxprint.model.text import Span
from foxprint.typeset.steps import Stamp, Step, TextRun
from foxprint.typeset.text.breaking import balanced_lines, even_lines, fewest_lines, full_lines
from foxprint.typeset.text.dividing import cut_to_fit, in_syllables
from foxprint.typeset.text.fonts import Font, Word
from foxprint.typeset.text.hyphenation import SOFT_HYPHEN
from foxprint.typeset.text.lines import Item, Rail, icon_step, icon_width, line_steps, underline_step
from foxprint.typeset.text.segments import ICON, Segment, is_intricate, plain_words, segmented
from foxprint.typeset.text.styles import Style

__all__ = ["IconFinder", "Line", "Paragraph", "Style"]

Line = tuple[int, int]  # from one word up to another
IconFinder = Callable[[str, Color], Stamp]
_Run = tuple[int, int, bool, Stamp | None]  # some words, whether they are underlined, and the icon
_WIDTH = attrgetter("width")
_BULLET = re.compile(r"(?:[^\w\s]{0,3}|\(?(?:\d{1,3}|\w|[ivx]{2,4})[.)]) +")  # an icon has no text


class _Stretch(NamedTuple):
    """The text between two newlines, as the unbreakable chunks that `breaking` takes."""

    firsts: list[int]  # each chunk's first word
    starts: list[float]
    ends: list[float]
    clauses: list[int]
    bullet: int  # how many words hang before its lines
    indent: float


def _no_icons(name: str, color: Color) -> Stamp:
    raise LookupError(name)


class Paragraph:
    """Raises MissingGlyph and MissingStyle. Its `style` is a taller one if its script needs that."""

    __slots__ = (
        *("_has_newlines", "_is_plain", "_natural_width", "_stretches"),
        *("has_icons", "has_soft_hyphens", "is_backwards", "runs", "style", "words", "xs"),
    )

    def __init__(self, spans: Iterable[Span], style: Style, find_icon: IconFinder = _no_icons) -> None:
        spans, language = tuple(spans), style.manner.language
        texts = [ICON if span.icon else span.text for span in spans]
        if style.uppercase:
            texts = [capitals(text, language) for text in texts]
        whole = "".join(texts).replace(ICON, "")
        keys: Iterable[Sequence[str | Segment]] = map(plain_words, texts)
        self.is_backwards = False
        if intricate := is_intricate(whole):
            keys, self.is_backwards = segmented(texts, language)
        words: list[Word] = []
        runs: list[_Run] = []
        self.has_icons = False
        for (name, underline, bold, italic, is_icon), own in zip(spans, keys, strict=True):
            start, font, icon = len(words), style.font(underline, bold, italic), None
            if is_icon:
                icon, self.has_icons = find_icon(name, style.color), True
                words.append(_icon_word(icon, font, own[0]))
            else:
                words += map(font.__getitem__, own)
            runs.append((start, len(words), underline, icon))
        self.style = _with_room_for(words, style) if intricate else style
        self._has_newlines, self.has_soft_hyphens = "\n" in whole, SOFT_HYPHEN in whole
        self._is_plain = not (intricate or style.justify or style.hanging)
        self._measure(words, runs)
        if style.hyphenate or (style.justify and self.has_soft_hyphens):
            self._divide(in_syllables(words, 0, language if style.hyphenate else None))

    def _measure(self, words: list[Word], runs: list[_Run]) -> None:
        self.words, self.runs = tuple(words), runs
        self.xs = list(accumulate(map(_WIDTH, words), initial=0.0))
        self._natural_width = inf if self._has_newlines else self.width((0, len(words)))
        self._stretches: list[_Stretch] = []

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
        for _, starts, ends, _, _, indent in self._stretches or self._chunked():
            if (cuts := fewest_lines(starts, ends, width - indent)) is None:
                return 0
            count += len(cuts)
        return count

    def lines(self, width: float, *, running: bool = False) -> list[Line]:
        """For a width in em that has a `line_count`. They are balanced, except in `running` text."""
        if self._natural_width <= width:
            return [(0, len(self.words))]
        lines: list[Line] = []
        for stretch in self._stretches or self._chunked():
            firsts = stretch.firsts
            cuts = self._cuts(stretch, width - stretch.indent, running) or range(1, len(firsts))
            lines += pairwise([firsts[0], *[firsts[cut] for cut in cuts]])
        return lines

    def _cuts(self, stretch: _Stretch, width: float, running: bool) -> list[int] | None:
        firsts, starts, ends, clauses, bullet, _ = stretch
        if running:
            return full_lines(starts, ends, width)
        if not self._is_plain:
            hyphens = {cut for cut in range(1, len(ends)) if self.words[firsts[cut] - 1].is_syllable}
            if hyphens or bullet or self.style.justify:
                return even_lines(starts, ends, width, hyphens, filled=self.style.justify or bullet > 0)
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
        return _Stretch(firsts, starts, ends, clauses, bullet, starts[0] - xs[start])

    def width(self, line: Line) -> float:
        start, end = line
        return self.xs[end - 1] + self.words[end - 1].ink - self.xs[start] if end > start else 0.0

    def reach(self, lines: list[Line], width: float) -> float:
        """How much of a width in em these lines take, once they are set."""
        if self._is_plain:
            return max(map(self.width, lines))
        return max(
            width if self._is_justified(line) else self.width(line) + self._hanging(line)[1] for line in lines
        )

    def _is_justified(self, line: Line) -> bool:
        return self.style.justify and line[1] < len(self.words) and self.words[line[1]].text != "\n"

    def _hanging(self, line: Line) -> tuple[int, float]:
        """How many of its words are a bullet, and how far it is indented."""
        if not self.style.hanging:
            return 0, 0
        stretch = next(each for each in self._stretches or self._chunked() if line[1] <= each.firsts[-1])
        return (stretch.bullet, 0) if line[0] == stretch.firsts[0] else (0, stretch.indent)

    def steps(self, lines: list[Line], size: float, x: float, top: float, width: float) -> list[Step]:
        style, baseline = self.style, top + self.style.ascent * size
        set_line = self._plain_line if self._is_plain else self._line
        steps: list[Step] = []
        for line in lines:
            steps += set_line(line, size, x, baseline, width)
            baseline += style.leading * size
        return steps

    def _line(self, line: Line, size: float, x: float, baseline: float, width: float) -> list[Step]:
        (first, last), (bullet, indent) = line, self._hanging(line)
        items = [
            Item(self.words[index], underline, icon, index < first + bullet)
            for start, end, underline, icon in self.runs
            for index in range(max(start, first), min(end, last))
        ]
        x += 0 if self.is_backwards else indent * size
        rail = Rail(x, baseline, width - indent * size, size, self.style.color)
        return line_steps(items, rail, self.align, self._is_justified(line))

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
                steps.append(TextRun(left, baseline, size, style.color, words[start:end]))
            if underline:
                steps.append(underline_step(left, baseline, self.width((start, end)), size, style.color))
        return steps


def _icon_word(icon: Stamp, font: Font, key: str | Segment) -> Word:
    segment, width = Segment(key) if isinstance(key, str) else key, icon_width(icon)
    return Word("", font, [], width, width, segment.breaks, False, segment)


def _with_room_for(words: list[Word], style: Style) -> Style:
    extents = {piece.typeface.tall_extent for word in words for piece in word.pieces if piece.is_tall}
    return style.with_room_for(*map(max, zip(*extents, strict=True))) if extents else style


def _bullet_length(words: Sequence[Word]) -> int:
    """In words. A bullet is a sign, an icon, or a number or letter with a stop or bracket."""
    length = next((index for index, word in enumerate(words[:-1], 1) if word.breaks), 0)
    return length if _BULLET.fullmatch("".join(word.text for word in words[:length])) else 0
