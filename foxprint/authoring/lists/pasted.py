"""Pasted or typed text as a sheet: tabs and bars part its columns, and a line keeps its indent."""

import re
from collections.abc import Iterator

from foxprint.authoring.lists.lines import without_marker
from foxprint.authoring.spreadsheets.cells import Grid, Line, text_cell

_NO_WORDS = re.compile(r"[\W_]*|```\w*")
_COLUMN_BREAK = re.compile(r"\s*[\t|]\s*")
_WIDE_GAP = re.compile(r"(?<=[^\W\d]{2}) {2,}(?=[^\W\d])")  # columns lined up with spaces
_TAB_WIDTH = 4


def pasted_grid(text: str) -> tuple[Grid, dict[int, int]]:
    """With the indents by line. A rule of dashes counts as an empty line."""
    lines, indents = [], {}
    typed = text.split("\n")
    filled = [line for line in typed if line.strip()]
    has_semicolons = 2 * sum(";" in line.rstrip("; ") for line in filled) > len(filled) > 1
    if has_semicolons and not any(re.match(r"[^;]*(?:\s[-–—]\s|[=:\t|(])", line) for line in filled[1:]):
        typed = [line.replace(";", "\t") for line in typed]
    elif 2 * sum(bool(_WIDE_GAP.search(line)) for line in filled) > len(filled):
        typed = [_WIDE_GAP.sub("\t", line) for line in typed]
    for number, line in enumerate(typed, 1):
        if _NO_WORDS.fullmatch(line.strip()):
            continue
        cells = (text_cell(part, number, column) for column, part in enumerate(_parts(line), 1))
        if found := [cell for cell in cells if cell.text]:
            lines.append(Line(found))
            indents[number] = len(line[: len(line) - len(line.lstrip())].expandtabs(_TAB_WIDTH))
    return Grid("", lines), indents


def _parts(line: str) -> Iterator[str]:
    """Word puts a tab after each number or bullet, which belongs to the text that follows."""
    marker = ""
    for part in filter(None, _COLUMN_BREAK.split(line.strip())):
        part = f"{part}." if part.isdecimal() else part
        if not without_marker(f"{part} ")[1].strip() or not re.search(r"\w", part):
            marker = marker or f"{part} "
        else:
            yield marker + part
            marker = ""
