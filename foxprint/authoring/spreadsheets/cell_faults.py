"""Leads the problems of edited cards back to their cells, and words them by row and column."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from foxprint.model.contracts.authoring import Flaw, Spot, nearest_above
from foxprint.model.contracts.sheet import Cell, CellFault, column_letters, row_list
from foxprint.model.problem import Location, Problem


def cell_fault(flaw: Flaw, helps: Mapping[str, str]) -> CellFault:
    cell = _cell(flaw)
    places = (_cell(each) if isinstance(each, Spot) else each for each in flaw.others)
    others = [place_name([each]) if isinstance(each, Cell) else str(each) for each in places if each != cell]
    message = flaw.message + (f" (see {'; '.join(others[:3])})" if others else "")
    return CellFault((cell,), flaw.rule, message, helps.get(flaw.rule, flaw.help), flaw.severity)


def _cell(spot: Flaw | Spot) -> Cell:
    return nearest_above(spot.draft.cells, spot.path) or spot.draft.cells[()]


def place_name(cells: Sequence[Cell], *, with_sheet: bool = False) -> str:
    sheet, column = cells[0].sheet, cells[0].column
    name = row_list(cell.row for cell in cells) + (f", column {column_letters(column)}" if column else "")
    return f"sheet `{sheet}`, {name}" if with_sheet else name


def sheet_problems(path: Path, faults: Iterable[CellFault], *, with_sheet: bool) -> list[Problem]:
    """One problem for all the rows that have the same fault in the same column; errors last, in sight."""
    alike: dict[tuple[str, int, CellFault], list[Cell]] = {}
    for fault in faults:
        alike.setdefault((fault.cells[0].sheet, fault.cells[0].column, fault._replace(cells=())), []).extend(
            fault.cells
        )
    problems = []
    for (_, column, fault), cells in sorted(alike.items(), key=lambda pair: _order(pair[0][2], pair[1])):
        location = Location(path, min(cell.row for cell in cells), column or 1)
        message = f"{place_name(cells, with_sheet=with_sheet)}: {fault.message}"
        problems.append(Problem(location, fault.rule, message, fault.help, fault.severity))
    return problems


def _order(fault: CellFault, cells: Sequence[Cell]) -> tuple[bool, str, int, int]:
    return fault.severity == "error", cells[0].sheet, cells[0].row, cells[0].column
