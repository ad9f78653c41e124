"""How long a game of Der Phrasenfuchs takes."""

from functools import lru_cache
from random import Random

from foxprint.games.phrasenfuchs.categories import PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.play.bots import Guessers, table_for
from foxprint.games.phrasenfuchs.setup import Setup
from foxprint.model.contracts.engine import EndlessGame

CARD_SECONDS = 75.0  # makes the bundled game last about the 25 minutes that its box promises
_GAMES, _MOVES = 30, 3_000


def usual_players(setup: Setup) -> int:
    return setup.players[(len(setup.players) - 1) // 2] if setup.players else 0


@lru_cache(4)
def usual_minutes(setup: Setup) -> float:
    """From a few seeded games with a middling number of players."""
    cards, players = sum(setup.piles.values()), usual_players(setup)
    if players < 2 or len(setup.chips) != PHRASES_PER_CARD:  # lint reports these
        return cards * CARD_SECONDS / 60
    table, rng, moves = table_for(setup, players, Guessers()), Random(0), 0
    played: list[int] = []
    try:
        while len(played) < _GAMES and moves < _MOVES:
            states = table.play(rng)
            played.append(states[-1].cards_played)
            moves += len(states)
    except EndlessGame:
        played = [cards]
    return sum(played) / len(played) * CARD_SECONDS / 60
