"""Finds the card at a place in a deck's card files."""

from bisect import bisect_right

from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Location


class CardPlaces:
    def __init__(self, deck: Deck) -> None:
        # Cards that deck.yaml gives share their entries, so no place there means one of them.
        self._cards = sorted(deck.cards if deck.card_files else (), key=_card_start)

    def card_at(self, place: Location) -> Card | None:
        index = bisect_right(self._cards, _start(place), key=_card_start)
        card = self._cards[index - 1] if index else None
        return card if card and card.source.location.holds(place) else None


def _card_start(card: Card) -> tuple[str, int, int]:
    return _start(card.source.location)


def _start(place: Location) -> tuple[str, int, int]:
    return str(place.file), place.line, place.column
