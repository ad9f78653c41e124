"""One new card, from options and questions."""

from collections.abc import Iterator, Mapping, Sequence

from foxprint.authoring.edits.editing import Edit, Target, judge, open_target
from foxprint.authoring.spreadsheets.cells import text_cell
from foxprint.model.contracts.authoring import Answers, Dialog, Plan
from foxprint.model.contracts.table import CellFault, Row


def plan_card(target: Target, given: Mapping[str, Sequence[str]], dialog: Dialog | None) -> Edit:
    """With a dialog, an answer that lint refuses is asked for again, so that the others are not lost."""
    answers = target.sheets.interview(target.deck, given, dialog)
    while True:
        if dialog:  # the files may have been edited while the author answered
            target = open_target(target.deck.folder)
        rows = _rows(answers)
        edit = judge(target, _plan(target, rows))
        errors = [fault for fault in edit.faults if fault.severity == "error"]
        if not errors or not dialog:
            return edit._replace(faults=[_named(fault, rows) for fault in edit.faults])
        fault, cell = _named(errors[0], rows), errors[0].cells[0]
        dialog.say(f"{fault.message}\n  help: {fault.help}")
        keys = [key for key, column in rows[0].columns.items() if cell.column in (0, column)]
        before = dict(answers[cell.row - 1])
        for key in keys:
            answers[cell.row - 1][key] = dialog.ask(f"  {_label(key)}", before.get(key, ""))
        if all(answers[cell.row - 1][key] == before.get(key, "") for key in keys):
            return edit._replace(faults=[_named(fault, rows) for fault in edit.faults])


def _rows(answers: Answers) -> list[Row]:
    columns = {key: number for number, key in enumerate(dict.fromkeys(k for row in answers for k in row), 1)}
    rows = []
    for number, texts in enumerate(answers, 1):
        cells = {key: text_cell(text, number, columns[key]) for key, text in texts.items()}
        rows.append(Row(number, "", {key: cell for key, cell in cells.items() if cell.text}, columns))
    return rows


def _plan(target: Target, rows: Sequence[Row]) -> Plan:
    if faults := list(_early_faults(target, rows)):
        return Plan([], faults)
    return target.sheets.plan(target.deck, rows, None, False)


def _early_faults(target: Target, rows: Sequence[Row]) -> Iterator[CellFault]:
    for row in rows:
        if not row.cells.keys() - {"card", "category", "theme", "count"}:
            cell = row.cell(target.sheets.needed_column)
            yield CellFault((cell,), "missing-key", "there is no text", "give one")
        yield from (
            CellFault((cell,), "invalid-value", *cell.flaw) for cell in row.cells.values() if cell.flaw
        )
    cell = rows[0].cell("card")
    if any(card.id == cell.text for card in target.deck.cards):
        help = "choose another, or give none to have one proposed"
        yield CellFault((cell,), "duplicate-id", f"the deck has a card `{cell.text}` already", help)


def _named(fault: CellFault, rows: Sequence[Row]) -> CellFault:
    """Says in the message which answer is meant."""
    cell = fault.cells[0]
    names = [_label(key) for key, column in rows[0].columns.items() if column == cell.column]
    if len(rows) > 1 and names not in (["id"], ["category"], ["theme"]):
        names.insert(0, f"phrase {cell.row}")
    return fault._replace(message=f"{', '.join(names) or 'the card'}: {fault.message}")


def _label(key: str) -> str:
    return "id" if key == "card" else key.removeprefix("fields.")
