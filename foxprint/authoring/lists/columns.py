"""Which column of a list holds the phrases and which their meanings, under any headings or none."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from foxprint.authoring.lists.lines import IsKnown, bare, parted, without_marker
from foxprint.authoring.spreadsheets.cells import HEADER_SEARCH, Grid, Line
from foxprint.authoring.spreadsheets.headers import KnownColumn
from foxprint.language import known_languages
from foxprint.language.list_words import list_words
from foxprint.model.contracts.composing import MEANING, TEXT
from foxprint.model.contracts.sheet import Cell

# Beside the headings that `import` knows.
_HEADINGS = {
    TEXT: list_words("phrase-heading"),
    MEANING: list_words("meaning-heading"),
    "": list_words("other-heading"),
}
_LONGEST_HEADING = 4  # words
_SAMPLE = 40  # cells of a column


class Columns(NamedTuple):
    """By their numbers."""

    phrases: Sequence[int]  # several where a list goes on beside itself
    meanings: Mapping[int, int]  # by the column of their phrases
    others: Mapping[str, int]  # by key, like `fox`
    numbers: Sequence[int]
    left_out: Sequence[int]
    header: Line | None


def heading_key(text: str, known: KnownColumn) -> str | None:
    """Empty for what is plainly a heading, but of nothing that goes on a card."""
    words = re.findall(r"[^\W\d_]+", text.casefold())
    if (key := known(text)) or len(words) > _LONGEST_HEADING:
        return key
    fitting = (
        key for key, pattern in _HEADINGS.items() if any(re.fullmatch(pattern, word) for word in words)
    )
    return max(fitting, key=lambda key: (bool(key), key == MEANING), default=None)


def find_header(grid: Grid, known: KnownColumn, is_known: IsKnown) -> Line | None:
    if grid.has_header:
        return grid.lines[0]
    for line in grid.lines[:HEADER_SEARCH]:
        if any(is_known(_phrase(cell, is_known)) for cell in line.cells):
            break
        keys = [heading_key(cell.text, known) for cell in line.cells]
        if len(keys) == 1 and known(line.cells[0].text) == TEXT:
            if not any(len(each.cells) > 1 and known(each.cells[0].text) for each in grid.lines[:5]):
                return line
        elif len(keys) > 1:
            named = sum(key is not None for key in keys)
            is_terse = all(len(cell.text.split()) == 1 for cell in line.cells)
            if any(known(cell.text) for cell in line.cells) or 2 * named > len(keys) or (named and is_terse):
                return line
            if is_terse and not any(cell.text[0].isdecimal() for cell in line.cells):
                return line
    return None


def find_columns(grid: Grid, header: Line | None, known: KnownColumn, is_known: IsKnown) -> Columns:
    under: dict[int, list[Cell]] = defaultdict(list)
    for line in grid.lines[grid.lines.index(header) + 1 :] if header else grid.lines:
        for cell in line.cells:
            under[cell.column].append(cell)
    headed = [cell for cell in (header.cells if header else ()) if cell.column in under]
    exact = {key: cell.column for cell in reversed(headed) if (key := known(cell.text))}
    guessed = {cell.column: heading_key(cell.text, known) for cell in headed}
    numbers = [column for column, cells in under.items() if mean(map(_is_number, cells)) > 0.5]
    # Under a language's name may stand the phrases themselves.
    settled = exact.keys() - {TEXT, *(language.name.lower() for language in known_languages())}
    free = sorted(under.keys() - {*numbers, *(exact[key] for key in settled)})
    shares = {
        column: mean(is_known(_phrase(cell, is_known)) for cell in under[column][:_SAMPLE]) for column in free
    }
    words = {column: mean(len(cell.text.split()) for cell in under[column]) for column in free}

    def likeness(column: int) -> tuple[bool, bool, float, bool, bool, bool]:
        key, is_full = guessed.get(column), 2 * len(under[column]) >= max(len(under[each]) for each in free)
        share = shares[column] if shares[column] > 0.25 else 0
        return (
            exact.get(TEXT) == column,
            is_full,
            share,
            key == TEXT,
            key != MEANING,
            words[column] > 1.5,
        )

    if not free:
        return Columns((), {}, {}, numbers, sorted(under.keys() - {*numbers}), header)
    first = max(free, key=likeness)
    # A plain explanation is now and then an idiom too.
    beside = [
        each for each in free if shares[each] >= max(0.5, 0.7 * shares[first]) and not guessed.get(each)
    ]
    beside += [each for each in free if guessed.get(each) == TEXT == guessed.get(first) and TEXT not in exact]
    numbered = [each for each in free if all(without_marker(c.text)[0] == "1." for c in under[each])]
    phrases = sorted({first, *beside, *(numbered if first in numbered else ())})
    others = {key: column for key, column in exact.items() if column not in phrases and key != TEXT}
    rest = [column for column in free if column not in (*phrases, *others.values())]
    meanings = {first: others.pop(MEANING)} if MEANING in others else {}
    for column in (each for each in phrases if each not in meanings):
        after = min((each for each in phrases if each > column), default=max(under) + 1)
        before = [each for each in rest if each < column] if len(phrases) == 1 else []
        near = [*(each for each in rest if column < each < after), *before]
        named = [each for each in near if guessed.get(each) == MEANING]
        unnamed = [each for each in near if not _is_aside(under[each], guessed.get(each), len(near))]
        if named or unnamed:
            meanings[column] = (named or unnamed)[0]
    left_out = [column for column in rest if column not in meanings.values()]
    return Columns(phrases, meanings, others, numbers, left_out, header)


def _is_aside(cells: Sequence[Cell], key: str | None, rivals: int) -> bool:
    """A meaning is each row's own, while a topic or a level comes again."""
    is_repeating = len(cells) > 3 and 2 * len({cell.text for cell in cells}) <= len(cells)
    return is_repeating or (key == "" and (rivals > 1 or mean(len(cell.text.split()) for cell in cells) > 6))


def _phrase(cell: Cell, is_known: IsKnown) -> str:
    return parted(without_marker(bare(cell.text))[1], is_known)[0]


def _is_number(cell: Cell) -> bool:
    return not re.search(r"[^\W\d_]{2}", cell.text) and cell.text.isascii()
