"""What only `referee check` says of a phrase deck. A deck that is still growing prints all the same."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from foxprint.games.phrasenfuchs.lint.playability import (
    CHIPS,
    PLAYERS,
    SPACES,
    TRACK,
)
from foxprint.games.phrasenfuchs.lint.rule_examples import DECK, ONE_CARD, with_rules
from foxprint.games.phrasenfuchs.play.bots import Guessers, table_for
from foxprint.games.phrasenfuchs.setup import Setup, setup_of
from foxprint.games.setting_faults import fault, for_the_referee
from foxprint.model.contracts.engine import MOVE_LIMIT, EndlessGame
from foxprint.model.contracts.rule import Example, Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.wording import counted

GAMES = 200  # for each number of players
LIKELY = 20  # a pile is likely to run out if it does in more than one game of so many
_MOVES = 60_000  # for each number of players; a very long track gets fewer games
_SAMPLED_COUNTS = 6


def _expansion(failing: str, passing: str) -> Example:
    head = "format: 1\nextends: phrasenfuchs\ntitle: Mine\nrules:\n  "
    return Example("deck.yaml", f"{head}{failing}\n", f"{head}{passing}\n")


@for_the_referee
@rule(
    "nothing-to-play",
    "error",
    "Without a card there is no game to judge.",
    Example("cards/painting.yaml", "category: painting\ncards: []\n", ONE_CARD, {"deck.yaml": DECK}),
    mandatory=True,
)
def nothing_to_play(deck: Deck) -> Iterator[Finding]:
    if not setup_of(deck).piles:
        yield fault(deck, [("title",)], "the deck has no cards to play", "add some with `foxprint add`")


@for_the_referee
@rule(
    "category-off-track",
    "warning",
    "A category without a space is drawn only from START, or when another pile is empty: "
    "most of its cards are never played.",
    _expansion(
        "track: [stolen-word, two-words, other-words, language-school, painting]",
        "track: [stolen-word, two-words, other-words, language-school, painting, tongue-twister]",
    ),
)
def category_off_track(deck: Deck) -> Iterator[Finding]:
    setup = setup_of(deck)
    for category, cards in setup.piles.items():
        if category not in setup.track:
            message = f"{category} has {counted(cards, 'card')}, but no space on the track"
            yield fault(deck, [TRACK], message, f"add `{category}` to the track")


@for_the_referee
@rule(
    "finish-out-of-reach",
    "warning",
    "A card moves a figure by all its chips at most. If all the cards together fall short of FINISH, "
    "every game ends with empty piles instead.",
    with_rules("track: [painting, painting, painting, painting]", "track: [painting, painting, painting]"),
)
def finish_out_of_reach(deck: Deck) -> Iterator[Finding]:
    setup = setup_of(deck)
    cards, best = sum(setup.piles.values()), sum(setup.chips)
    if not best:
        yield fault(deck, [CHIPS], "FINISH is out of reach: no chip moves a figure", "give the chips values")
    elif cards * best < setup.finish:
        message = (
            f"FINISH, on space {setup.finish}, is out of reach: "
            f"{counted(cards, 'card')} can move a figure {counted(cards * best, 'space')} at most"
        )
        lacking = counted(-(-setup.finish // best) - cards, "more card")
        shorten = "shorten the track" + " with `rules.spaces`" * (not deck.settings.value(*TRACK))
        yield fault(deck, [TRACK, SPACES, CHIPS], message, f"add at least {lacking}, or {shorten}")


class Need(NamedTuple):
    """What games with one number of players ask of a pile."""

    cards: int  # enough for all but one game in LIKELY
    short: float  # the share of games that ask for more than it has
    players: int


def sampled_counts(setup: Setup) -> list[int]:
    """Every number of players or, of a wide range, a few from end to end."""
    last = len(setup.players) - 1
    return sorted(
        {setup.players[round(last * step / (_SAMPLED_COUNTS - 1))] for step in range(_SAMPLED_COUNTS)}
    )


def _needs(setup: Setup, players: int) -> dict[str, Need]:
    """Plays with piles that can't run out, and counts what is drawn."""
    ample = {category: cards * MOVE_LIMIT for category, cards in setup.piles.items()}
    table, rng = table_for(replace(setup, piles=ample), players, Guessers()), Random(players)
    left: list[Mapping[str, int]] = []
    moves = 0
    while len(left) < GAMES and moves < _MOVES:
        states = table.play(rng)
        left.append(states[-1].piles)
        moves += len(states) - 1
    needs = {}
    for category, cards in setup.piles.items():
        drawn = sorted((ample[category] - piles[category] for piles in left), reverse=True)
        short = sum(count > cards for count in drawn) / len(drawn)
        needs[category] = Need(drawn[len(drawn) // LIKELY], short, players)
    return needs


@for_the_referee
@rule(
    "pile-runs-out",
    "warning",
    "When a pile is empty the Question Fox picks another, and the track's colours lose their meaning. "
    f"The referee plays seeded games with each number of players, and warns if more than one in {LIKELY} "
    "asks for more cards than a pile has.",
    with_rules("track: [painting, painting, painting]", "track: [painting]\n  chips: [2, 2, 2]"),
)
def pile_runs_out(deck: Deck) -> Iterator[Finding]:
    setup = setup_of(deck)
    try:
        by_count = [_needs(setup, players) for players in sampled_counts(setup)]
    except EndlessGame:
        message = (
            f"a simulated game had not reached FINISH after {MOVE_LIMIT:,} moves, which is thousands of cards"
        )
        yield fault(deck, [TRACK, CHIPS, PLAYERS], message, "shorten the track, or raise the chips")
        return
    for category, cards in setup.piles.items():
        worst = max(needs[category] for needs in by_count)
        if worst.cards > cards and category in setup.track:
            lacking = counted(worst.cards - cards, "card")
            message = (
                f"the {category} pile of {cards} lacks {lacking}: it runs out in "
                f"{worst.short * 100:.0f} % of simulated games with {worst.players} players"
            )
            paths = [(*TRACK, setup.track.index(category)), ("cards_per_category",), PLAYERS]
            yield fault(deck, paths, message, f"add {lacking}, or give the category fewer spaces")


RULES = (nothing_to_play, category_off_track, finish_out_of_reach, pile_runs_out)
