"""What a custom deck's rule sheet sees."""

from typing import Any

from foxprint.model.contracts.leaflet import Leaflets
from foxprint.model.deck import Deck
from foxprint.model.text import plain_text
from foxprint.model.translation import Translator


def _values(deck: Deck, translate: Translator) -> dict[str, Any]:
    """A field that only other cards have is empty."""
    blank = dict.fromkeys((name for card in deck.cards for name, _ in card.source.items("fields")), "")
    cards = [
        {
            **blank,
            "id": plain_text(card.id, card.location),
            "count": card.copies,
            "category": plain_text(card.category, card.location),
            **card.fields,
        }
        for card in deck.cards
    ]
    return {
        "cards": cards,
        "by_id": {card.id: values for card, values in zip(deck.cards, cards, strict=True)},
        "card_count": sum(card.copies for card in deck.cards),
        "labels": translate.labels(),
    }


LEAFLETS = Leaflets(_values)
