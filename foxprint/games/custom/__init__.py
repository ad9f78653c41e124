"""Any card game: free fields and the deck's own layouts."""

from importlib import import_module

from foxprint import bundled
from foxprint.games.custom.cards import build_cards
from foxprint.games.custom.printing import printables
from foxprint.model.game import Game

GAME = Game(
    name="custom",
    defaults=(bundled.TEMPLATES / "games/custom.yaml",),
    card_schema="custom-cards",
    has_free_fields=True,
    build_cards=build_cards,
    printables=printables,
    authoring=lambda: import_module("foxprint.games.custom.authoring").AUTHORING,
    leaflets=lambda: import_module("foxprint.games.custom.leaflets").LEAFLETS,
    kit=lambda deck, translate: import_module("foxprint.games.custom.components").kit(deck, translate),
    quiz=lambda printable: import_module("foxprint.games.custom.quiz").quiz(printable),
)
