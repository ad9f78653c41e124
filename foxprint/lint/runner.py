"""Runs a deck's rules."""

from collections.abc import Iterable

from foxprint.model.deck import Deck
from foxprint.model.game import Game
from foxprint.model.problem import Problem


def run_rules(deck: Deck, game: Game, found: Iterable[Problem]) -> list[Problem]:
    """All of the deck's problems in file order, with those that the reader and the typesetter `found`."""
    problems = [rule.problem(finding) for rule in game.rules() if rule.check for finding in rule.check(deck)]
    return sorted({*found, *problems}, key=lambda problem: (problem.location, problem.rule))
