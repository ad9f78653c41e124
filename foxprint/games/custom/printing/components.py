"""A custom deck's box holds its cards alone."""

from foxprint.model.contracts.kit import Category, Kit
from foxprint.model.deck import Deck
from foxprint.model.text import plain_text
from foxprint.model.translation import Translator


def kit(deck: Deck, translate: Translator) -> Kit:
    examples = {card.category: card for card in (*deck.inherited, *deck.cards) if card.category}
    return Kit(categories={key: Category(plain_text(key, card.location)) for key, card in examples.items()})
