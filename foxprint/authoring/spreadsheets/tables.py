"""A spreadsheet file to rows under their header, wherever in the file that stands."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby, islice
from pathlib import Path

from foxprint.authoring.spreadsheets.cells import HEADER_SEARCH, Line
from foxprint.authoring.spreadsheets.csv_files import read_csv
from foxprint.model import limits
from foxprint.model.contracts.authoring import Sheets
from foxprint.model.contracts.table import Cell, CellFault, Row, column_letters, row_list
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.wording import shortened
from foxprint.source.files.decoding import read_bytes

_MOST_ROWS = 4 * limits.CARDS  # no game has cards of that many rows
_MOST_TITLE_ROWS = 3
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "this is an old .xls workbook, or one locked with a password",
    b"%PDF": "this is a PDF file, not a spreadsheet",
}
KnownColumn = Callable[[str], str | None]


def read_rows(path: Path, sheets: Sheets, known: KnownColumn) -> tuple[list[Row], list[CellFault]]:
    """The rows of every sheet that has a header, and their faults. Flawed cells count as filled."""
    reader = _Reader(path, sheets, cache(known))
    for _, lines in groupby(_read_lines(path, reader.known), key=lambda line: line.cells[0].sheet):
        reader.sheet(lines)
    if not reader.has_header:
        return [], [reader.missing_header()]
    return reader.rows, reader.faults + [_skipped(lines) for lines in reader.headless if _is_table(lines)]


def _read_lines(path: Path, known: KnownColumn) -> Iterator[Line]:
    """By the content, not the name: people rename files to convert them."""
    content = read_bytes(path)
    for start, message in _OTHER_FORMATS.items():
        if content.startswith(start):
            help = "save the list as .xlsx or .csv, without a password"
            raise ContentError(Problem(Location(path), "sheet-syntax", message, help))
    if not content.startswith(b"PK\x03\x04"):
        return read_csv(content, path, known)
    from foxprint.authoring.spreadsheets.xlsx_reading import read_xlsx

    return read_xlsx(content, path)


class _Reader:
    def __init__(self, path: Path, sheets: Sheets, known: KnownColumn) -> None:
        self.path, self.sheets, self.known = path, sheets, known
        self.rows: list[Row] = []
        self.faults: list[CellFault] = []
        self.headless: list[list[Line]] = []  # the tops of the sheets without a header
        self.has_header = False

    def sheet(self, lines: Iterator[Line]) -> None:
        top = list(islice(lines, HEADER_SEARCH))
        index = max(range(len(top)), key=lambda index: self.header_fit(top[index]))
        header = top[index]
        if not self.header_fit(header)[0]:
            self.headless.append(top)
            return
        self.has_header = True
        self.faults += self.left_above(top[:index], header)
        keys = self.column_keys(header)
        columns = {key: column for column, key in keys.items() if key}
        for line in chain(top[index + 1 :], lines):
            if not self.is_header(line, columns):
                self.row(line, header, keys, columns)
            elif not self.repeats(line, keys):
                self.faults.append(_second_header(header, line))
                return

    def header_fit(self, line: Line) -> tuple[bool, int]:
        keys = {self.known(cell.text) for cell in line.cells} - {None}
        needed = self.sheets.needed_column
        return needed in keys if needed else bool(keys), len(keys)

    def left_above(self, above: Sequence[Line], header: Line) -> Iterator[CellFault]:
        """Only a title goes unsaid: a sorted list may have its header in the middle."""
        for index, line in enumerate(above[:-1]):
            fits, known = self.header_fit(line)
            # A title may be a single heading's word, with a note or two below it.
            if fits and (known > 1 or len(above) - index > _MOST_TITLE_ROWS):
                yield _second_header(line, header)
                return
        if len(above) > 1 or (above and len(above[0].cells) > 1):
            message = f"what stands above the header in row {header.cells[0].row} is left out"
            help = "if these are cards, move the header to the top"
            yield CellFault(tuple(map(_whole_row, above)), "above-header", message, help, "warning")

    def is_header(self, line: Line, columns: dict[str, int]) -> bool:
        """Whether a row below the header names its columns again, as on each page of a printed list."""
        if not any(self.key(cell) in columns for cell in line.cells[:2]):  # spares most rows the look-ups
            return False
        return len(columns.keys() & set(map(self.key, line.cells))) > max(1, len(line.cells) / 2)

    def repeats(self, line: Line, keys: dict[int, str | None]) -> bool:
        """Whether a later header leaves each column's meaning as it is."""
        return all(cell.column in keys and keys[cell.column] == self.key(cell) for cell in line.cells)

    def key(self, heading: Cell) -> str | None:
        return self.known(heading.text) or self.sheets.other_column(heading.text)

    def column_keys(self, header: Line) -> dict[int, str | None]:
        keys: dict[int, str | None] = {}
        first: dict[str, Cell] = {}
        for cell in header.cells:
            key = keys[cell.column] = self.key(cell)
            if key is None:
                message = f"the column `{shortened(cell.text)}` is left out"
                self.faults.append(
                    CellFault((cell,), "unknown-column", message, self.sheets.header_help, "warning")
                )
            elif cell.flaw:
                self.faults.append(CellFault((cell,), "invalid-cell", *cell.flaw))
            elif (earlier := first.setdefault(key, cell)) is not cell:
                message = f"`{cell.text}` means the same as `{earlier.text}` in column "
                message += column_letters(earlier.column)
                self.faults.append(CellFault((cell,), "duplicate-column", message, "rename or delete one"))
                keys[cell.column] = None
        return keys

    def row(self, line: Line, header: Line, keys: dict[int, str | None], columns: dict[str, int]) -> None:
        cells = {key: cell for cell in line.cells if (key := keys.get(cell.column))}
        self.faults += [CellFault((c,), "invalid-cell", *c.flaw) for c in cells.values() if c.flaw]
        self.faults += [_doubted(cell) for cell in cells.values() if cell.doubt]
        self.faults += [_stray(cell, line, header) for cell in line.cells if cell.column not in keys]
        if cells:
            self.rows.append(Row(line.cells[0].row, line.cells[0].sheet, cells, columns))
        if len(self.rows) > _MOST_ROWS:
            message = f"the rows pass the limit of {limits.CARDS:,} cards"
            raise ContentError(
                Problem(Location(self.path), "limit", message, "split them over several decks")
            )

    def missing_header(self) -> CellFault:
        if not self.headless:
            message, help = "the file has no filled cell", "type the cards into it, and save it"
            raise ContentError(Problem(Location(self.path), "missing-header", message, help))
        line = max((line for top in self.headless for line in top[:5]), key=lambda line: len(line.cells))
        found = ", ".join(f"`{shortened(cell.text, 30)}`" for cell in line.cells[:6])
        needed = f"a column `{self.sheets.needed_column}`" if self.sheets.needed_column else "the columns"
        message = f"no header names {needed}; this row has {found}"
        return CellFault((_whole_row(line),), "missing-header", message, self.sheets.header_help)


def _whole_row(line: Line) -> Cell:
    return line.cells[0]._replace(column=0)


def _second_header(first: Line, second: Line) -> CellFault:
    rows = row_list(range(first.cells[0].row, second.cells[0].row))
    message = f"this header starts a second table, with other columns than the one in {rows}"
    help = "put all rows under one header, or each table on a sheet or in a file of its own"
    return CellFault((_whole_row(second),), "second-header", message, help)


def _doubted(cell: Cell) -> CellFault:
    help = "type it as it should print, with an apostrophe before it, like '1 1/2"
    return CellFault((cell,), "cell-format", cell.doubt, help, "warning")


def _stray(cell: Cell, line: Line, header: Line) -> CellFault:
    if line.width > header.width:
        help = 'put a text that holds the separator in "quotes", or give the column a heading'
        return CellFault((cell,), "sheet-syntax", "the row has more cells than the header", help)
    message = "the column has no heading and is left out"
    return CellFault(
        (cell,), "unknown-column", message, "give it a heading if it belongs on the cards", "warning"
    )


def _is_table(lines: Sequence[Line]) -> bool:
    return sum(len(line.cells) > 1 for line in lines) > 2


def _skipped(lines: Sequence[Line]) -> CellFault:
    message, help = "this sheet has no header and is left out", "copy the header to it if it holds cards"
    return CellFault((_whole_row(lines[0]),), "missing-header", message, help, "warning")
