"""What `import`, `export`, `add`, `find`, `suggest` and `stats` need from a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from foxprint.model.contracts.sheet import Cell, CellFault, Column, Row, Value
from foxprint.model.deck import Card, Deck
from foxprint.model.document import KeyPath
from foxprint.model.problem import Location, Problem, Severity
from foxprint.model.text import Text

if TYPE_CHECKING:
    from foxprint.model.contracts.composing import Composer

_Found = TypeVar("_Found")


class Draft(NamedTuple):
    """A card as it is to be."""

    category: str
    entry: dict[str, Any]  # as it is to stand under `cards:`
    replaces: Card | None = None
    # If it comes from a sheet, where its values stand; `()` stands for the whole card.
    cells: Mapping[KeyPath, Cell] = MappingProxyType({})
    proposed: frozenset[KeyPath] = frozenset()  # values that foxprint made up
    size: str | None = None  # as `Card.size_name`; None leaves that to the card that it is, or its category

    @property
    def size_name(self) -> str:
        return self.replaces.size_name if self.size is None and self.replaces else self.size or ""

    @property
    def id(self) -> str:
        return str(self.entry["id"])


class Spot(NamedTuple):
    draft: Draft
    path: KeyPath


class Flaw(NamedTuple):
    """What is wrong with one value of a drafted card."""

    draft: Draft
    path: KeyPath
    rule: str
    message: str
    help: str
    severity: Severity = "error"
    others: tuple[Spot | Location, ...] = ()  # what else it concerns


def nearest_above(by_path: Mapping[KeyPath, _Found], path: KeyPath) -> _Found | None:
    """What is noted for this key path, or else for the longest start of it."""
    return next((by_path[path[:end]] for end in range(len(path), -1, -1) if path[:end] in by_path), None)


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


Answers = list[dict[str, str]]  # for each part of a card, such as a phrase, its texts by key


class Question(NamedTuple):
    part: int
    key: str
    label: str  # to ask it again
    name: str  # to tell it from the card's other questions


class Answered(NamedTuple):
    draft: Draft
    questions: Mapping[KeyPath, Question]  # which of them gave a value
    flaws: Sequence[Flaw]


@dataclass(frozen=True)
class Sheets:
    """How a game's cards are made from rows and from answers."""

    # For a deck: a heading's column key, or None if it is not one of the deck's.
    known_columns: Callable[[Deck], Callable[[str], str | None]]
    other_column: Callable[[str], str | None]  # the key for any other heading; None leaves the column out
    needed_column: str  # empty if any heading will do
    header_help: str
    # The deck, the rows, and the category that stands in for the column.
    plan: Callable[[Deck, Sequence[Row], str | None], Plan]
    # `add`: its options by name to answers, asking for what they leave open if there is a Dialog.
    interview: Callable[[Deck, Mapping[str, Sequence[str]], Dialog | None], Answers]
    answered: Callable[[Deck, Answers], Answered]
    helps: Mapping[str, str] = field(default_factory=dict)  # by rule, where lint's help speaks of YAML
    # What to tell the author, given the changed deck, the changes and whether the deck is new.
    remarks: Callable[[Deck, Sequence[Draft], bool], Iterable[str]] = lambda deck, changes, is_new: ()
    # A message and a help for a problem between a draft and this card, given the call that removes the card.
    clash: Callable[[Problem, Card, str], tuple[str, str] | None] = lambda problem, card, remove: None
    # For a sheet that would start a deck: how it was read, if its faults suggest that it is another game's.
    misfit: Callable[[Sequence[CellFault]], str] = lambda faults: ""
    # A sheet's columns with the keys and cells that their values call for, and what is odd about them.
    settle: Callable[[Deck, list[Column]], tuple[list[Column], list[CellFault]]] = lambda deck, own: (own, [])


class Findable(NamedTuple):
    card: Card
    text: Text
    key: str  # what the card calls it, like `text` or `meaning`
    unique: bool = False  # whether no other card should have it


class Suggestion(NamedTuple):
    text: str
    meaning: str
    details: Mapping[str, str | int]
    shown: str  # the detail that the category needs, if any


@dataclass(frozen=True)
class Authoring:
    rows: Callable[[Deck], tuple[Sequence[str], list[dict[str, Value]]]]  # the headings, and rows by them
    record: Callable[[Deck, Card], dict[str, Any]]  # a card as JSON
    findables: Callable[[Card], Iterable[Findable]]
    facts: Callable[[Deck], dict[str, Any]]  # for `stats`: numbers, lists of names, or counts by name
    sheets: Sheets | str  # or why the game's cards can't be added to
    sameness: Callable[[str], object] = str.casefold  # equal for two texts that count as the same
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)  # a workbook's drop-down lists
    # For the base of a new deck: what fills the @names@ that only this game's starter has.
    starter_values: Callable[[Deck], Mapping[str, str]] = lambda base: {}
    # What the deck lacks, the best first, for a category and about a word; None if the game can't tell.
    suggestions: Callable[[Deck, str | None, str | None], Sequence[Suggestion]] | None = None
    composer: "Callable[[], Composer] | None" = None  # None if the game's cards can't be made of a bare list
    composable: frozenset[str] = frozenset()  # the rules that a bare list breaks when it is imported
    # Values of the deck's examples that stand beside an author's own, each with what is odd about it.
    leftovers: Callable[[Deck], Iterable[tuple[Text, str]]] = lambda deck: ()
