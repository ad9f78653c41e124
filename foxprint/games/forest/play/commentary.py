"""A forest game in a player's words: what a card is called, and why a trick went as it did."""

from foxprint.games.forest.cards import ranks
from foxprint.games.forest.play.engine import Cards, Trick
from foxprint.games.forest.printing.printables import category_titles
from foxprint.games.forest.setup import PlayingCard
from foxprint.model.deck import Deck
from foxprint.model.translation import Translator


class Commentary:
    def __init__(self, deck: Deck) -> None:
        translate = Translator(deck, deck.language)
        self.suits = category_titles(deck, translate)
        self._names = {rank.data["rank"]: translate(rank.get("name")) for rank in ranks(deck.settings)}
        self._texts = {rank.data["rank"]: translate(rank.get("text")) for rank in ranks(deck.settings)}

    def card(self, card: PlayingCard) -> str:
        name = self._names[card.rank]
        return f"{self.suits[card.suit]} {card.rank}" + (f" ({name})" if name else "")

    def with_text(self, card: PlayingCard) -> str:
        text = self._texts[card.rank]
        return self.card(card) + (f": {text}" if text and card.ability else "")

    def in_order(self, cards: Cards) -> list[PlayingCard]:
        return sorted(cards, key=lambda card: (list(self.suits).index(card.suit), card.rank))

    def hand(self, cards: Cards) -> str:
        held = {suit: sorted(card.rank for card in cards if card.suit == suit) for suit in self.suits}
        return "; ".join(f"{self.suits[suit]} {' '.join(map(str, its))}" for suit, its in held.items() if its)

    def why(self, trick: Trick, leader: int, trump: str) -> str:
        won, lost = (trick.lead, trick.follow) if trick.winner == leader else (trick.follow, trick.lead)
        witches = [card for card in (won, lost) if card.ability == "witch"]
        turned = witches[0] if len(witches) == 1 and witches[0].suit != trump else None
        won_suit, lost_suit = (trump if card == turned else card.suit for card in (won, lost))
        if won_suit == lost_suit:
            reason = "is the higher trump" if won_suit == trump else "is the higher card of the suit led"
        elif won_suit == trump:
            reason = f"is a trump, and {self.card(lost)} is none"
        else:
            reason = f"was led, and {self.card(lost)} neither follows suit nor is a trump"
        sentence = f"{self.card(won)} {reason}."
        if turned:
            return f"{sentence} As the only one of its kind, {self.card(turned)} counts as a trump."
        return sentence + (" Two of that kind keep their own suits." if len(witches) == 2 else "")
