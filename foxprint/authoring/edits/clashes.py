"""Words a fault between a drafted card and one that the deck has, from the drafted card's side."""

from foxprint.authoring.spreadsheets.cell_faults import Origins
from foxprint.checking.leftovers import places, untouched_examples
from foxprint.model.contracts.table import CellFault
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Problem

_REPEATED = "duplicate-phrase"


class Clashes:
    def __init__(self, deck: Deck, origins: Origins) -> None:
        self.deck, self.origins = deck, origins
        self.cards = {card.id: card for card in deck.cards}
        self.examples = {card.id for card in untouched_examples(deck)}

    def reworded(self, fault: CellFault, problem: Problem) -> CellFault:
        locations = (problem.location, *(each.location for each in problem.related))
        cards = [card for card in map(self.origins.card, locations) if card]
        other = next((card for card in cards if card.id not in self.origins.drafts), None)
        if other is None or other.id not in self.cards:
            return fault
        message = fault.message
        # Lint blames whichever comes later in the deck, and that may be the card that was there first.
        if other is cards[0] and problem.rule == _REPEATED:
            message = message.replace(f" on card {cards[-1].id} already", f" on card {other.id} already")
        elif other is cards[0]:
            message = f"on card {other.id}, {message}"
        return fault._replace(message=message, help=self.help(fault, self.cards[other.id]))

    def help(self, fault: CellFault, other: Card) -> str:
        if other.id in self.examples:
            [place] = places(self.deck, [other])
            again = ", and try again" if fault.severity == "error" else ""
            return f"card {other.id} is only an example: delete {place}{again}"
        if fault.rule == _REPEATED:
            [place] = places(self.deck, [other])
            return (
                f"use another phrase here. Or, if this is to replace card {other.id}, delete {place} "
                "and try again, or edit the card in a sheet from `foxprint export`"
            )
        return fault.help
