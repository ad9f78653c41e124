"""The rows of a table that are no cards: totals, and headings across it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from foxprint.authoring.spreadsheets.cells import Line
from foxprint.authoring.spreadsheets.headers import NUMBER
from foxprint.model.contracts.table import Cell, CellFault

_TOTAL = re.compile(
    r"(?:\w+ )?(?:(?:sub|grand)?-?totals?|sum|(?:gesamt|zwischen)?summe|(?:ins)?gesamt"
    r"|totale|totaal|suma|razem|Σ)"
    r"(?: (?:[\w#]+ ){0,2}(?:cards?|count|copies|deck|karten))? ?[:=]?",
    re.IGNORECASE,
)
_BARE_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|(?:gesamt)?summe:?|.*[:=]", re.IGNORECASE)


def without_totals(lines: Sequence[Line], header: Line, faults: list[CellFault]) -> Iterator[Line]:
    """A card may be called Total, so the numbers must bear it out."""
    since, overall = Counter[int](), Counter[int]()  # in thousandths, by column
    cards = 0
    for index, line in enumerate(lines):
        numbers = {cell.column: value for cell in line.cells if (value := _thousandths(cell)) is not None}
        words = [cell.text for cell in line.cells if cell.column not in numbers]
        sums = [value and value in (since[column], overall[column]) for column, value in numbers.items()]
        is_last = index == len(lines) - 1
        if len(words) == 1 and numbers and cards and _TOTAL.fullmatch(words[0]):
            is_total = any(sums) or (
                is_last and bool(_BARE_TOTAL.fullmatch(words[0])) and _is_emptier(line, lines[index - 1])
            )
        else:
            is_total = (
                not words and is_last and cards > 1 and all(sums) and _is_emptier(line, lines[index - 1])
            )
        if is_total:
            since.clear()
            faults.append(_left_out(line, "this row holds totals and is left out"))
        elif len(line.cells) == 1 and line.cells[0].width >= max(2, len(header.cells)):
            faults.append(
                _left_out(line, "this row is merged across the table, like a heading, and is left out")
            )
        else:
            since.update(numbers)
            overall.update(numbers)
            cards += 1
            yield line


def _is_emptier(line: Line, above: Line) -> bool:
    def texts(line: Line) -> int:
        return sum(not NUMBER.fullmatch(cell.text) for cell in line.cells)

    return texts(line) < texts(above) or len(line.cells) < len(above.cells)


def _thousandths(cell: Cell) -> int | None:
    if len(cell.text) > 20 or not NUMBER.fullmatch(cell.text):
        return None
    try:
        return round(1000 * float(re.sub(r"[^\d.-]", "", cell.text.replace(",", ".").replace("−", "-"))))
    except ValueError:
        return None


def _left_out(line: Line, message: str) -> CellFault:
    return CellFault(
        (line.whole,), "left-out", message, "if it is a card, fill in more of its cells", "warning"
    )
