"""Decks as the referee takes them."""

from collections.abc import Callable, Sequence
from pathlib import Path

from foxprint.checking.load import Loaded, load
from foxprint.lint.runner import in_file_order
from foxprint.lint.settings import settled
from foxprint.model.contracts.refereeing import Referee
from foxprint.model.contracts.rule import Rule
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError, ContentError, Problem, has_errors


def problems_by(loaded: Loaded, rules: Sequence[Rule]) -> list[Problem]:
    """The reader's errors and these rules' findings, as severe as the deck's lint settings make them."""
    problems = [problem for problem in loaded.problems if problem.severity == "error"]
    problems += [rule.problem(found) for rule in rules if rule.check for found in rule.check(loaded.deck)]
    return in_file_order(settled(loaded.deck, problems, {rule.name: rule for rule in rules}))


def playable(folder: Path, must_hold: Callable[[Rule], bool]) -> tuple[Deck, Referee]:
    loaded = load(folder)
    deck, game, found = loaded
    if game.referee is None:
        raise CallError(f"{deck.name} is a {game.name} deck, whose rules the referee doesn't know")
    if has_errors(found):
        raise ContentError(*found)
    referee = game.referee()
    if has_errors(problems := problems_by(loaded, list(filter(must_hold, referee.rules)))):
        raise ContentError(*problems)
    return deck, referee
