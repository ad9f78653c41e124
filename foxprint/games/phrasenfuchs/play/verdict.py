"""What a simulation's figures say of a phrase deck, and the numbers that decks differ in."""

from collections.abc import Iterator, Mapping, Sequence

from foxprint.games.judging import about, percent, side
from foxprint.games.phrasenfuchs.play.engine import player_counts
from foxprint.games.phrasenfuchs.setup import Setup
from foxprint.model.contracts.refereeing import Estimate, Judgement

CLOSE = 1  # in spaces
_RARELY = 0.1


def verdict(counts: Sequence[int], usual: int, figures: Mapping[str, Estimate]) -> Iterator[Judgement]:
    """`counts` are the numbers of players that were played; `usual` is the one that stands for them."""
    length = {
        "players": usual,
        "cards": round(figures[f"cards-{usual}"].value),
        "minutes": about(figures[f"minutes-{usual}"].value),
    }
    yield Judgement("length", "measured", length)
    unfinished = figures["unfinished"]
    yield Judgement(
        "finish",
        "reached" if unfinished.value <= _RARELY else "missed",
        {"share": percent(unfinished), "reached": 100 - percent(unfinished)},
    )
    seats = [
        (seat, n, figures[key])
        for n in counts
        for seat in range(1, n + 1)
        if (key := f"seat-{seat}-of-{n}") in figures
    ]
    seat, players, wins = max(seats, key=lambda each: abs(each[2].value - 1 / each[1]))
    values = {"seat": seat, "players": players, "share": percent(wins), "even": round(100 / players)}
    yield Judgement("fairness", side(wins, 1 / players, is_extreme=True), values)
    skill = figures["skill"]
    pays = side(skill, 1 / usual)
    yield Judgement(
        "skill", "even" if pays == "below" else pays, {"share": percent(skill), "even": round(100 / usual)}
    )
    tension = {"close": percent(figures["close-finishes"]), "comebacks": percent(figures["comebacks"])}
    yield Judgement("tension", "measured", tension)


def key_figures(usual: int) -> dict[str, str]:
    return {
        f"minutes-{usual}": f"minutes for {usual} players",
        f"seat-1-of-{usual}": f"games of {usual} won by the first seat",
        "unfinished": "games that end before FINISH",
        "skill": "games won by the sharper guesser",
        "close-finishes": "close finishes",
        "comebacks": "comebacks",
    }


def numbers(setup: Setup) -> dict[str, str]:
    return {
        "players": player_counts(setup),
        "chips": ", ".join(map(str, sorted(setup.chips))),
        "FINISH": str(setup.finish),
        **{f"{category} cards": str(cards) for category, cards in setup.piles.items()},
        **{f"{category} spaces": str(setup.track.count(category)) for category in setup.piles},
    }
