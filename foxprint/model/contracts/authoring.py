"""What `import`, `export`, `add`, `find` and `stats` need from a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from foxprint.model.contracts.table import Cell, CellFault, Row, Value
from foxprint.model.deck import Card, Deck
from foxprint.model.document import KeyPath
from foxprint.model.text import Text


class Draft(NamedTuple):
    """A card as rows describe it."""

    category: str
    entry: dict[str, Any]  # as it is to stand under `cards:`
    replaces: Card | None
    cells: Mapping[KeyPath, Cell]  # where the entry's values come from; `()` stands for the whole card
    proposed: frozenset[KeyPath] = frozenset()  # values that foxprint made up

    @property
    def id(self) -> str:
        return str(self.entry["id"])


class Plan(NamedTuple):
    drafts: list[Draft]
    faults: list[CellFault]
    skipped: tuple[str, ...] = ()  # the ids of the examples whose rows are untouched


class Dialog(Protocol):
    """The author at the keyboard."""

    def say(self, text: str) -> None: ...

    def ask(self, question: str, default: str | None = None) -> str:
        """Without a default the answer is never empty."""

    def is_taken(self, text: str) -> bool:
        """Tells the author what the deck has that is like this text; true if they must choose another."""


Answers = list[dict[str, str]]  # one card's rows, by column key


@dataclass(frozen=True)
class Sheets:
    """How a game's cards are read from rows."""

    # For a deck: a heading's column key, or None if it is not one of the deck's.
    known_columns: Callable[[Deck], Callable[[str], str | None]]
    other_column: Callable[[str], str | None]  # the key for any other heading; None leaves the column out
    needed_column: str  # empty if any heading will do
    header_help: str
    # The deck, the rows, the category that stands in for the column, and whether rows may change cards.
    plan: Callable[[Deck, Sequence[Row], str | None, bool], Plan]
    # `add`: its options by name to a card's rows, asking for what they leave open if there is a Dialog.
    interview: Callable[[Deck, Mapping[str, Sequence[str]], Dialog | None], Answers]
    helps: Mapping[str, str] = field(default_factory=dict)  # by rule, where lint's help speaks of YAML


class Findable(NamedTuple):
    card: Card
    text: Text
    key: str  # what the card calls it, like `text` or `meaning`
    unique: bool = False  # whether no other card should have it


@dataclass(frozen=True)
class Authoring:
    rows: Callable[[Deck], tuple[Sequence[str], list[dict[str, Value]]]]  # the headings, and rows by them
    record: Callable[[Deck, Card], dict[str, Any]]  # a card as JSON
    findables: Callable[[Card], Iterable[Findable]]
    facts: Callable[[Deck], dict[str, Any]]  # for `stats`: numbers, lists of names, or counts by name
    sheets: Sheets | str  # or why the game's cards can't be added to
    sameness: Callable[[str], object] = str.casefold  # equal for two texts that count as the same
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)  # a workbook's drop-down lists
    # Values of the deck's examples that stand beside an author's own, each with what is odd about it.
    leftovers: Callable[[Deck], Iterable[tuple[Text, str]]] = lambda deck: ()
