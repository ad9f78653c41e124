"""One sheet's lines to rows under their header."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from foxprint.authoring.spreadsheets.cells import Grid, Line
from foxprint.authoring.spreadsheets.column_keys import ColumnKeys
from foxprint.authoring.spreadsheets.headers import NUMBER, Header
from foxprint.authoring.spreadsheets.no_cards import card_lines
from foxprint.model.contracts.sheet import Cell, CellFault, Column, Row, column_letters, row_list
from foxprint.model.wording import shortened

_MOST_TITLE_ROWS = 3
_TURNED = "the spreadsheet has turned this cell into a date or a time"
_STAY_TEXT = "type it again with an apostrophe before it, like '3/4, so that it stays text"
_WITHOUT_DAY_OR_YEAR = re.compile(r"\d\d?(?:[-/]|\. ?)(?:\w{3}|\d\d?\.?)|[^\W\d]{3}[- ]\d\d")
_MERGED = "the cell is merged over several columns, and counts for the first", "unmerge it, and fill in each"


class SheetRows:
    def __init__(self, grid: Grid, header: Header, keys: ColumnKeys) -> None:
        self.grid, self.header, self.keys = grid, header, keys
        self.line = grid.lines[header.position]
        self.faults: list[CellFault] = [*grid.faults, *self._left_above()]
        self.rows: list[Row] = []
        lines = list(self._body())
        if not keys.sheets.needed_column:
            lines = card_lines(lines, self.line, self.headings, self.faults)
            self._head_first_column(lines)
        self.columns = self._columns(lines)
        self._fill(lines)

    @cached_property
    def headings(self) -> dict[int, str | None]:
        """The key that each column's heading gives it, before its values have a say."""
        return {cell.column: self.keys.key(cell.text) for cell in self.line.cells}

    def _left_above(self) -> Iterator[CellFault]:
        """Only a title goes unsaid: a sorted list may have its header in the middle."""
        above, needed = self.grid.lines[: self.header.position], self.keys.sheets.needed_column
        for index, line in enumerate(above[:-1]):
            known = {self.keys.known(cell.text) for cell in line.cells} - {None}
            # A title may be a single heading's word, with a note or two below it.
            is_header = len(known) > 1 or len(above) - index > _MOST_TITLE_ROWS
            if (needed in known if needed else known) and is_header:
                yield _second_header(line, self.line)
                return
        if len(above) > 1 or (above and len(above[0].cells) > 1):
            message = f"what stands above the header in row {self.line.whole.row} is left out"
            help = "if these are cards, move the header to the top"
            yield CellFault(tuple(line.whole for line in above), "above-header", message, help, "warning")
        if not self.header.is_sure:
            found = ", ".join(f"`{shortened(cell.text, 30)}`" for cell in self.line.cells[:6])
            help = "if it is a card, put a row of headings above it"
            yield CellFault(
                (self.line.whole,), "missing-header", f"{found} is taken for the header", help, "warning"
            )

    def _body(self) -> Iterator[Line]:
        """A header may come again, as on each page of a printed list."""
        named = set(self.headings.values()) - {None}
        for line in self.grid.lines[self.header.position + 1 :]:
            keys: list[str | None] = []
            if any(self.keys.key(cell.text) in named for cell in line.cells[:2]):  # spares most the look-ups
                keys = [self.keys.key(cell.text) for cell in line.cells]
            if self.grid.has_header or len(named & set(keys)) <= max(1, len(line.cells) / 2):
                yield line
            elif any(self.headings.get(c.column, "") != key for c, key in zip(line.cells, keys, strict=True)):
                self.faults.append(_second_header(self.line, line))
                return

    def _head_first_column(self, lines: Sequence[Line]) -> None:
        """People leave a table's corner empty, above the names."""
        first, key = self.line.cells[0].column - 1, self.keys.key("name")
        names = [line.cells[0].text for line in lines if line.cells[0].column == first]
        is_named = any(self.keys.known(cell.text) in (key, "card") for cell in self.line.cells)
        if not is_named and len(set(names)) == len(lines) > 1 and not any(map(NUMBER.fullmatch, names)):
            heading = Cell("name", self.line.whole.row, first, self.grid.name)
            self.line, self.headings[first] = self.line._replace(cells=[heading, *self.line.cells]), key
            message, help = (
                "the column has no heading, and is taken for the names",
                "if they are none, give it one",
            )
            self._warn(heading, "unknown-column", message, help)

    def _columns(self, lines: Sequence[Line]) -> list[Column]:
        under: dict[int, list[Cell]] = {column: [] for column in self.headings}
        for line in lines:
            for cell in line.cells:
                if cell.column in under:
                    under[cell.column].append(self.keys.as_in_deck(cell))
                else:
                    self.faults.append(_stray(cell, line, self.line))
        headings = [cell for cell in self.line.cells if not self.keys.is_skipped(cell.text)]
        columns, faults = self.keys.settled(headings, under)
        self.faults += faults
        columns = list(self._numbered(columns))
        first: dict[str, Cell] = {}
        for key, heading, cells, _ in columns:
            if key is None:
                message = f"the column `{shortened(heading.text)}` is left out"
                self._warn(heading, "unknown-column", message, self.keys.sheets.header_help)
            elif heading.flaw:
                self.faults.append(CellFault((heading,), "invalid-cell", *heading.flaw))
            elif (earlier := first.setdefault(key, heading)) is not heading:
                message = f"`{heading.text}` means the same as `{earlier.text}` in column "
                message += column_letters(earlier.column)
                is_same = heading.text.casefold() == earlier.text.casefold()
                help = "rename or delete one" + ("" if is_same else ", or name one with --skip-column")
                self.faults.append(CellFault((heading,), "duplicate-column", message, help))
            elif cells and key != "card" and any(heading.column in each for each in self.grid.hidden_columns):
                message = f"the column `{shortened(heading.text)}` is hidden, and is read all the same"
                self._warn(heading, "cell-format", message, "delete it if it doesn't belong on the cards")
        return [column for column in columns if column.key and first.get(column.key) is column.heading]

    def _numbered(self, columns: Sequence[Column]) -> Iterator[Column]:
        """`Icon, Icon` are two fields, unless the deck has just one of that name: which is it then?"""
        taken, seen = {column.key for column in columns}, Counter[str | None]()
        for column in columns:
            seen[column.key] += 1
            if column.key and seen[column.key] > 1 and not self.keys.sheets.needed_column:
                key = f"{column.key}_{seen[column.key]}"
                is_own = self.keys.sheets.other_column(column.key) != column.key  # like `count`
                is_known = self.keys.has_field(key)
                if not (is_own or key in taken) and (is_known or not self.keys.has_field(column.key)):
                    column = column._replace(key=key)
                    if column.cells and not is_known:
                        message = f"a column before it has this name, so it becomes `{key.partition('.')[2]}`"
                        self._warn(
                            column.heading, "duplicate-column", message, "give it a heading of its own"
                        )
            yield column

    def _fill(self, lines: Sequence[Line]) -> None:
        places = {str(column.key): column.heading.column for column in self.columns}
        by_row: dict[int, dict[str, Cell]] = {line.whole.row: {} for line in lines}
        for column in self.columns:
            dates = sum(cell.is_date for cell in column.cells)
            for cell in column.cells:
                cell = self._judged(cell, places, is_among_dates=2 * dates > len(column.cells))
                by_row[cell.row][str(column.key)] = cell
                if cell.flaw:
                    self.faults.append(CellFault((cell,), "invalid-cell", *cell.flaw))
                elif cell.doubt:
                    self._warn(cell, "cell-format", *cell.doubt)
        self.rows = [Row(number, self.grid.name, cells, places) for number, cells in by_row.items() if cells]

    def _judged(self, cell: Cell, places: Mapping[str, int], *, is_among_dates: bool) -> Cell:
        """Spreadsheets make a date of `3/4` and `1-2`, which then looks like `4-Mar`."""
        if cell.is_date:
            is_clipped = bool(_WITHOUT_DAY_OR_YEAR.fullmatch(cell.text))
            if self.keys.sheets.needed_column or (is_clipped and not is_among_dates):
                return cell._replace(flaw=(_TURNED, _STAY_TEXT))
            if is_clipped or not is_among_dates:
                message = "this is a date or a time, which the spreadsheet may have made of something else"
                return cell._replace(doubt=(message, f"if so, {_STAY_TEXT}"))
        if cell.width > 1 and any(0 < column - cell.column < cell.width for column in places.values()):
            return cell._replace(doubt=cell.doubt or _MERGED)
        return cell

    def _warn(self, cell: Cell, rule: str, message: str, help: str) -> None:
        self.faults.append(CellFault((cell,), rule, message, help, "warning"))


def _second_header(first: Line, second: Line) -> CellFault:
    rows = row_list(range(first.whole.row, min(second.whole.row, first.whole.row + 2**20)))
    message = f"this header starts a second table, with other columns than the one in {rows}"
    help = "put all rows under one header, or each table on a sheet or in a file of its own"
    return CellFault((second.whole,), "second-header", message, help)


def _stray(cell: Cell, line: Line, header: Line) -> CellFault:
    if line.width > header.width > 0:
        help = 'put a text that holds the separator in "quotes", or give the column a heading'
        return CellFault((cell,), "sheet-syntax", "the row has more cells than the header", help)
    message, help = "the column has no heading and is left out", "give it one if it belongs on the cards"
    return CellFault((cell,), "unknown-column", message, help, "warning")
