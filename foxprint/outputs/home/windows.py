"""How much of each card's art shows around its cut: the bleed, and on the backs some more."""

from collections.abc import Sequence

from foxprint.model.units import MM
from foxprint.outputs.home.imposition import Printing, Slot
from foxprint.typeset.extents import overlap, union
from foxprint.typeset.steps import Box

# Printers drift between the sides. Without this, a back beside bare paper would get a tell-tale white edge.
_DRIFT = 2 * MM


def front_windows(slots: Sequence[Slot], printing: Printing) -> list[Box]:
    """For the filled slots of one sheet."""
    if printing.bleed_on == "backs":
        return [slot.trim for slot in slots]
    return [_window(slot, slots, printing.inner_bleed, _bled(slot, printing)) for slot in slots]


def back_windows(slots: Sequence[Slot], printing: Printing) -> list[Box]:
    """What a back has beyond its bleed ends halfway to its neighbour, and at the margin."""
    if printing.backs == "fold":
        return [_window(slot, slots, printing.inner_bleed, _bled(slot, printing)) for slot in slots]
    inner = max(printing.inner_bleed, min(_DRIFT, printing.inner_bleed + printing.gap / 2))
    room = Box(*printing.back_offset, *printing.page).inset(printing.margin)
    return [
        _window(slot, slots, inner, union([_bled(slot, printing), overlap(slot.trim.inset(-_DRIFT), room)]))
        for slot in slots
    ]


def _bled(slot: Slot, printing: Printing) -> Box:
    """With the whole bleed, but never across the fold."""
    bled, (width, height) = slot.trim.inset(-printing.bleed), printing.page
    if printing.backs != "fold" or printing.bleed_on != "outer":
        return bled
    return overlap(bled, Box(0 if slot.trim.center[0] < width / 2 else width / 2, 0, width / 2, height))


def _window(slot: Slot, slots: Sequence[Slot], inner: float, outer: Box) -> Box:
    """`inner` beyond the cut towards a neighbour, and out to `outer` where there is none."""
    trim, near = slot.trim, slot.trim.inset(-inner)
    in_row = [other.trim.x for other in slots if other.trim.y == trim.y]
    in_column = [other.trim.y for other in slots if other.trim.x == trim.x]
    left, right = (
        (outer if trim.x == min(in_row) else near).x,
        (outer if trim.x == max(in_row) else near).right,
    )
    top = (outer if trim.y == min(in_column) else near).y
    bottom = (outer if trim.y == max(in_column) else near).bottom
    return Box(left, top, right - left, bottom - top)
