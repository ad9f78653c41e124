"""The rules of The Fox in the Forest. An action is a card; the step says what is done with it."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from foxprint.games.forest.setup import PlayingCard, Setup
from foxprint.model.contracts.engine import CHANCE, IllegalAction
from foxprint.model.wording import counted

Cards = tuple[PlayingCard, ...]
Pair = tuple[int, int]  # by player
Step = Literal["play", "swap", "discard"]
KEEP_DECREE = None  # the action that declines a Fox's swap
MONARCH_SPARES = 1  # the rank that may answer a Monarch in place of the highest card


class Deal(NamedTuple):
    hands: tuple[Cards, Cards]
    decree: PlayingCard
    pile: Cards  # top first
    leader: int


class Trick(NamedTuple):
    lead: PlayingCard
    follow: PlayingCard
    winner: int
    next_leader: int
    treasures: int


class View(NamedTuple):
    player: int
    step: Step
    hand: Cards
    decree: PlayingCard
    leader: int
    table: Cards
    done: tuple[Trick, ...]
    tricks: Pair


def follower_wins(lead: PlayingCard, follow: PlayingCard, trump: str) -> bool:
    lead_suit, follow_suit = lead.suit, follow.suit
    if lead.ability == "witch" and follow.ability != "witch":
        lead_suit = trump
    elif follow.ability == "witch" and lead.ability != "witch":
        follow_suit = trump
    return follow.rank > lead.rank if follow_suit == lead_suit else follow_suit == trump


def decide(lead: PlayingCard, follow: PlayingCard, trump: str, leader: int) -> Trick:
    winner, losing = (1 - leader, lead) if follower_wins(lead, follow, trump) else (leader, follow)
    treasures = (lead.ability == "treasure") + (follow.ability == "treasure")
    return Trick(lead, follow, winner, 1 - winner if losing.ability == "swan" else winner, treasures)


def answers(hand: Cards, lead: PlayingCard) -> Cards:
    """The cards that may follow this lead."""
    same = tuple([card for card in hand if card.suit == lead.suit])
    if same and lead.ability == "monarch":
        highest = max(card.rank for card in same)
        return tuple([card for card in same if card.rank in (MONARCH_SPARES, highest)])
    return same or hand


class Round(NamedTuple):
    hands: tuple[Cards, Cards]
    decree: PlayingCard
    pile: Cards
    leader: int  # of the open trick
    player: int
    step: Step = "play"
    table: Cards = ()  # the open trick
    done: tuple[Trick, ...] = ()
    tricks: Pair = (0, 0)

    @property
    def over(self) -> bool:
        return not (self.hands[0] or self.hands[1])

    def points(self, setup: Setup) -> Pair:
        treasures = [0, 0]
        for trick in self.done:
            treasures[trick.winner] += trick.treasures
        return setup.points(self.tricks[0], treasures[0]), setup.points(self.tricks[1], treasures[1])

    def view(self, player: int) -> View:
        hand = self.hands[player]
        return View(player, self.step, hand, self.decree, self.leader, self.table, self.done, self.tricks)

    def legal_actions(self) -> Sequence[PlayingCard | None]:
        hand = self.hands[self.player]
        if self.step == "swap":
            return (KEEP_DECREE, *hand)
        return answers(hand, self.table[0]) if self.step == "play" and self.table else hand

    def apply(self, action: PlayingCard | None) -> "Round":
        if action not in self.legal_actions():
            raise IllegalAction(self._objection(action))
        hand, decree, pile, table = self.hands[self.player], self.decree, self.pile, self.table
        step: Step = "play"
        if action is not None:
            index = hand.index(action)
            hand = hand[:index] + hand[index + 1 :]
            if self.step == "swap":
                hand, decree = (*hand, decree), action
            elif self.step == "discard":
                pile = (*pile, action)
            else:
                table = (*table, action)
                if action.ability == "fox" and hand:
                    step = "swap"
                elif action.ability == "woodcutter":
                    hand, pile, step = (*hand, pile[0]), pile[1:], "discard"
        hands = (self.hands[0], hand) if self.player else (hand, self.hands[1])
        if step != "play" or len(table) == 1:
            player = 1 - self.player if step == "play" else self.player
            return Round(hands, decree, pile, self.leader, player, step, table, self.done, self.tricks)
        trick = decide(table[0], table[1], decree.suit, self.leader)
        tricks = (self.tricks[0] + 1 - trick.winner, self.tricks[1] + trick.winner)
        leader = trick.next_leader
        return Round(hands, decree, pile, leader, leader, "play", (), (*self.done, trick), tricks)

    def _objection(self, card: PlayingCard | None) -> str:
        who = f"player {self.player}"
        if self.over:
            return "the round is over: both hands are played out"
        if card is None and self.step == "discard":
            return f"a Woodcutter's player must draw and put a card under the pile, but {who} puts none there"
        if card is None:
            return f"{who} must play a card"
        if card not in self.hands[self.player]:
            return {
                "play": f"{who} can't play {card.id}: it is not in their hand",
                "swap": f"a Fox swaps a hand card with the decree, but {card.id} is not in {who}'s hand",
                "discard": f"a Woodcutter puts a hand card under the pile, but {who} doesn't hold {card.id}",
            }[self.step]
        lead = self.table[0]
        allowed = " or ".join(each.id for each in sorted(answers(self.hands[self.player], lead), key=_rank))
        if card.suit != lead.suit:
            return f"{who} must follow suit: {lead.id} was led, so they must play {allowed}, not {card.id}"
        return (
            f"the Monarch {lead.id} was led, so {who} must play the {MONARCH_SPARES} or their highest card "
            f"of that suit: {allowed}, not {card.id}"
        )


def _rank(card: PlayingCard) -> int:
    return card.rank


def dealt(setup: Setup, deal: Deal) -> Round:
    """The round that starts with this deal, which must hold each card once."""
    for player, hand in enumerate(deal.hands):
        if len(hand) != setup.hand:
            due = counted(setup.hand, "card")
            raise IllegalAction(f"each player is dealt {due}, but player {player} has {len(hand)}")
    counts = Counter((*deal.hands[0], *deal.hands[1], deal.decree, *deal.pile))
    if doubled := next((card for card, count in counts.items() if count > 1), None):
        raise IllegalAction(f"there is only one {doubled.id}, but the deal has it {counts[doubled]} times")
    if lost := next((card for card in setup.cards if card not in counts), None):
        raise IllegalAction(f"every card is in a hand, the decree or the pile, but {lost.id} is missing")
    if deal.leader not in (0, 1):
        raise IllegalAction(f"player 0 or player 1 leads; there is no player {deal.leader}")
    return Round(deal.hands, deal.decree, deal.pile, deal.leader, deal.leader)


class Result(NamedTuple):
    """A finished round."""

    leader: int  # of its first trick
    tricks: Pair
    points: Pair


class Match(NamedTuple):
    """A whole game. Between its rounds chance acts, with a Deal."""

    setup: Setup
    round: Round | None = None
    opener: int | None = None  # who led first in the latest round
    results: tuple[Result, ...] = ()
    scores: Pair = (0, 0)

    @property
    def player(self) -> int:
        return CHANCE if self.round is None else self.round.player

    @property
    def over(self) -> bool:
        return self.round is None and max(self.scores) >= self.setup.target

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        merits = list(zip(self.scores, self.results[-1].points, strict=True))
        return tuple(player for player, merit in enumerate(merits) if merit == max(merits))

    def view(self, player: int) -> View | None:
        return None if self.round is None else self.round.view(player)

    def legal_actions(self) -> Sequence[PlayingCard | None]:
        return () if self.round is None else self.round.legal_actions()

    def apply(self, action: Any) -> "Match":
        if self.round is None:
            return self._start(action)
        after = self.round.apply(action)
        if not after.over:
            return Match(self.setup, after, self.opener, self.results, self.scores)
        result = Result(self.opener or 0, after.tricks, after.points(self.setup))
        scores = (self.scores[0] + result.points[0], self.scores[1] + result.points[1])
        return Match(self.setup, None, self.opener, (*self.results, result), scores)

    def refuse_if_over(self) -> None:
        if self.over:
            scores, target = f"{self.scores[0]}–{self.scores[1]}", self.setup.target
            raise IllegalAction(
                f"the game ended at {scores}, with the round in which a score reached {target}"
            )

    def _start(self, deal: Deal) -> "Match":
        self.refuse_if_over()
        started = dealt(self.setup, deal)
        if deal.leader == self.opener:
            raise IllegalAction(
                f"the deal alternates: player {deal.leader} led first in the last round, "
                f"so player {1 - deal.leader} does in this one"
            )
        return self._replace(round=started, opener=deal.leader)


def shuffle_and_deal(match: Match, rng: Random) -> Deal:
    """The first dealer is drawn by lot."""
    cards, hand = tuple(rng.sample(match.setup.cards, len(match.setup.cards))), match.setup.hand
    leader = rng.randrange(2) if match.opener is None else 1 - match.opener
    return Deal((cards[:hand], cards[hand : 2 * hand]), cards[2 * hand], cards[2 * hand + 1 :], leader)
