"""A custom card as one row: its own keys in fixed columns, and a column for each field."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from foxprint.games.excuses import excuses_text
from foxprint.language import other_names
from foxprint.model.contracts.sheet import IGNORE, Value
from foxprint.model.deck import Card, Deck

FIELD = "fields."  # starts the column key of a field
OWN_KEYS = {"card": "id", "category": "category", "count": "count", "layout": "layout", "back": "back"}
SIZE = "card.size"  # key and heading; `size` is as likely a creature's
FIXED = (SIZE, IGNORE)
NAMING_FIELDS = ("name", "title", *other_names("title"))
_COUNTS = ("copies", "quantity", "qty", "number_of_copies", "no_of_copies", *other_names("count"))

_OWN_COLUMNS = {**{name: key for key, name in OWN_KEYS.items()}, "card": "card"}
_OWN_COLUMNS |= {name: key for key in ("card", "category") for name in other_names(key)}
_OWN_COLUMNS |= dict.fromkeys(_COUNTS, "count")


def field_names(deck: Deck) -> list[str]:
    cards = (*deck.cards, *deck.inherited)
    used = (name for card in cards for name, _ in card.source.items("fields"))
    return list(dict.fromkeys([*used, *deck.declared_fields]))


def known_columns(deck: Deck) -> Callable[[str], str | None]:
    names = field_names(deck)
    exact = {_heading(name): FIELD + name for name in names}
    fields = {_loosely(name): FIELD + name for name in (*NAMING_FIELDS, *names)}
    # `copies` is the count, unless the deck has a field of that name.
    own = {name: key for name, key in _OWN_COLUMNS.items() if name in OWN_KEYS.values() or name not in fields}
    loose = {_loosely(FIELD + name): FIELD + name for name in names} | fields | own
    return lambda heading: (
        heading.lower() if heading.lower() in FIXED else exact.get(heading) or loose.get(_loosely(heading))
    )


def new_column(heading: str) -> str:
    """`Mana Cost` becomes the field `mana_cost`, which a layout can name; `fields.X` is taken as it is."""
    return heading if heading.startswith(FIELD) else FIELD + (_loosely(heading) or heading)


def _loosely(name: str) -> str:
    return re.sub(r"[\W_]+", "_", name.lower()).strip("_")


def _heading(name: str) -> str:
    return name if name == _loosely(name) and name not in _OWN_COLUMNS else FIELD + name


def rows(deck: Deck) -> tuple[Sequence[str], list[dict[str, Value]]]:
    # Cards without a category come first, since an empty one repeats the one above.
    found = [_row(card) for card in sorted(deck.cards, key=lambda card: bool(card.category))]
    own = [name for name in OWN_KEYS.values() if name in ("id", "count") or any(name in row for row in found)]
    own += [name for name in FIXED if any(name in row for row in found)]
    return [*own, *map(_heading, field_names(deck))], found


def _row(card: Card) -> dict[str, Value]:
    own = {name: card.source.value(name) for name in OWN_KEYS.values()}
    own |= {"category": card.category, "count": card.copies, SIZE: card.size_name, IGNORE: excuses_text(card)}
    fields = {_heading(name): part.data for name, part in card.source.items("fields")}
    return {name: cell_value(value) for name, value in (own | fields).items() if value not in (None, "")}


def cell_value(value: Any) -> Value:
    return value if isinstance(value, str | int | float) else json.dumps(value, ensure_ascii=False)
