"""The edits that can be made to a deck, as values. Each sees the deck as those before it leave it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from foxprint.model.document import KeyPath
from foxprint.model.problem import CallError

# A card's id; or, for a card whose id is missing or shared, its index in `Deck.cards` before any edit.
CardName = str | int


class _Any(Enum):
    VALUE = "any value"


ANY = _Any.VALUE  # as `expected`: whatever is there. None expects that nothing is, or an empty text.


@dataclass(frozen=True)
class SetValue:
    """Mappings on the way are made. A list's item that is a text counts as `{text: ...}`."""

    card: CardName | None  # None is deck.yaml
    path: KeyPath  # in the card's entry, like `("phrases", 0, "meaning")`; `()` is the whole entry
    value: Any
    expected: Any = ANY


@dataclass(frozen=True)
class InsertValue:
    card: CardName | None
    path: KeyPath  # ends in the index that the new item is to have
    value: Any


@dataclass(frozen=True)
class MoveValue:
    card: CardName | None
    path: KeyPath  # of a list's item
    to: int  # the index that it is to have
    expected: Any = ANY


@dataclass(frozen=True)
class RemoveValue:
    card: CardName | None
    path: KeyPath
    expected: Any = ANY


@dataclass(frozen=True)
class AddCard:
    entry: Mapping[str, Any]  # as it is to stand under `cards:`
    category: str = ""
    before: CardName | None = None  # a card of that category; without one it comes last
    size: str | None = None  # as `Card.size_name`; None is what the category's cards have


@dataclass(frozen=True)
class MoveCard:
    card: CardName
    category: str | None = None  # None is that of `before`, or else the card's own
    before: CardName | None = None
    size: str | None = None  # None keeps its own, where the category is new or has cards of that size


@dataclass(frozen=True)
class RemoveCard:
    card: CardName
    expected: Any = ANY  # its whole entry


@dataclass(frozen=True)
class WriteFile:
    """A whole file, such as a picture."""

    name: str  # from the deck's folder, with `/`
    content: bytes | None  # None deletes it
    expected: Any = ANY  # its bytes; None if it must be new


ValueEdit = SetValue | InsertValue | MoveValue | RemoveValue
Edit = ValueEdit | AddCard | MoveCard | RemoveCard | WriteFile


class Conflict(CallError):
    """The deck is not as the edit expects: the value is another, the card is gone, or the id is taken."""

    def __init__(self, message: str, edit: Edit, found: Any = None) -> None:
        super().__init__(message)
        self.edit, self.found = edit, found
