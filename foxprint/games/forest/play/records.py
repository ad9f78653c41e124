"""Judges recorded forest rounds and games."""

from collections.abc import Iterator
from typing import Any

from foxprint.games.forest.play.engine import Cards, Deal, Match, Round, dealt
from foxprint.games.forest.setup import PlayingCard, Setup
from foxprint.model.contracts.engine import IllegalAction
from foxprint.model.contracts.record import (
    IllegalRecord,
    Record,
    Ruling,
    as_list,
    as_object,
    as_whole_number,
    judging,
    standing,
    wrong_value,
)
from foxprint.model.wording import counted


class Judge:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.by_id = {card.id: card for card in setup.cards}

    def __call__(self, record: Record) -> Ruling:
        return self.game(record) if "rounds" in record else self.single_round(record)

    def single_round(self, record: Record) -> Ruling:
        with judging(None):
            start = dealt(self.setup, self.deal(record))
        end, legal, _ = self.play(start, record)
        points = end.points(self.setup)
        winners = [trick.winner for trick in end.done]
        values = {"legal": legal, "trick_winners": winners, "tricks": end.tricks, "points": points}
        return Ruling(values, f"tricks {end.tricks[0]}–{end.tricks[1]}, points {points[0]}–{points[1]}")

    def game(self, record: Record) -> Ruling:
        match, index = Match(self.setup), None
        try:
            with judging(None):
                rounds = as_list(record["rounds"], "`rounds`")
            for index in range(len(rounds)):
                match = self.next_round(match, rounds[index])
        except IllegalRecord as error:
            error.within["round"] = index
            raise
        scores, winners = match.scores, match.winners
        sentence = (
            f"{scores[0]}–{scores[1]} after {counted(len(rounds), 'round')}; {standing(scores, winners)}"
        )
        return Ruling({"scores": scores, "winners": winners}, sentence)

    def next_round(self, match: Match, entry: Any) -> Match:
        with judging(0):
            match.refuse_if_over()
        with judging(None):
            record = as_object(entry, "a round")
            match = match.apply(self.deal(record))
        assert match.round is not None
        for action in self.play(match.round, record)[2]:
            match = match.apply(action)
        return match

    def deal(self, record: Record) -> Deal:
        hands = [self.cards(hand, "a hand") for hand in as_list(record.get("hands"), "`hands`")]
        if len(hands) != 2:
            raise IllegalAction(f"two players are dealt a hand each, but `hands` holds {len(hands)}")
        decree, pile = self.card(record.get("decree"), "`decree`"), self.cards(record.get("pile"), "`pile`")
        return Deal((hands[0], hands[1]), decree, pile, as_whole_number(record.get("leader"), "`leader`"))

    def play(self, state: Round, record: Record) -> tuple[Round, list[list[str]], list[PlayingCard | None]]:
        """The finished round, the playable cards before each move, and the engine's actions."""
        with judging(None):
            moves = as_list(record.get("moves"), "`moves`")
        legal, actions = [], []
        for index, move in enumerate(moves):
            legal.append(sorted(card.id for card in state.legal_actions() if card))
            with judging(index):
                for action in self.actions(state, as_object(move, "a move")):
                    state = state.apply(action)
                    actions.append(action)
        if not state.over:
            message = f"a round is played to its end, but this one stops after {counted(len(moves), 'move')}"
            raise IllegalRecord(f"{message} of {2 * self.setup.hand}", len(moves))
        return state, legal, actions

    def actions(self, state: Round, move: Record) -> Iterator[PlayingCard | None]:
        """A move is a card and what its ability asks. They come one by one, so the first fault is named."""
        if state.over:
            raise IllegalAction(f"the round is over after {counted(self.setup.hand, 'trick')}")
        if (player := as_whole_number(move.get("player"), "`player`")) != state.player:
            raise IllegalAction(f"it is player {state.player}'s turn, not player {player}'s: {_why(state)}")
        yield (card := self.card(move.get("card"), "`card`"))
        swap, discard = (
            None if move.get(key) is None else self.card(move[key], f"`{key}`") for key in _EXTRAS
        )
        if swap and card.ability != "fox":
            raise IllegalAction(f"only a Fox lets its player swap with the decree, and {card.id} is none")
        if discard and card.ability != "woodcutter":
            raise IllegalAction(f"only a Woodcutter puts a card under the pile, and {card.id} is none")
        if card.ability == "woodcutter":
            yield discard
        elif card.ability == "fox" and len(state.hands[player]) > 1:
            yield swap
        elif swap:
            raise IllegalAction(f"the Fox {card.id} is player {player}'s last card: none is left to swap")

    def card(self, value: Any, name: str) -> PlayingCard:
        if isinstance(value, str) and value in self.by_id:
            return self.by_id[value]
        raise wrong_value(value, name, f'a card of this deck, like "{self.setup.cards[-1].id}"')

    def cards(self, value: Any, name: str) -> Cards:
        return tuple(self.card(each, f"each entry of {name}") for each in as_list(value, name))


_EXTRAS = ("swap", "discard")


def _why(state: Round) -> str:
    if state.table:
        return f"they must answer {state.table[0].id}"
    if not state.done:
        return "the one who didn't deal leads the first trick"
    if state.done[-1].winner == state.player:
        return "the winner of a trick leads the next"
    return "a Swan that loses a trick leads the next"
