"""Where a heading may mean two things, the column's values say which."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePosixPath

from foxprint.games.custom.authoring.columns import FIELD, NAMING_FIELDS, SIZE, field_names, new_column
from foxprint.language import other_names
from foxprint.model.contracts.sheet import Cell, CellFault, Column
from foxprint.model.deck import Deck
from foxprint.model.field_values import truth_of
from foxprint.model.units import card_size
from foxprint.model.wording import shortened
from foxprint.source.files.assets import Assets
from foxprint.source.files.discovery import YAML_SUFFIXES

_CARDS = "(?:cards?|copy|copies|print|prints|deck|karten|kopien)"
_HOW_MANY = "(?:count|qty|quantity|amount|number|num|no|nr|nb|total|anzahl|menge)"
_COUNT = re.compile(
    rf"""(?:{_CARDS}|item)_?(?:count|qty|quantity|amount|copies|anzahl) | duplicat(?:e|es|ion|ions)
      | (?:(?:{_HOW_MANY}|copies|how_many)_?)?(?:of|in|per|to|im|der|pro)_(?:the_|each_)?{_CARDS}
      | (?:{_HOW_MANY}|how_many)_?(?:cards|copies|karten|kopien) | multiplicity | anz | stk
      | quantité | quantite | qté | exemplaires | cantidad | copias | quantità | quantidade | aantal
      | ilość | antal | количество | darab | počet | adet | 枚数 | 数量""",
    re.VERBOSE,
)
# These may as well head a number that prints on the card, and the second kind a running number.
_AMOUNTS = ("amount", "how_many", *other_names("amount"))
_NUMBERS = "# x n num number cnt cards freq frequency times repeat häufigkeit total".split()
_COPIES = re.compile(r"[x×] ?(\d{1,6})|(\d{1,6})(?:[.,]0+| ?[x×])?", re.IGNORECASE | re.ASCII)
_TICKS = {"y": True, "x": True, "1": True, "n": False, "0": False}
# Headings that say whether a row is a card, each with the value that says it is none.
_SWITCHES = dict.fromkeys("print include included enabled drucken in_deck".split(), False)
_SWITCHES |= dict.fromkeys("skip exclude excluded disabled deleted removed deprecated".split(), True)
_SIZES = ("size", "card_size", "format", "dimensions", *other_names("size"))
_ELSEWHERE = re.compile(r"(?:[A-Za-z]:|\.\.|file:)?/.*\.\w{3,4}")


def settle(deck: Deck, columns: Sequence[Column]) -> tuple[list[Column], list[CellFault]]:
    settled, faults = list(columns), list[CellFault]()
    fields = field_names(deck)
    for index, column in enumerate(columns):
        keys = [each.key for each in settled]
        key = column.key
        if key and not column.is_given:
            if key == "card":
                key = _id_or_field(deck, column, settled, faults)
            elif key in ("layout", "back"):
                key = _layout_or_field(deck, column, key)
            elif (
                key == "count" and keys.count(key) > 1 and new_column(column.heading.text) != FIELD + "count"
            ):
                key = new_column(column.heading.text) if not _are_copies(column) else key
            elif "count" not in keys and key.removeprefix(FIELD) not in fields and _are_copies(column):
                key = _count_or_field(column, key, faults)
        cells = map(_as_count, column.cells) if key == "count" else (_in_deck(deck, c) for c in column.cells)
        settled[index] = column._replace(key=key, cells=list(cells))
    return settled, [*faults, *_switches(settled, fields), *_sizes(settled, fields)]


def _sizes(columns: Sequence[Column], fields: Sequence[str]) -> Iterator[CellFault]:
    for key, heading, cells, is_given in columns:
        name = (key or "").removeprefix(FIELD)
        if name in _SIZES and name not in fields and not is_given and cells:
            with suppress(ValueError):
                sizes = " and ".join(dict.fromkeys(str(card_size(cell.text)) for cell in cells))
                message = f"`{heading.text}` becomes a field, and does not make the cards {shortened(sizes)}"
                help = f'if it should, give --column "{SIZE}={heading.text}"'
                yield CellFault((heading,), "new-field", message, help, "warning")


def _switches(columns: Sequence[Column], fields: Sequence[str]) -> Iterator[CellFault]:
    for key, heading, cells, is_given in columns:
        name = (key or "").removeprefix(FIELD)
        if name in _SWITCHES and name not in fields and not is_given and cells:
            says = {_TICKS.get(cell.text.lower(), truth_of(cell.text)) for cell in cells}
            if None not in says and _SWITCHES[name] in says:
                message = f"`{heading.text}` becomes a field, and its cards print whatever it says"
                help = "to leave a card out, give it the count 0, or filter its row out of the workbook"
                yield CellFault((heading,), "new-field", message, help, "warning")


def _id_or_field(deck: Deck, column: Column, columns: Sequence[Column], faults: list[CellFault]) -> str:
    texts, as_field = [cell.text for cell in column.cells], new_column(column.heading.text)
    ids, fields = {card.id for card in (*deck.cards, *deck.examples)}, field_names(deck)
    is_id = as_field == FIELD + "id"
    has_rival = any(each.key == "card" and new_column(each.heading.text) == FIELD + "id" for each in columns)
    if is_id:
        # Under foxprint's own heading, one doubled id is a slip.
        repeats = len(texts) - len(set(texts))
        is_field = repeats > (column.heading.text == "id") and not ids.intersection(texts)
        if (
            "id" in fields
            and not any(each.key == as_field for each in columns)
            and column.heading.text != "id"
        ):
            return as_field
        if is_field:
            text = Counter(texts).most_common(1)[0][0]
            message = (
                f"`{text}` stands here more than once, so the column becomes a field, not the cards' ids"
            )
            help = "if these are the ids, give each card its own"
            faults.append(CellFault((column.heading,), "new-field", message, help, "warning"))
        return as_field if is_field else "card"
    is_named = any(each.key == FIELD + name for each in columns for name in NAMING_FIELDS)
    if not has_rival and (not texts or ids.intersection(texts) or _are_ids(texts, is_named=is_named)):
        return "card"
    if is_named or as_field.removeprefix(FIELD) in fields:
        return as_field
    return FIELD + next((name for name in NAMING_FIELDS if name in fields), NAMING_FIELDS[0])


def _are_ids(texts: Sequence[str], *, is_named: bool) -> bool:
    """`owl`, `7` and `C-12` are; `Barn Owl` is a name, and so is `Owl` unless another column has those."""
    if len(set(texts)) < len(texts) or any(" " in text for text in texts):
        return False
    return is_named or all(text.islower() or any(map(str.isdigit, text)) for text in texts)


def _layout_or_field(deck: Deck, column: Column, key: str) -> str:
    if not column.cells:
        has_own = any(card.source.get(key) for card in deck.cards)
        return FIELD + key if key in field_names(deck) and not has_own else key
    own = {card.source.value(key) for card in deck.cards if isinstance(card.source.value(key), str)}
    is_layout = any(cell.text.lower().endswith(YAML_SUFFIXES) or cell.text in own for cell in column.cells)
    return key if is_layout else FIELD + key


def _are_copies(column: Column) -> bool:
    return bool(column.cells) and all(_COPIES.fullmatch(cell.text) for cell in column.cells)


def _count_or_field(column: Column, key: str, faults: list[CellFault]) -> str:
    name, texts = key.removeprefix(FIELD), [cell.text for cell in column.cells]
    if column.heading.text.startswith(FIELD):
        return key
    if _COUNT.fullmatch(name) or re.fullmatch(r"#\W*(cards|copies)", column.heading.text.lower()):
        return "count"
    is_running = texts == [str(number + 1) for number in range(len(texts))]
    if name in _AMOUNTS or (name in _NUMBERS and not is_running):
        message = f"`{column.heading.text}` becomes a field, and does not say how many copies print"
        help = f'if it should, give --column "count={column.heading.text}"'
        faults.append(CellFault((column.heading,), "new-field", message, help, "warning"))
    return key


def _as_count(cell: Cell) -> Cell:
    match = _COPIES.fullmatch(cell.text)
    if not match:
        return cell
    count = str(int(match[1] or match[2]))
    doubt = f"`{cell.text}` is taken as {count}", "if it is more, write it without a separator"
    return cell._replace(text=count, doubt=doubt if cell.text[-4:] in (".000", ",000") else cell.doubt)


def _in_deck(deck: Deck, cell: Cell) -> Cell:
    """A picture's path on its author's computer becomes the longest end of it that the deck has."""
    if not _ELSEWHERE.fullmatch(cell.text):
        return cell
    assets, parts = Assets.of(deck), PurePosixPath(cell.text).parts
    ends = ["/".join(parts[start:]) for start in range(1, len(parts)) if ".." not in parts[start:]]
    for end in (*ends, f"art/{parts[-1]}"):
        if any(os.path.isfile(folder / end) for folder in assets.folders[:-1]):  # noqa: PTH113 (never raises)
            return cell._replace(text=end)
    return cell
