"""A lint rule: its name, reason, examples and check."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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
    mend: Callable[[str], str] | None = None


Check = Callable[[Deck], Iterable[Finding]]
Comparison = Callable[[Deck, Sequence[Deck]], Iterable[Finding]]


@dataclass(frozen=True)
class Example:
    """One file of a deck, failing and mended. Without a deck.yaml the deck is a plain phrase deck."""

    file: str
    failing: str
    passing: str
    beside: Mapping[str, str] = field(default_factory=dict)  # other files that both need, by path
    shown: tuple[str, ...] = ()  # those of them that a reader must see
    command: tuple[str, ...] = ("lint",)  # what shows the fault, run in the deck's folder


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    reason: str
    example: Example
    check: Check | None = None  # None where the reader or the typesetter finds the fault
    mandatory: bool = False  # no deck or card can switch it off
    fixable: bool = False
    yields_to: tuple[str, ...] = ()  # rules that name the cause where they report the same place
    compare: Comparison | None = None  # for --together: checks a deck against other decks
    yields_on_card: tuple[str, ...] = ()  # rules that name the cause where they report the same card
    needs_phrasebook: bool = False  # then its check runs only where that is asked for

    def problem(self, finding: Finding) -> Problem:
        location, message, help, related, mend = finding
        return Problem(location, self.name, message, help, self.severity, related, mend=mend)


def rule(
    name: str,
    severity: Severity,
    reason: str,
    example: Example,
    *,
    mandatory: bool = False,
    fixable: bool = False,
    yields_to: tuple[str, ...] = (),
    compare: Comparison | None = None,
) -> Callable[[Check], Rule]:
    return lambda check: Rule(name, severity, reason, example, check, mandatory, fixable, yields_to, compare)
