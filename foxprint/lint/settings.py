"""Applies what a deck says about lint: severities in deck.yaml, and each card's `ignore`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from foxprint.lint.rules.settings import MANDATORY_RULE, UNKNOWN_RULE
from foxprint.model.card_places import CardPlaces
from foxprint.model.contracts.game import Game
from foxprint.model.contracts.rule import Finding, Rule
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Location, Problem
from foxprint.model.wording import shortened, suggest


def settings_problems(deck: Deck, game: Game, rules: Mapping[str, Rule]) -> Iterator[Problem]:
    if game.referee and not rules.keys() >= deck.settings.value("lint", "rules", default={}).keys():
        rules = {**{rule.name: rule for rule in game.referee().rules}, **rules}  # it obeys the same settings
    for name, level in deck.settings.items("lint", "rules"):
        place = deck.settings["lint"]["rules"].key_at(name)
        yield from _name_problems(deck, name, place, rules, silences=level.data != "error")
    for card in deck.cards:
        if isinstance(card.source.data, dict) and "ignore" in card.source.data:
            for entry in card.source.entries("ignore"):
                if isinstance(entry.data, str) and entry.data:
                    yield from _name_problems(deck, entry.data, entry.location, rules, silences=True)


def _name_problems(
    deck: Deck, name: str, place: Location, rules: Mapping[str, Rule], *, silences: bool
) -> Iterator[Problem]:
    if name not in rules:
        help = suggest(name, rules, "`foxprint explain` lists the rules")
        yield UNKNOWN_RULE.problem(
            Finding(place, f"a {deck.game} deck has no rule `{shortened(name)}`", help)
        )
    elif silences and rules[name].mandatory:
        message = (
            f"`{name}` can't be switched off or excused: with that fault the cards can't be printed or played"
        )
        yield MANDATORY_RULE.problem(Finding(place, message, "remove this, and mend the fault itself"))


def settled(deck: Deck, problems: Iterable[Problem], rules: Mapping[str, Rule]) -> Iterator[Problem]:
    """Without those that are switched off or excused, at the deck's severities, and with their cards' ids."""
    levels = deck.settings.value("lint", "rules", default={})
    places = None
    for problem in problems:
        places = places or CardPlaces(deck)
        card = places.card_at(problem.location)
        if card and not problem.card:
            problem = replace(problem, card=card.id)
        if problem.rule not in rules or rules[problem.rule].mandatory:
            yield problem
            continue
        level = levels.get(problem.rule, problem.severity)
        # Either card of a pair may excuse it.
        concerned = (card, *(places.card_at(related.location) for related in problem.related))
        if level in ("error", "warning") and not any(_excuses(each, problem.rule) for each in concerned):
            yield replace(problem, severity=level)


def _excuses(card: Card | None, rule: str) -> bool:
    return card is not None and any(entry.data == rule for entry in card.source.entries("ignore"))
