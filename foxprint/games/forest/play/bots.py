"""A forest player that goes by rules of thumb, and takes its aim from the deck's scoring table."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from foxprint.games.forest.play.engine import KEEP_DECREE, Cards, View, follower_wins
from foxprint.games.forest.setup import TREASURE_POINTS, PlayingCard, Setup

GRADES = 8  # hands are graded from 0 (hopeless) to this
CONTROL = 0.25  # how far wanting a trick, or not, moves the chance of taking it
THRIFT = 0.5  # in points: the worth of keeping the best card over the worst
GRAB, DUCK = 10, -10  # a trick's worth to one who always wants it, or never: past any Treasures
AGAINST_DUCKER = 0.2  # the tilt of one who has noticed that its rival never wants a trick


class RuleOfThumb:
    """Asks whether this trick helps its score, then plays the card that gets it or ducks it most cheaply."""

    def __init__(self, setup: Setup, trick_worth: int | None = None, tilt: float = 0) -> None:
        """With `trick_worth` it pays the table no heed, and values every trick at that.

        `tilt` is how much likelier it expects to take a trick, having seen through its rival's plan.
        """
        heights = {rank.number: (index + 0.5) / len(setup.ranks) for index, rank in enumerate(setup.ranks)}
        # A card's rough chance of taking a trick, by its id.
        self._plain = {card.id: _power(card, heights[card.rank], trump=False) for card in setup.cards}
        self._trump = {card.id: _power(card, heights[card.rank], trump=True) for card in setup.cards}
        margins = [setup.points(won) - setup.points(setup.hand - won) for won in range(setup.hand + 1)]
        if trick_worth is not None:
            margins = [won * trick_worth for won in range(setup.hand + 1)]
        self._outlooks = [_outlook(margins, grade / GRADES + tilt) for grade in range(GRADES + 1)]

    def __call__(self, view: View, actions: Sequence[PlayingCard | None], rng: Random) -> PlayingCard | None:
        if len(actions) == 1:
            return actions[0]
        stake, keep = self._aims(view)
        cards = [card for card in actions if card]
        trump = view.decree.suit
        if view.step == "discard":
            return min(cards, key=lambda card: keep * self._power(card, trump))
        if view.step == "swap":
            return max(actions, key=lambda card: self._swap_worth(view, card, stake, keep))
        if view.table:
            return max(cards, key=lambda card: self._answer_worth(view.table[0], card, trump, stake, keep))
        return max(cards, key=lambda card: _worth(self._power(card, trump), stake, (card,)))

    def _power(self, card: PlayingCard, trump: str) -> float:
        return (self._trump if card.suit == trump else self._plain)[card.id]

    def _strength(self, hand: Cards, trump: str) -> float:
        return sum([self._power(card, trump) for card in hand])

    def _aims(self, view: View) -> tuple[float, float]:
        """What taking this trick is worth, and what a strong card is: negative where it is a burden."""
        grade = round(GRADES * self._strength(view.hand, view.decree.suit) / len(view.hand))
        played, won = len(view.done) + 1, view.tricks[view.player]
        outlook = self._outlooks[grade][played]
        stake = outlook[won + 1] - outlook[won]
        won += stake > 0
        stronger, weaker = self._outlooks[min(grade + 1, GRADES)], self._outlooks[max(grade - 1, 0)]
        return stake, THRIFT if stronger[played][won] >= weaker[played][won] else -THRIFT

    def _answer_worth(
        self, lead: PlayingCard, card: PlayingCard, trump: str, stake: float, keep: float
    ) -> float:
        return _worth(follower_wins(lead, card, trump), stake, (lead, card)) - keep * self._power(card, trump)

    def _swap_worth(self, view: View, card: PlayingCard | None, stake: float, keep: float) -> float:
        hand, trump = view.hand, view.decree.suit
        if card is not KEEP_DECREE:
            hand, trump = (*(other for other in hand if other != card), view.decree), card.suit
        if len(view.table) == 2:
            chance = float(follower_wins(view.table[0], view.table[1], trump))
        else:
            chance = self._power(view.table[0], trump)
        return _worth(chance, stake, view.table) + keep * self._strength(hand, trump)


def _power(card: PlayingCard, height: float, *, trump: bool) -> float:
    return 0.45 + 0.55 * height if trump or card.ability == "witch" else 0.75 * height


def _worth(chance: float, stake: float, cards: Cards) -> float:
    """In points ahead of the rival: Treasures count for whoever takes the trick."""
    treasure = TREASURE_POINTS * [card.ability for card in cards].count("treasure")
    return chance * stake + (2 * chance - 1) * treasure


def _outlook(margins: list[int], strength: float) -> list[list[float]]:
    """The lead in points to expect from the table, by tricks played and then by tricks won."""
    chances = [min(max(strength + way * CONTROL, 0.02), 0.98) for way in (-1, 1)]
    rows = [[float(margin) for margin in margins]]
    while len(later := rows[-1]) > 1:
        rows.append([lost + chances[won > lost] * (won - lost) for lost, won in pairwise(later)])
    return rows[::-1]
