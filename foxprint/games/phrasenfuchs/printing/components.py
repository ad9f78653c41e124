"""What a phrase deck's box holds."""

from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.edition import edition_of
from foxprint.games.phrasenfuchs.setup import setup_of
from foxprint.model.contracts.kit import Category, Kit, Wording
from foxprint.model.deck import Deck
from foxprint.model.document import Document
from foxprint.model.text import plain_text
from foxprint.model.translation import Translator


def kit(deck: Deck, translate: Translator) -> Kit:
    setup = setup_of(deck)
    fewest, most = setup.players[0], setup.players[-1]
    players = f"{fewest}–{most}" if most > fewest else str(most)
    used = [key for key in CATEGORIES if key in setup.piles or key in setup.track]
    return Kit(
        cover="mascot",
        blurb=Wording(f"phrase_blurb_{edition_of(deck.content_language)}", {"finish": setup.finish}),
        facts=(Wording("players", {"players": players}), Wording("age", {"age": 14})),
        imprint=Wording("unofficial"),
        categories={key: _category(deck.settings["categories"][key], translate) for key in used},
        figures=setup.figures,
        chips=setup.chips,
        track=setup.track,
    )


def _category(stated: Document, translate: Translator) -> Category:
    look = (plain_text(stated.data[key], stated.at(key)) for key in ("color", "tint", "art"))
    return Category(translate(stated["title"]), translate(stated["reminder"]), *look)
