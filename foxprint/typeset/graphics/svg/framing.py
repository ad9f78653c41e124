"""Which part of an SVG prints: the whole in its own proportions, or one icon of a sheet."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement

from foxprint.model.wording import suggest
from foxprint.typeset.graphics.files import Unprintable
from foxprint.typeset.graphics.svg.properties import INHERITED
from foxprint.typeset.graphics.svg.tree import by_id, referred
from foxprint.typeset.graphics.svg.values import Viewport, length, view_box
from foxprint.typeset.graphics.svg.walking import PAINTED_ELSEWHERE
from foxprint.typeset.steps import Box, Pixels

if TYPE_CHECKING:
    from PIL.Image import Image

_UNSIZED = (300, 150)  # what a browser takes
_PROBE = 500  # pixels a side
_OWN_PLACE = ("x", "y", "width", "height")


def chosen(sheet: Element, name: str) -> tuple[Element, bool]:
    """A copy with only the element of this id, if one is named, and whether that has a frame of its own."""
    if not name:
        return deepcopy(sheet), True
    ids = by_id(sheet)
    icons = [key for key, each in ids.items() if each.tag not in PAINTED_ELSEWHERE | {"stop", "defs"}]
    if name not in icons:
        help = suggest(name, icons[::-1]) if icons else "give the icon an id, or leave out the `#`"
        raise Unprintable(f"nothing in it has the id `{name}`", help)
    icon = ids[name]
    if icon.tag == "view" or icon is sheet:
        whole = deepcopy(sheet)
        if icon is not sheet and "viewBox" in icon.attrib:
            whole.attrib = _without(whole.attrib, *_OWN_PLACE) | {"viewBox": icon.attrib["viewBox"]}
        return whole, True
    parents = {child: parent for parent in sheet.iter() for child in parent}
    line = [icon]
    while line[-1] in parents:
        line.append(parents[line[-1]])
    has_frame = icon.tag in ("symbol", "svg") and view_box(icon.get("viewBox")) is not None
    root = deepcopy(icon)
    root.tag = "svg" if has_frame else "g" if icon.tag == "symbol" else icon.tag
    root.attrib = _without(root.attrib, "display", *(_OWN_PLACE if has_frame else ()))
    for outer in line[1:]:  # for what it inherits; a sheet often hides all that it holds
        given = _without(outer.attrib, "display", "visibility", "id", "background-color", "background-image")
        if has_frame:
            root.attrib = {key: given[key] for key in given if key in INHERITED} | root.attrib
        else:
            (wrapper := Element("svg" if outer.tag == "svg" else "g", given)).append(root)
            root = wrapper
    SubElement(root, "defs").extend(map(deepcopy, _needed(root, ids)))
    return root, has_frame


def _without(given: dict[str, str], *keys: str) -> dict[str, str]:
    return {key: value for key, value in given.items() if key not in keys}


def _needed(root: Element, ids: dict[str, Element]) -> list[Element]:
    needed: dict[Element, None] = {}
    waiting = [root]
    while waiting:
        new = {
            other: None
            for each in waiting.pop().iter()
            for _, other in referred(each, ids)
            if other not in needed
        }
        needed |= new
        waiting += new
    return list(needed)


def stated_size(root: Element) -> Viewport | None:
    """In CSS pixels."""
    sides: list[float | None] = [None, None]
    for axis, key in enumerate(("width", "height")):
        with suppress(ValueError):
            stated = root.get(key, "")
            sides[axis] = length(stated.replace("em", "rem") if stated[-3:] != "rem" else stated) or None
    (width, height), view = sides, view_box(root.get("viewBox"))
    if view and not (width and height):
        scale = width / view.width if width else height / view.height if height else 1
        width, height = view.width * scale, view.height * scale
    if width and height and not all(1e-3 < side < 1e7 for side in (width, height)):
        raise Unprintable("its sizes are out of range")
    return (width, height) if width and height else None


def framed(root: Element) -> Element:
    """Within a new root that has nothing but a `viewBox`, and draws the old one's background."""
    width, height = stated_size(root) or _UNSIZED
    frame = Element("svg", viewBox=f"0 0 {width} {height}", width=str(width), height=str(height))
    if root.get("background-image", "none") != "none":
        raise Unprintable("its background is a CSS picture", "draw the background as a rectangle")
    if (ground := root.get("background-color", "inherit")) != "inherit":
        SubElement(frame, "rect", width=str(width), height=str(height), fill=ground)
    turning = {key: root.attrib.pop(key) for key in ("transform", "transform-origin") if key in root.attrib}
    SubElement(frame, "g", {"transform-origin": "center"} | turning).append(root)
    root.attrib.update(x="0", y="0", width=str(width), height=str(height), overflow="visible")
    return frame


def crop(frame: Element, draw: Callable[[Box, Pixels], "Image"]) -> None:
    """To what it draws, found by looking ever closer."""
    view = view_box(frame.get("viewBox"))
    assert view
    seen = view.inset(-max(*view[2:], 1000))
    for attempt in range(5):
        if not (found := draw(seen, (_PROBE, _PROBE)).getchannel("A").getbbox()):
            if attempt:
                raise Unprintable("it draws nothing")
            seen = view  # too small to show from afar
            continue
        x, y = seen.width / _PROBE, seen.height / _PROBE
        left, top, right, bottom = found
        if is_close := min(right - left, bottom - top) > 0.9 * _PROBE:
            left, top, right, bottom = left + 1, top + 1, right - 1, bottom - 1
        seen = Box(
            seen.x + (left - 1) * x, seen.y + (top - 1) * y, (right - left + 2) * x, (bottom - top + 2) * y
        )
        if is_close:
            break
    (moved := Element("g", transform=f"translate({-seen.x} {-seen.y})")).extend(frame)
    frame[:] = [moved]
    frame.attrib.update(
        viewBox=f"0 0 {seen.width} {seen.height}", width=str(seen.width), height=str(seen.height)
    )
