"""What a simulation of Der Phrasenfuchs plays, and what it counts."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from foxprint.games.phrasenfuchs.lint.playability import CHIPS, TRACK
from foxprint.games.phrasenfuchs.play.advice import sampled_counts
from foxprint.games.phrasenfuchs.play.bots import Guessers, table_for
from foxprint.games.phrasenfuchs.play.duration import CARD_SECONDS, usual_players
from foxprint.games.phrasenfuchs.play.engine import Match, player_counts
from foxprint.games.phrasenfuchs.play.verdict import CLOSE, key_figures, numbers, verdict
from foxprint.games.phrasenfuchs.setup import Setup, setup_of
from foxprint.games.setting_faults import fault
from foxprint.model.contracts.engine import MOVE_LIMIT
from foxprint.model.contracts.refereeing import (
    Batch,
    Conditions,
    Measure,
    Observations,
    Section,
    Spread,
    Study,
)
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError, Problem

_USUAL = {
    "solve_chance": Guessers().solve_chance,
    "tie_chance": Guessers().tie_chance,
    "card_seconds": CARD_SECONDS,
}
_SKILL = "skill"


class Outcome(NamedTuple):
    cards: int
    winners: tuple[int, ...]
    left: tuple[int, ...]  # in each pile
    ran_out: frozenset[str]
    finished: bool
    is_close: bool
    is_comeback: bool


Games = Sequence[Outcome]


def study(deck: Deck, asked: Conditions) -> Study:
    setup = setup_of(deck)
    counts = [int(asked["players"])] if "players" in asked else sampled_counts(setup)
    if counts[0] not in setup.players:
        raise CallError(f"{deck.name} is a game for {player_counts(setup)} players, not {counts[0]}")
    conditions = {**_USUAL, **asked}
    guessers, seconds = (
        Guessers(conditions["solve_chance"], conditions["tie_chance"]),
        conditions["card_seconds"],
    )
    usual = min(counts, key=lambda players: abs(players - usual_players(setup)))
    line_ups = {str(players): (players, guessers) for players in counts}
    line_ups[_SKILL] = usual, guessers._replace(sharp=usual // 2)
    batches = [
        Batch(key, table_for(setup, players, table), _outcome, 1 + players // 20)
        for key, (players, table) in line_ups.items()
    ]
    assumptions = [
        f"{guessers.solve_chance * 100:g} % of tasks are solved, by any guesser alike (--solve-chance).",
        f"{guessers.tie_chance * 100:g} % of those are called by two guessers at once (--tie-chance).",
        f"A card takes {seconds:g} seconds (--card-seconds), so the minutes are an estimate.",
    ]
    if len(counts) > 1:
        assumptions.append(
            "The piles are counted over all numbers of players together (--players takes one)."
        )
    message = f"a simulated game had not reached FINISH after {MOVE_LIMIT:,} moves"
    location = fault(deck, [TRACK, CHIPS], message, "").location
    endless = Problem(location, "limit", message, "shorten the track, or raise the chips or --solve-chance")
    observe, judged = partial(_observe, setup, seconds, usual), partial(verdict, counts, usual)
    return Study(
        batches, observe, conditions, assumptions, endless, judged, numbers(setup), key_figures(usual)
    )


def _outcome(states: Sequence[Match]) -> Outcome:
    end = states[-1]
    half = next(state for state in states if state.cards_played >= end.cards_played // 2).positions
    *_, second, first = sorted(end.positions)
    return Outcome(
        end.cards_played,
        end.winners,
        tuple(end.piles.values()),
        end.ran_out if end.finished else frozenset(end.piles),  # a game ends early only for want of cards
        end.finished,
        first - second <= CLOSE,
        all(half[winner] < max(half) for winner in end.winners),
    )


def _observe(setup: Setup, seconds: float, usual: int, outcomes: Mapping[str, Games]) -> Observations:
    by_count = {int(players): games for players, games in outcomes.items() if players != _SKILL}
    cards, minutes, shared = [], [], []
    for players, games in by_count.items():
        label = f"{players} players"
        cards.append(Measure(f"cards-{players}", label, [game.cards for game in games]))
        minutes.append(Measure(f"minutes-{players}", label, [game.cards * seconds / 60 for game in games]))
        shared.append(Measure(f"shared-wins-{players}", label, [len(game.winners) > 1 for game in games]))
    every = [game for games in by_count.values() for game in games]
    tension = [
        Measure("close-finishes", "Won by one space or less", [game.is_close for game in every]),
        Measure("comebacks", "Won from behind at half-time", [game.is_comeback for game in every]),
    ]
    sharp_wins = [(usual // 2 in game.winners) / len(game.winners) for game in outcomes[_SKILL]]
    skill = Measure("skill", f"One of {usual} calls twice as often", sharp_wins)
    sections = [
        Section("Cards per game", "number", cards),
        Section("Estimated minutes", "number", minutes),
        _seats(by_count),
        Section("Shared wins", "share", shared),
        Section("Close finishes and comebacks", "share", tension),
        Section("Does skill pay?", "share", [skill], {"skill": 1 / usual}),
        *_piles(setup, every),
    ]
    return Observations(sections, Spread("cards", [game.cards for game in every]))


def _seats(by_count: Mapping[int, Games]) -> Section:
    """Every seat for one number of players, else the first and the last. A shared win is split."""
    measures, even = [], {}
    for players, games in by_count.items():
        for seat in range(players) if len(by_count) == 1 else (0, players - 1):
            key = f"seat-{seat + 1}-of-{players}"
            shares = [(seat in game.winners) / len(game.winners) for game in games]
            measures.append(Measure(key, f"Seat {seat + 1} of {players}", shares))
            even[key] = 1 / players
    return Section("Wins by seat (seat 1 asks first)", "share", measures, even)


def _piles(setup: Setup, games: Games) -> list[Section]:
    drawn, ran_out = [], []
    for index, (category, cards) in enumerate(setup.piles.items()):
        drawn.append(Measure(f"drawn-{category}", category, [cards - game.left[index] for game in games]))
        ran_out.append(
            Measure(f"runs-out-{category}", category, [category in game.ran_out for game in games])
        )
    ran_out.append(Measure("unfinished", "all, before FINISH", [not game.finished for game in games]))
    return [
        Section("Cards drawn from each pile", "number", drawn),
        Section("Games in which a pile runs out", "share", ran_out),
    ]
