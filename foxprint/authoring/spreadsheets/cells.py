"""What the CSV and the XLSX reader share."""

import re
from typing import NamedTuple

from foxprint.model import limits
from foxprint.model.contracts.table import Cell
from foxprint.source.files.decoding import clean

HEADER_SEARCH = 50  # how many filled rows may stand above the header
# An apostrophe keeps a spreadsheet from running a CSV file's text as a formula, and stays when that is
# saved as a workbook. A text that starts like a guarded one gets another, so reading always takes one off.
GUARDED = re.compile(r"'+[=+\-@#]")
_LINE_END = re.compile("\r\n?|\x0b")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


class Line(NamedTuple):
    """A row before its header is known."""

    cells: list[Cell]  # the filled ones; never none
    width: int = 0  # in a CSV file, how many cells it has with the empty ones


def text_cell(text: str, row: int, column: int, sheet: str = "") -> Cell:
    text = clean(_LINE_END.sub("\n", text))
    flaw = None
    if len(text) > limits.TEXT_LENGTH:
        flaw = limits.TOO_LONG, "shorten it"
    elif control := _CONTROL.search(text):
        flaw = f"the cell holds the unprintable character U+{ord(control[0]):04X}", "type its text again"
    return Cell(text, row, column, sheet, flaw=flaw)


def unguarded(cell: Cell) -> Cell:
    return cell._replace(text=cell.text[1:]) if GUARDED.match(cell.text) else cell


def error_flaw(text: str) -> tuple[str, str]:
    help = "mend its formula; if it is meant as text that starts with =, + or -, type an apostrophe before it"
    return f"the cell shows the spreadsheet error {text}", help
