"""A spreadsheet's cells and rows, and what is wrong with them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from foxprint.model.problem import Severity
from foxprint.model.text import Span

Value = str | int | float | bool


IGNORE = "card.ignore"  # the heading and key of the rules that a card is excused from


class Cell(NamedTuple):
    text: str
    row: int  # from 1, as the spreadsheet counts
    column: int  # from 1; 0 where the sheet has no such column
    sheet: str = ""
    spans: tuple[Span, ...] = ()  # only where a part of the text is formatted
    flaw: tuple[str, str] | None = None  # why its text can't be trusted, and how to mend that
    doubt: tuple[str, str] | None = None  # why it may not be what its author saw or meant, likewise
    typed: str = ""  # the text as it was, where another tool's escapes were resolved
    is_date: bool = False
    width: int = 1  # how many columns it is merged over


class Column(NamedTuple):
    key: str | None  # None if it is left out
    heading: Cell
    cells: Sequence[Cell]  # the filled ones
    is_given: bool = False  # by --column


class Row(NamedTuple):
    number: int
    sheet: str
    cells: Mapping[str, Cell]  # the filled ones, by their column's key
    columns: Mapping[str, int]  # all that the sheet has

    def cell(self, key: str) -> Cell:
        return self.cells.get(key) or Cell("", self.number, self.columns.get(key, 0), self.sheet)

    def text(self, key: str) -> str:
        return self.cells[key].text if key in self.cells else ""


class CellFault(NamedTuple):
    cells: tuple[Cell, ...]
    rule: str
    message: str
    help: str
    severity: Severity = "error"


def column_letters(column: int) -> str:
    rest, letter = divmod(column - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + letter)


def row_list(numbers: Iterable[int], most: int = 12) -> str:
    """`row 4`, or `rows 2–7, 9`."""
    ordered = sorted(set(numbers))
    runs: list[list[int]] = []
    for number in ordered:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    named = ", ".join(
        str(first) if first == last else f"{first}{', ' if last == first + 1 else '–'}{last}"
        for first, last in runs[:most]
    )
    others = sum(last - first + 1 for first, last in runs[most:])
    return f"row{'s' * (len(ordered) > 1)} {named}" + (f" and {others:,} more" if others else "")
