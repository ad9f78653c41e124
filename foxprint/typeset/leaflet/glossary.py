"""Terms with their meanings, in narrow columns by their key words. The work is linear in their number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from foxprint.language import Language
from foxprint.language.words import words_in
from foxprint.model.contracts.leaflet import Entry
from foxprint.model.text import Span
from foxprint.model.units import MM, Size
from foxprint.typeset.drawing import label, rectangle
from foxprint.typeset.leaflet.blocks import Masthead
from foxprint.typeset.leaflet.furniture import FOOT_HEIGHT, foot, masthead_slice
from foxprint.typeset.leaflet.pages import text_area
from foxprint.typeset.leaflet.slices import BETWEEN_BLOCKS, STRANDING, Slice, broken, height_of, stacked
from foxprint.typeset.leaflet.theme import GREY, SILVER, Theme
from foxprint.typeset.steps import Box, Shape, Step
from foxprint.typeset.text.paragraphs import IconFinder, Line, Paragraph, Style

_NARROWEST, _GUTTER, _HEAD_HEIGHT = 55 * MM, 5 * MM, 8 * MM
_TERM, _MEANING = (
    Style(8.25, 8.25, leading=1.12),
    Style(8.25, 8.25, italic=True, color=GREY, leading=1.12),
)
_LINE, _ID_SIZE, _ENTRY_GAP = _TERM.size * _TERM.leading, 7, 2.9
_MOST_SPARED = 0.06  # of a column
_WHOLE_LINES = 20  # a longer entry may run on in the next column


class _Piece(NamedTuple):
    slice: Slice
    key: str  # for the running head


class Glossary:
    def __init__(
        self,
        entries: Sequence[Entry],
        masthead: Masthead,
        theme: Theme,
        paper: Size,
        icons: IconFinder,
        language: Language,
    ) -> None:
        self._language = language
        self._theme, self._icons, self._area = theme, icons, text_area(paper)
        self._count = int((self._area.width + _GUTTER) / (_NARROWEST + _GUTTER))
        self._width = (self._area.width + _GUTTER) / self._count - _GUTTER
        self._term, self._meaning = (replace(style, family=theme.family) for style in (_TERM, _MEANING))
        self._label = replace(self._term, size=_ID_SIZE, weight="medium", color=theme.ink, align=1)
        self._title = masthead.title
        self._masthead = masthead_slice(masthead, theme, self._area.width, icons, scale=0.62)
        pieces = list(self._pieces(entries))
        self._pages = self._evenly_paginated(pieces)

    def __len__(self) -> int:
        return len(self._pages)

    def pages(self, note: str) -> Iterator[list[Step]]:
        area = self._area
        for index, columns in enumerate(self._pages):
            steps = self._running_head(columns) if index else stacked([self._masthead], area.x, area.y)
            room = self._room(index)
            for place, column in enumerate(columns):
                slices = [piece.slice for piece in column]
                stretch = sum(each.stretch for each in slices[1:])
                share = (room - height_of(slices)) / stretch if stretch and index + 1 < len(self) else 0
                x, y = area.x + place * (self._width + _GUTTER), area.bottom - FOOT_HEIGHT - room
                steps += stacked(slices, x, y, share := min(share, 1))
                if place:
                    steps.append(
                        Shape(
                            rectangle(Box(x - _GUTTER / 2, y, 0.4, height_of(slices) + stretch * share)),
                            SILVER,
                        )
                    )
            yield [*steps, *foot(area, self._title, note, index + 1, len(self), self._theme)]

    def _room(self, page: int) -> float:
        return self._area.height - FOOT_HEIGHT - (_HEAD_HEIGHT if page else self._masthead.height + 4 * MM)

    def _running_head(self, columns: list[list[_Piece]]) -> list[Step]:
        """The page's first and last key word."""
        area, font, ink = self._area, self._theme.family.font("bold"), self._theme.ink
        first, last = (
            font.clipped(piece.key, area.width * 0.47 / 10) for piece in (columns[0][0], columns[-1][-1])
        )
        return [
            label(first, (area.x, area.y + 9), 10, ink, font=font),
            label(last, (area.right, area.y + 9), 10, ink, "right", font),
            Shape(rectangle(Box(area.x, area.y + 13.5, area.width, 1.2)), self._theme.color),
        ]

    def _pieces(self, entries: Sequence[Entry]) -> Iterator[_Piece]:
        language, letter = self._language, ""
        filed = [(entry, *self._parted(str(entry.term))) for entry in entries]
        filed.sort(key=lambda each: (language.sort_key(each[2])[0], language.sort_key(each[0].term)))
        for entry, before, key, after in filed:
            spans = [span for span in (Span(before), Span(key, bold=True), Span(after)) if span.text]
            first, *rest = self._entry(entry, spans)
            if language.initial(key) != letter:
                yield _Piece(self._letter(letter := language.initial(key)), key)
                first = first._replace(cost=STRANDING)
            yield from (_Piece(each, key) for each in (first, *rest))

    def _parted(self, term: str) -> tuple[str, str, str]:
        """Its key word, with what stands before and after it."""
        if not (words := list(words_in(term))):
            return "", term, ""
        key = self._language.key_word(words)
        return term[: key.start], key.typed, term[key.end :]

    def _letter(self, letter: str) -> Slice:
        theme, font = self._theme, self._theme.family.font("black")
        tab = Box(0, 0, max(15, font.width(letter) * 11 + 7), 15)
        steps: list[Step] = [
            Shape(rectangle(Box(tab.right + 3, 7.2, self._width - tab.right - 3, 0.6)), SILVER),
            Shape(rectangle(tab, 3), theme.tint if theme.ink_saver else theme.color),
            label(letter, (tab.width / 2, 11), 11, theme.on_ground, "center", font),
        ]
        return Slice(tab.height + 1, steps, BETWEEN_BLOCKS, gap=7, stretch=6)

    def _entry(self, entry: Entry, spans: Sequence[Span]) -> list[Slice]:
        """The term, with the card's id at the right; below it the meaning."""
        width = self._width
        mark, mark_lines = broken([Span(entry.card)], self._label, width * 0.4, self._icons)
        beside = width - max(map(mark.width, mark_lines)) * _ID_SIZE - 4
        term, lines = broken(spans, self._term, beside, self._icons)
        rows: list[tuple[Paragraph, Line]] = [(term, line) for line in lines]
        rows += [(term, (0, 0))] * (len(mark_lines) - len(lines))
        if entry.meaning:
            meaning, lines = broken(entry.meaning.spans, self._meaning, width, self._icons)
            rows += [(meaning, line) for line in lines]
        drawn = [
            paragraph.steps([line], _TERM.size, 0, index % _WHOLE_LINES * _LINE, width)
            for index, (paragraph, line) in enumerate(rows)
        ]
        for index, line in enumerate(mark_lines):
            drawn[index] += mark.steps([line], _ID_SIZE, 0, index % _WHOLE_LINES * _LINE + 1.05, width)
        parts = [drawn[start : start + _WHOLE_LINES] for start in range(0, len(drawn), _WHOLE_LINES)]
        slices = [
            Slice(len(part) * _LINE, [step for row in part for step in row], BETWEEN_BLOCKS) for part in parts
        ]
        return [slices[0]._replace(gap=_ENTRY_GAP, stretch=2.4), *slices[1:]]

    def _evenly_paginated(self, pieces: list[_Piece]) -> list[list[list[_Piece]]]:
        """Shares out what the last page would leave empty, as far as the gaps between entries can take it."""
        pages = list(self._paginated(pieces, 0))
        room = self._room(len(pages) - 1)
        empty = room - height_of([piece.slice for piece in pages[-1][0]])
        looser = list(self._paginated(pieces, min(0.9 * empty / len(pages), _MOST_SPARED * room)))
        return looser if len(looser) == len(pages) else pages

    def _paginated(self, pieces: list[_Piece], spared: float) -> Iterator[list[list[_Piece]]]:
        start = page = 0
        while start < len(pieces):
            room = self._room(page) - spared
            cuts = self._cuts(pieces, start, room)
            while cuts[-1] == len(pieces) and room > _LINE:  # the last page's columns end level
                room -= _LINE / 2
                if (lower := self._cuts(pieces, start, room))[-1] < len(pieces):
                    break
                cuts = lower
            yield [pieces[top:end] for top, end in zip([start, *cuts], cuts, strict=False) if top < end]
            start, page = cuts[-1], page + 1

    def _cuts(self, pieces: list[_Piece], start: int, room: float) -> list[int]:
        cuts = []
        for _ in range(self._count):
            end, used = start, 0.0
            while end < len(pieces):
                each = pieces[end].slice
                if (used := used + each.height + (each.gap if end > start else 0)) > room:
                    break
                end += 1
            if start < end < len(pieces) and pieces[end].slice.cost == STRANDING:
                end -= 1
            cuts.append(start := end)
        return cuts
