"""Leads the edited deck's problems back to the drafted values, and words them from the drafts' side."""

from collections.abc import Sequence

from foxprint.checking.leftovers import removal, untouched_examples
from foxprint.model.card_places import CardPlaces
from foxprint.model.contracts.authoring import Draft, Flaw, Sheets, Spot
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document, Key, KeyPath
from foxprint.model.problem import Location, Problem


def path_at(part: Document, location: Location) -> KeyPath:
    """The key path of the innermost value that stands there, or whose key does."""
    children: list[tuple[Key, Document]] = [*part.items(), *enumerate(part.entries())]
    for key, item in children:
        if item.location.holds(location):
            return key, *path_at(item, location)
        if isinstance(key, str) and part.key_at(key) == location != part.location:
            return (key,)
    return ()


def _is_there(place: Spot | Location) -> bool:
    """Not in a file that only the edit would make."""
    return isinstance(place, Spot) or place.file.exists()


class Blame:
    def __init__(self, deck: Deck, edited: Deck, drafts: Sequence[Draft], sheets: Sheets) -> None:
        self.deck, self.sheets = deck, sheets
        self.drafts = {draft.id: draft for draft in drafts}
        self.card_at = CardPlaces(edited).card_at
        self.examples = {card.id for card in untouched_examples(deck)}

    def flaw(self, problem: Problem) -> Flaw | None:
        """None if the problem concerns no drafted card."""
        locations = (problem.location, *(each.location for each in problem.related))
        places = [self._spot(location) or location for location in locations]
        spot = next((place for place in places if isinstance(place, Spot)), None)
        if spot is None and problem.card in self.drafts:
            spot = Spot(self.drafts[problem.card], ())
        if spot is None:
            return None
        message, help = problem.message, problem.help
        cards = [card for card in map(self.card_at, locations) if card]
        if other := next((card for card in cards if card.id not in self.drafts), None):
            message, help = self._clash(problem, other, is_blamed=other is cards[0])
        others = tuple(place for place in places if place is not spot and _is_there(place))
        return Flaw(*spot, problem.rule, message, help, problem.severity, others)

    def _spot(self, location: Location) -> Spot | None:
        card = self.card_at(location)
        if card is None or card.id not in self.drafts:
            return None
        return Spot(self.drafts[card.id], path_at(card.source, location))

    def _clash(self, problem: Problem, other: Card, *, is_blamed: bool) -> tuple[str, str]:
        """Lint blames whichever comes later in the deck, and that may be the card that was there first."""
        remove = removal(self.deck, [other])
        plain = f"on card {other.id}, {problem.message}" if is_blamed else problem.message
        message, help = self.sheets.clash(problem, other, remove) or (plain, problem.help)
        if other.id in self.examples:
            again = ", and try again" if problem.severity == "error" else ""
            help = f"card {other.id} is only an example: delete it with `{remove}`{again}"
        return message, help
