"""Every number that a forest deck is played by. The referee and the rule sheets both read it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from foxprint.games.forest.cards import ability, ranks, suits
from foxprint.model.deck import Deck
from foxprint.model.units import number_range

TREASURE_POINTS = 1


class Rank(NamedTuple):
    number: int
    ability: str | None


class PlayingCard(NamedTuple):
    id: str
    suit: str
    rank: int
    ability: str | None


class Token(NamedTuple):
    value: int
    copies: int


class Row(NamedTuple):
    """A row of the scoring table."""

    tricks: range
    points: int


@dataclass(frozen=True)
class Setup:
    suits: tuple[str, ...]  # their ids
    ranks: tuple[Rank, ...]  # from low to high
    hand: int
    target: int
    tokens: tuple[Token, ...]  # one for each value that has any
    scoring: tuple[Row, ...]  # in deck.yaml's order

    @cached_property
    def cards(self) -> tuple[PlayingCard, ...]:
        return tuple(PlayingCard(f"{s}{r.number}", s, *r) for s in self.suits for r in self.ranks)

    @property
    def pile(self) -> int:
        """How many cards are left after two hands and the decree."""
        return len(self.cards) - 2 * self.hand - 1

    def ranks_with(self, ability: str) -> tuple[int, ...]:
        return tuple(rank.number for rank in self.ranks if rank.ability == ability)

    def row_for(self, tricks: int) -> Row | None:
        return next((row for row in self.scoring if tricks in row.tricks), None)

    def points(self, tricks: int, treasures: int = 0) -> int:
        """What a player gains in a round with this many tricks, and Treasures in them."""
        row = self.row_for(tricks)
        return (row.points if row else 0) + treasures * TREASURE_POINTS


def setup_of(deck: Deck) -> Setup:
    settings, rules = deck.settings, deck.settings.data["rules"]
    abilities = {rank.data["rank"]: ability(rank) for rank in ranks(settings)}
    tokens: Counter[int] = Counter()
    for token in rules["tokens"]:
        tokens[token["value"]] += token["count"]
    return Setup(
        suits=tuple(dict.fromkeys(suit.data["id"] for suit in suits(settings))),
        ranks=tuple(Rank(*pair) for pair in abilities.items()),
        hand=rules["hand"],
        target=rules["target"],
        tokens=tuple(Token(value, copies) for value, copies in tokens.items() if copies),
        scoring=tuple(Row(number_range(str(row["tricks"])), row["points"]) for row in rules["scoring"]),
    )
