"""The interface of a game's engine, and playing a game through it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple, Protocol, Self

CHANCE = -1  # in place of a player: a deal or a guess comes next, which nobody chooses
MOVE_LIMIT = 10_000  # actions in one game; the bundled games take a few hundred at most


class IllegalAction(Exception):
    """Its message is the broken rule, in a player's words."""


class EndlessGame(Exception):
    """A game was still open at the move limit."""


class State(Protocol):
    """A moment of a game. It never changes: `apply` gives the next one."""

    @property
    def player(self) -> int:
        """Who acts next, or CHANCE."""

    @property
    def over(self) -> bool: ...

    def legal_actions(self) -> Sequence[Any]:
        """What the acting player may choose from; nothing where chance acts."""

    def apply(self, action: Any) -> Self:
        """Raises IllegalAction for an action, a player's or chance's, that breaks a rule."""

    def view(self, player: int) -> Any:
        """What this player may know, and no more."""


# From a view and the legal actions to one of them. A bot never gets the state.
Bot = Callable[[Any, Sequence[Any], Random], Any]


def random_bot(view: Any, actions: Sequence[Any], rng: Random) -> Any:
    return rng.choice(actions)


class Table(NamedTuple):
    """A game that is ready to be played any number of times."""

    start: State
    chance: Callable[[Any, Random], Any]  # from a state to chance's action
    bots: Sequence[Bot]  # by seat

    def states(self, rng: Random) -> Iterator[Any]:
        """The state after each action of one game."""
        state = self.start
        while not state.over:
            player = state.player
            if player == CHANCE:
                action = self.chance(state, rng)
            else:
                action = self.bots[player](state.view(player), state.legal_actions(), rng)
            state = state.apply(action)
            yield state

    def play(self, rng: Random) -> list[Any]:
        """One game's states, from its start to its end."""
        states = [self.start, *islice(self.states(rng), MOVE_LIMIT)]
        if not states[-1].over:
            raise EndlessGame
        return states
