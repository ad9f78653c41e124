"""Der Phrasenfuchs, the party game about idioms."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from foxprint import bundled
from foxprint.games.phrasenfuchs.cards import build_cards, card_order
from foxprint.games.phrasenfuchs.edition import ORIGINAL, edition_files
from foxprint.games.phrasenfuchs.printing.printables import card_name, category_titles, printables
from foxprint.model.contracts.game import Game, Printable
from foxprint.model.contracts.rule import Rule
from foxprint.model.deck import Deck
from foxprint.model.text import Text
from foxprint.model.translation import Translator

if TYPE_CHECKING:
    from foxprint.model.contracts.authoring import Authoring
    from foxprint.model.contracts.form import Forms
    from foxprint.model.contracts.kit import Kit
    from foxprint.model.contracts.leaflet import Leaflets
    from foxprint.model.contracts.quiz import Quiz
    from foxprint.model.contracts.refereeing import Referee


def _authoring() -> "Authoring":
    from foxprint.games.phrasenfuchs.authoring.commands import AUTHORING

    return AUTHORING


def _forms() -> "Forms":
    from foxprint.games.phrasenfuchs.authoring.forms import FORMS

    return FORMS


def _leaflets() -> "Leaflets":
    from foxprint.games.phrasenfuchs.printing.leaflets import LEAFLETS

    return LEAFLETS


def _kit(deck: Deck, translate: Translator) -> "Kit":
    from foxprint.games.phrasenfuchs.printing.components import kit

    return kit(deck, translate)


def _quiz(printable: Printable) -> "Quiz":
    from foxprint.games.phrasenfuchs.printing.quiz import quiz

    return quiz(printable)


def _rules() -> Sequence[Rule]:
    from foxprint.games.phrasenfuchs.lint import RULES

    return RULES


def _notes(deck: Deck) -> Sequence[str]:
    from foxprint.games.phrasenfuchs.lint.languages import language_notes

    return language_notes(deck)


def _vouches_for(deck: Deck, text: Text, word: str) -> bool:
    from foxprint.games.phrasenfuchs.phrasebook import vouches_for

    return vouches_for(deck, text, word)


def _referee() -> "Referee":
    from foxprint.games.phrasenfuchs.play.refereeing import REFEREE

    return REFEREE


GAME = Game(
    name="phrasenfuchs",
    defaults=(bundled.TEMPLATES / "games/phrasenfuchs.yaml", *edition_files(ORIGINAL)),
    card_schema="phrase-cards",
    build_cards=build_cards,
    card_order=card_order,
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
    language_key="phrase_language",
    edition=edition_files,
    notes=_notes,
    vouches_for=_vouches_for,
    not_inherited=("cards_per_category",),
)
