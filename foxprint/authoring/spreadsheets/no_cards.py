"""The rows of a table that are no cards: totals, headings, and what was filled down past the last card."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from foxprint.authoring.spreadsheets.cells import Line
from foxprint.authoring.spreadsheets.headers import NUMBER
from foxprint.language import other_names
from foxprint.model.contracts.sheet import Cell, CellFault

_TOTAL = re.compile(
    r"(?:\w+ )?(?:(?:sub|grand)?-?totals?|sum|(?:gesamt|zwischen)?summe|(?:ins)?gesamt"
    r"|totale|totaal|suma|razem|Σ)"
    rf"(?: (?:[\w#]+ ){{0,2}}(?:{'|'.join(['cards?|count|copies|deck', *other_names('cards')])}))? ?[:=]?",
    re.IGNORECASE,
)
_BARE_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|(?:gesamt)?summe:?|.*[:=]", re.IGNORECASE)
_STATISTIC = re.compile(
    r"(?:average|avg|mean|median|min|max|minimum|maximum|durchschnitt|mittelwert|Ø)\.?(?: \w+)?|.*[:=]",
    re.IGNORECASE,
)
_DASHES = re.compile(r":?-{3,}:?")
_TYPE = re.compile(r"(?:string|str|int|integer|float|bool|boolean|enum)(?:\[\])?", re.IGNORECASE)
_DECORATED = re.compile(r"(?:#+ |// ?|--+ ?|==+ ?)[^\n]*")
_RUNNING = re.compile(r"card|(?:\w+\.)?(?:#|id|no|nr|index|card_(?:id|no|number))")
_NOTHING = re.compile(r"[$€£]?0(?:[.,]0+)? ?[%$€£]?|#DIV/0!|#N/A|#NV", re.IGNORECASE)


def card_lines(
    lines: Sequence[Line], header: Line, keys: Mapping[int, str | None], faults: list[CellFault]
) -> list[Line]:
    """`keys` are the columns'. Each line that is left out gets a warning."""
    finders: dict[str, Callable[[Sequence[Line]], Iterable[int]]] = {
        "this row only draws a line, or names the columns' types,": _below_the_header,
        "this row is merged across the table, like a heading,": lambda rest: _merged(rest, header),
        "this row is a heading or a note": lambda rest: _headings(rest, keys),
        "this row holds totals": _totals,
        "this row has only what was filled down the sheet,": lambda rest: _filled_down(rest, keys),
    }
    for message, find in finders.items():
        found = set(find(lines)) if lines else set()
        faults += [_left_out(lines[index], f"{message} and is left out") for index in sorted(found)]
        lines = [line for index, line in enumerate(lines) if index not in found]
    return list(lines)


def _below_the_header(lines: Sequence[Line]) -> Iterator[int]:
    """A Markdown table has dashes there, and a game engine's table `string` and `int`."""
    texts = [cell.text for cell in lines[0].cells]
    is_typed = len(texts) > 1 and all(map(_TYPE.fullmatch, texts)) and len(lines) > 1
    if is_typed or all(map(_DASHES.fullmatch, texts)):
        yield 0


def _merged(lines: Sequence[Line], header: Line) -> Iterator[int]:
    width = max(2, len(header.cells))
    return (n for n, line in enumerate(lines) if len(line.cells) == 1 and line.cells[0].width >= width)


def _headings(lines: Sequence[Line], keys: Mapping[int, str | None]) -> Iterator[int]:
    """A card may have only a name too, so the row must be set off: by signs, capitals or an empty row."""
    full = [line for line in lines if len(line.cells) > 1]
    if 2 * len(full) < len(lines):
        return
    is_wide = 2 * sum(len(line.cells) > 2 for line in full) > len(full)
    in_capitals = {cell.column for line in full for cell in line.cells[:2] if cell.text.isupper()}
    rows = {line.whole.row for line in lines}
    is_spaced = all(line.whole.row + 1 not in rows for line in full)
    lone = {n: line.cells[0] for n, line in enumerate(lines) if len(line.cells) == 1}
    has_gaps = any(n and cell.row - 1 not in rows for n, cell in lone.items()) and not is_spaced
    for index, cell in lone.items():
        if keys.get(cell.column) == "category" or NUMBER.fullmatch(cell.text):
            continue
        is_set_off = (has_gaps and cell.row - 1 not in rows) or (
            cell.text.isupper() and len(cell.text) > 3 and cell.column not in in_capitals
        )
        is_above_cards = index + 1 < len(lines) and index + 1 not in lone
        if _DECORATED.fullmatch(cell.text) or (is_wide and is_set_off and is_above_cards):
            yield index


def _totals(lines: Sequence[Line]) -> Iterator[int]:
    """A card may be called Total, so the numbers must bear it out."""
    since, overall = Counter[int](), Counter[int]()  # in thousandths, by column
    cards, is_below_totals = 0, False
    for index, line in enumerate(lines):
        numbers, words = _split(line)
        sums = [value and value in (since[column], overall[column]) for column, value in numbers.items()]
        is_last = index == len(lines) - 1
        label = words[0] if len(words) == 1 and numbers else ""
        if cards and _TOTAL.fullmatch(label):
            is_total = any(sums) or (
                is_last and bool(_BARE_TOTAL.fullmatch(label)) and _is_emptier(line, lines[index - 1])
            )
        elif not index and _TOTAL.fullmatch(label):
            below = [_split(each)[0] for each in lines[1:]]
            is_total = any(n and n == sum(each.get(c, 0) for each in below) for c, n in numbers.items())
            is_total &= len(below) > 1
        else:
            is_total = (
                not words and is_last and cards > 1 and all(sums) and _is_emptier(line, lines[index - 1])
            )
        is_below_totals &= bool(_STATISTIC.fullmatch(label) or _TOTAL.fullmatch(label))
        if is_total or is_below_totals:
            since.clear()
            is_below_totals = True
            yield index
        else:
            since.update(numbers)
            overall.update(numbers)
            cards += 1


def _filled_down(lines: Sequence[Line], keys: Mapping[int, str | None]) -> range:
    """Below the last card, a sheet may go on with running numbers, empty check boxes and sums of nothing."""
    unticked = ("false", *other_names("false"))
    running = {
        cell.column
        for cell in lines[0].cells
        if _RUNNING.fullmatch(keys.get(cell.column) or "#") and cell.text.isdecimal() and len(cell.text) < 10
    }

    def is_blank(line: Line) -> bool:
        return all(
            _NOTHING.fullmatch(cell.text)
            or cell.text.lower() in unticked
            or (cell.column in running and cell.text.isdecimal())
            for cell in line.cells
        )

    end = len(lines)
    while end and is_blank(lines[end - 1]):
        end -= 1
    return range(end, len(lines)) if end and all(_split(line)[1] for line in lines[:end]) else range(0)


def _split(line: Line) -> tuple[dict[int, int], list[str]]:
    """Its numbers by column, and its other texts."""
    numbers = {cell.column: value for cell in line.cells if (value := _thousandths(cell)) is not None}
    return numbers, [cell.text for cell in line.cells if cell.column not in numbers]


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
