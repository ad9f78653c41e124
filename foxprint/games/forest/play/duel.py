"""A person plays a forest deck against the bot."""

from random import Random
from typing import Any

from foxprint.games.forest.lint.playability import span
from foxprint.games.forest.play.bots import RuleOfThumb
from foxprint.games.forest.play.commentary import Commentary
from foxprint.games.forest.play.engine import KEEP_DECREE, Deal, Match, Round, shuffle_and_deal
from foxprint.games.forest.setup import TREASURE_POINTS, PlayingCard, setup_of
from foxprint.model.contracts.record import Record
from foxprint.model.contracts.refereeing import Console
from foxprint.model.deck import Deck
from foxprint.model.wording import counted

_PERSON = 0
_PLAYERS = ("You", "The bot")
_QUESTIONS = {
    "play": "Play which card?",
    "swap": "Swap a card with the decree?",
    "discard": "Put which card under the pile?",
}


class _Left(Exception):
    """The person has left the table."""


def duel(deck: Deck, rng: Random, console: Console) -> Record | None:
    """A record holds whole rounds only, so one that is broken off is left out."""
    table = _Duel(deck, rng, console)
    rounds = []
    try:
        while not table.match.over:
            rounds.append(table.play_round())
    except _Left:
        console.say(f"Stopped after {counted(len(rounds), 'whole round')}.")
    else:
        winners = table.match.winners
        console.say("Both win." if len(winners) == 2 else f"{_does(winners[0], 'win')} the game.")
    return {"game": deck.game, "rounds": rounds} if rounds else None


class _Duel:
    def __init__(self, deck: Deck, rng: Random, console: Console) -> None:
        self.match, self.rng, self.console = Match(setup_of(deck)), rng, console
        self.bot, self.words = RuleOfThumb(self.match.setup), Commentary(deck)

    def play_round(self) -> Record:
        deal = shuffle_and_deal(self.match, self.rng)
        self.match = self.match.apply(deal)
        setup, say = self.match.setup, self.console.say
        say(f"\nRound {len(self.match.results) + 1}. The game ends at {setup.target} points.")
        say("Points: " + ", ".join(f"{row.points} for {span(row.tricks)}" for row in setup.scoring))
        moves: list[dict[str, Any]] = []
        while state := self.match.round:
            is_own = state.player == _PERSON
            action = (
                self.ask(state)
                if is_own
                else self.bot(state.view(state.player), state.legal_actions(), self.rng)
            )
            self.match = self.match.apply(action)
            self.tell(state, action)
            if action and state.step == "play":
                moves.append({"player": state.player, "card": action.id})
            elif action:
                moves[-1][state.step] = action.id
        (_, tricks, points), scores = self.match.results[-1], self.match.scores
        say(f"Tricks: you {tricks[0]}, the bot {tricks[1]}.")
        say(f"Points for this round: you {points[0]}, the bot {points[1]}.")
        say(f"Score: you {scores[0]}, the bot {scores[1]}.")
        return {**_dealt(deal), "moves": moves}

    def ask(self, state: Round) -> PlayingCard | None:
        words, legal = self.words, state.legal_actions()
        cards = words.in_order(tuple(card for card in legal if card))
        actions = [KEEP_DECREE, *cards] if KEEP_DECREE in legal else [*cards]
        self.console.say(
            f"  Decree: {words.card(state.decree)}. Tricks: you {state.tricks[0]}, the bot {state.tricks[1]}."
        )
        self.console.say(f"  Your hand: {words.hand(state.hands[_PERSON])}")
        name = words.with_text if state.step == "play" else words.card
        options = [name(card) if card else "Keep the decree" for card in actions]
        if (chosen := self.console.choose(_QUESTIONS[state.step], options)) is None:
            raise _Left
        return actions[chosen]

    def tell(self, state: Round, card: PlayingCard | None) -> None:
        """What the person would see at a table: not the cards that the bot draws or puts away."""
        words, say, player, after = self.words, self.console.say, state.player, state.apply(card)
        if card and state.step == "play":
            say(f"{_does(player, 'play' if state.table else 'lead')} {words.card(card)}.")
            if after.step == "discard" and player == _PERSON:
                say(f"You draw {words.card(state.pile[0])}.")
        elif card and state.step == "swap":
            taken, given = words.card(state.decree), words.card(card)
            say(f"{_does(player, 'swap')} {given} for {taken}. Trump: {words.suits[card.suit]}.")
        elif card:
            shown = words.card(card) if player == _PERSON else "a card"
            say(f"{_does(player, 'put')} {shown} under the pile.")
        if len(after.done) > len(state.done):
            trick = after.done[-1]
            reason = words.why(trick, state.leader, after.decree.suit)
            say(f"{_does(trick.winner, 'take')} the trick: {reason}")
            if trick.treasures:
                say(f"It brings a bonus of {counted(trick.treasures * TREASURE_POINTS, 'point')}.")
            if trick.next_leader != trick.winner and not after.over:
                lost = trick.follow if trick.winner == state.leader else trick.lead
                say(f"{_does(trick.next_leader, 'lead')} all the same, thanks to {words.card(lost)}.")
            say()


def _does(player: int, verb: str) -> str:
    return f"{_PLAYERS[player]} {verb}{'' if player == _PERSON else 's'}"


def _dealt(deal: Deal) -> Record:
    return {
        "hands": [[card.id for card in hand] for hand in deal.hands],
        "decree": deal.decree.id,
        "pile": [card.id for card in deal.pile],
        "leader": deal.leader,
    }
