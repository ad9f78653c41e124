"""How many tuck boxes a deck needs, and how large they are."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from foxprint.model.contracts.kit import Kit
from foxprint.model.deck import Card
from foxprint.model.units import CARD_SIZES, MM, Size
from foxprint.outputs.components.counters import TOKEN_CELL
from foxprint.outputs.components.nets import fits_either_way
from foxprint.typeset.cards import TypesetCard

FLOOR_TAB = 7 * MM
_PLAY = 1.5 * MM  # around the cards, which are cut by hand
_LOOSENESS = 1.05  # a used stack is higher than its sheets together
_THINNEST = 6 * MM  # narrower sides can't be folded
_TONGUE, _TAB = 12 * MM, 10 * MM
_NESTING_GAP = 1.5 * MM
_MOST_CATEGORIES = 24  # with more, boxes are simply filled in turn
# A box as narrow as a token could not be glued or reached into, so tokens lie loose in a larger one.
_LARGEST_TOKEN, _TOKEN_BOX, _JUMBLE = 40 * MM, CARD_SIZES["mini"], 1.5


class Block(NamedTuple):
    """A box's sides, from fold to fold."""

    width: float
    height: float
    depth: float

    @property
    def tongue(self) -> float:
        return min(_TONGUE, self.height / 3)

    @property
    def tab(self) -> float:
        return min(_TAB, self.depth - MM / 2)

    @property
    def net_size(self) -> Size:
        flaps = 2 * self.depth + self.tongue + min(self.tongue, FLOOR_TAB)
        return Size(self.tab + 2 * (self.width + self.depth), self.height + flaps)

    @property
    def pitch(self) -> float:
        """How far down an equal net can start, with its lid beside this one's floor."""
        return self.height + self.depth + self.tongue + _NESTING_GAP


class Pile(NamedTuple):
    """Cards that go into one or more equal boxes."""

    category: str | None  # None for the whole deck
    cards: int
    boxes: int
    block: Block
    tokens: int = 0  # that go in with them


@dataclass(frozen=True)
class Packer:
    card: Size
    card_thickness: float
    paper_thickness: float
    room: Size

    def block(self, cards: int, tokens: int = 0) -> Block:
        width, height = (side + _PLAY + self.paper_thickness for side in sorted(self.card))
        per_layer = max(int(width / TOKEN_CELL) * int(height / TOKEN_CELL), 1)
        layers = ceil(tokens / per_layer) + 1 if tokens else 0  # loose ones overlap
        stack = (cards * self.card_thickness + layers * 2 * self.paper_thickness) * _LOOSENESS
        # The walls take one thickness, and the two tongues lie inside.
        return Block(width, height, max(stack + MM / 2 + 3 * self.paper_thickness, _THINNEST))

    def holds(self, cards: int, tokens: int = 0) -> bool:
        return fits_either_way(self.block(cards, tokens).net_size, self.room)

    def piles(self, counts: Mapping[str, int], kit: Kit) -> list[Pile]:
        """From the number of cards in each category. None if no box fits the paper."""
        total = sum(counts.values())
        if not total or not self.holds(1):
            return []
        for tokens in (sum(kit.tokens.values()), 0):
            if self.holds(total, tokens):
                return [Pile(None, total, 1, self.block(total, tokens), tokens)]
        if not kit.categories or len(counts) > _MOST_CATEGORIES:
            return [self._pile(None, total)]
        return [
            self._pile(key, counts[key]) for key in dict.fromkeys([*kit.categories, *counts]) if key in counts
        ]

    def _pile(self, category: str | None, cards: int) -> Pile:
        most = bisect_left(range(1, cards + 1), True, key=lambda count: not self.holds(count))
        boxes = ceil(cards / most)
        return Pile(category, cards, boxes, self.block(ceil(cards / boxes)))


class Pack(NamedTuple):
    """The cards of one size, and their boxes."""

    piles: Sequence[Pile]
    cards: Sequence[TypesetCard]
    size: Size | None = None  # given where it is not the deck's
    is_loose: bool = False


def category_counts(cards: Iterable[Card]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for card in cards:
        counts[card.category] += card.copies
    return +counts


def other_pack(size: Size, cards: Sequence[TypesetCard], kit: Kit, packer: Packer) -> Pack:
    """For cards that don't have the size of the `packer`'s."""
    packer = replace(packer, card=size)
    if is_loose := max(size) <= _LARGEST_TOKEN + 1e-6:
        per_layer = int(_TOKEN_BOX.width / size.width) * int(_TOKEN_BOX.height / size.height)
        packer = replace(packer, card=_TOKEN_BOX, card_thickness=packer.card_thickness * _JUMBLE / per_layer)
    piles = packer.piles(category_counts(each.card for each in cards), replace(kit, tokens={}))
    return Pack(piles, cards, size, is_loose)
