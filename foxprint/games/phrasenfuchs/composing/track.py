"""How long a track a deck's cards can finish."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from foxprint.games.phrasenfuchs.play.bots import Guessers, table_for
from foxprint.games.phrasenfuchs.setup import DEFAULT_SPACES, Setup

_GAMES = 200
_UNFINISHED = 0.03  # the share of games that may end with empty piles instead
_PLENTY = 60  # cards


def fitting_spaces(setup: Setup, piles: Mapping[str, int]) -> int:
    """For any number of players, and no more than the usual track has."""
    if not piles or not setup.players or sum(piles.values()) >= _PLENTY:
        return DEFAULT_SPACES
    usual = replace(setup, piles=piles, track=tuple(islice(cycle(piles), DEFAULT_SPACES)))
    spaces = DEFAULT_SPACES
    for players in {setup.players[0], setup.players[-1]}:
        table, rng = table_for(usual, players, Guessers()), Random(players)
        reached = sorted(max(table.play(rng)[-1].positions) for _ in range(_GAMES))
        spaces = min(spaces, reached[int(_UNFINISHED * _GAMES)] - 1)
    return max(spaces, 1)
