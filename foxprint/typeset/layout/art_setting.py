"""Lays an element's art into its frame, and says what keeps it from being seen."""

from foxprint.model.color import Color
from foxprint.model.problem import ContentError, Problem, Related
from foxprint.model.text import Text
from foxprint.model.units import MM
from foxprint.typeset.budget import spend
from foxprint.typeset.drawing import applied, bounds
from foxprint.typeset.extents import overlap
from foxprint.typeset.graphics.art import MOST_TILES, Art, fitted, tiled
from foxprint.typeset.graphics.finished import extended, is_finished
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.layout.elements import Element, Settings
from foxprint.typeset.layout.frames import Frame
from foxprint.typeset.layout.grounds import Seen, Shown
from foxprint.typeset.layout.legibility import ground_for_auto, is_invisible
from foxprint.typeset.layout.pen import Pen
from foxprint.typeset.steps import Box, Group
from foxprint.typeset.templates.values import Scope

_GRID = (0.25, 0.5, 0.75)
_LARGEST_ICON = 30 * MM  # of those made of pixels, which must be read to be judged
_LEAST_SHOWN = 0.02  # of the art, and of the card


def draw_art(
    element: Element, settings: Settings, frame: Frame, scope: Scope, layout: Layout, pen: Pen
) -> Art | None:
    given = settings.filled(scope)
    name, named_color = given["art"], given.get("color")
    if name in ("", "none") or not frame.inner.width or not frame.inner.height:
        return None
    ground, is_even = pen.ground.beneath(frame.pose.on_card(frame.inner))
    shelf = layout.stock.art
    if named_color is not None and named_color != "auto":
        art = shelf.find(name, layout.color(named_color))
    else:
        art = shelf.find(name, ground.readable)
        if art.takes_color and not is_even:
            art = shelf.find(name, ground_for_auto(_beneath(frame, frame.inner, pen), ground).readable)
    if frame.tile > 0:
        box = _tiles(element, art, name, frame, pen)
    else:
        box = _single(element, art, name, frame, pen, ground if is_even else None)
        _check_place(element, name, frame.pose.on_card(overlap(box, frame.painted)), layout, pen)
    if art.raster:
        pen.check_resolution(art.raster, box.width / art.stamp.box.width, name.location)
    return art


def _beneath(frame: Frame, box: Box, pen: Pen) -> list[Seen]:
    points = [(box.x + across * box.width, box.y + down * box.height) for across in _GRID for down in _GRID]
    return pen.seen([applied(frame.pose.matrix, point) for point in points])


def _tiles(element: Element, art: Art, name: Text, frame: Frame, pen: Pen) -> Box:
    """Returns the place of one."""
    try:
        tiles = tiled(art.stamp, frame.painted, frame.tile)._replace(clip=frame.outline)
    except ValueError:
        message = f"this needs more than {MOST_TILES:,} tiles"
        raise ContentError(Problem(element.location, "limit", message, "make `tile` larger")) from None
    spend(art.steps * len(tiles.steps) // 4, element.location)
    (x, y), height = frame.painted.center, frame.tile * art.stamp.box.height / art.stamp.box.width
    box = Box(x - frame.tile / 2, y - height / 2, frame.tile, height)
    pen.steps.append(tiles)
    pen.cover(frame.pictured, Shown(art.as_pixels, box, name, is_tiled=True))
    return box


def _single(element: Element, art: Art, name: Text, frame: Frame, pen: Pen, ground: Color | None) -> Box:
    """Returns its place, with what is cropped. `ground` is None if it isn't of one colour."""
    spend(art.steps, element.location)
    covers = element.options.get("fit") == "cover"
    placed = fitted(
        art.stamp, frame.painted if covers else frame.inner, cover=covers, position=frame.position
    )
    box, trim = bounds(art.stamp.box, placed.matrix), overlap(frame.painted, frame.card)
    fills_trim = covers or (frame.inner.holds(trim) and trim.holds(frame.inner))
    if fills_trim and is_finished(art, trim, frame.painted):
        placed, covers, box = extended(art.stamp, art.as_pixels, trim, frame.painted), True, trim
    is_icon = not covers and (not art.stamp.has_pictures or max(box[2:]) <= _LARGEST_ICON)
    if is_icon and _is_lost(art, frame, box, ground, pen):
        message = f"`{name}` can't be seen: it has the colour of its ground"
        help = "change the ground, or draw the SVG in `currentColor` and give the element a `color`"
        pen.problems.append(Problem(name.location, "invisible-icon", message, help, "warning"))
    pen.steps.append(Group((placed,), clip=frame.outline) if covers else placed)
    pen.cover(frame.pictured if covers else frame.contained, Shown(art.as_pixels, box, name, extends=covers))
    return box


def _is_lost(art: Art, frame: Frame, box: Box, ground: Color | None, pen: Pen) -> bool:
    """Art of several colours shows on any ground, so no picture beneath it needs to be read."""
    if ground:
        return is_invisible(art, [ground], is_read=False)
    return is_invisible(art, None, is_read=False) and is_invisible(
        art, [each.color for each in _beneath(frame, box, pen)], is_read=False
    )


def _check_place(element: Element, name: Text, box: Box, layout: Layout, pen: Pen) -> None:
    card = layout.stage.areas["card"]
    shown = overlap(box, card)
    if shown.width * shown.height < _LEAST_SHOWN * min(box.width * box.height, card.width * card.height):
        message = "this art lies off the card"
        help = f"move its box: the card is {layout.stage.size}"
        related = (Related(name.location, "the art"),) if not element.art_names else ()
        pen.problems.append(Problem(element.location, "art-off-card", message, help, "warning", related))
