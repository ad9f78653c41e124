"""CSV and TSV to cells and back."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from foxprint.authoring.spreadsheets.cells import HEADER_SEARCH, Line, error_flaw, text_cell, unguarded
from foxprint.model.contracts.table import Cell, Value, column_letters
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.source.files.decoding import decode

_SEPARATORS = "\t;,|"  # with one column the first wins, so that commas in its texts stay
_SEP_LINE = re.compile(r'\s*"?sep=([^\w\n"])"?[ ;,\t]*\n', re.IGNORECASE)
_FENCED = re.compile(r"\s*```\w*\n(.*\n)```\s*", re.DOTALL)
_NEEDS_GUARD = re.compile(r"'*[=+\-@#]")
_ERROR_VALUE = re.compile(r"#(N/A|NV|(NAME|DIV/0|VALUE|WERT|REF|BEZUG|NUM|ZAHL|NULL|ERROR)[!?])")


def read_csv(content: bytes, path: Path, is_heading: Callable[[str], object]) -> Iterator[Line]:
    text = decode(content, path).text
    if fenced := _FENCED.fullmatch(text):
        text = "\n" + fenced[1]
    if stated := _SEP_LINE.match(text):  # spreadsheets don't count this line
        return _lines(text[stated.end() :], stated[1], path)
    separator = max(_SEPARATORS, key=lambda separator: _fit(_lines(text, separator, path), is_heading))
    return _lines(text, separator, path)


def _fit(lines: Iterator[Line], is_heading: Callable[[str], object]) -> tuple[int, int]:
    """How well a separator splits the top of the file: the most known headings in a row, and its width."""
    best, first_width = (0, 0), 0
    with suppress(ContentError):
        for line in islice(lines, HEADER_SEARCH):
            first_width = first_width or line.width
            best = max(best, (sum(bool(is_heading(cell.text)) for cell in line.cells), line.width))
    return best if best[0] else (0, first_width)


def _lines(text: str, separator: str, path: Path) -> Iterator[Line]:
    for number, fields in _records(text, separator, path):
        filled = (_cell(field, number, column) for column, field in enumerate(fields, 1) if field)
        if cells := [cell for cell in filled if cell.text]:
            yield Line(cells, len(fields))


def _cell(field: str, row: int, column: int) -> Cell:
    cell = text_cell(field, row, column)
    return cell._replace(flaw=error_flaw(cell.text)) if _ERROR_VALUE.fullmatch(cell.text) else unguarded(cell)


def _records(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Not the csv module: it refuses a space after a quoted cell, or drops the quotes of `"Ja" sagen`."""
    mark = re.escape(separator)
    field = re.compile(rf' *"((?:[^"]++|"")*+)" *(?=[{mark}\n]|\Z)|([^{mark}\n]*)')
    empty_rows = re.compile(rf"[ {mark}\n]*\n")  # a spreadsheet may save a million of them
    position = row = 0
    while position < len(text):
        if empty := empty_rows.match(text, position):
            row, position = row + empty[0].count("\n"), empty.end()
        row += 1
        end = text.find("\n", position)
        line = text[position:] if end < 0 else text[position:end]
        if '"' not in line:
            yield row, line.split(separator)
            position += len(line) + 1
            continue
        fields: list[str] = []
        while match := field.match(text, position):
            quoted, bare = match.groups()
            if quoted is None and bare.lstrip().startswith('"') and bare.count('"') % 2:
                raise _unclosed_quote(Location(path, row, len(fields) + 1))
            fields.append(bare if quoted is None else quoted.replace('""', '"'))
            position = match.end() + 1
            if not text.startswith(separator, match.end()):
                break
        yield row, fields


def _unclosed_quote(location: Location) -> ContentError:
    place = f"row {location.line}, column {column_letters(location.column)}"
    message = f'{place}: the " that opens this cell is not closed at its end'
    help = 'close it, and write a " inside the cell twice; or save the sheet as .xlsx'
    return ContentError(Problem(location, "sheet-syntax", message, help))


def csv_bytes(rows: Iterable[Sequence[Value]], separator: str) -> bytes:
    """With a BOM, without which Excel garbles the umlauts."""
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(map(_field, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _field(value: Value) -> Value:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and _NEEDS_GUARD.match(value) else value
