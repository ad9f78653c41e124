"""The mark that tells an expansion's cards from its base's."""

from collections.abc import Sequence

from foxprint.model.deck import Card, Deck
from foxprint.model.text import Text, plain_text
from foxprint.model.wording import shortened
from foxprint.source.files.file_names import legible


def short_name(deck: Deck, cards: Sequence[Card] = ()) -> Text:
    """That of the deck, or of the base that these cards belong to."""
    folder = cards[0].location.file.parent.parent if cards else deck.folder
    owner = next((each for each in deck.lineage if each.folder == folder), deck)
    default = shortened(legible(owner.name), 24) if owner.base else ""
    return plain_text(owner.settings.value("short_name", default=default), owner.blame(("short_name",)))
