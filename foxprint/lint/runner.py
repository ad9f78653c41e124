"""Runs a deck's rules."""

from collections.abc import Iterable, Iterator, Sequence

from foxprint.lint.rules import RULES
from foxprint.lint.rules.spelling import SPELLING, misspellings
from foxprint.lint.settings import settings_problems, settled
from foxprint.model.contracts.game import Game
from foxprint.model.contracts.rule import Rule
from foxprint.model.deck import Deck
from foxprint.model.problem import Problem
from foxprint.model.shared_work import forget_shared_work


def rules_of(game: Game) -> dict[str, Rule]:
    return {rule.name: rule for rule in (*RULES, *game.rules())}


def run_rules(deck: Deck, game: Game) -> list[Problem]:
    """All that the checks find, before the deck's settings have their say."""
    rules = rules_of(game)
    problems = list(settings_problems(deck, game, rules))
    problems += _checked(deck, (rule for rule in rules.values() if not rule.needs_phrasebook))
    forget_shared_work(deck)
    return problems


def _checked(deck: Deck, rules: Iterable[Rule]) -> list[Problem]:
    return [rule.problem(finding) for rule in rules if rule.check for finding in rule.check(deck)]


def reported(deck: Deck, game: Game, found: Sequence[Problem]) -> list[Problem]:
    """What the author gets to see of all that the reader, the checks and the typesetter found."""
    rules = rules_of(game)
    problems = in_file_order(_without_echoes(list(settled(deck, found, rules)), found, rules))
    on_cards = {(problem.rule, problem.card) for problem in problems if problem.card}
    causes = {name: rule.yields_on_card for name, rule in rules.items()}
    return [
        problem
        for problem in problems
        if not any((cause, problem.card) in on_cards for cause in causes.get(problem.rule, ()))
    ]


def run_extra_rules(
    deck: Deck,
    game: Game,
    known: Sequence[Problem],
    *,
    others: Sequence[Deck] = (),
    spelling: bool = False,
    phrasebook: bool = False,
) -> list[Problem]:
    """What a comparison with other decks, the dictionary and the phrasebook add to the `known` problems."""
    rules = rules_of(game)
    problems = [SPELLING.problem(finding) for finding in misspellings(deck, game)] if spelling else []
    problems += _checked(deck, (rule for rule in rules.values() if phrasebook and rule.needs_phrasebook))
    for rule in rules.values():
        problems += map(rule.problem, rule.compare(deck, others) if rule.compare and others else ())
    shown = list(settled(deck, problems, rules))
    return list(_without_echoes(shown, problems, rules, known))


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(
        dict.fromkeys(problems),
        key=lambda problem: (
            str(problem.location.file),
            problem.location[1:3],
            problem.rule,
            problem.message,
        ),
    )


def _without_echoes(
    shown: Sequence[Problem], found: Sequence[Problem], rules: dict[str, Rule], known: Sequence[Problem] = ()
) -> Iterator[Problem]:
    """Without those that merely follow from another problem at the same place.

    A warning yields even to a cause that the deck excuses. An error yields only to an error that is
    reported, or nothing would stop the build.
    """
    any_cause = {(each.rule, each.location) for each in (*known, *found)}
    errors = {(each.rule, each.location) for each in (*known, *shown) if each.severity == "error"}
    for problem in shown:
        said = errors if problem.severity == "error" else any_cause
        causes = rules[problem.rule].yields_to if problem.rule in rules else ()
        places = (problem.location, *(related.location for related in problem.related))
        if not any((cause, place) in said for cause in causes for place in places):
            yield problem
