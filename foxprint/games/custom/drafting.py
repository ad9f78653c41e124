"""Rows to the custom cards that they describe, laid over what the deck has."""

import json
import re
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from foxprint.games.custom.columns import (
    FIELD,
    MAYBE_COUNTS,
    NAMING_FIELDS,
    OWN_KEYS,
    cell_value,
    field_names,
)
from foxprint.model import limits
from foxprint.model.authoring import Draft, Plan
from foxprint.model.deck import Card, Deck
from foxprint.model.document import KeyPath
from foxprint.model.table import Cell, CellFault, Row
from foxprint.model.text import Span
from foxprint.model.wording import nearest, shortened

_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{0,3}[1-9])?", re.ASCII)
_TRUTH = {"true": True, "false": False}
_GERMAN_TRUTH = {"wahr": "true", "falsch": "false"}  # as a German spreadsheet saves them


def plan(deck: Deck, rows: Sequence[Row], category: str | None, may_change: bool) -> Plan:
    matches = _match_cards(rows, deck.cards) if may_change else {}
    ids, faults, drafts = Ids(deck, rows), list(_new_fields(deck, rows)), []
    text_fields = {
        name for card in deck.cards for name, value in card.fields.items() if isinstance(value, str)
    }
    text_fields -= {n for card in deck.cards for n, v in card.fields.items() if isinstance(v, list | dict)}
    truth_fields = {
        n for card in deck.cards for n, v in card.fields.items() if isinstance(v, bool)
    } - text_fields
    categories = _Categories(deck)
    first_rows: dict[str, Row] = {}
    above = category or ""
    examples, skipped = {example.id: example for example in deck.examples if may_change}, []
    for index, row in enumerate(rows):
        above = row.text("category") or above
        if row.cells.keys() == {"category"}:
            continue
        example = examples.get(row.text("card"))
        if example and _is_untouched(row, above, example, text_fields, truth_fields):
            skipped.append(example.id)
            continue
        card = matches.get(index)
        card_id = card.id if card else row.text("card") or ids.new({key: row.text(key) for key in row.cells})
        if (first := first_rows.setdefault(card_id, row)) is not row:
            message, help = f"row {first.number} has the id `{card_id}` too", "give each card its own id"
            faults.append(CellFault((row.cell("card"),), "duplicate-id", message, help))
            continue
        entry, cells = _entry(row, card_id, card, text_fields, truth_fields)
        drafts.append(Draft(categories.spelled(above) or (card.category if card else ""), entry, card, cells))
    return Plan(drafts, faults, tuple(skipped))


def _is_untouched(
    row: Row, category: str, example: Card, text_fields: set[str], truth_fields: set[str]
) -> bool:
    entry, _ = _entry(row, example.id, example, text_fields, truth_fields)
    return category.casefold() in ("", example.category.casefold()) and entry == example.source.data


class _Categories:
    """Spreadsheets capitalise as one types, which must not split a category in two."""

    def __init__(self, deck: Deck) -> None:
        self.exact = dict.fromkeys(card.category for card in (*deck.inherited, *deck.cards))
        self.folded = {name.casefold(): name for name in self.exact}

    def spelled(self, name: str) -> str:
        return name if name in self.exact else self.folded.setdefault(name.casefold(), name)


def _entry(
    row: Row, card_id: str, card: Card | None, text_fields: set[str], truth_fields: set[str]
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
        if key not in row.columns or row.text(key) == _shown(old.get(key, 1 if key == "count" else None)):
            entry |= {key: old[key]} if key in old else {}
        elif row.text(key):
            entry[key] = _typed(re.sub(r"^(\d+)[.,]0+$", r"\1", row.text(key)), is_text=True)
    for key in dict.fromkeys((*(FIELD + name for name in fields), *row.cells)):
        name = key.removeprefix(FIELD)
        if key in OWN_KEYS or key not in row.columns:
            continue
        cells["fields", name], text = row.cell(key), _marked(row.cell(key))
        if name in truth_fields:
            text = _GERMAN_TRUTH.get(text.lower(), text)
        if text and not _is_same(text, fields.get(name)):
            fields[name] = _typed(text, is_text=name in text_fields)
        elif not text and _shown(fields[name]):
            del fields[name]
    entry |= {key: value for key, value in old.items() if key not in OWN_KEYS.values()}
    return entry | ({"fields": fields} if fields or "fields" in old else {}), cells


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(cell_value(value))


def _is_same(text: str, old: Any) -> bool:
    """A spreadsheet shows the number 2.0 as 2, and true as TRUE."""
    if isinstance(old, bool):
        return text.lower() == _shown(old)
    return text == _shown(old) or (isinstance(old, float) and text == f"{old:.15g}")


def _typed(text: str, *, is_text: bool) -> Any:
    """Only what prints again as it was typed becomes a number; JSON becomes a list or a mapping."""
    if _NUMBER.fullmatch(text) and text != "-0":
        return json.loads(text)
    if (
        not is_text
        and text.startswith(("[", "{"))
        and text.count("[") + text.count("{") < 10 * limits.NESTING
    ):
        try:
            return json.loads(
                text, parse_float=lambda digits: _typed(digits, is_text=True), parse_constant=str
            )
        except ValueError:
            return text
    return _TRUTH.get(text if is_text else text.lower(), text)


def _marked(cell: Cell) -> str:
    """The cell's text, with marks for the parts that are bold, italic or underlined in it."""
    runs = [
        Span("".join(span.text for span in spans), *style)
        for style, spans in groupby(cell.spans, key=lambda span: (span.underline, span.bold, span.italic))
    ]
    if len(runs) < 2:
        return cell.text
    return "".join(re.sub(r"\S(?:.*\S)?", _marker(run), run.text) for run in runs).strip()


def _marker(run: Span) -> str:
    marks = "*" * (2 * run.bold + run.italic) + "_" * run.underline
    return marks + r"\g<0>" + marks[::-1]


def _match_cards(rows: Sequence[Row], cards: Sequence[Card]) -> dict[int, Card]:
    """By id; a row without one by all its fields, else by its name."""
    by_id = {card.id: card for card in cards}
    matches = {index: by_id[row.text("card")] for index, row in enumerate(rows) if row.text("card") in by_id}
    columns = {key.removeprefix(FIELD) for row in rows for key in row.cells if key.startswith(FIELD)}
    for names in (columns, columns.intersection(NAMING_FIELDS)):
        taken = {card.id for card in matches.values()}
        waiting: dict[Hashable, deque[Card]] = {}
        for card in (card for card in cards if card.id not in taken):
            values = {name: _shown(part.data) for name, part in card.source.items("fields")}
            waiting.setdefault(_content(values, names.__contains__), deque()).append(card)
        for index, row in enumerate(rows):
            values = {key[len(FIELD) :]: _marked(c) for key, c in row.cells.items() if key.startswith(FIELD)}
            content = _content(values, names.__contains__)
            if content and index not in matches and not row.text("card") and waiting.get(content):
                matches[index] = waiting[content].popleft()
    return matches


def _content(values: dict[str, str], counts: Callable[[str], bool]) -> frozenset[tuple[str, str]]:
    return frozenset((name, value) for name, value in values.items() if value and counts(name))


def _new_fields(deck: Deck, rows: Sequence[Row]) -> Iterator[CellFault]:
    known = field_names(deck)
    firsts = {key: cell for row in reversed(rows) for key, cell in row.cells.items() if key.startswith(FIELD)}
    for key, cell in firsts.items():
        name = key.removeprefix(FIELD)
        if name in MAYBE_COUNTS and name not in known and "count" not in rows[0].columns:
            message = f"`{name}` becomes a field, and does not say how many copies print"
            yield CellFault(
                (cell,), "new-field", message, "if it should, rename the column to `count`", "warning"
            )
        elif known and name not in known:
            match = nearest(name, known)
            help = f"did you mean `{match}`?" if match else f"it prints once a layout has {{{{ {name} }}}}"
            yield CellFault(
                (cell,), "new-field", f"no card has a field `{shortened(name)}` yet", help, "warning"
            )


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
