"""Tuck boxes: how many a deck needs, how large they are, and their nets."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import NamedTuple

from foxprint.model.contracts.kit import Kit
from foxprint.model.units import MM, Size
from foxprint.outputs.components.counters import TOKEN_CELL
from foxprint.outputs.components.covers import Cover, category_cover, matching
from foxprint.outputs.components.nets import (
    Corners,
    Panel,
    Piece,
    arc,
    corners_of,
    edge,
    fits,
    fits_either_way,
    flap,
    glued,
    net,
    tongue,
)
from foxprint.outputs.components.pages import Section
from foxprint.outputs.components.workbench import Workbench
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.drawing import around, centred, moved
from foxprint.typeset.steps import Box, Face, Step

_PLAY = 1.5 * MM  # around the cards, which are cut by hand
_LOOSENESS = 1.05  # a used stack is higher than its sheets together
_THINNEST = 6 * MM  # narrower sides can't be folded
_TONGUE, _TAB, _FLOOR_TAB, _DUST_FLAP, _NOTCH = 12 * MM, 10 * MM, 7 * MM, 16 * MM, 8 * MM
_NESTING_GAP = 1.5 * MM
_MOST_CATEGORIES = 24  # with more, boxes are simply filled in turn
_MOST_NUMBERED = 6  # more boxes of one kind share a page, to be printed again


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
        flaps = 2 * self.depth + self.tongue + min(self.tongue, _FLOOR_TAB)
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


def tuck_boxes(
    piles: Sequence[Pile], cards: Sequence[TypesetCard], kit: Kit, game: Cover, room: Size, bench: Workbench
) -> Iterator[Section]:
    nets: list[tuple[Block, Piece]] = []
    note = bench.say("tuck_note")
    for pile in piles:
        category = kit.categories.get(pile.category or "")
        cover = category_cover(game, category, bench) if category else game
        own = [each for each in cards if pile.category in (None, each.card.category)]
        back = None if kit.cover else _usual_back(own)
        cover = matching(cover, back) if back else cover
        made = [_net(pile.block, cover | {"contents": text}, back, bench) for text in _contents(pile, bench)]
        if pile.boxes > len(made):
            bench.note(f"{pile.cards:,} cards need {pile.boxes} equal tuck boxes: print that page so often.")
            yield Section(bench.say("tuck_repeated", count=pile.boxes), note, made)
        else:
            nets += [(pile.block, piece) for piece in made]
    yield Section(bench.say("tuck", count=len(nets)), note, list(_nested(nets, room)))


def _nested(nets: Sequence[tuple[Block, Piece]], room: Size) -> Iterator[Piece]:
    """Equal nets interlock, one below the other, as far as the page reaches."""
    for block, equals in groupby(nets, key=lambda each: each[0]):
        pieces, (width, height) = [piece for _, piece in equals], block.net_size
        most = 1 + int((room.height - height) / block.pitch) if fits(block.net_size, room) else 1
        for start in range(0, len(pieces), most):
            run = pieces[start : start + most]
            steps = tuple(moved(piece.steps, 0, index * block.pitch) for index, piece in enumerate(run))
            yield Piece(Size(width, height + (len(run) - 1) * block.pitch), steps)


def _usual_back(cards: Sequence[TypesetCard]) -> Face | None:
    back, count = Counter(each.back for each in cards).most_common(1)[0]
    return back if 2 * count > len(cards) else None


def _contents(pile: Pile, bench: Workbench) -> list[str]:
    if pile.boxes > _MOST_NUMBERED:
        return [bench.say("cards_at_most", count=ceil(pile.cards / pile.boxes))]
    if pile.boxes == 1:
        tokens = [bench.say("tokens", count=pile.tokens)] if pile.tokens else []
        return [" · ".join([bench.say("cards", count=pile.cards), *tokens])]
    counts = [len(range(index, pile.cards, pile.boxes)) for index in range(pile.boxes)]
    return [
        f"{bench.say('cards', count=count)} · {bench.say('box_number', number=number, of=pile.boxes)}"
        for number, count in enumerate(counts, 1)
    ]


def _net(block: Block, cover: Cover, card_back: Face | None, bench: Workbench) -> Piece:
    """From the left: glue tab, back, side, front, side. The lid hangs on the back, the floor on the front."""
    width, height, depth = block
    back, front = Box(0, 0, width, height), Box(width + depth, 0, width, height)
    sides = Box(back.right, 0, depth, height), Box(front.right, 0, depth, height)
    lid, floor = Box(0, -depth, width, depth), Box(front.x, height, width, depth)
    tuck = tongue(edge(lid, "top"), block.tongue)
    dust_flap = min(_DUST_FLAP, width / 2 - MM, (depth + block.tongue) / 2)
    return net(
        [
            glued(flap(edge(back, "left"), block.tab, 3 * MM), bench),
            Panel(corners_of(back), bench.face("box-back", back, **cover)),
            Panel(_notched(front, block), _front(front, cover, card_back, bench)),
            *(Panel(corners_of(side), bench.face("box-side", side, 90, **cover)) for side in sides),
            Panel(corners_of(lid), bench.face("box-side", lid, 180, **cover)),
            Panel(tuck, bench.face("ground", around(tuck), **cover)),
            Panel(corners_of(floor), bench.face("box-side", floor, **cover)),
            glued(flap(edge(floor, "bottom"), min(block.tongue, _FLOOR_TAB), 3 * MM), bench),
            *(Panel(flap(edge(side, end), dust_flap, 2 * MM)) for side in sides for end in ("top", "bottom")),
        ]
    )


def _notched(front: Box, block: Block) -> Corners:
    """With a hollow for the thumb, which the lid's tongue covers."""
    radius = min(_NOTCH, block.width / 6, block.tongue)
    first, *others = corners_of(front)
    return (first, *arc((front.center[0], -radius / 2), radius, 150, 30), *others)


def _front(box: Box, cover: Cover, card_back: Face | None, bench: Workbench) -> Step:
    if card_back is None or cover["photo"]:
        return bench.face("box-front", box, **cover)
    return centred(card_back.steps, card_back.size, box, 90 * (card_back.size.width > card_back.size.height))
