"""Worksheets as pages, and their answer key after them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from foxprint.model.color import WHITE
from foxprint.model.contracts.worksheet import Gap, Worksheet
from foxprint.model.text import Span
from foxprint.model.units import MM, PAPERS, Size
from foxprint.typeset.drawing import ellipse, label, moved, rectangle
from foxprint.typeset.leaflet.blocks import Masthead
from foxprint.typeset.leaflet.furniture import FOOT_HEIGHT, foot, masthead_slice
from foxprint.typeset.leaflet.pages import text_area
from foxprint.typeset.leaflet.slices import Slice, height_of, indented, opened, stacked, text_slices
from foxprint.typeset.leaflet.theme import GREY, SILVER, Theme
from foxprint.typeset.steps import Box, Shape, Step, Stroke
from foxprint.typeset.text.paragraphs import IconFinder

_SIZES = (12.5, 11.5, 10.5, 9.5)
_KEY_SIZE = 10
_WHOLE_LINES = 10  # a longer row may run on over the page
_GUTTER, _WRITING_LINE, _MOST_WRITING_LINES = 6 * MM, 9.5 * MM, 9
_SPACE = "\xa0"
_BLANK_WIDTH = 30 * MM  # the same for all, so that it tells nothing; a long word widens its whole exercise's
_Cell = tuple[float, Sequence[Slice]]  # where it starts, and its lines


class Worksheets:
    """Large paper gets the A4 page, enlarged. `words` are those of the templates."""

    def __init__(
        self, masthead: Masthead, theme: Theme, paper: Size, icons: IconFinder, words: Mapping[str, str]
    ) -> None:
        self._masthead, self._theme, self._icons, self._words = masthead, theme, icons, words
        zoom = min(paper.width / PAPERS["a4"].width, paper.height / PAPERS["a4"].height)
        self._zoom = zoom if zoom > 1.2 else 1
        self._area = text_area(Size(paper.width / self._zoom, paper.height / self._zoom))
        self._width, self._room = self._area.width, self._area.height - FOOT_HEIGHT - 2 * MM

    def sheet_pages(self, sheet: Worksheet, number: int) -> list[list[Slice]]:
        """One, unless its texts are very long. A third task takes the room that is left."""
        head = [self._head(f"{self._words['worksheet']} {number}"), self._name_line()]
        for size in _SIZES:
            self._theme = replace(self._theme, size=size)
            slices = [*head, *self._gap_fill(sheet), *self._matching(sheet, 1 + bool(sheet.gaps))]
            if height_of(slices) <= self._room:
                break
        writing = self._task(1 + bool(sheet.gaps) + bool(sheet.pairs), "write")
        spare = self._room - height_of([*slices, *writing]) - sum(each.stretch for each in slices) / 2
        if (count := min(_MOST_WRITING_LINES, int(spare / _WRITING_LINE))) >= 2:
            slices += [*writing, *[Slice(_WRITING_LINE, [self._rule(0, _WRITING_LINE, self._width)])] * count]
        return self._paginated([each] for each in slices)

    def key_pages(self, sheets: Sequence[Worksheet]) -> list[list[Slice]]:
        self._theme = replace(self._theme, size=_KEY_SIZE)
        blocks = (self._key(sheet, number) for number, sheet in enumerate(sheets, 1))
        return self._paginated([[self._head(self._words["answers"])], *blocks])

    def drawn(self, slices: Sequence[Slice], note: str, page: int, pages: int) -> list[Step]:
        area, stretch = self._area, sum(each.stretch for each in slices[1:])
        share = min(1, (self._room - height_of(slices)) / stretch) if stretch else 0
        steps = stacked(slices, area.x, area.y, share)
        steps += foot(area, self._masthead.title, note, page, pages, self._theme)
        return steps if self._zoom == 1 else [moved(steps, 0, 0, self._zoom)]

    def _paginated(self, blocks: Iterable[list[Slice]]) -> list[list[Slice]]:
        """A block stays whole if any page can hold it."""
        pages: list[list[Slice]] = [[]]
        for block in blocks:
            for part in [block] if height_of(block) <= self._room / 2 else [[each] for each in block]:
                if pages[-1] and height_of([*pages[-1], *part]) > self._room:
                    pages.append([])
                pages[-1] += part
        return pages

    def _head(self, tagline: str) -> Slice:
        masthead = self._masthead._replace(tagline=(Span(tagline),))
        return masthead_slice(masthead, self._theme, self._width, self._icons, scale=0.55)

    def _name_line(self) -> Slice:
        theme, steps = self._theme, list[Step]()
        font = theme.family.font("bold")
        for key, start, end in (("name", 0, 0.55), ("class", 0.57, 0.75), ("date", 0.77, 1)):
            left, text = start * self._width, self._words[key]
            line = left + font.width(text) * 11 + 4
            steps += [label(text, (left, 10), 11, theme.ink, font=font)]
            steps += [self._rule(line, 11.5, end * self._width - line)]
        return Slice(12, steps, gap=7 * MM, stretch=2 * MM)

    def _rule(self, x: float, y: float, width: float) -> Shape:
        return Shape(rectangle(Box(x, y - 0.5, width, 0.5)), GREY)

    def _text(self, text: str | Sequence[Span], width: float, scale: float = 1, **style: Any) -> list[Slice]:
        spans = [Span(text)] if isinstance(text, str) else text
        return text_slices(spans, self._theme.style(scale, **style), width, self._icons)

    def _task(self, number: int, key: str) -> list[Slice]:
        theme, em = self._theme, self._theme.size
        disc = Box(0, 0, 1.6 * em, 1.6 * em)
        font, at = theme.family.font("black"), (0.8 * em, 1.14 * em)
        badge: list[Step] = [
            Shape(ellipse(disc), theme.tint if theme.ink_saver else theme.color),
            label(str(number), at, 1.1 * em, theme.on_ground, "center", font),
        ]
        title = self._text(self._words[key], self._width - 2.1 * em, 1.2, weight="extrabold", color=theme.ink)
        rule = Slice(1.5, [Shape(rectangle(Box(0, 0, self._width, 1.2)), theme.color)], gap=0.3 * em)
        return [*opened(_row((0, [Slice(disc.height, badge)]), (2.1 * em, title)), 0, 1.3 * em, em), rule]

    def _mark(self, text: str) -> list[Slice]:
        return self._text(text, 3 * self._theme.size, weight="extrabold", color=self._theme.ink)

    def _gap_fill(self, sheet: Worksheet) -> list[Slice]:
        if not sheet.gaps:
            return []
        theme, em = self._theme, self._theme.size
        font, indent = theme.family.font("regular"), 1.6 * em
        # Handwriting is about twice as wide as print.
        blank = min(0.3 * self._width, max(_BLANK_WIDTH, *(1.7 * em * font.width(w) for w in sheet.bank)))
        line = Span("_" * round(blank / em / (font.width("_" * 10) / 10)))
        divide = self._width * (0.62 if any(gap.hint for gap in sheet.gaps) else 1)
        slices = [*self._task(1, "fill"), *self._bank(sheet.bank)]
        for number, gap in enumerate(sheet.gaps, 1):
            phrase = self._text(_spans(gap, [line] * len(gap.words)), divide - indent - _GUTTER / 2)
            cells = [(0, self._mark(f"{number}.")), (indent, phrase)]
            if gap.hint:
                hint = self._text(gap.hint, self._width - divide, 0.85, italic=True, color=GREY, leading=1.05)
                cells += [(divide, _lowered(hint, 0.24 * em if len(hint) <= len(phrase) else -0.2 * em))]
            slices += opened(_row(*cells), 0, 0.65 * em, 0.6 * em)
        return slices

    def _bank(self, words: Sequence[str]) -> list[Slice]:
        theme, em = self._theme, self._theme.size
        spaced = f"{_SPACE * 2}·{_SPACE} ".join(words)
        lines = self._text(spaced, self._width - 2 * em, weight="bold", color=theme.ink, align=0.5)
        if len(lines) > 3:
            return lines
        box = Box(0, 0, self._width, height_of(lines) + 0.8 * em)
        return [Slice(box.height, [theme.panel(box), *stacked(lines, em, 0.4 * em)], gap=0.6 * em)]

    def _matching(self, sheet: Worksheet, number: int) -> list[Slice]:
        if not sheet.pairs:
            return []
        theme, em = self._theme, self._theme.size
        indent, middle, more = 1.6 * em, self._width / 2, " …" * sheet.by_halves
        square = rectangle(Box(0, -0.1 * em, 1.5 * em, 1.45 * em), 2.5)
        box = Slice(1.24 * em, [Shape(square, WHITE, Stroke(theme.color, 0.9))])
        slices = self._task(number, "join" if sheet.by_halves else "match")
        for index, (pair, answer) in enumerate(zip(sheet.pairs, sheet.answers, strict=True)):
            row = _row(
                (0, self._mark(f"{index + 1}.")),
                (indent, [box]),
                (indent + 2.1 * em, self._text(pair.left + more, middle - indent - 2.1 * em - _GUTTER / 2)),
                (middle, self._mark(_letter(index))),
                (middle + indent, self._text(more[::-1] + answer, middle - indent)),
            )
            slices += opened(row, 0, 0.55 * em, 0.5 * em)
        return slices

    def _key(self, sheet: Worksheet, number: int) -> list[Slice]:
        theme, em = self._theme, self._theme.size
        width, indent = (self._width - _GUTTER) / 2, 1.6 * em
        filled = [_spans(gap, [Span(word, bold=True) for word in gap.words]) for gap in sheet.gaps]
        letters = (" / ".join(map(_letter, pair.right)) for pair in sheet.pairs)
        matched = [(letter, [Span(pair.whole)]) for letter, pair in zip(letters, sheet.pairs, strict=True)]
        columns: list[_Cell] = []
        for answers in filter(None, ([("", spans) for spans in filled], matched)):
            task = f"{self._words['task']} {len(columns) + 1}"
            lines = self._text(task, width, italic=True, weight="medium", color=GREY)
            font = theme.family.font("bold")
            start = indent + max(font.width(f"{letter}   ") * em if letter else 0 for letter, _ in answers)
            for place, (letter, spans) in enumerate(answers, 1):
                marks = [(0, self._mark(f"{place}.")), (indent, self._text(letter, width, weight="bold"))]
                lines += _row(*marks[: 1 + bool(letter)], (start, self._text(spans, width - start)))
            columns.append((len(columns) * (width + _GUTTER), lines))
        title = f"{self._words['worksheet']} {number}"
        head = self._text(title, self._width, 1.3, weight="extrabold", color=theme.ink)
        rule = Slice(3.5, [Shape(rectangle(Box(0, 0, self._width, 0.6)), SILVER)])
        return [*opened(head, 0, 1.1 * em, 0.8 * em), rule, *_row(*columns)]


def _letter(index: int) -> str:
    return chr(ord("A") + index)


def _spans(gap: Gap, fillings: Sequence[Span]) -> list[Span]:
    pieces = zip_longest(map(Span, gap.around), fillings)
    return [span for pair in pieces for span in pair if span and span.text]


def _lowered(lines: list[Slice], by: float) -> list[Slice]:
    return [each._replace(steps=[moved(each.steps, 0, by)]) for each in lines]


def _row(*cells: _Cell) -> list[Slice]:
    """The cells side by side, in as many slices as the longest has lines."""
    steps = [step for x, lines in cells for step in stacked(indented(lines, x))]
    height = max(height_of(lines) for _, lines in cells)
    if max(len(lines) for _, lines in cells) <= _WHOLE_LINES:
        return [Slice(height, steps)]
    levels = zip_longest(*(indented(lines, x) for x, lines in cells), fillvalue=Slice(0, ()))
    return [
        Slice(max(each.height for each in level), [step for each in level for step in each.steps])
        for level in levels
    ]
