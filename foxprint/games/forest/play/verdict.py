"""What a simulation's figures say of a forest deck, and the numbers that variants differ in."""

from collections.abc import Iterator, Mapping

from foxprint.games.forest.setup import Setup
from foxprint.games.judging import about, percent, side
from foxprint.model.contracts.refereeing import Estimate, Judgement
from foxprint.model.wording import counted

KEY_FIGURES = {
    "rounds": "rounds per game",
    "minutes": "minutes per game",
    "first-leader-wins": "games won by the first leader",
    "skill": "games that skill wins against random play",
    "close-finishes": "close finishes",
    "comebacks": "comebacks",
    "grabbing": "games won by always grabbing",
    "ducking": "games won by always ducking",
}
_CLEAR_SKILL = 0.7
_HOLDS_ITS_OWN = 0.42  # a fixed plan that wins this share against weighing up leaves little to decide


def close_margin(setup: Setup) -> int:
    return max(round(setup.target / 7), 1)


def verdict(setup: Setup, figures: Mapping[str, Estimate]) -> Iterator[Judgement]:
    rounds, leader, skill = figures["rounds"].value, figures["first-leader-wins"], figures["skill"]
    is_single = round(rounds) == 1
    length = {"rounds": round(rounds), "minutes": about(figures["minutes"].value)}
    yield Judgement("length", "several" if not is_single else "one" if rounds == 1 else "mostly-one", length)
    yield Judgement("fairness", side(leader, 0.5), {"share": percent(leader)})
    pays = side(skill, 0.5)
    finding = "slightly" if pays == "above" and skill.value < _CLEAR_SKILL else pays
    yield Judgement("skill", "even" if finding == "below" else finding, {"share": percent(skill)})
    tension = {
        "close": percent(figures["close-finishes"]),
        "margin": close_margin(setup),
        "comebacks": percent(figures["comebacks"]),
    }
    yield Judgement("tension", "no-comebacks" if rounds == 1 else "measured", tension)
    yield _plans(figures["grabbing"], figures["ducking"])


def _plans(grabbing: Estimate, ducking: Estimate) -> Judgement:
    shares = {"grabbing": percent(grabbing), "ducking": percent(ducking)}
    if "unclear" in (side(grabbing, 0.5), side(ducking, 0.5)):
        return Judgement("plans", "unclear", shares)
    grabs, ducks = grabbing.value >= _HOLDS_ITS_OWN, ducking.value >= _HOLDS_ITS_OWN
    return Judgement("plans", ("neither", "grabbing", "ducking", "both")[grabs + 2 * ducks], shares)


def numbers(setup: Setup) -> dict[str, str]:
    """The table goes by trick count, so that two with other rows can be compared."""
    return {
        "target": str(setup.target),
        "cards in a hand": str(setup.hand),
        "suits": str(len(setup.suits)),
        "ranks": ", ".join(str(rank.number) for rank in setup.ranks),
        **{f"ability of the {rank.number}": rank.ability for rank in setup.ranks if rank.ability},
        **{f"points for {counted(won, 'trick')}": str(setup.points(won)) for won in range(setup.hand + 1)},
    }
