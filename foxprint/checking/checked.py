"""A deck that has been linted and typeset, and what its leaflets take from it."""

from pathlib import Path
from typing import Any, NamedTuple

from foxprint.model.contracts.game import Game
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Problem
from foxprint.model.translation import Translator
from foxprint.typeset.cards import TypesetCard, Typesetter
from foxprint.typeset.leaflet.gallery import Gallery


class Checked(NamedTuple):
    deck: Deck
    game: Game
    problems: list[Problem]
    cards: list[TypesetCard]  # whole only if no problem is an error
    typesetter: Typesetter
    language: str


def gallery_of(checked: Checked) -> Gallery:
    typesetter = checked.typesetter
    return Gallery(typesetter.stock, typesetter.layouts, typesetter.stage.ink_saver)


def printed_cards(checked: Checked) -> list[list[Card]]:
    """The deck's cards, and those of each base that prints with it."""
    printed = {id(each.card) for each in checked.cards} if checked.deck.inherited else set()
    bases = (base for base in checked.deck.lineage[1:] if any(id(card) in printed for card in base.cards))
    return [list(owner.cards) for owner in (checked.deck, *bases)]


def game_sheets(checked: Checked) -> dict[str, Path]:
    """The game's own rule sheets that this deck gets, by language."""
    leaflets, printed = checked.game.leaflets(), checked.language.partition("-")[0]
    sheets = leaflets.sheets.items()
    return {code: path for code, path in sheets if code == printed or leaflets.is_wanted(checked.deck, code)}


def sheet_values(checked: Checked, language: str) -> dict[str, Any]:
    """A text that lacks the language gives the one that it has."""
    deck, translate = checked.deck, Translator(checked.deck, language)
    values = checked.game.leaflets().values(deck, translate)
    return {"deck": {"title": translate.title}, "language": language, **values}
