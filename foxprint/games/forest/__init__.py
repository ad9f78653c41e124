"""The Fox in the Forest, the trick-taking game for two."""

from importlib import import_module

from foxprint import bundled
from foxprint.games.forest.cards import build_cards
from foxprint.games.forest.printing import category_titles, printables
from foxprint.model.game import Game

GAME = Game(
    name="forest",
    defaults=(bundled.TEMPLATES / "games/forest.yaml", bundled.DECKS / "forest/deck.yaml"),
    card_schema=None,
    build_cards=build_cards,
    printables=printables,
    category_titles=category_titles,
    authoring=lambda: import_module("foxprint.games.forest.authoring").AUTHORING,
    leaflets=lambda: import_module("foxprint.games.forest.leaflets").LEAFLETS,
    kit=lambda deck, translate: import_module("foxprint.games.forest.components").kit(deck, translate),
    quiz=lambda printable: import_module("foxprint.games.forest.quiz").quiz(printable),
    rules=lambda: import_module("foxprint.games.forest.rules").RULES,
    referee=lambda: import_module("foxprint.games.forest.refereeing").REFEREE,
)
