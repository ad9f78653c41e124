"""What the playability rules of all games share."""

from dataclasses import replace

from foxprint.model.contracts.rule import Finding, Rule
from foxprint.model.deck import Deck
from foxprint.model.document import KeyPath
from foxprint.model.problem import Related


def unreadable(deck: Deck, *names: str) -> bool:
    """Whether one of these parts, like "ranks" or "rules.hand", is damaged."""
    return any(name in deck.damaged or name.split(".")[0] in deck.damaged for name in names)


def fault(deck: Deck, paths: list[KeyPath], message: str, help: str) -> Finding:
    """At the first of these values that the deck gives itself. An inherited first one is named too."""
    location = deck.blame(*paths, ("extends",), ("game",))
    meant = deck.settings.get(*paths[0])
    if meant is None or deck.states(*paths[0]):
        return Finding(location, message, help)
    return Finding(location, message, help, (Related(meant.location, "the deck inherits this value"),))


def for_the_referee(rule: Rule) -> Rule:
    """Marks a rule that `referee check` reports and lint doesn't, so that its manual entry says so."""
    return replace(rule, example=replace(rule.example, command=("referee", "check")))
