"""Finds a sheet's header, whatever its headings are, and never takes a card for it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from foxprint.authoring.spreadsheets.cells import HEADER_SEARCH, Line
from foxprint.model.contracts.sheet import Cell

KnownColumn = Callable[[str], str | None]
NUMBER = re.compile(r"[+\-−]?[$€£]? ?\d[\d.,]* ?[%$€£]?")
# Words that head a column far more often than they fill one.
_USUAL = frozenset(
    """name title id no nr card type kind class category set text description desc effect ability rules
    flavor flavour cost value points vp score power attack defense defence health hp level rarity
    color colour suit rank symbol icon image img art picture file front back question answer hint
    clue word term definition translation example note notes tags date year count qty prompt german
    english french spanish italian latin deutsch englisch französisch spanisch latein titel typ
    karte beschreibung effekt kosten wert punkte farbe bild frage antwort vorderseite rückseite wort
    begriff übersetzung beispiel datum jahr nom titre réponse nombre pregunta respuesta nome nazwa
    opis naam""".split()
)


class Header(NamedTuple):
    position: int  # among the sheet's lines
    known: int  # how many of its headings the deck knows
    is_sure: bool = True


def find_header(lines: Sequence[Line], known: KnownColumn, needed: str) -> Header | None:
    """With a `needed` column the header is the line that names it, and else the table's first line."""
    top = lines[:HEADER_SEARCH]
    keys = [{known(cell.text) for cell in line.cells} - {None} for line in top]
    fitting = [index for index, found in enumerate(keys) if (needed in found if needed else found)]
    best = max(fitting, key=lambda index: len(keys[index]), default=None)
    if needed or not top:
        return None if best is None else Header(best, len(keys[best]))
    first = _table_start(top)
    if best is not None and _beats(top, best, first, len(keys[best]), len(keys[first])):
        return Header(best, len(keys[best]))
    below = top[first + 1 :]
    if keys[first] or _is_header(top[first], below):
        return Header(first, len(keys[first]))
    return None if _is_data(top[first], below) or not below else Header(first, 0, is_sure=False)


def with_one_header_row(lines: Sequence[Line]) -> Sequence[Line]:
    """Where `Cost` stands over `Wood` and `Gold`, and the other headings take both rows, joins the two."""
    index = next((index for index, line in enumerate(lines[:5]) if len(line.cells) > 1), len(lines))
    if len(lines) < index + 3:
        return lines
    upper, lower, below = ({cell.column: cell for cell in line.cells} for line in lines[index : index + 3])
    own = {n: cell for n, cell in lower.items() if n not in upper or upper[n].text != cell.text}
    groups = {n: upper[n].text for n in own if n in upper}
    if (
        not groups
        or min(upper) >= min(own)
        or min(upper) not in below
        or any(n + 1 in upper or n + 1 not in own for n in groups)
        or any(_is_number(cell) or cell.text.count(" ") > 2 for cell in (*upper.values(), *own.values()))
    ):
        return lines
    if len({cell.text for cell in own.values()}) < len(own):
        for column, cell in own.items():
            group = groups.get(max((n for n in groups if n <= column), default=0), "")
            own[column] = cell._replace(text=f"{group} {cell.text}".strip())
    row = lines[index + 1].whole.row
    cells = [cell._replace(row=row, width=1) for _, cell in sorted((upper | own).items())]
    return [*lines[:index], lines[index]._replace(cells=cells), *lines[index + 2 :]]


def lies_sideways(lines: Sequence[Line]) -> bool:
    """Whether the headings run down the first column, with a card in each of the others."""
    table = [line for line in lines[:HEADER_SEARCH] if len(line.cells) > 1]
    if len(table) < 3 or any(map(_usual_word, table[0].cells[1:])):
        return False
    down = [line.cells[0] for line in table]
    return len({cell.text for cell in down}) == len(down) and 3 * sum(map(_usual_word, down)) > 2 * len(down)


def _table_start(top: Sequence[Line]) -> int:
    """The first line that has most of the table's columns. Titles, notes and groups of headings have few."""
    filled = Counter(cell.column for line in top for cell in line.cells)
    usual = {column for column, count in filled.items() if 2 * count >= max(filled.values())}
    shares = [sum(cell.column in usual for cell in line.cells) / len(usual) for line in top]
    first = next((index for index, share in enumerate(shares) if share > 2 / 3), shares.index(max(shares)))
    # A header may lack a heading or two, and a title may stand above a single column.
    if first and len(top[first - 1].cells) > 1 and not _is_header(top[first], top[first + 1 :]):
        above, below = top[first - 1], top[first:]
        is_likelier = (
            shares[first - 1] >= 1 / 2 and _is_data(below[0], below[1:]) and not _is_data(above, below)
        )
        return first - 1 if is_likelier or _is_header(above, below) else first
    follows = top[first + 1 : first + 2]
    if (
        follows
        and len(follows[0].cells) > len(top[first].cells)
        and not _is_usual(top[first])
        and _is_usual(follows[0])
    ):
        return first + 1
    return first


def _beats(top: Sequence[Line], best: int, first: int, known: int, known_in_first: int) -> bool:
    """Whether the line with the most known headings is the header. In a word list, `name` is a word."""
    line, rival = top[best], top[first]
    is_wider = len(line.cells) > len(rival.cells)
    if best <= first:  # a title may be one heading's word
        return best == first or known > 1 or not _is_header(rival, top[first + 1 :])
    if known_in_first or _is_header(rival, top[first + 1 : best]):
        return known > 2 or is_wider
    if known > 2 or _has_numbers_below(line, top[best + 1 :]):
        return True
    return best <= first + 3 and (is_wider or all(map(_usual_word, line.cells)))


def _usual_word(cell: Cell) -> bool:
    words = re.findall(r"[^\W\d_]+", cell.text.casefold())
    return 0 < len(words) <= 3 and words[-1] in _USUAL


def _is_usual(line: Line) -> bool:
    return 2 * sum(map(_usual_word, line.cells)) >= len(line.cells)


def _is_header(line: Line, below: Sequence[Line]) -> bool:
    if all(map(_usual_word, line.cells)):
        return True
    if _is_data(line, below):
        return (
            _usual_word(line.cells[0])
            and all(NUMBER.fullmatch(cell.text) for cell in line.cells[1:])
            and len(line.cells) > 2
        )
    return _is_usual(line) or _counts_on(line) or _has_numbers_below(line, below)


def _counts_on(line: Line) -> bool:
    """Like `Clue 1`, `Clue 2`, or `Answer A`, `Answer B`."""
    texts = {cell.text.casefold() for cell in line.cells}
    return any(f"{text[:-1]}2" in texts for text in texts if len(text) > 3 and text.endswith("1")) or any(
        f"{text[:-1]}b" in texts for text in texts if text.endswith((" a", "_a"))
    )


def _is_number(cell: Cell) -> bool:
    return cell.is_date or bool(NUMBER.fullmatch(cell.text))


def _under(heading: Cell, below: Sequence[Line]) -> list[Cell]:
    return [cell for line in below for cell in line.cells if cell.column == heading.column]


def _has_numbers_below(line: Line, below: Sequence[Line]) -> bool:
    columns = [_under(cell, below) for cell in line.cells if not _is_number(cell)]
    return len(columns) == len(line.cells) and any(cells and all(map(_is_number, cells)) for cells in columns)


def _is_data(line: Line, below: Sequence[Line]) -> bool:
    """Whether it has a number, a sentence, a picture, or a value that comes again below it."""
    texts = [cell.text for cell in line.cells]
    others = [each for each in below if [cell.text for cell in each.cells] != texts]
    return any(
        _is_number(cell)
        or (
            cell.text.endswith((".", "!", "?"))
            and cell.text.count(" ") > 1
            and not _has_numbers_below(line, others)
        )
        or cell.text.lower().endswith((".png", ".jpg", ".svg"))
        or (
            len(texts) > 1
            and any(cell.text == each.text for each in _under(cell, others))
            and not _usual_word(cell)
        )
        for cell in line.cells
    )
