"""What only `referee check` says of a forest deck: it can be played, but not as well as it might."""

from collections.abc import Iterator
from random import Random

from foxprint.games.forest.cards import ability, ranks
from foxprint.games.forest.lint.playability import HAND, SCORING, span, tricks_of
from foxprint.games.forest.lint.rule_examples import table, variant
from foxprint.games.forest.play.bots import RuleOfThumb
from foxprint.games.forest.play.engine import Match, shuffle_and_deal
from foxprint.games.forest.setup import TREASURE_POINTS, Setup, setup_of
from foxprint.games.setting_faults import fault, for_the_referee
from foxprint.model.contracts.engine import Table
from foxprint.model.contracts.rule import Finding, rule
from foxprint.model.deck import Deck
from foxprint.model.document import Document
from foxprint.model.wording import counted

_GAMES, _CARDS_DEALT = 200, 10_000  # a large deck gets fewer games


@for_the_referee
@rule(
    "scoring-overhang",
    "warning",
    "A row that runs past the size of a hand prints numbers of tricks that nobody can win.",
    variant(table(("0-6", 1), ("7-20", 6)), table(("0-6", 1), ("7-13", 6))),
)
def scoring_overhang(deck: Deck) -> Iterator[Finding]:
    setup = setup_of(deck)
    for index, (counts, _) in enumerate(setup.scoring):
        if setup.hand in counts and setup.hand + 1 in counts:
            message = f"the row for {span(counts)} runs past the {counted(setup.hand, 'trick')} of a round"
            yield fault(deck, [tricks_of(index), HAND], message, f"end it at {setup.hand}")


@for_the_referee
@rule(
    "scoreless-round",
    "warning",
    "A round in which neither player scores was played for nothing, and a game of such rounds drags on.",
    variant(table(("0-3", 0), ("4-9", 3), ("10-13", 0)), table(("0-3", 6), ("4-9", 3), ("10-13", 0))),
)
def scoreless_round(deck: Deck) -> Iterator[Finding]:
    setup = setup_of(deck)
    if sum(card.ability != "treasure" for card in setup.cards) < 2 * setup.hand:
        return  # every round has a Treasure in some trick
    fewer = [
        won for won in range(setup.hand // 2 + 1) if not setup.points(won) + setup.points(setup.hand - won)
    ]
    if fewer:
        splits = [f"{won}–{setup.hand - won}" for won in fewer]
        listed = ", ".join(splits if len(splits) <= 7 else [*splits[:3], "…", splits[-1]])
        unless = " and no Treasure is played" if setup.ranks_with("treasure") else ""
        row = next((index for index, row in enumerate(setup.scoring) if fewer[0] in row.tricks), 0)
        message = f"a round ends 0–0 if the tricks split {listed}{unless}"
        help = "give points to one side of each such split"
        yield fault(deck, [(*SCORING, row, "points"), HAND, ("ranks",)], message, help)


def _first_round_endings(setup: Setup) -> float:
    """The share of games that end with their first round: exact where all or none do, else simulated."""
    bests = [max(setup.points(won), setup.points(setup.hand - won)) for won in range(setup.hand + 1)]
    treasures = TREASURE_POINTS * sum(card.ability == "treasure" for card in setup.cards)
    if min(bests) >= setup.target or max(bests) + treasures < setup.target:
        return float(min(bests) >= setup.target)
    bot, rng = RuleOfThumb(setup), Random(0)
    bots = Table(Match(setup), shuffle_and_deal, (bot, bot))
    games = min(max(_CARDS_DEALT // len(setup.cards), 5), _GAMES)
    return sum(next(state for state in bots.states(rng) if state.results).over for _ in range(games)) / games


@for_the_referee
@rule(
    "one-round-game",
    "warning",
    "If one round's points reach the target, a single deal decides the game, and nobody can come back. "
    "The referee warns where that ends more than half of the games.",
    variant(table(("0-6", 0), ("7-13", 25)), table(("0-6", 0), ("7-13", 7))),
)
def one_round_game(deck: Deck) -> Iterator[Finding]:
    setup = setup_of(deck)
    if (share := _first_round_endings(setup)) > 0.5:
        index, best = max(enumerate(setup.scoring), key=lambda pair: pair[1].points)
        games = "every game ends" if share == 1 else f"{share * 100:.0f} % of simulated games end"
        message = (
            f"{games} in the first round: the row for {span(best.tricks)} gives {best.points}, "
            f"and the target is {setup.target}"
        )
        paths = [("rules", "target"), (*SCORING, index, "points"), ("ranks",)]
        yield fault(deck, paths, message, "raise `target`, or give fewer points in the table")


def unshowable_scores(setup: Setup) -> tuple[int, int] | None:
    """The lowest two scores below the target that the tokens can't show at the same time."""
    # Bit `one * width + other` says that both can be laid out. The spare width takes what overshoots.
    size, width = setup.target, 2 * setup.target
    wanted = sum(((1 << size) - 1) << one * width for one in range(size))
    shown = 1
    for value, copies in sorted(token for token in setup.tokens if token.value < size):
        for _ in range(copies):
            before, shown = shown, (shown | shown << value | shown << value * width) & wanted
            if shown == before:
                break
    for higher in range(size):
        if missing := ~(shown >> higher * width) & ((2 << higher) - 1):
            return higher, (missing & -missing).bit_length() - 1
    return None


@for_the_referee
@rule(
    "too-few-tokens",
    "warning",
    "Until the game ends, both players' scores lie on the table as tokens. "
    "Any two scores below the target must be possible at the same time.",
    variant(
        "rules:\n  target: 35\n",
        "rules:\n  target: 35\n  tokens: [{value: 1, count: 10}, {value: 6, count: 10}]\n",
    ),
)
def too_few_tokens(deck: Deck) -> Iterator[Finding]:
    setup = setup_of(deck)
    if scores := unshowable_scores(setup):
        worth, needed = sum(value * copies for value, copies in setup.tokens), 2 * (setup.target - 1)
        help = "add tokens of small values"
        if worth < needed:
            help = f"add tokens: they are worth {worth}, and two scores of {setup.target - 1} take {needed}"
        message = (
            f"the tokens can't show a score of {scores[0]}–{scores[1]}, below the target of {setup.target}"
        )
        yield fault(deck, [("rules", "tokens"), ("rules", "target")], message, help)


def unplayed_ranks(deck: Deck) -> list[Document]:
    return [rank for rank in ranks(deck.settings) if rank.value("text") and not ability(rank)]


@for_the_referee
@rule(
    "unplayed-text",
    "warning",
    "The referee knows the six abilities by name and can't read a card's text. A card with a text "
    "but no `ability` prints as written, and is checked and simulated as a plain card.",
    variant(
        "ranks:\n  - {rank: 2, name: Cygnet, text: 'If it loses, you lead next.'}\n",
        "ranks:\n  - {rank: 2, name: Cygnet, text: 'If it loses, you lead next.', ability: swan}\n",
    ),
)
def unplayed_text(deck: Deck) -> Iterator[Finding]:
    for rank in unplayed_ranks(deck):
        own = [rank.at(key) for key in ("text", "ability") if rank.at(key).file == deck.file]
        message = f"the referee doesn't play the text of rank {rank.data['rank']}: it counts as a plain card"
        help = (
            "if the text describes one of the six abilities, name it in `ability`; else try it at the table"
        )
        yield Finding(own[0] if own else rank.at("text"), message, help)


RULES = (scoring_overhang, scoreless_round, one_round_game, too_few_tokens, unplayed_text)
