"""A lint rule: its name, reason, examples and check."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from foxprint.model.deck import Deck
from foxprint.model.problem import Location, Problem, Related, Severity


class Finding(NamedTuple):
    """What a check yields; its rule adds the name and severity."""

    location: Location
    message: str
    help: str
    related: tuple[Related, ...] = ()


Check = Callable[[Deck], Iterable[Finding]]


@dataclass(frozen=True)
class Example:
    """One file of a deck, failing and mended. Without a deck.yaml the deck is a plain phrase deck."""

    file: str
    failing: str
    passing: str
    beside: Mapping[str, str] = field(default_factory=dict)  # other files that both need, by path


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    reason: str
    example: Example
    check: Check | None = None  # None where the reader or the typesetter finds the fault

    def problem(self, finding: Finding) -> Problem:
        location, message, help, related = finding
        return Problem(location, self.name, message, help, self.severity, related)


def rule(name: str, severity: Severity, reason: str, example: Example) -> Callable[[Check], Rule]:
    return lambda check: Rule(name, severity, reason, example, check)
