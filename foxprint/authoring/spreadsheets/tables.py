"""A spreadsheet file to the rows of those sheets that hold cards."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from foxprint.authoring.spreadsheets.cells import BASELINE_SHEET, Grid
from foxprint.authoring.spreadsheets.column_keys import ColumnKeys
from foxprint.authoring.spreadsheets.grids import SheetFile, SheetOptions, read_grids
from foxprint.authoring.spreadsheets.headers import (
    NUMBER,
    Header,
    find_header,
    lies_sideways,
    with_one_header_row,
)
from foxprint.authoring.spreadsheets.sheet_rows import SheetRows
from foxprint.language import other_names
from foxprint.model.contracts.authoring import Sheets
from foxprint.model.contracts.sheet import CellFault, Row, column_letters
from foxprint.model.deck import Deck
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.wording import counted, shortened

_SIDE_NAME = re.compile(
    r"""(?:\w+[ ])?(?:help|hilfe|read[ ]?me|notes?|notizen|info|instructions|anleitung|statisti\w+|summary
      | totals?|analysis|auswertung|balanc\w+|pivot.*|change[ ]?log|to[ ]?do|(?:play)?testers?|lookups?
      | stats|lists|rules|regeln|config|settings|legende?|defines|credits|calc\w*)""",
    re.IGNORECASE | re.VERBOSE,
)
_CHOOSE = "name each sheet that holds cards with --sheet"


class ReadRows(NamedTuple):
    rows: list[Row]  # flawed cells count as filled
    faults: list[CellFault]
    remarks: list[str]  # what was read, and what was not


def read_rows(
    file: SheetFile,
    deck: Deck,
    sheets: Sheets,
    options: SheetOptions = SheetOptions(),  # noqa: B008 (immutable)
    *,
    is_whole: bool = False,
) -> ReadRows:
    """`is_whole` says that cards which the rows lack are to go, so none may be left out unseen."""
    keys = ColumnKeys(deck, sheets, options.columns, options.skipped)
    grids = keys.headed(
        [
            grid if grid.has_header else grid._replace(lines=with_one_header_row(grid.lines))
            for grid in read_grids(file, options, keys.known)
        ]
    )
    grids = [grid for grid in grids if grid.name != BASELINE_SHEET or (grid.lines and len(grids) == 1)]
    found = [SheetRows(grid, header, keys) for grid in grids if (header := _header(grid, keys))]
    faults: list[CellFault] = []
    read = found if options.sheets or not found else list(_card_sheets(found, faults))
    left = [grid for grid in grids if grid.lines and not any(grid is each.grid for each in found)]
    if not read or (options.sheets and left):
        return ReadRows([], [*(f for grid in left for f in grid.faults), _no_header(file, left, sheets)], [])
    faults += [_headless(grid) for grid in left if len(grid.lines) > 1 and not _is_side(grid)]
    unseen = {*faults, *(each for sheet in read for each in sheet.grid.faults if each.rule == "left-out")}
    faults += [fault for sheet in read for fault in sheet.faults]
    faults += [_sideways(sheet.grid) for sheet in read if lies_sideways(sheet.grid.lines)]
    if is_whole:
        faults = [_against_pruning(fault) if fault in unseen else fault for fault in faults]
    remarks = [grid.remark for grid in grids if grid.remark]
    if len(named := [grid for grid in grids if grid.lines or not grid.is_read]) > 1:
        remarks.append(_account(named, {sheet.grid.name: len(sheet.rows) for sheet in read}))
    return ReadRows([row for sheet in read for row in sheet.rows], faults, remarks)


def _header(grid: Grid, keys: ColumnKeys) -> Header | None:
    needed = keys.sheets.needed_column
    if grid.has_header and grid.lines:
        known = {keys.known(cell.text) for cell in grid.lines[0].cells} - {None}
        return Header(0, len(known)) if not needed or needed in known else None
    return find_header(grid.lines, keys.known, needed)


def _card_sheets(found: Sequence[SheetRows], faults: list[CellFault]) -> Iterator[SheetRows]:
    """A workbook may have a sheet for each kind of card, and others for notes and sums."""
    main = max(found, key=_likely_main)
    usual, other = set(main.headings.values()), f"this sheet has other columns than `{main.grid.name}`"
    for sheet in found:
        own = set(sheet.headings.values())
        is_tally = _is_tally(sheet) and not _is_tally(main)
        is_side = is_tally or _is_side(sheet.grid)
        is_alike = 3 * len(own & usual) >= 2 * max(len(own), len(usual))
        is_unknown = not sheet.header.is_sure or (
            not sheet.header.known and (main.header.known or len(own & usual) < 2)
        )
        if own == usual or (
            not is_side and (is_alike or (sheet.keys.sheets.needed_column and None not in own))
        ):
            yield sheet
        elif is_side or is_unknown or any(map(_is_misfit, sheet.faults)):
            if sheet.rows and not (is_side and is_unknown):
                message = f"{other}, and is left out"
                faults.append(CellFault((sheet.line.whole,), "left-out", message, _CHOOSE, "warning"))
        else:
            if sheet.rows and len(own & usual) < 2:
                message, help = f"{other}, and is read too", f"if its rows are no cards, {_CHOOSE}"
                sheet.faults.append(CellFault((sheet.line.whole,), "second-header", message, help, "warning"))
            yield sheet


def _is_misfit(fault: CellFault) -> bool:
    return fault.severity == "error" or fault.rule == "duplicate-column"


def _likely_main(sheet: SheetRows) -> tuple[int, ...]:
    is_named = bool(re.search("|".join([r"(?i)cards?\b", "deck", *other_names("cards")]), sheet.grid.name))
    return (
        not _is_side(sheet.grid),
        bool(sheet.rows),
        sheet.header.known > _is_tally(sheet),
        is_named,
        sheet.header.known,
        sheet.header.is_sure,
        sum(len(row.cells) for row in sheet.rows),
    )


def _is_tally(sheet: SheetRows) -> bool:
    """It counts things of one column, and has no id, name or field that the deck knows."""
    texts = sum(not all(NUMBER.fullmatch(cell.text) for cell in column.cells) for column in sheet.columns)
    return sheet.header.known == 1 and "count" in sheet.headings.values() and texts < 2


def _is_side(grid: Grid) -> bool:
    return bool(_SIDE_NAME.fullmatch(grid.name))


def _against_pruning(fault: CellFault) -> CellFault:
    return fault._replace(message=f"{fault.message}; --prune would remove such cards", severity="error")


def _account(grids: Sequence[Grid], read: Mapping[str, int]) -> str:
    taken = ", ".join(f"`{name}` ({counted(rows, 'row')})" for name, rows in read.items())
    left = ", ".join(
        f"`{grid.name}`" + " (hidden)" * grid.is_hidden for grid in grids if grid.name not in read
    )
    return f"Sheets read: {taken}." + (f" Left out: {left}." if left else "")


def _no_header(file: SheetFile, grids: Sequence[Grid], sheets: Sheets) -> CellFault:
    if not grids:
        message, help = "the file has no filled cell", "type the cards into it, and save it"
        raise ContentError(Problem(Location(file.path), "missing-header", message, help))
    line = max((line for grid in grids for line in grid.lines[:5]), key=lambda line: len(line.cells))
    found = ", ".join(f"`{shortened(cell.text, 30)}`" for cell in line.cells[:6])
    needed = f"a column `{sheets.needed_column}`" if sheets.needed_column else "the columns"
    key, first = sheets.needed_column or "name", column_letters(line.cells[0].column)
    help = f"{sheets.header_help}. Or give --column {key}=HEADING; without a header, --column {key}={first}"
    return CellFault((line.whole,), "missing-header", f"no header names {needed}; this row has {found}", help)


def _headless(grid: Grid) -> CellFault:
    message = "this sheet has no header and is left out"
    help = f"copy the header to it if it holds cards; or {_CHOOSE}"
    return CellFault((grid.lines[0].whole,), "missing-header", message, help, "warning")


def _sideways(grid: Grid) -> CellFault:
    message = "the headings seem to run down the first column, but each row is read as a card"
    help = "if each card has a column, copy the table, paste it with “Transpose”, and import that"
    return CellFault((grid.lines[0].whole,), "missing-header", message, help, "warning")
