"""Der Phrasenfuchs, the party game about German idioms."""

from importlib import import_module

from foxprint import bundled
from foxprint.games.phrasenfuchs.cards import build_cards
from foxprint.games.phrasenfuchs.printing import category_titles, printables
from foxprint.model.game import Game

GAME = Game(
    name="phrasenfuchs",
    defaults=(bundled.TEMPLATES / "games/phrasenfuchs.yaml",),
    card_schema="phrase-cards",
    build_cards=build_cards,
    printables=printables,
    category_titles=category_titles,
    authoring=lambda: import_module("foxprint.games.phrasenfuchs.authoring").AUTHORING,
    leaflets=lambda: import_module("foxprint.games.phrasenfuchs.leaflets").LEAFLETS,
    kit=lambda deck, translate: import_module("foxprint.games.phrasenfuchs.components").kit(deck, translate),
    quiz=lambda printable: import_module("foxprint.games.phrasenfuchs.quiz").quiz(printable),
    rules=lambda: import_module("foxprint.games.phrasenfuchs.rules").RULES,
    referee=lambda: import_module("foxprint.games.phrasenfuchs.refereeing").REFEREE,
)
