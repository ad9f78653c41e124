"""What a game gives the referee: things to check, games to simulate, and a judge of records."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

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


class Conditions(NamedTuple):
    """What the caller asks of a simulation; None leaves it to the game."""

    players: int | None = None
    solve_chance: float | None = None
    tie_chance: float | None = None
    card_seconds: float | None = None


class Batch(NamedTuple):
    """Games that are played the same way."""

    key: str
    table: Table
    outcome: Callable[[Any], Any]  # what to keep of a game's last state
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


class Spread(NamedTuple):
    """A whole number for each game, to be shown as a histogram."""

    key: str
    values: Sequence[int]


class Observations(NamedTuple):
    sections: Sequence[Section]
    spread: Spread


class Study(NamedTuple):
    batches: Sequence[Batch]
    observe: Callable[[Mapping[str, Sequence[Any]]], Observations]  # from the outcomes by batch
    conditions: Conditions  # as they are played
    assumptions: Sequence[str]
    if_endless: Problem


@dataclass(frozen=True)
class Referee:
    rules: Sequence[Rule]  # all that a checklist names; the engine can play once the mandatory ones hold
    checklist: Callable[[Deck], Checklist]
    study: Callable[[Deck, Conditions], Study]
    judge: Callable[[Deck], Callable[[Record], Ruling]]  # raises IllegalRecord
