"""Every rule that a message can name."""

from collections.abc import Sequence

from foxprint.games import GAMES
from foxprint.lint.rules import RULES
from foxprint.model.rule import Rule


def rule_groups() -> dict[str, Sequence[Rule]]:
    """By what they are for."""
    groups: dict[str, Sequence[Rule]] = {"Any deck": RULES}
    for name, game in GAMES.items():
        advice = game.referee().rules if game.referee else ()
        groups[f"{name.capitalize()} decks"] = list(
            {rule.name: rule for rule in (*game.rules(), *advice)}.values()
        )
    return {title: rules for title, rules in groups.items() if rules}


def all_rules() -> dict[str, Rule]:
    return {rule.name: rule for rules in rule_groups().values() for rule in rules}
