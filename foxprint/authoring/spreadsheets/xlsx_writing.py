"""Rows to a workbook that is ready to be filled in."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from foxprint.authoring.spreadsheets.cells import BASELINE_SHEET, GUARDED
from foxprint.model.contracts.sheet import Value, column_letters

_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_WIDTHS = (10, 50)
_TEXT_FORMAT = "@"
_WRAPPED = Alignment(wrap_text=True, vertical="top")


def xlsx_bytes(
    rows: Sequence[Sequence[Value]],
    choices: Mapping[str, Sequence[str]],
    notes: Sequence[str] = (),
    baseline: Sequence[str] = (),
) -> bytes:
    """The first row is the header. `choices` gives columns a drop-down list; `notes` go on a second sheet."""
    book = Workbook()
    sheet: Any = book.active
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value != "":
                _put(sheet.cell(number, column), value)
    for column, values in enumerate(zip(*rows, strict=True), 1):
        _dress_column(sheet, column_letters(column), values, choices.get(str(values[0]), ()))
    if notes:
        page = book.create_sheet("Help")
        page.column_dimensions["A"].width = 110
        for number, note in enumerate(notes, 1):
            _put(page.cell(number, 1), note)
    if baseline:
        hidden = book.create_sheet(BASELINE_SHEET)
        hidden.sheet_state = "hidden"
        for text in baseline:
            hidden.append([text])
    out = io.BytesIO()
    _Writer(book, ZipFile(out, "w", ZIP_DEFLATED)).save()
    return out.getvalue()


class _Writer(ExcelWriter):
    """openpyxl's own puts each sheet into a temporary file, and fails messily where there is no room."""

    def write_worksheet(self, ws: Any) -> None:
        out = io.BytesIO()
        ws._drawing = SpreadsheetDrawing()
        writer: Any = WorksheetWriter(ws, out)
        writer.write()
        ws._rels = writer._rels
        self._archive.writestr(ws.path[1:], out.getvalue())  # type: ignore[attr-defined]
        self.manifest.append(ws)


def _put(cell: Any, value: Value) -> None:
    if isinstance(value, str) and GUARDED.match(value):
        value = f"'{value}"
    cell.value = _LOOKS_ESCAPED.sub("_x005F_", value) if isinstance(value, str) else value
    cell.alignment = _WRAPPED
    if isinstance(value, str):
        cell.data_type = "s"  # openpyxl takes a leading = for a formula
        cell.quotePrefix = value.startswith(("=", "+", "-", "@"))  # and so would Excel, after an edit


def _dress_column(sheet: Any, letters: str, values: Sequence[Value], choices: Sequence[str]) -> None:
    heading, column = sheet[f"{letters}1"], sheet.column_dimensions[letters]
    heading.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
    heading.fill = PatternFill("solid", fgColor="B5482A")
    column.width = min(max(_WIDTHS[0], *(len(str(value)) + 2 for value in values)), _WIDTHS[1])
    if all(isinstance(value, str) for value in values):  # so that a new `1-2` does not become a date
        column.number_format = _TEXT_FORMAT
    if choices:
        validation = DataValidation(type="list", formula1=f'"{",".join(choices)}"', allow_blank=True)
        validation.add(f"{letters}2:{letters}1048576")
        sheet.add_data_validation(validation)
