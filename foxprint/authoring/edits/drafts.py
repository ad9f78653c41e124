"""Drafted cards as edits, and the limits that they are held to."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from foxprint.authoring.edits.kinds import AddCard, Edit, MoveCard, SetValue
from foxprint.authoring.spreadsheets.cells import text_cell
from foxprint.model import limits
from foxprint.model.contracts.authoring import Draft, Flaw
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document, KeyPath
from foxprint.source.yaml.yaml_text import as_typed

_CARD_DEPTH = 3  # in its file: the top, `cards`, the card


def is_change(draft: Draft) -> bool:
    """Not if the card says the same in the same category, however its YAML is written."""
    old = draft.replaces
    return old is None or _moves(draft, old) or as_typed(old.source.data) != as_typed(draft.entry)


def _moves(draft: Draft, card: Card) -> bool:
    return (card.category, card.size_name) != (draft.category, draft.size_name)


def as_edits(drafts: Iterable[Draft]) -> Iterator[Edit]:
    for draft in drafts:
        if draft.replaces is None:
            yield AddCard(draft.entry, draft.category, size=draft.size)
            continue
        if _moves(draft, draft.replaces):
            yield MoveCard(draft.replaces.id, draft.category, size=draft.size)
        yield SetValue(draft.replaces.id, (), draft.entry)


def retyped(drafts: Sequence[Draft], edited: Deck) -> list[Draft]:
    """The drafts with their values as the deck's schema reads them, such as `3.0` as 3 or `Yes` as true."""
    cards = {card.id: card.source for card in edited.cards}
    return [draft._replace(entry=_retyped(draft.entry, cards.get(draft.id))) for draft in drafts]


def _retyped(value: Any, part: Document | None) -> Any:
    if part is None:
        return value
    if isinstance(value, dict):
        return {key: _retyped(item, part.get(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_retyped(item, part.get(index)) for index, item in enumerate(value)]
    return part.data if part.node.value == as_typed(value) != as_typed(part.data) else value


def past_limits(deck: Deck, drafts: Sequence[Draft], removed: Sequence[Card]) -> Iterator[Flaw]:
    """What would make the reader refuse a whole file or deck, so that no card could be blamed."""
    total = sum(card.copies or 1 for card in deck.cards)
    total -= sum(card.copies or 1 for card in (*removed, *(draft.replaces for draft in drafts)) if card)
    for draft in drafts:
        yield from (Flaw(draft, path, "invalid-cell", *flaw) for path, flaw in _flaws(draft.entry, ()))
        count = draft.entry.get("count")
        total += max(count, 1) if isinstance(count, int) else 1
        if total > limits.CARDS:
            yield Flaw(draft, (), "limit", limits.TOO_MANY_CARDS, "split the cards over several decks")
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
