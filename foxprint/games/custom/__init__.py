"""Any card game: free fields and the deck's own layouts."""

from typing import TYPE_CHECKING

from foxprint import bundled
from foxprint.games.custom.cards import build_cards
from foxprint.games.custom.printing.printables import card_name, printables
from foxprint.model.contracts.game import Game, Printable
from foxprint.model.deck import Deck
from foxprint.model.translation import Translator

if TYPE_CHECKING:
    from foxprint.model.contracts.authoring import Authoring
    from foxprint.model.contracts.form import Forms
    from foxprint.model.contracts.kit import Kit
    from foxprint.model.contracts.leaflet import Leaflets
    from foxprint.model.contracts.quiz import Quiz


def _authoring() -> "Authoring":
    from foxprint.games.custom.authoring.commands import AUTHORING

    return AUTHORING


def _forms() -> "Forms":
    from foxprint.games.custom.authoring.forms import FORMS

    return FORMS


def _leaflets() -> "Leaflets":
    from foxprint.games.custom.printing.leaflets import LEAFLETS

    return LEAFLETS


def _kit(deck: Deck, translate: Translator) -> "Kit":
    from foxprint.games.custom.printing.components import kit

    return kit(deck, translate)


def _quiz(printable: Printable) -> "Quiz":
    from foxprint.games.custom.printing.quiz import quiz

    return quiz(printable)


GAME = Game(
    name="custom",
    defaults=(bundled.TEMPLATES / "games/custom.yaml",),
    card_schema="custom-cards",
    has_free_fields=True,
    build_cards=build_cards,
    printables=printables,
    card_name=card_name,
    authoring=_authoring,
    forms=_forms,
    leaflets=_leaflets,
    kit=_kit,
    quiz=_quiz,
)
