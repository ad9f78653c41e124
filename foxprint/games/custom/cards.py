"""Card files to cards with free fields."""

from collections.abc import Sequence
from typing import Any

from foxprint.model.deck import Card, CardFile
from foxprint.model.document import Document
from foxprint.model.text import rich_text
from foxprint.model.units import Size, card_size


def build_cards(settings: Document, files: Sequence[CardFile]) -> tuple[Card, ...]:
    return tuple(
        _card(entry, file.document, index in file.damaged)
        for file in files
        for index, entry in enumerate(file.document.entries("cards"))
    )


def _card(entry: Document, file: Document, damaged: bool) -> Card:
    card_id, category = entry.value("id"), file.value("category")
    size = _own_size(file)
    return Card(
        id=card_id if isinstance(card_id, str) else "",
        source=entry,
        category=category if isinstance(category, str) else "",
        fields={name: _marked(part) for name, part in entry.items("fields") if part.data is not None},
        copies=1 if damaged else entry.value("count", default=1),
        damaged=damaged or (size is None and file.value("size") is not None),
        size=size,
    )


def _own_size(file: Document) -> Size | None:
    try:
        return card_size(str(file.value("size"))) if file.value("size") else None
    except ValueError:  # the reader has reported it
        return None


def _marked(part: Document) -> Any:
    if isinstance(part.data, dict):
        return {key: _marked(item) for key, item in part.items()}
    if isinstance(part.data, list):
        return [_marked(item) for item in part.entries()]
    return rich_text(part.data or "", part.location) if isinstance(part.data, str | None) else part.data
