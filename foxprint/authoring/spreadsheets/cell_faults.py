"""Leads the problems of edited cards back to their cells, and words them by row and column."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from foxprint.model.card_places import CardPlaces
from foxprint.model.contracts.authoring import Draft
from foxprint.model.contracts.table import Cell, CellFault, column_letters, row_list
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Location, Problem, Related


class Origins:
    """Knows which cell a place in the edited deck came from."""

    def __init__(self, edited: Deck, drafts: Sequence[Draft]) -> None:
        self.drafts = {draft.id: draft for draft in drafts}
        self.card = CardPlaces(edited).card_at

    def fault(self, problem: Problem, helps: Mapping[str, str]) -> CellFault | None:
        """None if the problem concerns no drafted card."""
        places = (Related(problem.location, ""), *problem.related)
        cells = [self.cell(place.location) for place in places]
        cell = next(filter(None, cells), None)
        if cell is None and problem.card in self.drafts:
            cell = self.drafts[problem.card].cells[()]
        if cell is None:
            return None
        others = [
            place_name([other]) if other else str(place.location)
            for place, other in zip(places, cells, strict=True)
            if other != cell
        ]
        message = problem.message + (f" (see {'; '.join(others[:3])})" if others else "")
        return CellFault(
            (cell,), problem.rule, message, helps.get(problem.rule, problem.help), problem.severity
        )

    def cell(self, location: Location) -> Cell | None:
        card = self.card(location)
        if card is None or card.id not in self.drafts:
            return None
        cells = self.drafts[card.id].cells
        return cells[max((path for path in cells if _covers(card, path, location)), key=len, default=())]


def _covers(card: Card, path: Sequence[str | int], location: Location) -> bool:
    part, parent = card.source.get(*path), card.source.get(*path[:-1])
    if part is None or parent is None or not path:
        return False
    return part.location.holds(location) or parent.key_at(str(path[-1])) == location != parent.location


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
