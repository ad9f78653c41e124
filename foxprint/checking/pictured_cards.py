"""The cards that a rule sheet pictures."""

from dataclasses import replace

from foxprint.checking.checked import Checked
from foxprint.model.deck import Card
from foxprint.model.problem import ContentError, Problem, has_errors
from foxprint.model.text import Text
from foxprint.model.translation import Translator
from foxprint.model.wording import shortened, suggest
from foxprint.source.layouts import LayoutReader
from foxprint.typeset.cards import TypesetCard, Typesetter
from foxprint.typeset.steps import Face


class PicturedCards:
    """The deck's cards and the game's examples: in the sheet's language if they fit, else as printed."""

    def __init__(self, checked: Checked, language: str) -> None:
        self._checked, self._languages = checked, list(dict.fromkeys([language, checked.language]))
        stage, stock, deck = checked.typesetter.stage, checked.typesetter.stock, checked.deck
        self._read_layout = LayoutReader(stock.assets)
        self._typesetter = Typesetter(replace(stage, language=language), stock, self._read_layout, deck.size)
        examples = checked.game.leaflets().examples(deck, language)
        self._cards = {card.id: card for card in (*deck.inherited, *deck.cards, *examples)}
        self._set: dict[str, TypesetCard | None] = {}
        self.left_out: list[str] = []

    def __call__(self, side: str, name: Text) -> Face | None:
        if name not in self._cards and "cards" not in self._checked.deck.damaged:
            help = suggest(name, self._cards, "give the `id` of one of the deck's cards")
            message = f"there is no card `{shortened(name)}`"
            raise ContentError(Problem(name.location, "unknown-name", message, help))
        if name not in self._set:
            card = self._cards.get(name)
            self._set[name] = self._typeset(card) if card and not card.damaged else None
            self.left_out += [] if self._set[name] else [str(name)]
        found = self._set[name]
        return found and (found.back if side == "back" else found.front)

    def _typeset(self, card: Card) -> TypesetCard | None:
        deck, game = self._checked.deck, self._checked.game
        for language in self._languages:
            typeset = self._typesetter.cards(game.printables(deck, [card], Translator(deck, language)))
            problems, self._typesetter.problems = self._typesetter.problems, []
            if typeset and not has_errors(problems):
                return typeset[0]
        return None
