"""The mark that tells an expansion's cards from its base's."""

from foxprint.model.deck import Deck
from foxprint.model.text import Text, plain_text
from foxprint.model.wording import shortened


def short_name(deck: Deck) -> Text:
    default = shortened(deck.name, 24) if deck.base else ""
    return plain_text(deck.settings.value("short_name", default=default), deck.blame(("short_name",)))
