"""Any spreadsheet file to its sheets' cells. No header is needed yet."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from foxprint.authoring.spreadsheets.anki import is_anki, read_anki
from foxprint.authoring.spreadsheets.cells import Grid, Line, loosely
from foxprint.authoring.spreadsheets.csv_files import read_csv
from foxprint.authoring.spreadsheets.escapes import unescaped
from foxprint.model.contracts.sheet import CellFault
from foxprint.model.problem import CallError, ContentError, Location, Problem
from foxprint.model.wording import shortened, suggest
from foxprint.source.files.code_pages import doubtful_word, foreign_word, other_readings
from foxprint.source.files.decoding import Decoded, decode, read_bytes

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FLAT_ODS = re.compile(rb"[^<]{0,8}<\?xml[^>]*>\s*<office:document\b")
_OTHER_FORMATS = {
    rb"%PDF": "a PDF file",
    rb"\x89PNG|\xff\xd8\xff": "a picture",
    rb"\{\\rtf": "a word processor's RTF file",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|table)\b": "a web page",
    rb"(\xef\xbb\xbf)?\s*<\?xml": "an XML file",
}


class SheetFile(NamedTuple):
    path: Path  # for messages; an upload or a download only has a name
    content: bytes

    @classmethod
    def at(cls, path: Path) -> "SheetFile":
        return cls(path, read_bytes(path))


class SheetOptions(NamedTuple):
    sheets: tuple[str, ...] = ()  # none for all that are visible
    columns: tuple[tuple[str, str], ...] = ()  # keys, each with the heading or the letter of its column
    encoding: str | None = None
    skipped: tuple[str, ...] = ()  # the headings of columns to leave out


def read_grids(
    file: SheetFile,
    options: SheetOptions = SheetOptions(),  # noqa: B008 (immutable)
    is_heading: Callable[[str], object] = lambda text: False,
) -> list[Grid]:
    """By the content, not the name: people rename files to convert them.

    `is_heading` helps to tell a text file's separator.
    """
    if not is_text(file):
        grids = _workbook(file, options.sheets)
    else:
        if options.sheets:
            raise CallError(f"{file.path.name} is a text file, which has no sheets: leave out --sheet")
        grids = [_text_grid(file, options.encoding, is_heading)]
    return [grid._replace(lines=list(map(_unescaped, grid.lines))) for grid in grids]


def _unescaped(line: Line) -> Line:
    line.cells[:] = map(unescaped, line.cells)
    return line


def _workbook(file: SheetFile, names: tuple[str, ...]) -> list[Grid]:
    from foxprint.authoring.spreadsheets.workbooks.books import read_workbook

    chosen = {loosely(name): name for name in names}

    def is_wanted(name: str, is_hidden: bool) -> bool:
        return loosely(name) in chosen if chosen else not is_hidden

    grids = read_workbook(file.content, file.path, is_wanted)
    for lacking in sorted(chosen.keys() - {loosely(grid.name) for grid in grids}):
        help = suggest(chosen[lacking], (grid.name for grid in grids))
        raise CallError(f"{file.path.name} has no sheet `{chosen[lacking]}`: {help}")
    return grids


def is_text(file: SheetFile) -> bool:
    """Not if it is a workbook. Any other format is refused."""
    if file.content.startswith(_WORKBOOKS) or _FLAT_ODS.match(file.content):
        return False
    for start, kind in _OTHER_FORMATS.items():
        if re.match(start, file.content[:1000]):
            message, help = f"this is {kind}, not a spreadsheet", "save the list as .xlsx, .ods or .csv"
            raise ContentError(Problem(Location(file.path), "sheet-syntax", message, help))
    return True


def _text_grid(file: SheetFile, encoding: str | None, is_heading: Callable[[str], object]) -> Grid:
    decoded = decode(file.content, file.path, encoding, has_option=True)
    text = decoded.text
    grid = read_anki(text, file.path) if is_anki(text) else Grid("", read_csv(text, file.path, is_heading))
    return with_code_page(grid, decoded, encoding)


def with_code_page(grid: Grid, decoded: Decoded, stated: str | None) -> Grid:
    """Nothing in such a file says which code page it is in, so a word shows how it was read."""
    if decoded.encoding != "cp1252" or stated:
        return grid
    if doubtful := doubtful_word(text := decoded.text):
        word = doubtful[0]
        cells = [cell for line in grid.lines for cell in line.cells if word in cell.text][:1]
        message = f"the file is not UTF-8; read as Windows-1252 it has `{shortened(word)}`"
        help = f"if that is wrong, give --encoding: {other_readings(word)}"
        faults = [CellFault((cell,), "encoding", message, help, "warning") for cell in cells]
        return grid._replace(faults=[*grid.faults, *faults])
    if word := foreign_word(text):
        remark = f"Read as Windows-1252, as in `{shortened(word)}`; --encoding names another code page."
        return grid._replace(remark=f"{grid.remark} {remark}".strip())
    return grid
