"""What a simulation of the forest game plays, and what it counts."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from foxprint.games.forest.lint.playability import HAND, SCORING, span
from foxprint.games.forest.play.advice import unplayed_ranks
from foxprint.games.forest.play.bots import AGAINST_DUCKER, DUCK, GRAB, RuleOfThumb
from foxprint.games.forest.play.duration import TRICK_SECONDS, minutes
from foxprint.games.forest.play.engine import Match, Pair, Result, shuffle_and_deal
from foxprint.games.forest.play.verdict import KEY_FIGURES, close_margin, numbers, verdict
from foxprint.games.forest.setup import Row, Setup, setup_of
from foxprint.games.setting_faults import fault
from foxprint.model.contracts.engine import MOVE_LIMIT, Bot, Table, random_bot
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
from foxprint.model.wording import counted

CARD_LIMIT = 1_000


class Outcome(NamedTuple):
    rounds: tuple[Result, ...]
    scores: Pair
    winners: tuple[int, ...]


def study(deck: Deck, asked: Conditions) -> Study:
    if asked.get("players", 2) != 2:
        raise CallError(f"{deck.name} is a game for 2 players, not {asked['players']}")
    if asked.keys() - {"players"}:
        raise CallError("--solve-chance, --tie-chance and --card-seconds are for phrase decks only")
    setup = setup_of(deck)
    _refuse_too_large(deck, setup)
    bot, cost = RuleOfThumb(setup), 1 + len(setup.cards) // 60
    line_ups: dict[str, tuple[Bot, Bot]] = {
        "equals": (bot, bot),
        "skill": (bot, random_bot),
        "grabbing": (bot, RuleOfThumb(setup, GRAB)),
        "ducking": (RuleOfThumb(setup, tilt=AGAINST_DUCKER), RuleOfThumb(setup, DUCK)),
    }
    batches = [
        Batch(key, Table(Match(setup), shuffle_and_deal, bots), _outcome, cost)
        for key, bots in line_ups.items()
    ]
    assumptions = [
        "Two rule-of-thumb bots play, aiming by the deck's scoring table. For skill, one meets random play.",
        f"It also meets a grabber and a ducker. A trick takes {TRICK_SECONDS} seconds.",
        *(
            f"The text of rank {rank.data['rank']} is not played: it has no `ability`."
            for rank in unplayed_ranks(deck)
        ),
    ]
    message = f"a simulated game had not reached the target of {setup.target} after {MOVE_LIMIT:,} moves"
    location = fault(deck, [("rules", "target"), SCORING, HAND], message, "").location
    endless = Problem(location, "limit", message, "lower `target`, or give more points in the table")
    return Study(
        batches,
        partial(_observe, setup),
        {"players": 2},
        assumptions,
        endless,
        partial(verdict, setup),
        numbers(setup),
        KEY_FIGURES,
    )


def _refuse_too_large(deck: Deck, setup: Setup) -> None:
    if len(setup.cards) > CARD_LIMIT:
        message = (
            f"the deck has {len(setup.cards):,} cards, past the limit of {CARD_LIMIT:,} for a simulation"
        )
        location = deck.blame(("suits",), ("ranks",))
        raise ContentError(Problem(location, "limit", message, "try it with fewer suits or ranks"))


def _outcome(states: Sequence[Match]) -> Outcome:
    match = states[-1]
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
        Measure("minutes", "Estimated minutes", [minutes(setup, count) for count in rounds]),
        per_game("winning-score", "The winner's score", lambda game: max(game.scores)),
        per_game("losing-score", "The loser's score", lambda game: min(game.scores)),
    ]
    edges = [
        per_game(
            "first-leader-wins",
            "The first leader wins the game",
            lambda game: _share(game, game.rounds[0].leader),
        ),
        per_round("round-leader-wins", "A round's first leader wins it", _round_leader_share),
    ]
    rows = [
        per_round(_row_key(row), span(row.tricks), partial(_row_share, row))
        for row in sorted(setup.scoring, key=lambda row: row.tricks.start)
    ]
    taken = [Counter(won for result in game.rounds for won in result.tricks) for game in games]
    counts = [
        Measure(f"tricks-{won}", counted(won, "trick"), [each[won] / 2 for each in taken], rounds)
        for won in range(setup.hand + 1)
    ]
    margin = close_margin(setup)
    tension = [
        per_game(
            "close-finishes",
            f"Won by {counted(margin, 'point')} or less",
            lambda game: max(game.scores) - min(game.scores) <= margin,
        ),
        per_game("comebacks", "Won from behind at half-time", _is_comeback),
    ]
    plans = [
        Measure(plan, f"Always {plan} beats the bot", [_share(game, 1) for game in outcomes[plan]])
        for plan in ("grabbing", "ducking")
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
        Section("How often a player scores each row", "share", rows, shown="alone"),
        Section("How often a player takes so many tricks", "share", counts, shown="compared"),
        Section("Close finishes and comebacks", "share", tension),
        Section("Ties", "share", ties),
        Section("Does skill pay?", "share", skill, {"skill": 0.5}),
        Section("Does one plan always do?", "share", plans, {plan.key: 0.5 for plan in plans}),
    ]
    return Observations(sections, Spread("rounds", rounds))


def _share(game: Outcome, player: int) -> float:
    """A shared win counts half."""
    return (player in game.winners) / len(game.winners)


def _is_comeback(game: Outcome) -> bool:
    half, winner = game.rounds[: len(game.rounds) // 2], game.winners[0]
    return len(game.winners) == 1 and sum(each.points[winner] - each.points[1 - winner] for each in half) < 0


def _round_leader_share(result: Result) -> float:
    own, other = result.points[result.leader], result.points[1 - result.leader]
    return 0.5 if own == other else own > other


def _settled_by_last_round(game: Outcome) -> bool:
    return game.scores[0] == game.scores[1] and len(game.winners) == 1


def _row_key(row: Row) -> str:
    return f"row-{row.tricks.start}" + (f"-{row.tricks.stop - 1}" if len(row.tricks) > 1 else "")


def _row_share(row: Row, result: Result) -> float:
    return ((result.tricks[0] in row.tricks) + (result.tricks[1] in row.tricks)) / 2
