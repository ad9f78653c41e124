"""What the readers of all formats share."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from foxprint.model import limits
from foxprint.model.contracts.sheet import Cell, CellFault
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.source.files.decoding import clean

BASELINE_SHEET = "foxprint"  # hidden in an exported workbook
HEADER_SEARCH = 50  # how many filled rows may stand above the header
MOST_ROWS = 4 * limits.CARDS  # no game has cards of that many rows
MOST_COLUMNS = 16_384  # as in a workbook
# An apostrophe keeps a spreadsheet from running a CSV file's text as a formula, and stays when that is
# saved as a workbook. A text that starts like a guarded one gets another, so reading always takes one off.
NEEDS_GUARD = re.compile(r"'*(?:[=+\-@#]|(?:Err|Fehler):\d)")
GUARDED = re.compile("'" + NEEDS_GUARD.pattern)
_LINE_END = re.compile("\r\n?|\x0b")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


class Line(NamedTuple):
    """A row before its header is known."""

    cells: list[Cell]  # the filled ones; never none
    width: int = 0  # in a CSV file, how many cells it has with the empty ones

    @property
    def whole(self) -> Cell:
        """Stands for the row in a fault."""
        return self.cells[0]._replace(column=0)


class Grid(NamedTuple):
    """One sheet's filled rows, as the eye sees them."""

    name: str  # empty in a text file
    lines: Sequence[Line] = ()
    faults: Sequence[CellFault] = ()  # warnings about the whole sheet, such as its hidden rows
    is_hidden: bool = False
    is_read: bool = True  # not if it is hidden, or --sheet names others
    hidden_columns: Sequence[range] = ()  # they are read all the same
    has_header: bool = False  # the file itself says that the first line is one
    remark: str = ""


def text_cell(text: str, row: int, column: int, sheet: str = "") -> Cell:
    text = clean(_LINE_END.sub("\n", text))
    flaw = None
    if len(text) > limits.TEXT_LENGTH:
        flaw = limits.TOO_LONG, "shorten it"
    elif control := _CONTROL.search(text):
        flaw = f"the cell holds the unprintable character U+{ord(control[0]):04X}", "type its text again"
    return Cell(text, row, column, sheet, flaw=flaw)


def loosely(name: str) -> str:
    """Equal for two headings, or names of sheets, that differ only in case and spaces."""
    return " ".join(clean(name).casefold().split())


def unguarded(cell: Cell) -> Cell:
    return cell._replace(text=cell.text[1:]) if GUARDED.match(cell.text) else cell


def error_flaw(text: str) -> tuple[str, str]:
    help = "mend its formula; if it is meant as text that starts with =, + or -, type an apostrophe before it"
    return f"the cell shows the spreadsheet error {text}", help


def too_many_rows(path: Path) -> ContentError:
    message = f"the rows pass the limit of {limits.CARDS:,} cards"
    return ContentError(Problem(Location(path), "limit", message, "split them over several decks"))
