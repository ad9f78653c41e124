"""CSV and TSV to cells and back."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from foxprint.authoring.spreadsheets.cells import (
    HEADER_SEARCH,
    MOST_COLUMNS,
    MOST_ROWS,
    NEEDS_GUARD,
    Line,
    error_flaw,
    text_cell,
    too_many_rows,
    unguarded,
)
from foxprint.model.contracts.sheet import Cell, Value, column_letters
from foxprint.model.problem import ContentError, Location, Problem

_SEPARATORS = "\t;,|"  # with one column the first wins, so that commas in its texts stay
_SEP_LINE = re.compile(r'\s*"?sep=([^\w\n"])"?[ ;,\t]*\n', re.IGNORECASE)
_FENCED = re.compile(r"\s*```\w*\n(.*\n)```\s*", re.DOTALL)
_PROSE = re.compile(r"\s*+[^,\n]++\n(?:[^,]++|, |,\Z)*+")  # under one heading, with commas as in a sentence
_COMMENT = re.compile(r'^(?:#+|//) [^\n\t;,|"]*\n', re.MULTILINE)
_TEXT_FORMULA = re.compile(r'="([^"]*)"')  # how programs keep Excel from making 7 of 007
_ERRORS = (
    "NAME DIV/0 VALUE REF NUM NULL ERROR SPILL CALC FIELD BLOCKED CONNECT BUSY UNKNOWN PYTHON "
    "WERT BEZUG ZAHL ÜBERLAUF KALK FELD NOM VALEUR NOMBRE NUL VALOR NOME VALORE RIF NAAM WAARDE VERW "
    "GETAL DEEL/0 NAZWA ARG ADR LICZBA DZIEL/0 ИМЯ ЗНАЧ ССЫЛКА ЧИСЛО ДЕЛ/0"
)
_ERROR_VALUE = re.compile(
    rf"#(N/[ABD]|NV|Н/Д|GETTING_DATA|[¡¿]?({_ERRORS.replace(' ', '|')})[!?])|(Err|Fehler) ?: ?5\d\d"
)
_TOO_NARROW = "the cell was saved as ###, as a column shows that is too narrow", "widen it, and save again"


def read_csv(text: str, path: Path, is_heading: Callable[[str], object]) -> list[Line]:
    if fenced := _FENCED.fullmatch(text):
        text = "\n" + fenced[1]
    if stated := _SEP_LINE.match(text):  # spreadsheets don't count this line
        return split_lines(text[stated.end() :], stated[1], path)
    top = _COMMENT.sub("", text[:1_000_000])
    fits = {mark: _fit(_lines(top, mark, path), is_heading) for mark in _SEPARATORS}
    separator = max(_SEPARATORS, key=fits.__getitem__)
    if separator == "," and not fits[","][0] and _PROSE.fullmatch(text[:5000]):
        separator = "\t"
    return split_lines(text, separator, path)


def split_lines(text: str, separator: str, path: Path) -> list[Line]:
    lines = list(islice(_lines(text, separator, path), MOST_ROWS + HEADER_SEARCH))
    if len(lines) == MOST_ROWS + HEADER_SEARCH:
        raise too_many_rows(path)
    return lines


def _fit(lines: Iterator[Line], is_heading: Callable[[str], object]) -> tuple[int, bool, int]:
    """How well a separator splits the top of the file: by known headings, even rows, and their width."""
    top: list[Line] = []
    with suppress(ContentError):
        top.extend(islice(lines, HEADER_SEARCH))
    if not top:
        return 0, False, 0
    width, alike = Counter(line.width for line in reversed(top)).most_common(1)[0]
    is_even = (
        width > 1 and (top[0].width == width or alike >= max(2, 0.6 * len(top))) and alike >= len(top) / 2
    )
    headers = enumerate(top[:-1] or top)  # the last line is none, whatever words it has
    known, index = max(
        (sum(bool('"' not in cell.text and is_heading(cell.text)) for cell in line.cells), -n)
        for n, line in headers
    )
    if known > 1 or (known and (index == 0 or top[-index].width == 1 or is_even)):
        return known, top[-index].width > 1, top[-index].width
    return 0, is_even, width if is_even else top[0].width


def _lines(text: str, separator: str, path: Path) -> Iterator[Line]:
    for number, fields in _records(text, separator, path):
        if len(fields) > MOST_COLUMNS:
            raise _too_wide(Location(path, number))
        filled = (_cell(field, number, column) for column, field in enumerate(fields, 1) if field)
        if cells := [cell for cell in filled if cell.text]:
            yield Line(cells, len(fields))


def _cell(field: str, row: int, column: int) -> Cell:
    as_formula = _TEXT_FORMULA.fullmatch(field)
    cell = text_cell(as_formula[1] if as_formula else field, row, column)
    if _ERROR_VALUE.fullmatch(cell.text):
        return cell._replace(flaw=error_flaw(cell.text))
    return (
        cell._replace(doubt=_TOO_NARROW)
        if cell.text.startswith("###") and not cell.text.strip("#")
        else unguarded(cell)
    )


def _records(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Not the csv module: it refuses a space after a quoted cell, or drops the quotes of `"Ja" sagen`."""
    mark = re.escape(separator)
    field = re.compile(rf' *"((?:[^"]++|"")*+)" *(?=[{mark}\n]|\Z)|([^{mark}\n]*)')
    backslashed = re.compile(rf' *"((?:[^"\\]++|\\.)*+)" *(?=[{mark}\n]|\Z)')  # as databases write quotes
    empty_rows = re.compile(rf"[ {mark}\n]*\n")  # a spreadsheet may save a million of them
    position = row = 0
    while position < len(text):
        if empty := empty_rows.match(text, position):
            row, position = row + empty[0].count("\n"), empty.end()
        row += 1
        end = text.find("\n", position)
        line = text[position:] if end < 0 else text[position:end]
        if '"' not in line:
            yield row, line.split(separator, MOST_COLUMNS)
            position += len(line) + 1
            continue
        fields: list[str] = []
        while match := field.match(text, position):
            quoted, bare = match.groups()
            if quoted is None and (other := backslashed.match(text, position)):
                match, quoted = other, other[1].replace('\\"', '""')
            if quoted is None and bare.lstrip().startswith('"') and bare.count('"') % 2:
                raise _unclosed_quote(Location(path, row, len(fields) + 1))
            fields.append(bare if quoted is None else quoted.replace('""', '"'))
            position = match.end() + 1
            if not text.startswith(separator, match.end()) or len(fields) > MOST_COLUMNS:
                break
        yield row, fields


def _too_wide(location: Location) -> ContentError:
    message = f"row {location.line} passes the limit of {MOST_COLUMNS:,} columns"
    return ContentError(Problem(location, "limit", message, "give each card a row of its own"))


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
    return f"'{value}" if isinstance(value, str) and NEEDS_GUARD.match(value) else value
