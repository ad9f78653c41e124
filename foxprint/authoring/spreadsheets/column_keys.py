"""What a column means to a deck: by --column, by its heading, and by its values."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from foxprint.authoring.spreadsheets.cells import HEADER_SEARCH, Grid, Line, loosely
from foxprint.model.contracts.authoring import Sheets
from foxprint.model.contracts.sheet import Cell, CellFault, Column, column_letters
from foxprint.model.deck import Deck
from foxprint.model.document import strings_in
from foxprint.model.problem import CallError
from foxprint.model.wording import shortened, suggest


class ColumnKeys:
    def __init__(
        self, deck: Deck, sheets: Sheets, given: Sequence[tuple[str, str]], skipped: Sequence[str] = ()
    ) -> None:
        self.deck, self.sheets = deck, sheets
        self._known = lru_cache(maxsize=4096)(sheets.known_columns(deck))
        self.skipped = {loosely(heading): heading for heading in skipped}
        self.typed = {loosely(heading): heading for _, heading in given}
        self.given = {loosely(heading): self._given_key(key) for key, heading in given}
        if len(set(self.given.values())) < len(given):
            raise CallError("--column names a key or a heading twice")

    def _given_key(self, name: str) -> str:
        if key := self._known(name) or self.sheets.other_column(name):
            return key
        raise CallError(f"--column takes KEY=HEADING, and `{name}` is no key: {self.sheets.header_help}")

    def known(self, heading: str) -> str | None:
        return (self.given and self.given.get(loosely(heading))) or self._known(heading)

    def key(self, heading: str) -> str | None:
        return self.known(heading) or self.sheets.other_column(heading)

    def is_skipped(self, heading: str) -> bool:
        return loosely(heading) in self.skipped

    def has_field(self, key: str) -> bool:
        return self._known(key) is not None

    def headed(self, grids: Sequence[Grid]) -> list[Grid]:
        """Where --column gives letters, not headings, the sheets have no header and get one."""
        tops = [line for grid in grids for line in grid.lines[:HEADER_SEARCH]]
        typed = self.typed | self.skipped
        lacking = typed.keys() - {loosely(cell.text) for line in tops for cell in line.cells}
        if lacking & self.typed.keys() and all(
            re.fullmatch("[A-Z]{1,2}", heading) for heading in self.typed.values()
        ):
            return [self._lettered(grid) if grid.lines else grid for grid in grids]
        for heading in sorted(lacking):
            widest = max(tops[:5], key=lambda line: len(line.cells), default=Line([]))
            headings = [shortened(cell.text) for cell in widest.cells[:20]]
            help = suggest(typed[heading], headings) if headings else "the sheet is empty"
            raise CallError(f"no column has the heading `{typed[heading]}`: {help}")
        return list(grids)

    def _lettered(self, grid: Grid) -> Grid:
        lines = grid.lines[grid.has_header :]
        filled = sorted({cell.column for line in lines for cell in line.cells})
        row = lines[0].whole.row
        header = [Cell(column_letters(n), row, n, grid.name) for n in filled]
        for heading in sorted(set(self.typed.values()) - {cell.text for cell in header}):
            raise CallError(f"column {heading} is empty, and no column has that heading")
        named = [cell for cell in header if cell.text in self.typed.values()]
        return grid._replace(lines=[Line(named), *lines], has_header=True)

    def settled(
        self, headings: Sequence[Cell], under: Mapping[int, Sequence[Cell]]
    ) -> tuple[list[Column], list[CellFault]]:
        columns = []
        taken = {self.given.get(loosely(heading.text)) for heading in headings}
        for heading in headings:
            key, is_given = self.key(heading.text), loosely(heading.text) in self.given
            if key in taken and not is_given:  # --column has given its key to another
                key = other if (other := self.sheets.other_column(heading.text)) not in taken else None
            columns.append(Column(key, heading, under[heading.column], is_given))
        return self.sheets.settle(self.deck, columns)

    def as_in_deck(self, cell: Cell) -> Cell:
        """What looks like an escape stays where the deck has it so: importing an export changes nothing."""
        return cell._replace(text=cell.typed, spans=()) if cell.typed and cell.typed in self._texts else cell

    @cached_property
    def _texts(self) -> set[str]:
        return {text for card in self.deck.cards for text in strings_in([card.category, card.source.data])}
