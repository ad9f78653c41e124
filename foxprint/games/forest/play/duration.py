"""How long a forest game takes."""

from random import Random

from foxprint.games.forest.setup import Setup

TRICK_SECONDS = 34  # with dealing and scoring; makes the bundled game last the half hour on its box
_GAMES, _MOST_ROUNDS = 100, 200


def minutes(setup: Setup, rounds: float) -> float:
    return rounds * setup.hand * TRICK_SECONDS / 60


def usual_rounds(setup: Setup) -> float:
    """From scores alone, with every split of the tricks equally likely: quick enough for any build."""
    rng = Random(0)
    held = sum(card.ability == "treasure" for card in setup.cards)
    treasures = round(held * min(2 * setup.hand / max(len(setup.cards), 1), 1))
    rounds = 0
    for _ in range(_GAMES):
        own = other = 0
        for _ in range(_MOST_ROUNDS):
            won = int(rng.random() * (setup.hand + 1))
            taken = round(treasures * won / max(setup.hand, 1))
            own += setup.points(won, taken)
            other += setup.points(setup.hand - won, treasures - taken)
            rounds += 1
            if max(own, other) >= setup.target:
                break
    return rounds / _GAMES
