"""Every rule that a message can name."""

from collections.abc import Sequence

from foxprint.games import GAMES
from foxprint.lint.rules import RULES, spreadsheets
from foxprint.model.contracts.rule import Rule


def rule_groups() -> dict[str, Sequence[Rule]]:
    """By what they are for."""
    groups: dict[str, Sequence[Rule]] = {"Any deck": RULES}
    for name, game in GAMES.items():
        groups[f"{name.capitalize()} decks"] = linted = game.rules()
        refereed = game.referee().rules if game.referee else ()
        groups[f"Referee check of {name} decks"] = [rule for rule in refereed if rule not in linted]
    groups["Importing spreadsheets"] = spreadsheets.RULES
    return {title: rules for title, rules in groups.items() if rules}


def all_rules() -> dict[str, Rule]:
    return {rule.name: rule for rules in rule_groups().values() for rule in rules}
