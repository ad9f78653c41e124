"""Rows to the custom cards that they describe, laid over what the deck has."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from foxprint.games.custom.authoring.columns import FIELD, FIXED, NAMING_FIELDS, OWN_KEYS, SIZE, field_names
from foxprint.games.custom.authoring.marking import marked
from foxprint.games.custom.authoring.matching import match_cards
from foxprint.games.custom.authoring.values import FieldValues, shown, typed
from foxprint.games.excuses import with_excuses
from foxprint.model.contracts.authoring import Draft, Plan
from foxprint.model.contracts.sheet import IGNORE, Cell, CellFault, Row
from foxprint.model.deck import Card, Deck
from foxprint.model.document import KeyPath
from foxprint.model.units import card_size, size_name
from foxprint.model.wording import shortened, suggest


def plan(deck: Deck, rows: Sequence[Row], category: str | None) -> Plan:
    values, categories = FieldValues(deck), Categories(deck).of(rows, category or "")
    matches = match_cards(rows, categories, deck.cards, values)
    ids, faults, drafts = Ids(deck, rows), [*_new_fields(deck, rows), *_lost_formats(rows)], []
    first_rows: dict[str, Row] = {}
    examples, skipped = {example.id: example for example in deck.examples}, []
    for index, row in enumerate(rows):
        if row.cells.keys() == {"category"}:
            continue
        example = examples.get(row.text("card"))
        if example and _is_untouched(row, categories[index], example, values):
            skipped.append(example.id)
            continue
        card, rival = matches.get(index, (None, ""))
        card_id = card.id if card else row.text("card") or ids.new({key: row.text(key) for key in row.cells})
        if (first := first_rows.setdefault(card_id, row)) is not row:
            message, help = f"row {first.number} has the id `{card_id}` too", "give each card its own id"
            faults.append(CellFault((row.cell("card"),), "duplicate-id", message, help))
            continue
        entry, cells = _entry(row, card_id, card, values)
        if card and rival and entry != card.source.data:
            message = f"both `{card.category}` and `{rival}` have such a card"
            help = "say which is meant, in a column `category` or `id`"
            faults.append(CellFault((cells[()],), "missing-category", message, help))
            continue
        size, cells["size",] = _size(row, card, faults), row.cell(SIZE)
        home = categories[index] or (card.category if card else "")
        drafts.append(Draft(home, entry, card, cells, size=size))
    return Plan(drafts, faults, tuple(skipped))


def _size(row: Row, card: Card | None, faults: list[CellFault]) -> str | None:
    """Without the column a card keeps its size. A new card without one gets its category's."""
    if text := row.text(SIZE):
        try:
            return size_name(card_size(text))
        except ValueError as error:
            faults.append(
                CellFault((row.cell(SIZE),), "invalid-value", f"`{shortened(text)}` is no size", str(error))
            )
    return None if card is None else "" if SIZE in row.columns else card.size_name


def _is_untouched(row: Row, category: str, example: Card, values: FieldValues) -> bool:
    entry, _ = _entry(row, example.id, example, values)
    return category.casefold() in ("", example.category.casefold()) and entry == example.source.data


class Categories:
    """Spreadsheets capitalise as one types, which must not split a category in two."""

    def __init__(self, deck: Deck) -> None:
        self.exact = dict.fromkeys(card.category for card in (*deck.inherited, *deck.cards))
        self.folded = {name.casefold(): name for name in self.exact}

    def of(self, rows: Sequence[Row], default: str) -> list[str]:
        """Each row's category. An empty one repeats the one above."""
        named = accumulate((row.text("category") for row in rows), lambda a, b: b or a, initial=default)
        return [self.spelled(name) for name in list(named)[1:]]

    def spelled(self, name: str) -> str:
        return name if name in self.exact else self.folded.setdefault(name.casefold(), name)


def _entry(
    row: Row, card_id: str, card: Card | None, values: FieldValues
) -> tuple[dict[str, Any], dict[KeyPath, Cell]]:
    old = card.source.data if card else {}
    entry: dict[str, Any] = {"id": card_id}
    fields = dict(old.get("fields", {}))
    cells: dict[KeyPath, Cell] = {
        (): next(iter(row.cells.values()))._replace(column=0),
        ("id",): row.cell("card"),
    }
    for key in ("count", "layout", "back"):
        cells[key,] = row.cell(key)
        if key not in row.columns or row.text(key) == shown(old.get(key, 1 if key == "count" else None)):
            entry |= {key: old[key]} if key in old else {}
        elif row.text(key):
            entry[key] = own_value(row.text(key))
    for key in dict.fromkeys((*(FIELD + name for name in fields), *row.cells)):
        name = key.removeprefix(FIELD)
        if key in OWN_KEYS or key in FIXED or key not in row.columns:
            continue
        cells["fields", name], text = row.cell(key), marked(row.cell(key)).text
        if text:
            fields[name] = values.read(name, text, fields.get(name))
        elif shown(fields[name]):
            del fields[name]
    entry |= {key: value for key, value in old.items() if key not in OWN_KEYS.values()}
    entry, cells["ignore",] = with_excuses(entry, [row]), row.cell(IGNORE)
    return entry | ({"fields": fields} if fields or "fields" in old else {}), cells


def own_value(text: str) -> Any:
    """Of `count`, `layout` or `back`."""
    return typed(re.sub(r"^(\d+)[.,]0+$", r"\1", text), is_text=True)


def _lost_formats(rows: Sequence[Row]) -> Iterator[CellFault]:
    for cell in (cell for row in rows for key, cell in row.cells.items() if key.startswith(FIELD)):
        if cell.spans and (loss := marked(cell).loss):
            yield CellFault((cell,), "cell-format", loss, "format whole words", "warning")


def _new_fields(deck: Deck, rows: Sequence[Row]) -> Iterator[CellFault]:
    known = field_names(deck)
    firsts = {key: cell for row in reversed(rows) for key, cell in row.cells.items() if key.startswith(FIELD)}
    for key, cell in firsts.items():
        name = key.removeprefix(FIELD)
        if known and name not in known:
            yield CellFault((cell,), "new-field", *unknown_field(name, known), "warning")


def unknown_field(name: str, known: Sequence[str]) -> tuple[str, str]:
    help = suggest(name, known, f"it prints once a layout has {{{{ {name} }}}}")
    return f"no card has a field `{shortened(name)}` yet", help


class Ids:
    def __init__(self, deck: Deck, rows: Sequence[Row]) -> None:
        self.used = {row.text("card").lower() for row in rows} | {card.id.lower() for card in deck.cards}
        self.used |= {example.id for example in deck.examples}  # the starter's workbook still has them
        self.tries: Counter[str] = Counter()

    def new(self, texts: Mapping[str, str]) -> str:
        """From the card's name, or else its first field."""
        keys = (*(FIELD + name for name in NAMING_FIELDS), *(key for key in texts if key.startswith(FIELD)))
        name = next(filter(None, map(texts.get, keys)), "")
        stem = card_id = re.sub(r"[\W_]+", "-", name.lower())[:30].strip("-") or "card"
        while card_id in self.used:
            self.tries[stem] += 1
            card_id = f"{stem}-{self.tries[stem] + 1}"
        self.used.add(card_id)
        return card_id
