"""A workbook's cells, with the formatting inside their texts."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from foxprint.authoring.spreadsheets.cells import Line, error_flaw, text_cell, unguarded
from foxprint.authoring.spreadsheets.number_formats import Shown, shown_number
from foxprint.model import limits
from foxprint.model.contracts.table import Cell
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Span

_ESCAPE = re.compile("_x(00[01][0-9A-F]|005F)_")  # how a workbook stores control characters
_UNCOMPUTED = "uncomputed"
_SAVE_AGAIN = "open it in your spreadsheet program and save it as .xlsx or .csv"


class _Parser(WorkSheetParser):
    """openpyxl's public readers fill in every empty or merged cell, of which a sheet has 17 billion."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell.update(value="=", data_type=_UNCOMPUTED)
        return cell


def read_xlsx(content: bytes, path: Path) -> Iterator[Line]:
    """The filled rows of all visible sheets."""
    try:
        _refuse_unfit(zipfile.ZipFile(io.BytesIO(content)), path)
        with warnings.catch_warnings(action="ignore"):  # about features that openpyxl could not save again
            book = load_workbook(io.BytesIO(content), read_only=True, rich_text=True, keep_links=False)
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    yield from _lines(sheet, book)
    except ContentError:
        raise
    except Exception as error:  # a damaged archive or its XML can fail in openpyxl in any way
        message = "the workbook is damaged and can't be read"
        raise ContentError(Problem(Location(path), "sheet-syntax", message, _SAVE_AGAIN)) from error


def _refuse_unfit(archive: zipfile.ZipFile, path: Path) -> None:
    # zipfile never unpacks more than the size that an entry states.
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_BYTES:
        message = f"unpacked, the workbook is larger than the limit of {limits.UNPACKED_BYTES >> 20} MB"
        raise ContentError(Problem(Location(path), "limit", message, "split it into several files"))
    if not any(name.endswith("workbook.xml") for name in archive.namelist()):
        message = "this is not an .xlsx workbook; .ods, .numbers and .xlsb files can't be read"
        raise ContentError(Problem(Location(path), "sheet-syntax", message, _SAVE_AGAIN))


def _lines(sheet: Any, book: Any) -> Iterator[Line]:
    with sheet._get_source() as source:
        parser = _Parser(
            source, sheet._shared_strings, data_only=True, date_formats=book._date_formats, rich_text=True
        )
        for _, row in parser.parse():
            filled = (ReadOnlyCell(sheet, **stored) for stored in row if stored["value"] is not None)
            if cells := [cell for each in filled if (cell := _cell(each, sheet.title)).text]:
                yield Line(cells)


def _cell(stored: Any, sheet: str) -> Cell:
    value = stored.value
    text, doubt = _shown(stored)
    cell = text_cell(text, stored.row, stored.column, sheet)
    if stored.data_type == _UNCOMPUTED:
        return cell._replace(flaw=("the cell holds a formula whose result was not saved", _SAVE_AGAIN))
    if stored.data_type == "e":
        return cell._replace(flaw=error_flaw(cell.text))
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        help = "type it again with an apostrophe before it, like '3/4, so that it stays text"
        return cell._replace(flaw=("the spreadsheet has turned this cell into a date or a time", help))
    if isinstance(value, CellRichText) and len(value) > 1:
        return cell._replace(spans=tuple(_span(run, stored) for run in value))
    return cell._replace(doubt=doubt) if doubt else unguarded(cell)


def _shown(stored: Any) -> Shown:
    value = stored.value
    if isinstance(value, bool):
        return Shown(str(value).lower())
    if isinstance(value, int | float):
        return shown_number(value, stored.number_format)
    return Shown(_unescaped(str(value)))


def _span(run: Any, stored: Any) -> Span:
    """A run without a font of its own has the cell's."""
    font = stored.font if isinstance(run, str) else run.font
    text = text_cell(f"|{_unescaped(str(run))}|", 0, 0).text[1:-1]  # cleaned, but not trimmed
    return Span(text, font.u not in (None, "none"), bool(font.b), bool(font.i))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
