"""Holds drafted cards to the limits, while a cell can still be blamed."""

from collections.abc import Iterator, Sequence

from foxprint.authoring.spreadsheets.cells import text_cell
from foxprint.model import limits
from foxprint.model.contracts.authoring import Draft
from foxprint.model.contracts.table import CellFault
from foxprint.model.deck import Deck
from foxprint.model.document import KeyPath

_CARD_DEPTH = 3  # in its file: the top, `cards`, the card


def past_limits(deck: Deck, drafts: Sequence[Draft]) -> Iterator[CellFault]:
    """What would make the reader refuse a whole file or deck, so that no card could be blamed."""
    total = sum(card.copies or 1 for card in deck.cards)
    total -= sum(draft.replaces.copies or 1 for draft in drafts if draft.replaces)
    for draft in drafts:
        for path, flaw in _flaws(draft.entry, ()):
            cell = draft.cells.get(path[:3]) or draft.cells.get(path[:2]) or draft.cells[()]
            yield CellFault((cell,), "invalid-cell", *flaw)
        count = draft.entry.get("count")
        total += max(count, 1) if isinstance(count, int) else 1
        if total > limits.CARDS:
            yield CellFault(
                (draft.cells[()],), "limit", limits.TOO_MANY_CARDS, "split the cards over several decks"
            )
            return


def _flaws(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, tuple[str, str]]]:
    """Marks make a text longer than its cell, and JSON in a cell can spell any character and depth."""
    if isinstance(value, str) and (flaw := text_cell(value, 0, 0).flaw):
        yield path, flaw
    elif isinstance(value, dict | list) and _CARD_DEPTH + len(path) > limits.NESTING:
        yield path, (limits.TOO_DEEP, "flatten it")
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flaws(key, path)
            yield from _flaws(item, (*path, key))
