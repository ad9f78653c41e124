"""Every number that a phrase deck is played by. The referee, the rule sheets and the board all read it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from types import MappingProxyType

from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.model.deck import Deck
from foxprint.model.units import number_range

START = 0
DEFAULT_SPACES = 24


@dataclass(frozen=True)
class Setup:
    players: range
    figures: int
    chips: tuple[int, ...]
    track: tuple[str, ...]  # the categories of the spaces 1, 2, … between START and FINISH
    # How many cards, inherited ones too, in each category that has any.
    piles: Mapping[str, int] = field(hash=False)

    @property
    def finish(self) -> int:
        return len(self.track) + 1

    def category_at(self, position: int) -> str | None:
        """None on START and from FINISH on."""
        return self.track[position - 1] if START < position < self.finish else None


def setup_of(deck: Deck) -> Setup:
    rules = deck.settings.data["rules"]
    counts = Counter(card.category for card in (*deck.inherited, *deck.cards))
    piles = {key: counts[key] for key in CATEGORIES if counts[key]}
    spaces = rules.get("spaces") or DEFAULT_SPACES
    return Setup(
        players=number_range(str(rules["players"])),
        figures=rules["figures"],
        chips=tuple(rules["chips"]),
        track=tuple(rules.get("track") or islice(cycle(piles or CATEGORIES), spaces)),
        piles=MappingProxyType(piles),
    )


def card_moves(chips: Sequence[Iterable[int]], question_fox: int) -> tuple[int, ...]:
    """How far each player moves after a card, given the chips that each won on it.

    A guesser moves the sum of their chips, and the Question Fox as far as the best guesser.
    """
    moves = [sum(won) for won in chips]
    moves[question_fox] = max(moves)
    return tuple(moves)
