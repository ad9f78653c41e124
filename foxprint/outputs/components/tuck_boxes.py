"""The nets of tuck boxes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from foxprint.model.contracts.kit import Kit
from foxprint.model.units import MM, Size
from foxprint.outputs.components.covers import Cover, category_cover, matching
from foxprint.outputs.components.nets import (
    Corners,
    Panel,
    Piece,
    arc,
    corners_of,
    edge,
    fits,
    flap,
    glued,
    net,
    tongue,
)
from foxprint.outputs.components.packing import FLOOR_TAB, Block, Pack, Pile
from foxprint.outputs.components.pages import Section
from foxprint.outputs.components.workbench import Workbench
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.drawing import around, centred, moved
from foxprint.typeset.steps import Box, Face, Step

_DUST_FLAP, _NOTCH = 16 * MM, 8 * MM
_MOST_NUMBERED = 6  # more boxes of one kind share a page, to be printed again


def tuck_boxes(
    packs: Sequence[Pack], kit: Kit, game: Cover, room: Size, bench: Workbench
) -> Iterator[Section]:
    nets: list[tuple[Block, Piece]] = []
    note = bench.say("tuck_note")
    for pack, pile in ((each, pile) for each in packs for pile in each.piles):
        category = kit.categories.get(pile.category or "")
        cover = category_cover(game, category, bench) if category else game
        own = [each for each in pack.cards if pile.category in (None, each.card.category)]
        back = None if kit.cover else _usual_back(own)
        cover = matching(cover, back) if back else cover
        texts = [f"{text} · {pack.size}" if pack.size else text for text in _contents(pile, pack, bench)]
        front = None if pack.is_loose else back
        made = [_net(pile.block, cover | {"contents": text}, front, bench) for text in texts]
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


def _contents(pile: Pile, pack: Pack, bench: Workbench) -> list[str]:
    noun = "pieces" if pack.is_loose else "cards"
    if pile.boxes > _MOST_NUMBERED:
        return [bench.say(f"{noun}_at_most", count=ceil(pile.cards / pile.boxes))]
    if pile.boxes == 1:
        tokens = [bench.say("tokens", count=pile.tokens)] if pile.tokens else []
        return [" · ".join([bench.say(noun, count=pile.cards), *tokens])]
    counts = [len(range(index, pile.cards, pile.boxes)) for index in range(pile.boxes)]
    return [
        f"{bench.say(noun, count=count)} · {bench.say('box_number', number=number, of=pile.boxes)}"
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
            glued(flap(edge(floor, "bottom"), min(block.tongue, FLOOR_TAB), 3 * MM), bench),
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
