"""What the referee gets of the forest game."""

from foxprint.games.forest.lint import playability
from foxprint.games.forest.lint.rules import duplicate_rank, duplicate_suit
from foxprint.games.forest.play import advice
from foxprint.games.forest.play.duel import duel
from foxprint.games.forest.play.records import Judge
from foxprint.games.forest.play.statistics import study
from foxprint.games.forest.setup import Setup, setup_of
from foxprint.model.contracts.refereeing import Checklist, Checkpoint, Referee
from foxprint.model.deck import Deck


def checklist(deck: Deck) -> Checklist:
    setup = setup_of(deck)
    needed, purpose = playability.cards_needed(setup)
    unsound = "the table has a gap" if any(playability.gaps(setup)) else ""
    unsound = unsound or ("" if playability.can_score(setup) else "no round can score")
    undealt = "the cards don't cover a deal" if len(setup.cards) < needed else ""
    points = [
        Checkpoint(duplicate_suit, f"No suit comes twice ({len(setup.suits)} in all)"),
        Checkpoint(duplicate_rank, f"No rank comes twice ({len(setup.ranks)} in all)"),
        Checkpoint(playability.scoring_gap, f"Every number of tricks from 0 to {setup.hand} has a row"),
        Checkpoint(playability.scoring_overlap, "No number of tricks has two rows"),
        Checkpoint(playability.scoring_out_of_reach, "Every row can be reached"),
        Checkpoint(advice.scoring_overhang, "No row runs past the size of a hand"),
        Checkpoint(playability.too_few_cards, f"The {len(setup.cards)} cards cover {purpose} ({needed})"),
        Checkpoint(playability.no_points, "A round can score"),
        Checkpoint(advice.scoreless_round, "No round can end 0–0", skipped=unsound),
        Checkpoint(advice.one_round_game, "Most games last more than one round", skipped=unsound or undealt),
        Checkpoint(advice.too_few_tokens, f"The tokens can show any two scores below {setup.target}"),
        Checkpoint(advice.unplayed_text, "Every card's text is an ability that the referee plays"),
    ]
    return Checklist(points, _pairs(setup))


def _pairs(setup: Setup) -> list[tuple[str, ...]]:
    """The table as both players meet it in one round."""
    rows: list[tuple[str, ...]] = [
        ("Tricks", "Points, without Treasures" if setup.ranks_with("treasure") else "Points")
    ]
    for won in range(setup.hand // 2 + 1):
        split = (won, setup.hand - won)
        rows.append((f"{split[0]}–{split[1]}", "–".join(_points(setup, tricks) for tricks in split)))
    return rows


def _points(setup: Setup, tricks: int) -> str:
    given = {row.points for row in setup.scoring if tricks in row.tricks}
    return str(given.pop()) if len(given) == 1 else "?"


REFEREE = Referee(
    rules=(duplicate_suit, duplicate_rank, *playability.RULES, *advice.RULES),
    checklist=checklist,
    study=study,
    judge=lambda deck: Judge(setup_of(deck)),
    duel=duel,
)
