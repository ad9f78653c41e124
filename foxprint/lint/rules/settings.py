"""Faults in what a deck says about lint itself. They are found where the settings are applied."""

from foxprint.lint.rules.rule_examples import deck_example
from foxprint.model.contracts.rule import Rule

UNKNOWN_RULE = Rule(
    "unknown-rule",
    "error",
    "A misspelt name under `lint.rules` or in a card's `ignore` would change nothing, and nobody would know "
    "why.",
    deck_example("lint:\n  rules: {week-clue: off}", "lint:\n  rules: {weak-clue: off}"),
    mandatory=True,
)
MANDATORY_RULE = Rule(
    "mandatory-rule",
    "error",
    "Some faults leave a card unreadable, unprintable or the game unplayable. Hiding the message would not "
    "make the card appear, so these rules can't be switched off, made warnings or ignored.",
    deck_example("lint:\n  rules: {text-overflow: off}", "lint:\n  rules: {similar-phrase: off}"),
    mandatory=True,
)
RULES = (UNKNOWN_RULE, MANDATORY_RULE)
