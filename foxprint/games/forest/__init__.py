"""The Fox in the Forest, the trick-taking game for two."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from foxprint import bundled
from foxprint.games.forest.cards import build_cards
from foxprint.games.forest.printing.printables import card_name, category_titles, printables
from foxprint.model.contracts.game import Game, Printable
from foxprint.model.contracts.rule import Rule
from foxprint.model.deck import Deck
from foxprint.model.translation import Translator

if TYPE_CHECKING:
    from foxprint.model.contracts.authoring import Authoring
    from foxprint.model.contracts.form import Forms
    from foxprint.model.contracts.kit import Kit
    from foxprint.model.contracts.leaflet import Leaflets
    from foxprint.model.contracts.quiz import Quiz
    from foxprint.model.contracts.refereeing import Referee


def _authoring() -> "Authoring":
    from foxprint.games.forest.authoring import AUTHORING

    return AUTHORING


def _forms() -> "Forms":
    from foxprint.games.forest.forms import FORMS

    return FORMS


def _leaflets() -> "Leaflets":
    from foxprint.games.forest.printing.leaflets import LEAFLETS

    return LEAFLETS


def _kit(deck: Deck, translate: Translator) -> "Kit":
    from foxprint.games.forest.printing.components import kit

    return kit(deck, translate)


def _quiz(printable: Printable) -> "Quiz":
    from foxprint.games.forest.printing.quiz import quiz

    return quiz(printable)


def _rules() -> Sequence[Rule]:
    from foxprint.games.forest.lint.rules import RULES

    return RULES


def _referee() -> "Referee":
    from foxprint.games.forest.play.refereeing import REFEREE

    return REFEREE


GAME = Game(
    name="forest",
    defaults=(bundled.TEMPLATES / "games/forest.yaml", bundled.DECKS / "forest/deck.yaml"),
    card_schema=None,
    build_cards=build_cards,
    printables=printables,
    category_titles=category_titles,
    card_name=card_name,
    authoring=_authoring,
    forms=_forms,
    leaflets=_leaflets,
    kit=_kit,
    quiz=_quiz,
    rules=_rules,
    referee=_referee,
    merged_lists={"suits": "id", "ranks": "rank"},
)
