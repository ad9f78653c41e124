"""Says whether a deck can be played: its checklist with the results, and that as text."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from foxprint.checking.load import load
from foxprint.model.contracts.refereeing import Checklist, Checkpoint
from foxprint.model.deck import Deck
from foxprint.model.problem import ContentError, Problem
from foxprint.referee.decks import problems_by
from foxprint.referee.results import columns


class Review(NamedTuple):
    deck: str
    checklist: Checklist | None  # None where the deck can't be read whole
    problems: Sequence[Problem]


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


def checklist_lines(review: Review) -> Iterator[str]:
    yield review.deck
    if review.checklist is None:
        yield "  Not checked in full: part of the deck can't be read."
        return
    for point in review.checklist.points:
        yield f"  {_status(point, review.problems):8} {point.claim}"
        if point.skipped or point.basis:
            yield f"  {'':8} ({point.skipped or f'by simulation: {point.basis}'})"
    if len(review.checklist.table) > 1:
        yield ""
        yield from (f"  {line}" for line in columns(review.checklist.table))


def _status(point: Checkpoint, problems: Sequence[Problem]) -> str:
    severities = {problem.severity for problem in problems if problem.rule == point.rule.name}
    if severities:
        return "FAILED" if "error" in severities else "WARNING"
    return "skipped" if point.skipped else "ok"
