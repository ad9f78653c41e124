"""A list's file to rows, one for each phrase."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from foxprint.authoring.lists.columns import Columns, find_columns, find_header
from foxprint.authoring.lists.lines import BARE_NUMBER, IsKnown, at_comma, bare, parted, without_marker
from foxprint.authoring.lists.outline import Jotting, Role, roles
from foxprint.authoring.lists.pasted import pasted_grid
from foxprint.authoring.spreadsheets.anki import is_anki
from foxprint.authoring.spreadsheets.cells import Grid, Line
from foxprint.authoring.spreadsheets.column_keys import ColumnKeys
from foxprint.authoring.spreadsheets.grids import SheetFile, SheetOptions, is_text, read_grids, with_code_page
from foxprint.authoring.spreadsheets.headers import KnownColumn
from foxprint.model.contracts.composing import HEADING, MEANING, TEXT, Composer
from foxprint.model.contracts.sheet import Cell, CellFault, Row, column_letters
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.wording import shortened
from foxprint.source.files.decoding import decode

_FIELD_BREAK = re.compile(r'"?[,;\t]"?')
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf")
_MOST_WORDS = 25  # of a phrase


class Source(NamedTuple):
    """The file's cells, before anything is known of its language."""

    grids: Sequence[Grid]
    known: KnownColumn
    indents: Mapping[int, int] | None = None  # by line, if it is text and no sheet


class Listing(NamedTuple):
    rows: list[Row]
    title: str
    skipped: list[Cell]  # titles, headings and asides
    faults: list[CellFault]
    remarks: list[str]


def open_list(file: SheetFile, options: SheetOptions, keys: ColumnKeys) -> Source:
    if file.path.suffix.lower() in _DOCUMENTS:
        message = "this is a document, and compose reads plain text and spreadsheets"
        help = "copy the list from it, with its numbers and headings, and save that as a .txt file"
        raise ContentError(Problem(Location(file.path), "sheet-syntax", message, help))
    if is_text(file) and not (options.columns or options.sheets):
        decoded = decode(file.content, file.path, options.encoding, has_option=True)
        is_sheet = file.path.suffix.lower() in (".csv", ".tsv") and not _has_prose_commas(decoded.text)
        if not is_sheet and not _is_table(decoded.text, keys.known):
            grid, indents = pasted_grid(decoded.text)
            return Source([with_code_page(grid, decoded, options.encoding)], keys.known, indents)
    return Source(keys.headed(read_grids(file, options, keys.known)), keys.known)


def _has_prose_commas(text: str) -> bool:
    """In a single column, which a spreadsheet that parts by semicolons saves without quotes."""
    lines = [line for line in text.split("\n") if line.strip()]
    return "," in text and not re.search(r'[;\t"]|,(?! )', text) and not all("," in line for line in lines)


def _is_table(text: str, known: KnownColumn) -> bool:
    top = [_FIELD_BREAK.split(line.strip('"')) for line in text.lstrip().split("\n", 5)[:5]]
    is_quoted = all(re.match(r'"[^"]*"[,;]"', line) for line in text.strip().split("\n", 3)[:3])
    return is_anki(text) or is_quoted or any(sum(bool(known(field)) for field in row) > 1 for row in top)


def read_list(source: Source, composer: Composer, language: str) -> Listing:
    """`language` says which phrases are known; without one, none is."""
    typed, is_known = composer.typed, cache(partial(composer.is_known, language))
    listing, titles = Listing([], "", [], [], []), []
    grids = [grid for grid in source.grids if grid.is_read and grid.lines]
    headers = [find_header(grid, source.known, is_known) for grid in grids]
    for grid, header in zip(grids, headers, strict=True):
        columns = find_columns(grid, header, source.known, is_known)
        above = grid.lines[: grid.lines.index(header)] if header else ()
        jottings = list(_jottings(grid, columns, source, typed, is_known))
        if len(grids) > 1 and not header and any(headers) and not any(each.is_known for each in jottings):
            listing.remarks.append(f"The sheet `{grid.name}` is left out; --sheet names the ones to read.")
            continue
        listing.skipped.extend(line.cells[0] for line in above)
        listing.faults.extend(grid.faults)
        listing.remarks.extend(filter(None, (grid.remark, _account(grid, columns, len(grids)))))
        outlined = roles(jottings, partial(composer.explains, language))
        titles += [line.cells[0].text for line in above[:1]] + _add_rows(listing, outlined, grid.name)
    return listing._replace(title=titles[0] if titles else "")


def _jottings(
    grid: Grid, columns: Columns, source: Source, typed: Callable[[Cell], str], is_known: IsKnown
) -> Iterator[Jotting]:
    header = columns.header
    body = grid.lines[grid.lines.index(header) + 1 :] if header else grid.lines
    body = [line for line in body if not header or _texts(line) != _texts(header)]
    numbered = sum(bool(BARE_NUMBER.match(line.cells[0].text)) for line in body)
    has_bare_numbers = 2 * numbered > len(body)
    by_commas = 2 * sum(
        bool(at_comma(without_marker(line.cells[0].text)[1], is_known)) for line in body
    ) > len(body)
    for column in columns.phrases:
        last_row = 0
        for line in body:
            cells = {cell.column: cell for cell in line.cells}
            if not (cell := cells.get(column)):
                continue
            beside = {MEANING: columns.meanings.get(column, 0), **columns.others}
            values = {
                key: cells[at]._replace(text=bare(typed(cells[at])))
                for key, at in beside.items()
                if at in cells
            }
            marker, whole = without_marker(typed(cell))
            if has_bare_numbers and (number := BARE_NUMBER.match(whole)) and not marker:
                marker, whole = "1.", whole[number.end() :]
            marker = marker or "1." * any(each in cells for each in columns.numbers)
            indent = (source.indents or {}).get(cell.row, 0)
            for part in _in_one_line(whole, is_known):
                text, meaning = (bare(part), "") if MEANING in values else parted(part, is_known)
                if by_commas and not (meaning or values):
                    text, meaning = at_comma(text, is_known) or (text, "")
                own = values | ({MEANING: cell._replace(text=meaning, spans=())} if meaning else {})
                if re.search(r"\w", text):
                    yield Jotting(
                        cell, part, text, marker, indent, cell.row > last_row + 1, is_known(text), own
                    )
                last_row = cell.row


def _texts(line: Line) -> list[str]:
    return [cell.text for cell in line.cells]


def _in_one_line(line: str, is_known: IsKnown) -> list[str]:
    """Several phrases may be run together, as in a message."""
    for mark in ";,":
        parts = [part.strip() for part in line.split(mark) if part.strip()]
        if len(parts) > 2 and 2 * sum(is_known(bare(part)) for part in parts) > len(parts):
            return parts
    return [line]


def _add_rows(listing: Listing, outlined: Iterator[tuple[Jotting, Role]], sheet: str) -> list[str]:
    """Gives the title, if one stands above them."""
    titles: list[str] = []
    heading, last = Cell(sheet, 0, 0, sheet), dict[str, Cell]()
    for jotting, role in outlined:
        cell = jotting.cell._replace(text=bare(jotting.whole), spans=())
        if role == "phrase":
            last = {**jotting.values, TEXT: cell._replace(text=jotting.text), HEADING: heading}
            listing.rows.append(Row(cell.row, sheet, last, {}))
            listing.faults.extend(CellFault((c,), "invalid-cell", *c.flaw) for c in last.values() if c.flaw)
            if len(jotting.text.split()) > _MOST_WORDS:
                message = f"`{shortened(jotting.text)}` is too long for a phrase"
                help = "give each phrase a line of its own, with a dash before its meaning"
                listing.faults.append(CellFault((cell,), "invalid-value", message, help))
        elif role == "gloss":
            begun = last.get(MEANING)
            last[MEANING] = begun._replace(text=f"{begun.text} {cell.text}") if begun else cell
        else:
            listing.skipped.append(cell)
            if role == "heading":
                heading = cell._replace(text=cell.text.rstrip(": "))
                titles += [heading.text] * (not last)
    return titles[:1]


def _account(grid: Grid, columns: Columns, sheets: int) -> str:
    """Nothing for a single column, or where headings have settled all."""
    headings = {cell.column: cell.text for cell in columns.header.cells} if columns.header else {}

    def named(numbers: Sequence[int]) -> str:
        return ", ".join(
            f"`{shortened(headings[n])}`" if n in headings else column_letters(n) for n in numbers
        )

    said = {
        "Phrases": columns.phrases,
        "meanings": list(columns.meanings.values()),
        "left out": columns.left_out,
    }
    if sum(map(len, said.values())) < 2 and sheets == 1:
        return ""
    parts = "; ".join(f"{what}: column {named(numbers)}" for what, numbers in said.items() if numbers)
    return (
        f"Sheet `{grid.name}`. " * (sheets > 1)
        + f"{parts}. --column says otherwise, like --column meaning=C."
    )
