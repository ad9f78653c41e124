"""What a game gives the referee: things to check, games to simulate, and a judge of records."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Protocol

from foxprint.model.contracts.engine import Table
from foxprint.model.contracts.record import Record, Ruling
from foxprint.model.contracts.rule import Rule
from foxprint.model.deck import Deck
from foxprint.model.problem import Problem


class Checkpoint(NamedTuple):
    """A line of the checklist: what holds if its rule finds nothing."""

    rule: Rule
    claim: str
    skipped: str = ""  # why it can't be checked, if so
    basis: str = ""  # what it rests on, if it is not exact


class Checklist(NamedTuple):
    points: Sequence[Checkpoint]
    table: Sequence[Sequence[str]] = ()  # the game's numbers; the first row is the heading


# What the caller asks of a simulation, such as `players`. What is left out is the game's to choose.
Conditions = Mapping[str, float]


class Batch(NamedTuple):
    """Games that are played the same way."""

    key: str
    table: Table
    outcome: Callable[[Sequence[Any]], Any]  # what to keep of a game's states
    move_cost: int = 1  # the work of one action, where a large deck makes it more than usual


Unit = Literal["number", "share"]


class Measure(NamedTuple):
    """One amount for each game. The figure is their mean or, with `out_of`, their sum over its sum."""

    key: str
    label: str
    amounts: Sequence[float]
    out_of: Sequence[float] | None = None


class Section(NamedTuple):
    title: str
    unit: Unit
    measures: Sequence[Measure]
    even: Mapping[str, float] | None = None  # by a measure's key: its value if nobody had an edge
    shown: Literal["always", "alone", "compared"] = "always"  # to people; JSON has every section


class Spread(NamedTuple):
    """A whole number for each game, to be shown as a histogram."""

    key: str
    values: Sequence[int]


class Observations(NamedTuple):
    sections: Sequence[Section]
    spread: Spread


class Estimate(NamedTuple):
    value: float
    low: float | None = None  # None where a single game allows no interval
    high: float | None = None

    def excludes(self, value: float) -> bool:
        return self.low is not None and self.high is not None and not self.low <= value <= self.high


class Judgement(NamedTuple):
    """One sentence of a verdict: a text of templates/referee/GAME.yaml, with the values for its gaps."""

    topic: str
    finding: str
    values: Mapping[str, int] = MappingProxyType({})


class Study(NamedTuple):
    batches: Sequence[Batch]
    observe: Callable[[Mapping[str, Sequence[Any]]], Observations]  # from the outcomes by batch
    conditions: Conditions  # as they are played
    assumptions: Sequence[str]
    if_endless: Problem
    verdict: Callable[[Mapping[str, Estimate]], Iterable[Judgement]]  # from the figures by their keys
    numbers: Mapping[str, str]  # what the deck is played by, under a designer's words for it
    key_figures: Mapping[str, str]  # by a measure's key: its name in a sentence on what a change does


class Console(Protocol):
    """A person at the table."""

    def say(self, text: str = "") -> None: ...

    def choose(self, question: str, options: Sequence[str]) -> int | None:
        """The index of the option chosen, or None if the person leaves."""


@dataclass(frozen=True)
class Referee:
    rules: Sequence[Rule]  # all that a checklist names; the engine can play once the mandatory ones hold
    checklist: Callable[[Deck], Checklist]
    study: Callable[[Deck, Conditions], Study]
    judge: Callable[[Deck], Callable[[Record], Ruling]]  # raises IllegalRecord
    # Plays against a person. Gives what `judge` reads, or None if too little was played for that.
    duel: Callable[[Deck, Random, Console], Record | None] | None = None
