"""What a simulation of Der Phrasenfuchs plays, and what it counts."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from foxprint.games.phrasenfuchs.lint.playability import CHIPS, TRACK
from foxprint.games.phrasenfuchs.play.advice import sampled_counts
from foxprint.games.phrasenfuchs.play.bots import Guessers, table_for
from foxprint.games.phrasenfuchs.play.engine import Match, player_counts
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

CARD_SECONDS = 75.0  # makes the bundled game last about the 25 minutes that its box promises


class Outcome(NamedTuple):
    cards: int
    winners: tuple[int, ...]
    left: tuple[int, ...]  # in each pile
    ran_out: frozenset[str]
    finished: bool


Games = Sequence[Outcome]


def study(deck: Deck, asked: Conditions) -> Study:
    setup, usual = setup_of(deck), Guessers()
    if asked.players is not None and asked.players not in setup.players:
        raise CallError(f"{deck.name} is a game for {player_counts(setup)} players, not {asked.players}")
    guessers = Guessers(
        usual.solve_chance if asked.solve_chance is None else asked.solve_chance,
        usual.tie_chance if asked.tie_chance is None else asked.tie_chance,
    )
    seconds = asked.card_seconds or CARD_SECONDS
    batches = [
        Batch(str(players), table_for(setup, players, guessers), _outcome, 1 + players // 20)
        for players in ([asked.players] if asked.players else sampled_counts(setup))
    ]
    assumptions = [
        f"{guessers.solve_chance * 100:g} % of tasks are solved, by any guesser alike (--solve-chance).",
        f"{guessers.tie_chance * 100:g} % of those are called by two guessers at once (--tie-chance).",
        f"A card takes {seconds:g} seconds (--card-seconds), so the minutes are an estimate.",
    ]
    if len(batches) > 1:
        assumptions.append(
            "The piles are counted over all numbers of players together (--players takes one)."
        )
    message = f"a simulated game had not reached FINISH after {MOVE_LIMIT:,} moves"
    location = fault(deck, [TRACK, CHIPS], message, "").location
    endless = Problem(location, "limit", message, "shorten the track, or raise the chips or --solve-chance")
    conditions = Conditions(asked.players, *guessers, seconds)
    return Study(batches, partial(_observe, setup, seconds), conditions, assumptions, endless)


def _outcome(match: Match) -> Outcome:
    return Outcome(
        match.cards_played, match.winners, tuple(match.piles.values()), match.ran_out, match.finished
    )


def _observe(setup: Setup, seconds: float, outcomes: Mapping[str, Games]) -> Observations:
    by_count = {int(players): games for players, games in outcomes.items()}
    cards, minutes, shared = [], [], []
    for players, games in by_count.items():
        label = f"{players} players"
        cards.append(Measure(f"cards-{players}", label, [game.cards for game in games]))
        minutes.append(Measure(f"minutes-{players}", label, [game.cards * seconds / 60 for game in games]))
        shared.append(Measure(f"shared-wins-{players}", label, [len(game.winners) > 1 for game in games]))
    every = [game for games in by_count.values() for game in games]
    sections = [
        Section("Cards per game", "number", cards),
        Section("Estimated minutes", "number", minutes),
        _seats(by_count),
        Section("Shared wins", "share", shared),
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
