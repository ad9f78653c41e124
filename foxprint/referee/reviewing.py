"""Says whether a deck can be played."""

from pathlib import Path

from foxprint.checking.load import load
from foxprint.model.contracts.refereeing import Checkpoint
from foxprint.model.deck import Deck
from foxprint.model.problem import ContentError
from foxprint.referee.decks import problems_by
from foxprint.referee.review import Review


def review(folder: Path) -> Review | None:
    """None for a game that has no referee."""
    try:
        loaded = load(folder)
    except ContentError as error:
        return Review(folder.name, None, error.problems)
    deck, game, _ = loaded
    if game.referee is None:
        return None
    referee = game.referee()
    if deck.damaged:  # only lint's rules know how to keep quiet about what is missing
        linted = game.rules()
        return Review(
            deck.name, None, problems_by(loaded, [rule for rule in referee.rules if rule in linted])
        )
    checklist = referee.checklist(deck)
    points = [_unless_off(deck, point) for point in checklist.points]
    problems = problems_by(loaded, [point.rule for point in points if not point.skipped])
    return Review(deck.name, checklist._replace(points=points), problems)


def _unless_off(deck: Deck, point: Checkpoint) -> Checkpoint:
    off = deck.settings.value("lint", "rules", point.rule.name) in ("off", False)
    return point._replace(skipped="switched off in deck.yaml") if off and not point.rule.mandatory else point
