"""What a simulation of the forest game plays, and what it counts."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from foxprint.games.forest.lint.playability import HAND, SCORING, span
from foxprint.games.forest.play.advice import unplayed_ranks
from foxprint.games.forest.play.bots import RuleOfThumb
from foxprint.games.forest.play.engine import Match, Pair, Result, shuffle_and_deal
from foxprint.games.forest.setup import Row, Setup, setup_of
from foxprint.games.setting_faults import fault
from foxprint.model.contracts.engine import MOVE_LIMIT, Table, random_bot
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
from foxprint.model.problem import CallError, ContentError, Problem

CARD_LIMIT = 1_000


class Outcome(NamedTuple):
    rounds: tuple[Result, ...]
    scores: Pair
    winners: tuple[int, ...]


def study(deck: Deck, asked: Conditions) -> Study:
    if asked.players not in (None, 2):
        raise CallError(f"{deck.name} is a game for 2 players, not {asked.players}")
    if asked._replace(players=None) != Conditions():
        raise CallError("--solve-chance, --tie-chance and --card-seconds are for phrase decks only")
    setup = setup_of(deck)
    _refuse_too_large(deck, setup)
    bot, cost = RuleOfThumb(setup), 1 + len(setup.cards) // 60
    batches = [
        Batch(key, Table(Match(setup), shuffle_and_deal, (bot, rival)), _outcome, cost)
        for key, rival in (("equals", bot), ("skill", random_bot))
    ]
    assumptions = [
        "Two rule-of-thumb bots play, aiming by the deck's scoring table. For skill, one meets random play.",
        *(
            f"The text of rank {rank.data['rank']} is not played: it has no `ability`."
            for rank in unplayed_ranks(deck)
        ),
    ]
    message = f"a simulated game had not reached the target of {setup.target} after {MOVE_LIMIT:,} moves"
    location = fault(deck, [("rules", "target"), SCORING, HAND], message, "").location
    endless = Problem(location, "limit", message, "lower `target`, or give more points in the table")
    return Study(batches, partial(_observe, setup), Conditions(players=2), assumptions, endless)


def _refuse_too_large(deck: Deck, setup: Setup) -> None:
    if len(setup.cards) > CARD_LIMIT:
        message = (
            f"the deck has {len(setup.cards):,} cards, past the limit of {CARD_LIMIT:,} for a simulation"
        )
        location = deck.blame(("suits",), ("ranks",))
        raise ContentError(Problem(location, "limit", message, "try it with fewer suits or ranks"))


def _outcome(match: Match) -> Outcome:
    return Outcome(match.results, match.scores, match.winners)


def _observe(setup: Setup, outcomes: Mapping[str, Sequence[Outcome]]) -> Observations:
    games = outcomes["equals"]
    rounds = [len(game.rounds) for game in games]

    def per_game(key: str, label: str, amount: Callable[[Outcome], float]) -> Measure:
        return Measure(key, label, [amount(game) for game in games])

    def per_round(key: str, label: str, amount: Callable[[Result], float]) -> Measure:
        return Measure(key, label, [sum(map(amount, game.rounds)) for game in games], rounds)

    length = [
        Measure("rounds", "Rounds per game", rounds),
        per_game("winning-score", "The winner's score", lambda game: max(game.scores)),
        per_game("losing-score", "The loser's score", lambda game: min(game.scores)),
    ]
    edges = [
        per_game("first-leader-wins", "The first leader wins the game", _first_leader_share),
        per_round("round-leader-wins", "A round's first leader wins it", _round_leader_share),
    ]
    rows = [
        per_round(_row_key(row), span(row.tricks), partial(_row_share, row))
        for row in sorted(setup.scoring, key=lambda row: row.tricks.start)
    ]
    ties = [
        per_round("level-rounds", "Rounds with equal points", lambda each: each.points[0] == each.points[1]),
        per_round("scoreless-rounds", "Rounds that end 0–0", lambda each: each.points == (0, 0)),
        per_game("tie-breaks", "Ties settled by the last round", _settled_by_last_round),
        per_game("shared-wins", "Ties that both win", lambda game: len(game.winners) == 2),
    ]
    skill = [
        Measure("skill", "The bot beats random play", [game.winners == (0,) for game in outcomes["skill"]])
    ]
    sections = [
        Section("Length", "number", length),
        Section("First-leader advantage", "share", edges, {edge.key: 0.5 for edge in edges}),
        Section("How often a player scores each row", "share", rows),
        Section("Ties", "share", ties),
        Section("Does skill pay?", "share", skill, {"skill": 0.5}),
    ]
    return Observations(sections, Spread("rounds", rounds))


def _first_leader_share(game: Outcome) -> float:
    """A shared win counts half."""
    return (game.rounds[0].leader in game.winners) / len(game.winners)


def _round_leader_share(result: Result) -> float:
    own, other = result.points[result.leader], result.points[1 - result.leader]
    return 0.5 if own == other else own > other


def _settled_by_last_round(game: Outcome) -> bool:
    return game.scores[0] == game.scores[1] and len(game.winners) == 1


def _row_key(row: Row) -> str:
    return f"row-{row.tricks.start}" + (f"-{row.tricks.stop - 1}" if len(row.tricks) > 1 else "")


def _row_share(row: Row, result: Result) -> float:
    return ((result.tricks[0] in row.tricks) + (result.tricks[1] in row.tricks)) / 2
