"""The workbooks of Excel 97 to 2003."""

import io
import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from foxprint.authoring.spreadsheets.workbooks.number_formats import built_in_format, shown_text
from foxprint.authoring.spreadsheets.workbooks.pages import Book, Font, Page, Refusal, Run

_ENCRYPTED_XLSX = "EncryptedPackage".encode("utf-16-le")
_FORMULA, _END = 0x06, 0x0A  # kinds of record
_ONLY_ZEROS = "the formulas of this column were all saved as 0", "if they show more, save it as .xlsx or .ods"
_SHIFTS = {1: 1, 2: -1}
_BUILT_IN_DATES = (14, 22)  # xlrd words them as an American sees them


def read_xls(content: bytes, book: Book) -> Iterator[Page]:
    _refuse_circles(content)
    try:
        stored = xlrd.open_workbook(
            file_contents=content,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error) or _ENCRYPTED_XLSX in content:
            raise Refusal.locked() from None
        raise
    book.starts_1904 = bool(stored.datemode)
    for index in range(stored.nsheets):
        sheet = stored.sheet_by_index(index)
        page = Page(book, sheet.name, bool(sheet.visibility))
        if page.is_read:
            _read(sheet, page)
            _doubt_zeros(stored, index, page)
        stored.unload_sheet(index)
        yield page


def _refuse_circles(content: bytes) -> None:
    """xlrd follows a small stream's sectors round and round, until the memory is full."""
    container = CompDoc(content, logfile=io.StringIO())
    for entry in container.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < container.min_size_std_stream:
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("the sectors lead in a circle")
                seen.add(sector)
                sector = container.SSAT[sector]


def _read(sheet: Any, page: Page) -> None:
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                _cell(sheet, row, column, page)
        if row in sheet.rowinfo_map and sheet.rowinfo_map[row].hidden:
            page.hide_row(row + 1)
    page.hidden_columns += [range(n + 1, n + 2) for n, column in sheet.colinfo_map.items() if column.hidden]
    for top, bottom, left, right in sheet.merged_cells:
        page.merged.append((range(top + 1, bottom + 1), range(left + 1, right + 1)))


def _doubt_zeros(stored: Any, index: int, page: Page) -> None:
    """LibreOffice may save 0 for a formula's text. xlrd doesn't say which cells are formulas."""
    position, kind = stored._sh_abs_posn[index], 0
    zeros: dict[int, list[int]] = {}
    others = set()
    while kind != _END:
        kind, size = struct.unpack_from("<HH", stored.mem, position)
        if kind == _FORMULA:
            row, column, _, result = struct.unpack_from("<HHHQ", stored.mem, position + 4)
            zeros.setdefault(column + 1, []).append(row + 1)
            others.update([column + 1] if result else [])
        position += 4 + size
    for column in zeros.keys() - others:
        for row in zeros[column]:
            if cell := page.rows.get(row, {}).get(column):
                page.rows[row][column] = cell._replace(doubt=_ONLY_ZEROS)


def _cell(sheet: Any, row: int, column: int, page: Page) -> None:
    cell, stored, place = sheet.cell(row, column), sheet.book, (row + 1, column + 1)
    style = stored.xf_list[cell.xf_index]
    font, known = _font(stored, style.font_index), stored.format_map.get(style.format_key)
    own = known.format_str if known and style.format_key not in _BUILT_IN_DATES else None
    number_format = own or built_in_format(style.format_key)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        page.put_error(*place, xlrd.error_text_from_code.get(cell.value, ""))
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        page.put_truth(*place, bool(cell.value), font)
    elif cell.ctype != xlrd.XL_CELL_TEXT:
        page.put_number(*place, cell.value, number_format, font)
    elif changes := sheet.rich_text_runlist_map.get((row, column)):
        units = cell.value.encode("utf-16-le", "surrogatepass")  # which the offsets count
        starts = pairwise([(0, style.font_index), *changes, (len(units), 0)])
        runs = [
            Run(units[2 * start : 2 * end].decode("utf-16-le", "surrogatepass"), _font(stored, index))
            for (start, index), (end, _) in starts
        ]
        page.put_text(*place, [run for run in runs if run.text])
    else:
        page.put_text(*place, [Run(shown_text(cell.value, number_format), font)])


def _font(stored: Any, index: int) -> Font:
    font = stored.font_list[index]
    shift = _SHIFTS.get(font.escapement, 0)
    return Font(bool(font.underline_type), font.weight > 500, bool(font.italic), bool(font.struck_out), shift)
