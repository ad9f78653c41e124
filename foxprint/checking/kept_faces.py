"""Typesets only the cards that have changed, and gives what typesetting them all would."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from foxprint.model.contracts.game import Printable
from foxprint.model.deck import Card
from foxprint.model.document import Node
from foxprint.model.problem import Problem
from foxprint.source.layouts import LayoutReader
from foxprint.typeset.cards import TypesetCard, Typesetter


@dataclass
class _Troubled:
    printable: Printable
    problems: list[Problem]
    recurs: bool | None = None  # whether a second setting finds them again; None until it matters

    @property
    def is_in_own_file(self) -> bool:
        places = [problem.location for problem in self.problems]
        places += [related.location for problem in self.problems for related in problem.related]
        return any(place.file == self.printable.card.source.location.file for place in places)


class KeptFaces:
    """For one state of a deck's settings, layouts, fonts and art."""

    def __init__(self, typesetter: Typesetter, layouts: LayoutReader) -> None:
        self.typesetter, self.layouts = typesetter, layouts
        self._cards: list[Card] = []
        self._typeset: list[TypesetCard | None] = []
        self._troubled: dict[int, _Troubled] = {}  # by the card's index
        self._commons: list[Any] = []
        self._kinds: list[tuple[Any, ...]] = []

    @property
    def cards(self) -> list[TypesetCard]:
        return list(filter(None, self._typeset))

    @property
    def problems(self) -> list[Problem]:
        return [problem for each in self._troubled.values() for problem in each.problems]

    def start(self, printables: Iterable[Printable]) -> None:
        commons: dict[int, Any] = {}
        kinds: dict[tuple[Any, ...], None] = {}
        for printable in printables:
            kinds[kind_of(printable, commons)] = None
            self.set(printable)
        self._kinds = list(kinds)
        self._commons = [common for _, common in commons.values()]

    def update(self, printables: Sequence[Printable]) -> bool:
        """False where only a new typesetter can give the right result. This one is then of no more use."""
        commons: dict[int, Any] = {}
        kinds = list(dict.fromkeys(kind_of(each, commons) for each in printables))
        if kinds != self._kinds or [each for _, each in commons.values()] != self._commons:
            return False
        if not self.typesetter.is_reusable:
            return False
        # The typesetter reports some faults only for the first card that shows them.
        founders = {index for index, each in self._troubled.items() if not self._is_recurring(each)}
        if any(self._troubled[index].is_in_own_file for index in founders):
            return False
        cards, typeset, troubled = self._cards, self._typeset, self._troubled
        self._cards, self._typeset, self._troubled = [], [], {}
        by_identity = {id(card): index for index, card in enumerate(cards)}
        by_name = {card.id: index for index, card in enumerate(cards)}
        for printable in printables:
            card = printable.card
            if (index := by_identity.get(id(card))) is None:
                index = by_name.get(card.id)
                is_placed = index in troubled and troubled[index].is_in_own_file
                if index is None or is_placed or not _says_the_same(card, cards[index]):
                    self.set(printable._replace(common=self._commons[commons[id(printable.common)][0]]))
                    continue
            if index in troubled:
                founders.discard(index)
                self._troubled[len(self._cards)] = troubled[index]
            old = typeset[index]
            self.add(card, old._replace(card=card) if old and old.card is not card else old)
        return not founders and self.typesetter.is_reusable

    def set(self, printable: Printable) -> TypesetCard | None:
        typeset, problems = self.tried(printable)
        if problems:
            self._troubled[len(self._cards)] = _Troubled(printable, problems)
        self.add(printable.card, typeset)
        return typeset

    def add(self, card: Card, typeset: TypesetCard | None) -> None:
        self._cards.append(card)
        self._typeset.append(typeset)

    def tried(self, printable: Printable) -> tuple[TypesetCard | None, list[Problem]]:
        typeset = self.typesetter.cards([printable])
        problems, self.typesetter.problems = self.typesetter.problems, []
        return typeset[0] if typeset else None, problems

    def _is_recurring(self, troubled: _Troubled) -> bool:
        if troubled.recurs is None:
            troubled.recurs = self.tried(troubled.printable)[1] == troubled.problems
        return troubled.recurs


def kind_of(printable: Printable, commons: dict[int, Any]) -> tuple[Any, ...]:
    """What a card has in common with others. `commons` gathers those values, each with its number."""
    card, front, back, _, common, optional = printable
    number, _ = commons.setdefault(id(common), (len(commons), common))
    return front, back, front.location.file, back.location.file, number, optional, card.size


def _says_the_same(card: Card, other: Card) -> bool:
    if card._replace(source=other.source) != other or card.source.location.file != other.source.location.file:
        return False
    return _is_alike(card.source.node, other.source.node)


def _is_alike(node: Node, other: Node) -> bool:
    """Equal, but for where they stand."""
    value, theirs = node.value, other.value
    if isinstance(value, dict) and isinstance(theirs, dict):
        return list(value) == list(theirs) and all(map(_is_alike, value.values(), theirs.values()))
    if isinstance(value, list) and isinstance(theirs, list):
        return len(value) == len(theirs) and all(map(_is_alike, value, theirs))
    hints = getattr(node.location, "typed", None) == getattr(other.location, "typed", None)
    return value == theirs and node.plain == other.plain and hints
