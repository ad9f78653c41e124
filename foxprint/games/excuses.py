"""A card's `ignore` list as a column, so that an exported deck passes the same checks elsewhere."""

import re
from collections.abc import Sequence
from typing import Any

from foxprint.model.contracts.sheet import IGNORE, Row
from foxprint.model.deck import Card


def excuses_text(card: Card) -> str:
    return ", ".join(str(entry.data) for entry in card.source.entries("ignore"))


def with_excuses(entry: dict[str, Any], rows: Sequence[Row]) -> dict[str, Any]:
    """Without the column a card keeps its own."""
    rules = dict.fromkeys(rule for row in rows for rule in re.findall(r"[^\s,;]+", row.text(IGNORE)))
    if IGNORE not in rows[0].columns or set(rules) == set(entry.get("ignore") or ()):
        return entry
    return entry | {"ignore": list(rules)} if rules else {k: v for k, v in entry.items() if k != "ignore"}
