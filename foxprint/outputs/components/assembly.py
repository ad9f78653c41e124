"""All of components.pdf: the pages to cut up, then the calibration sheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from foxprint.checking.cover import CoverPicture
from foxprint.model.contracts.kit import Kit
from foxprint.model.deck import Card
from foxprint.model.units import Size
from foxprint.outputs.components import calibration, counters, pages, track
from foxprint.outputs.components.covers import game_cover
from foxprint.outputs.components.figures import figures
from foxprint.outputs.components.game_box import game_box
from foxprint.outputs.components.nets import fits
from foxprint.outputs.components.packing import Pack, Packer, category_counts, other_pack
from foxprint.outputs.components.pages import Section
from foxprint.outputs.components.tuck_boxes import tuck_boxes
from foxprint.outputs.components.workbench import Workbench
from foxprint.outputs.home.imposition import Printing
from foxprint.pdf.document import Page
from foxprint.typeset.cards import TypesetCard


class Contents(NamedTuple):
    title: str
    kit: Kit
    card_size: Size
    cards: Sequence[TypesetCard]
    owned: Sequence[Card]  # printed earlier, like an expansion's base: the game's box has room for them
    picture: CoverPicture | None = None


class Components(NamedTuple):
    one_sided: list[Page]
    calibration: list[Page]  # front and back, or none


def components(contents: Contents, printing: Printing, bench: Workbench) -> Components:
    area = pages.printed_area(printing)
    size = Size(area.width, area.height)
    if not fits(pages.SMALLEST_AREA, size):
        bench.lacks_room("components.pdf")
        return Components([], [])
    drawn = pages.packed(_sections(contents, pages.room_in(area), printing, bench), area, bench)
    count = len(drawn)
    if printing.backs not in ("fold", "none"):
        if fits(calibration.SMALLEST_AREA, size):
            drawn += calibration.calibration(area, printing, count + 1, bench)
        else:
            bench.lacks_room("the calibration sheet")
    made = []
    for number, steps in enumerate(drawn, 1):
        sides = bench.say("one_sided" if number <= count else "two_sided")
        line = bench.say("page", number=number, of=len(drawn), paper=printing.paper.name, sides=sides)
        foot = pages.foot(area, contents.title, line, bench, has_legend=number <= count)
        made.append(Page(printing.page, [*steps, *foot]))
    return Components(made[:count], made[count:])


def _sections(contents: Contents, room: Size, printing: Printing, bench: Workbench) -> Iterator[Section]:
    kit, cover = contents.kit, game_cover(contents.kit, contents.title, contents.picture, bench)
    layers = 2 if printing.backs == "fold" else 1
    packer = Packer(contents.card_size, layers * bench.thickness, bench.thickness, room)
    others = _by_cut_size(contents.cards)
    usual = others.pop(contents.card_size.upright, [])
    counts = category_counts(each.card for each in usual)
    piles = packer.piles(counts, kit)
    if counts and not piles:
        bench.lacks_room(f"a tuck box for cards of {contents.card_size}")
    yield figures(kit.figures, bench)
    yield counters.chips(kit.chips, room, bench)
    yield counters.tokens(kit.tokens, room, bench)
    if kit.track:
        yield track.boards(kit, cover, room, bench)
        stored = [*piles, *packer.piles(category_counts(contents.owned), kit)]
        has_loose_cards = bool(counts or contents.owned) and not stored
        amounts = {
            "cards": sum(pile.cards for pile in stored),
            "figures": kit.figures,
            "chips": len(kit.chips),
        }
        listed = " · ".join(bench.say(key, count=count) for key, count in amounts.items() if count)
        spaces, outside = track.spaces(kit, bench), cover | {"contents": listed}
        yield from game_box(spaces, None if has_loose_cards else stored, outside, room, bench)
    packs = [Pack(piles, usual)]
    for size, cards in others.items():
        packs.append(other_pack(size, cards, kit, packer))
        if not packs[-1].piles:
            bench.lacks_room(f"a tuck box for cards of {size}")
    yield from tuck_boxes(packs, kit, cover, room, bench)


def _by_cut_size(cards: Iterable[TypesetCard]) -> dict[Size, list[TypesetCard]]:
    """A card on its side shares the box of the upright ones."""
    found: dict[Size, list[TypesetCard]] = {}
    for each in cards:
        if each.card.copies:
            found.setdefault(each.front.size.upright, []).append(each)
    return found
