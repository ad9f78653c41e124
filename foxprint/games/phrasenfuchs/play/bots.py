"""A table of guessers."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from foxprint.games.phrasenfuchs.play.engine import Call, Match, View, new_match
from foxprint.games.phrasenfuchs.setup import Setup
from foxprint.model.contracts.engine import Table


class Guessers(NamedTuple):
    solve_chance: float = 0.8  # that anybody solves a task
    tie_chance: float = 0.1  # that a second guesser calls a solved task at the same moment
    sharp: int | None = None  # the seat of one who calls first twice as often as any other

    def call(self, match: Match, rng: Random) -> Call:
        if rng.random() >= self.solve_chance:
            return Call()
        players, fox = len(match.positions), match.question_fox
        if players > 2 and rng.random() < self.tie_chance:
            solvers = tuple((fox + seat) % players for seat in rng.sample(range(1, players), 2))
        elif self.sharp is not None:
            solvers = (rng.choice([seat for seat in (*range(players), self.sharp) if seat != fox]),)
        else:
            solvers = ((fox + rng.randrange(1, players)) % players,)
        return Call(solvers, rng.choice(match.face_down))


def fair_fox(view: View, actions: Sequence[Any], rng: Random) -> Any:
    """Favours no player. With a free choice of pile, it is likelier to take a high one."""
    if len(actions) == 1:
        return actions[0]
    weights = [view.piles[category] for category in actions] if view.step == "draw" else None
    return rng.choices(actions, weights)[0]


def table_for(setup: Setup, players: int, guessers: Guessers) -> Table:
    return Table(new_match(setup, players), guessers.call, (fair_fox,) * players)
