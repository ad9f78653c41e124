"""The stage that a face is set on, and a layout's boxes on it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Text
from foxprint.model.units import MM, Size
from foxprint.model.wording import shortened
from foxprint.typeset.steps import Box

HOME_SAFE = 3 * MM
LEAST_BLEED = 3.175 * MM  # art always reaches this far, so that a picture is cropped alike for all targets
SIDES = ("left", "top", "right", "bottom")
_TERM = r"(\d{1,4}(?:[.,]\d*)?|\.\d+) *(%|mm|)"
_LENGTH = re.compile(rf"(-?){_TERM}(?: *([+-]) *{_TERM})?", re.ASCII)


@dataclass(frozen=True)
class Stage:
    size: Size
    bleed: float = LEAST_BLEED
    safe: float = HOME_SAFE
    ink_saver: bool = False
    # A shop's limits. Scaling and shrinking stop there; a size that a layout states is kept.
    smallest_type: float = 0
    smallest_reversed_type: float = 0
    thinnest_line: float = 0
    language: str = ""  # of the text, for its capitals and hyphens

    @cached_property
    def areas(self) -> dict[str, Box]:
        card = Box(0, 0, *self.size)
        return {"card": card, "safe": card.inset(self.safe), "bleed": card.inset(-self.bleed)}


def invalid(value: Text, kind: str, help: str) -> ContentError:
    return ContentError(Problem(value.location, "invalid-value", f"`{shortened(value)}` is no {kind}", help))


def length(value: Text, scale: float, whole: float = 0) -> float:
    """Millimetres, per cent of `whole`, or the sum of both."""
    if not (match := _LENGTH.fullmatch(value)):
        raise invalid(value, "length", "write millimetres like 4.5, a share like 50%, or both like 50% - 2")
    terms = (match.groups()[:3], match.groups()[3:])
    return sum(
        float(sign + digits.replace(",", ".")) * (whole / 100 if unit == "%" else MM * scale)
        for sign, digits, unit in terms
        if digits
    )


def number(value: Text, least: float, most: float) -> float:
    try:
        found = float(value.removesuffix("pt").replace(",", "."))
    except ValueError:
        found = None
    if found is None or not least <= found <= most:
        raise invalid(value, f"number from {least:g} to {most:g}", "change it to one")
    return found


def place(given: Mapping[str, Text], parent: Box, scale: float, stated_at: Location) -> Box:
    """As in CSS: a side that isn't given lies on the parent's, and a size without a side is centred."""
    if "inset" in given:
        given = dict.fromkeys(SIDES, given["inset"]) | dict(given)
    across = _Axis(given, ("left", "right", "width", "center"), parent.width, scale)
    down = _Axis(given, ("top", "bottom", "height", "middle"), parent.height, scale)
    width, height = across.room, down.room
    if "aspect" in given:
        aspect = number(given["aspect"], 0.01, 100)
        by_width = (
            across.size is not None
            if (across.size is None) != (down.size is None)
            else width < height * aspect
        )
        width, height = (width, width / aspect) if by_width else (height * aspect, height)
    if width < 0 or height < 0:
        message = "this box has no room on a card of this size"
        raise ContentError(
            Problem(stated_at, "invalid-value", message, "lessen its distances from the sides")
        )
    return Box(parent.x + across.offset(width), parent.y + down.offset(height), width, height)


class _Axis:
    def __init__(self, given: Mapping[str, Text], keys: tuple[str, ...], whole: float, scale: float) -> None:
        _refuse_contradiction(given, keys)
        values = (length(given[key], scale, whole) if key in given else None for key in keys)
        self.near, self.far, self.size, self.center = values
        self.whole = whole
        self.room = whole - (self.near or 0) - (self.far or 0) if self.size is None else self.size

    def offset(self, size: float) -> float:
        if self.center is not None:
            return self.center - size / 2
        if self.near is not None and self.far is None:
            return self.near
        if self.far is not None and self.near is None:
            return self.whole - self.far - size
        return (self.whole + (self.near or 0) - (self.far or 0) - size) / 2


def _refuse_contradiction(given: Mapping[str, Text], keys: tuple[str, ...]) -> None:
    near, far, size, _ = keys
    if near in given and far in given and size in given:
        message = f"this box has `{near}`, `{far}` and `{size}`, but two of them settle the third"
        raise ContentError(Problem(given[size].location, "invalid-value", message, "remove one"))


def touched_sides(box: Box, card: Box) -> list[str]:
    gaps = (box.x - card.x, box.y - card.y, card.right - box.right, card.bottom - box.bottom)
    return [side for side, gap in zip(SIDES, gaps, strict=True) if gap < 0.05]


def bled(box: Box, sides: Collection[str], bleed: Box) -> Box:
    """The box with these sides moved out to the bleed's edge."""
    left = min(box.x, bleed.x) if "left" in sides else box.x
    top = min(box.y, bleed.y) if "top" in sides else box.y
    right = max(box.right, bleed.right) if "right" in sides else box.right
    bottom = max(box.bottom, bleed.bottom) if "bottom" in sides else box.bottom
    return Box(left, top, right - left, bottom - top)


def cells(box: Box, count: int, direction: str, gap: float) -> list[Box]:
    """The box cut into equal rows or columns; with no direction, itself each time."""
    x, y, width, height = box
    if direction == "down" and count:
        height = max((height - gap * (count - 1)) / count, 0)
        return [Box(x, y + index * (height + gap), width, height) for index in range(count)]
    if direction == "right" and count:
        width = max((width - gap * (count - 1)) / count, 0)
        return [Box(x + index * (width + gap), y, width, height) for index in range(count)]
    return [box] * count
