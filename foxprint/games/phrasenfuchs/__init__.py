"""Der Phrasenfuchs, the party game about German idioms."""

from foxprint import bundled
from foxprint.games.phrasenfuchs.cards import build_cards
from foxprint.games.phrasenfuchs.printing import printables
from foxprint.model.game import Game

GAME = Game(
    name="phrasenfuchs",
    defaults=(bundled.TEMPLATES / "games/phrasenfuchs.yaml",),
    card_schema="phrase-cards",
    build_cards=build_cards,
    printables=printables,
)
