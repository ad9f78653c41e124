"""Plays a study's games, and turns what it counts into estimates."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from foxprint.model.contracts.engine import EndlessGame
from foxprint.model.contracts.refereeing import Batch, Conditions, Estimate, Judgement, Section, Study, Unit
from foxprint.model.problem import ContentError
from foxprint.referee.intervals import difference, mean, share

# A bundled game takes about 130 moves. A batch of games that average more than LONG_GAME stops early,
# once it has done the work of as many usual games as were asked for.
USUAL_GAME, LONG_GAME = 150, 1_000
_FEWEST_MOVES = 1_000 * USUAL_GAME


class Figure(NamedTuple):
    """A measure of the deck, of the deck that it is set against, or of both."""

    key: str
    label: str
    own: Estimate | None
    even: float | None = None
    against: Estimate | None = None

    @property
    def change(self) -> Estimate | None:
        return difference(self.own, self.against) if self.own and self.against else None


class Group(NamedTuple):
    title: str
    unit: Unit
    figures: list[Figure]
    shown: str


class Run(NamedTuple):
    """One deck's simulation."""

    deck: str
    title: str
    games: int  # in each batch; in the shortest, if some stopped early
    conditions: Conditions
    notes: list[str]
    groups: list[Group]
    spread_key: str
    spread: Counter[int]
    verdict: list[Judgement]
    numbers: Mapping[str, str]
    key_figures: Mapping[str, str]


class Simulation(NamedTuple):
    game: str
    seed: int
    run: Run
    against: Run | None = None

    @property
    def groups(self) -> list[Group]:
        if self.against is None:
            return self.run.groups
        return [_beside(own, other) for own, other in zip(self.run.groups, self.against.groups, strict=True)]

    @property
    def shown_groups(self) -> list[Group]:
        hidden = "alone" if self.against else "compared"
        return [group for group in self.groups if group.shown != hidden]

    @property
    def notes(self) -> list[str]:
        """What holds for one of two decks only is marked with its name."""
        if self.against is None:
            return self.run.notes
        both = [note for note in self.run.notes if note in self.against.notes]
        runs = (self.run, self.against)
        return both + [f"{run.deck}: {note}" for run in runs for note in run.notes if note not in both]


def run_study(
    study: Study, names: tuple[str, str], games: int, seed: int, advance: Callable[[int], None]
) -> Run:
    """`names` are the deck's name and title. The same study, games and seed give the same run."""
    try:
        outcomes = {batch.key: _play(batch, games, seed, advance) for batch in study.batches}
    except EndlessGame:
        raise ContentError(study.if_endless) from None
    played, notes = min(map(len, outcomes.values())), list(study.assumptions)
    if played < games:
        notes.append(f"These games are very long, so the simulation stopped after {played:,} of {games:,}.")
    sections, spread = study.observe(outcomes)
    groups = [_estimated(section) for section in sections]
    figures = {figure.key: figure.own for group in groups for figure in group.figures if figure.own}
    verdict, counts = list(study.verdict(figures)), Counter(spread.values)
    return Run(
        *names,
        played,
        study.conditions,
        notes,
        groups,
        spread.key,
        counts,
        verdict,
        study.numbers,
        study.key_figures,
    )


def _play(batch: Batch, games: int, seed: int, advance: Callable[[int], None]) -> list[Any]:
    rng, allowance, work = Random(f"{seed} {batch.key}"), max(games * USUAL_GAME, _FEWEST_MOVES), 0
    outcomes: list[Any] = []
    while len(outcomes) < games and work < max(allowance, len(outcomes) * LONG_GAME):
        states = batch.table.play(rng)
        outcomes.append(batch.outcome(states))
        work += (len(states) - 1) * batch.move_cost
        advance(1)
    advance(games - len(outcomes))
    return outcomes


def _estimated(section: Section) -> Group:
    estimate, even = share if section.unit == "share" else mean, section.even or {}
    figures = [
        Figure(key, label, estimate(amounts, out_of), even.get(key))
        for key, label, amounts, out_of in section.measures
    ]
    return Group(section.title, section.unit, figures, section.shown)


def _beside(own: Group, other: Group) -> Group:
    figures = {figure.key: figure for figure in own.figures}
    for figure in other.figures:
        figures[figure.key] = figures.get(figure.key, figure._replace(own=None))._replace(against=figure.own)
    return own._replace(figures=sorted(figures.values(), key=_order))


def _order(figure: Figure) -> list[int]:
    """Puts what only one deck has among the rest: by a row's last trick, or by players and then seat."""
    return [int(digits) for digits in reversed(re.findall(r"\d+", figure.key))]
