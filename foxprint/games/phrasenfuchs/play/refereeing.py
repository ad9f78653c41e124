"""What the referee gets of Der Phrasenfuchs."""

from functools import partial

from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.lint import playability
from foxprint.games.phrasenfuchs.play import advice
from foxprint.games.phrasenfuchs.play.bots import Guessers
from foxprint.games.phrasenfuchs.play.engine import player_counts
from foxprint.games.phrasenfuchs.play.records import judge
from foxprint.games.phrasenfuchs.play.statistics import study
from foxprint.games.phrasenfuchs.setup import setup_of
from foxprint.model.contracts.refereeing import Checklist, Checkpoint, Referee
from foxprint.model.deck import Deck


def checklist(deck: Deck) -> Checklist:
    setup = setup_of(deck)
    players, no_cards = player_counts(setup), "" if setup.piles else "there are no cards"
    mechanics = (playability.chip_count, playability.player_count, playability.too_few_figures)
    broken = not sum(setup.chips) or any(any(rule.check(deck)) for rule in mechanics if rule.check)
    points = [
        Checkpoint(advice.nothing_to_play, "There are cards to play"),
        Checkpoint(
            playability.chip_count, f"There is one chip for each task ({', '.join(map(str, setup.chips))})"
        ),
        Checkpoint(playability.player_count, "Every game has a Question Fox and a guesser"),
        Checkpoint(playability.too_few_figures, f"There are figures for {players} players"),
        Checkpoint(playability.track_without_cards, "Each colour on the track has cards", skipped=no_cards),
        Checkpoint(advice.category_off_track, "Each category has a space", skipped=no_cards),
        Checkpoint(advice.finish_out_of_reach, f"FINISH, on space {setup.finish}, can be reached", no_cards),
        Checkpoint(
            advice.pile_runs_out,
            f"No pile is likely to run out with {players} players",
            skipped=no_cards or ("the chips, players or figures must be mended first" if broken else ""),
            basis=f"{advice.GAMES} games or fewer per player count, "
            f"{Guessers().solve_chance * 100:.0f} % of tasks solved; likely means over 1 in {advice.LIKELY}",
        ),
    ]
    piles = [
        (category, str(setup.piles.get(category, 0)), str(setup.track.count(category)))
        for category in CATEGORIES
        if category in setup.piles or category in setup.track
    ]
    return Checklist(points, [("Pile", "Cards", "Spaces"), *piles])


REFEREE = Referee(
    rules=(*playability.RULES, *advice.RULES),
    checklist=checklist,
    study=study,
    judge=lambda deck: partial(judge, setup_of(deck)),
)
