"""Gathers what a workbook stores of a sheet, and gives the cells as the eye sees them."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from foxprint.authoring.spreadsheets.cells import MOST_ROWS, Grid, Line, error_flaw, text_cell, unguarded
from foxprint.authoring.spreadsheets.workbooks.date_formats import is_date_format, shown_date
from foxprint.authoring.spreadsheets.workbooks.number_formats import shown_number
from foxprint.model import limits
from foxprint.model.contracts.sheet import Cell, CellFault
from foxprint.model.text import Span

SAVE_AGAIN = "open it in your spreadsheet program and save it as .xlsx or .csv"
AS_TEXT = "type it as it should print, with an apostrophe before it, like '1 1/2"
_MOST_CELLS = 5_000_000
_MOST_COPIES = 500_000  # a few bytes can ask for billions
_SHIFTED = {
    1: dict(zip("0123456789+-−=()ni ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ ", strict=True)),
    -1: dict(zip("0123456789+-−=() ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ", strict=True)),
}
_SAME_ON_THE_LINE = ("st", "nd", "rd", "th", "e", "er", "re", "®", "™", "*", "°")
_STRUCK_PART = "the letters that are struck out are left out", "delete them, or take the line off them"
_NOT_SHIFTED = "raised or lowered letters print on the line", "type them as characters of their own, like ²"
IsWanted = Callable[[str, bool], bool]  # by a sheet's name, and whether it is hidden


class Refusal(Exception):
    """A rule, a message and the help for the whole workbook."""

    @classmethod
    def locked(cls) -> "Refusal":
        return cls("sheet-syntax", "the workbook is locked with a password", "save a copy without one")


class Font(NamedTuple):
    underline: bool = False
    bold: bool = False
    italic: bool = False
    is_struck: bool = False
    shift: int = 0  # 1 raised, -1 lowered


class Run(NamedTuple):
    text: str
    font: Font


class Book:
    """What the sheets of one workbook share, its limits among it."""

    def __init__(self, is_wanted: IsWanted) -> None:
        self.is_wanted = is_wanted
        self.starts_1904 = False
        self.rows = self.cells = self.copies = 0

    def count(self, rows: int = 0, cells: int = 0, copies: int = 0) -> None:
        self.rows, self.cells, self.copies = self.rows + rows, self.cells + cells, self.copies + copies
        if self.rows > MOST_ROWS or self.cells > _MOST_CELLS or self.copies > _MOST_COPIES:
            message = f"the filled cells pass the limit of {limits.CARDS:,} cards"
            raise Refusal("limit", message, "split them over several decks, or choose a --sheet")


class Page:
    def __init__(self, book: Book, name: str, is_hidden: bool) -> None:
        self.book, self.is_hidden = book, is_hidden
        self.name = "".join(filter(str.isprintable, name)) or "Sheet"
        self.is_read = book.is_wanted(self.name, is_hidden)
        self.rows: dict[int, dict[int, Cell]] = {}
        self.hidden_rows: set[int] = set()  # of the filled ones
        self.hidden_columns: list[range] = []
        self.merged: list[tuple[range, range]] = []  # rows and columns
        self.struck: list[Cell] = []

    def put_text(self, row: int, column: int, runs: Sequence[Run]) -> None:
        kept = [run for run in runs if not run.font.is_struck]
        is_struck = any(run.font.is_struck and run.text.strip() for run in runs)
        if is_struck and not any(run.text.strip() for run in kept):
            self.book.count(cells=1)
            self.struck.append(Cell("", row, column, self.name))
            return
        doubt, spans = _STRUCK_PART if is_struck else None, list[Span]()
        for text, font in kept:
            if font.shift and text.strip() not in _SAME_ON_THE_LINE and len(runs) > 1:
                if set(text) <= _SHIFTED[font.shift].keys():
                    text = "".join(map(_SHIFTED[font.shift].__getitem__, text))
                else:
                    doubt = _NOT_SHIFTED
            if is_struck and (not spans or spans[-1].text.endswith(" ")):
                text = text.lstrip(" ")
            spans.append(Span(text, *font[:3]))
        cell = text_cell("".join(span.text for span in spans), row, column, self.name)
        if len(spans) > 1:
            cleaned = (span._replace(text=text_cell(f"|{span.text}|", 0, 0).text[1:-1]) for span in spans)
            self.put(cell._replace(spans=tuple(cleaned), doubt=doubt))
        else:
            self.put(unguarded(cell._replace(doubt=doubt) if doubt else cell))

    def put_number(self, row: int, column: int, value: float, number_format: str, font: Font) -> None:
        is_date = is_date_format(number_format)
        shown = shown_date(value, number_format, self.book.starts_1904) if is_date else None
        text, doubt = shown or shown_number(value, number_format)
        cell = text_cell(text, row, column, self.name)
        self.put(cell._replace(doubt=(doubt, AS_TEXT) if doubt else None, is_date=is_date), font)

    def put_truth(self, row: int, column: int, value: bool, font: Font) -> None:
        self.put(Cell(str(value).lower(), row, column, self.name), font)

    def put_error(self, row: int, column: int, text: str) -> None:
        cell = text_cell(text or "#N/A", row, column, self.name)
        self.put(cell._replace(flaw=error_flaw(cell.text)))

    def put_unsaved_formula(self, row: int, column: int) -> None:
        flaw = "the cell holds a formula whose result was not saved", SAVE_AGAIN
        self.put(Cell("=", row, column, self.name, flaw=flaw))

    def put(self, cell: Cell, font: Font | None = None) -> None:
        if cell.row < 1 or cell.column < 1:
            raise ValueError("a cell lies outside the sheet")
        if font and font.is_struck:
            self.put_text(cell.row, cell.column, [Run(cell.text, font)])
        elif cell.text:
            # A shared text is stored once, however long it is.
            self.book.count(rows=cell.row not in self.rows, cells=1 + len(cell.text) // 50)
            self.rows.setdefault(cell.row, {})[cell.column] = cell

    def hide_row(self, row: int) -> None:
        if row in self.rows:
            self.hidden_rows.add(row)

    def grid(self) -> Grid:
        self._fill_merged()
        shown = sorted(row for row, cells in self.rows.items() if cells and row not in self.hidden_rows)
        lines = [Line([cell for _, cell in sorted(self.rows[row].items())]) for row in shown]
        return Grid(
            self.name, lines, list(self._left_out()), self.is_hidden, self.is_read, self.hidden_columns
        )

    def _fill_merged(self) -> None:
        """A merged cell counts for each of its rows that has something else; what it covers is unseen."""
        filled = sorted(self.rows)
        spread: list[Cell] = []
        for rows, columns in self.merged:
            first = self.rows.get(rows.start, {}).get(columns.start)
            for row in filled[bisect_left(filled, rows.start) : bisect_right(filled, rows.stop - 1)]:
                self.book.count(copies=1 + len(self.rows[row]) // 50)
                self.rows[row] = {column: c for column, c in self.rows[row].items() if column not in columns}
                spread += [first._replace(row=row, width=len(columns))] if first else []
                if first and row == rows.start:
                    self.rows[row][columns.start] = spread.pop()
        for cell in [cell for cell in spread if self.rows[cell.row]]:
            self.rows[cell.row][cell.column] = cell

    def _left_out(self) -> Iterator[CellFault]:
        if self.hidden_rows:
            cells = tuple(Cell("", row, 0, self.name) for row in self.hidden_rows)
            message, help = (
                "hidden or filtered out, and so left out",
                "to import them, show all rows and save",
            )
            yield CellFault(cells, "left-out", message, help, "warning")
        for cell in self.struck:
            place = cell if cell.row in self.rows else cell._replace(column=0)
            help = "delete it, or take the line off it"
            yield CellFault((place,), "cell-format", "struck out, and so left out", help, "warning")
