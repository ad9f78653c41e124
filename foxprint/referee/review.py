"""A deck's checklist with its results, and its text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from foxprint.model.contracts.refereeing import Checklist, Checkpoint
from foxprint.model.problem import Problem
from foxprint.referee.results import columns


class Review(NamedTuple):
    deck: str
    checklist: Checklist | None  # None where the deck can't be read whole
    problems: Sequence[Problem]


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
