"""How a game's cards and settings are filled in, field by field."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from foxprint.model.deck import Deck
from foxprint.model.document import Document


class Keyed(NamedTuple):
    """In a path, the item of a list that has this value, like the suit whose `id` is B."""

    key: str
    value: str | int


FieldPath = tuple[str | int | Keyed, ...]
Entry = dict[str, Any]  # a card as it stands under `cards:`, with its `category` added
Kind = Literal[
    "text", "long", "phrase", "number", "flag", "choice", "picture", "color",
    "words", "numbers", "track", "table", "json",
]  # fmt: skip


class Field(NamedTuple):
    path: FieldPath
    name: str  # its label's key in the studio's words
    kind: Kind = "text"
    label: str = ""  # the author's own, instead
    hint: str = ""  # the author's own
    required: bool = False
    marks: int = 0  # how many words a phrase underlines
    choices: Sequence[Any] = ()  # all that a `choice` allows; for a `table` its columns; else proposals
    blank: Any = None  # what is written when it is emptied; None removes the key
    usual: Any = None  # what holds while it is empty


class Group(NamedTuple):
    name: str  # its heading's key in the studio's words
    fields: Sequence[Field]
    title: str = ""  # what tells it from others of that name
    card: str = ""  # the id of a card that shows these settings
    part: FieldPath = ()  # what can be swapped with another card's
    folded: str | None = None  # if it opens only on a click: what its heading adds


class Offer(NamedTuple):
    """What could fill a part of a card."""

    values: Mapping[str, str]  # by its fields' names
    taken_by: str = ""  # the id of a card that has it already


@dataclass(frozen=True)
class CardForms:
    groups: Callable[[Deck, Entry], Sequence[Group]]
    blank: Callable[[Deck, str], Entry]  # a new card of this category, without an id
    free_id: Callable[[Deck, Entry, Collection[str]], str]  # for a new card; none of those given
    # The entry after a change, with what follows from that, given the entry before it.
    followed: Callable[[Deck, Entry, Entry], Entry] = lambda deck, before, after: after
    tidied: Callable[[Entry], Entry] = dict  # as it is to be written
    has_fixed_categories: bool = False
    # For a card, a field, the rule that it breaks and its text: a text that may do better, or else the same.
    bettered: Callable[[Deck, Entry, Field, str, str], str] = lambda deck, entry, field, rule, text: text
    completions: Callable[[Deck, Entry, str], Sequence[Offer]] = lambda deck, entry, typed: ()
    # For a deck that there are any for: what it lacks, given a card and words that it should be about.
    suggester: Callable[[Deck], Callable[[Entry, str], Sequence[Offer]] | None] = lambda deck: None


@dataclass(frozen=True)
class Forms:
    settings: Callable[[Deck], Sequence[Group]]  # beside those that every deck has
    cards: CardForms | None = None  # None where deck.yaml alone gives the cards
    colors: Callable[[Deck], Mapping[str, str]] = lambda deck: {}  # by category


def printed_path(deck: Deck, path: FieldPath, holder: Document | None) -> FieldPath:
    """Of the deck's own text by language, the one that prints. An inherited one is replaced in all."""
    versions = holder.items(str(path[-1])) if holder and isinstance(holder.value(str(path[-1])), dict) else ()
    is_own = any(version.location.file == deck.file for _, version in versions)
    return (*path, deck.language) if is_own else path
