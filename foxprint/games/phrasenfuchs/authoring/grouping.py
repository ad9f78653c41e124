"""Gathers rows into cards of three phrases."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from foxprint.games.phrasenfuchs.authoring.columns import loosely, one_line
from foxprint.games.phrasenfuchs.authoring.regrouping import known_cards
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.model.contracts.sheet import Cell, CellFault, Row
from foxprint.model.deck import Card
from foxprint.model.wording import counted, nearest, shortened

UNKNOWN = "?"  # the category of rows whose own is reported as wrong


@dataclass(eq=False)
class Group:
    """The rows of one card."""

    id: str
    category: str  # empty if the sheet gives none
    start: Row
    theme: Cell | None = None
    rows: list[Row] = field(default_factory=list)

    def takes(self, row: Row, category: str) -> bool:
        """Whether a row without an id belongs to this card."""
        same_theme = not (self.theme and row.text("theme")) or self.theme.text == row.text("theme")
        same_category = self.category == category or UNKNOWN in (self.category, category)
        fits = len(self.rows) < PHRASES_PER_CARD and row.sheet == self.start.sheet
        return fits and same_theme and same_category


def group_rows(
    rows: Sequence[Row], categories: Mapping[str, str], default: str, cards: Sequence[Card]
) -> tuple[list[Group], list[CellFault]]:
    """The whole cards, and what is wrong with the other rows."""
    groups: list[Group] = []
    by_id: dict[str, Group] = {}
    faults: list[CellFault] = []
    group = None
    placed = list(_with_categories(rows, categories, default, faults))
    known = {index: indexes for indexes in known_cards(placed, cards) for index in indexes}
    for index, (row, category) in enumerate(placed):
        if index in known:
            if index == min(known[index]):
                own = [placed[each][0] for each in known[index]]
                theme = next((each.cells["theme"] for each in own if "theme" in each.cells), None)
                groups.append(Group("", category, row, theme, own))
            continue
        card_id = one_line(row.text("card"))
        if not row.text("text") and row.cells.keys() - {"card", "category", "theme"}:
            help = "write the phrase into it, or empty the whole row"
            faults.append(CellFault((row.cell("text"),), "missing-key", "the phrase is missing", help))
        if card_id in by_id:
            group = by_id[card_id]
            faults += _conflicts(group, row, category)
        elif card_id or group is None or not group.takes(row, category):
            group = Group(card_id, category, row)
            groups.append(group)
            if card_id:
                by_id[card_id] = group
        group.theme = group.theme or row.cells.get("theme")
        if row.cells.keys() - {"card", "category", "theme"}:
            group.rows.append(row)
    faults += [_miscounted(group) for group in groups if len(group.rows) not in (0, PHRASES_PER_CARD)]
    return [group for group in groups if group.rows], faults


def _with_categories(
    rows: Sequence[Row], categories: Mapping[str, str], default: str, faults: list[CellFault]
) -> Iterator[tuple[Row, str]]:
    sheet, category = None, default
    for row in rows:
        if row.sheet != sheet:  # a workbook may have a sheet for each category
            sheet, category = row.sheet, categories.get(loosely(row.sheet), default)
        if name := row.text("category"):
            category = categories.get(loosely(name), UNKNOWN)
            if category == UNKNOWN:
                message = f"`{shortened(name)}` is no category of the game"
                help = category_help(name, categories) + "; for topics of your own, rename the column"
                faults.append(CellFault((row.cell("category"),), "invalid-value", message, help))
        yield row, category


def category_help(name: str, categories: Mapping[str, str]) -> str:
    match = nearest(loosely(name)[:60], categories)
    return f"did you mean `{categories[match]}`" if match else f"use one of: {', '.join(CATEGORIES)}"


def _conflicts(group: Group, row: Row, category: str) -> Iterator[CellFault]:
    help = "give the card's rows the same one, or give this row another `card`"

    def conflict(key: str) -> CellFault:
        message = f"card {group.id} has another {key} in row {group.start.number}"
        return CellFault((row.cell(key),), "invalid-value", message, help)

    if row.text("category") and category != group.category and UNKNOWN not in (category, group.category):
        yield conflict("category")
    if group.theme and row.text("theme") not in ("", group.theme.text):
        yield conflict("theme")


def _miscounted(group: Group) -> CellFault:
    cells = tuple(row.cell("text") for row in group.rows)
    found, lacking = counted(len(cells), "phrase"), PHRASES_PER_CARD - len(cells)
    if lacking < 0:
        message = f"card {group.id} has {found}, but a card holds {PHRASES_PER_CARD}"
        return CellFault(cells, "phrase-count", message, "give the others another `card`, or none")
    whose = f"card {group.id} has only {found}" if group.id else f"{found} left over"
    message = f"{whose}: a card holds {PHRASES_PER_CARD}, so {lacking} more would fill it"
    alike = (
        " of the same theme" if group.theme else " of the same category" * ("category" in group.start.columns)
    )
    these = "this row" if len(cells) == 1 else "these rows"
    help = f"add {counted(lacking, 'phrase')}{alike} below row {cells[-1].row}, or take {these} out for now"
    return CellFault(cells, "phrase-count", message, help)
