"""The stage that a face is set on, and a layout's boxes on it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import inf

from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Text, plain_text
from foxprint.model.units import MM, Size
from foxprint.model.wording import shortened
from foxprint.typeset.drawing import ALIGNMENTS, Point
from foxprint.typeset.steps import Box

HOME_SAFE = 3 * MM
LEAST_BLEED = 3.175 * MM  # art always reaches this far, so that a picture is cropped alike for all targets
SIDES = ("left", "top", "right", "bottom")
ACROSS, DOWN = ("left", "right", "width", "center"), ("top", "bottom", "height", "middle")
AUTO = "auto"
_UNITS = {"": MM, "mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}
_TERM = r"(\d{1,4}(?:[.,]\d*)?|\.\d+) *(%|mm|cm|in|pt|)"
_BETWEEN_LENGTHS = r"(?<![-+ ]) +(?![-+] |[ a-z%])"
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
    """Millimetres or another unit, per cent of `whole`, or the sum of two such."""
    if not (match := _LENGTH.fullmatch(value)):
        help = "write millimetres like 4.5, inches like 0.25in, a share like 50%, or a sum like 50% - 2"
        raise invalid(value, "length", help)
    terms = (match.groups()[:3], match.groups()[3:])
    return sum(
        float(sign + digits.replace(",", ".")) * (whole / 100 if unit == "%" else _UNITS[unit] * scale)
        for sign, digits, unit in terms
        if digits
    )


def part_of(value: Text, part: str) -> Text:
    return plain_text(part.strip(), value.location)


def four_lengths(value: Text | None, scale: float, whole: float) -> tuple[float, ...]:
    """One to four stand for four, as in CSS."""
    if value is None:
        return 0, 0, 0, 0
    parts = [value] if _LENGTH.fullmatch(value) else re.split(_BETWEEN_LENGTHS, value)
    if len(parts) > 4:
        raise invalid(
            value, "list of up to four lengths", "write one for all, or four clockwise like 3 3 0 0"
        )
    found = [length(part_of(value, part), scale, whole) for part in parts]
    return (*found, found[1]) if len(found) == 3 else tuple((found * 4)[:4])


def padded(box: Box, padding: tuple[float, ...]) -> Box:
    """Padding that is too wide for the box leaves it no room."""
    if len(set(padding)) == 1:
        return box.inset(min(padding[0], box.width / 2, box.height / 2))
    top, right, bottom, left = padding
    width, height = max(box.width - left - right, 0), max(box.height - top - bottom, 0)
    return Box(box.x + min(left, box.width), box.y + min(top, box.height), width, height)


def share(value: Text) -> float:
    try:
        found = float(value.removesuffix("%").replace(",", ".")) / (100 if value.endswith("%") else 1)
    except ValueError:
        found = -1
    if not 0 <= found <= 1:
        raise invalid(value, "share from 0 to 1", "write one like 0.5 or 50%")
    return found


def position(value: Text) -> Point:
    """In shares, across and down."""
    words = [*value.split(), "center"][: max(len(value.split()), 2)]
    if words[0] in ("top", "bottom") or words[-1] in ("left", "right"):
        words.reverse()
    is_share = re.compile(r"(?:100|\d\d?(?:\.\d+)?)%|0", re.ASCII).fullmatch
    named = (("left", "center", "right"), ("top", "center", "middle", "bottom"))
    if len(words) != 2 or not all(
        word in known or is_share(word) for word, known in zip(words, named, strict=True)
    ):
        raise invalid(value, "position", "write one like `top`, `left bottom` or `30% 20%`")
    across, down = (ALIGNMENTS[word] if word in ALIGNMENTS else share(part_of(value, word)) for word in words)
    return across, down


def number(value: Text, least: float, most: float) -> float:
    try:
        found = float(value.removesuffix("pt").replace(",", "."))
    except ValueError:
        found = None
    if found is None or not least <= found <= most:
        raise invalid(value, f"number from {least:g} to {most:g}", "change it to one")
    return found


def aspect_of(given: Mapping[str, Text]) -> float:
    return number(given["aspect"], 0.01, 100) if "aspect" in given else 0


def place(
    given: Mapping[str, Text], parent: Box, scale: float, stated_at: Location, measured: Size | None = None
) -> Box:
    """As in CSS: a side that isn't given lies on the parent's, and a size without a side is centred."""
    _refuse_contradiction(given, ACROSS)
    _refuse_contradiction(given, DOWN)
    across, down = Axis(given, ACROSS, parent.width, scale), Axis(given, DOWN, parent.height, scale)
    width, height = measured or (across.limited(across.room), down.limited(down.room))
    if not measured and (aspect := aspect_of(given)):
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


class Axis:
    """What a box says about one direction, within a parent of the `whole` length."""

    def __init__(self, given: Mapping[str, Text], keys: tuple[str, ...], whole: float, scale: float) -> None:
        def stated(key: str) -> float | None:
            return length(given[key], scale, whole) if key in given else None

        near, far, size, center = keys
        self.is_auto = given.get(size) == AUTO
        self.near, self.far = (stated("inset" if "inset" in given else key) for key in (near, far))
        self.size, self.center = None if self.is_auto else stated(size), stated(center)
        self._least, most = stated(f"min_{size}"), stated(f"max_{size}")
        self.most, self.whole = inf if most is None else most, whole
        self.margins = (self.near or 0) + (self.far or 0)
        self.room = whole - (self.near or 0) - (self.far or 0) if self.size is None else self.size

    def limited(self, size: float) -> float:
        return min(size, self.most) if self._least is None else max(min(size, self.most), self._least)

    def offset(self, size: float, align: float | None = None, whole: float | None = None) -> float:
        """`align`, from 0 to 1, places it between its distances, whichever of them it gives."""
        whole = self.whole if whole is None else whole
        if self.center is not None:
            return self.center - size / 2
        if align is not None:
            return (self.near or 0) + (whole - self.margins - size) * align
        if self.near is not None and self.far is None:
            return self.near
        if self.far is not None and self.near is None:
            return whole - self.far - size
        return (whole + (self.near or 0) - (self.far or 0) - size) / 2


def _refuse_contradiction(given: Mapping[str, Text], keys: tuple[str, ...]) -> None:
    near, far, size, _ = keys
    if near in given and far in given and given.get(size, AUTO) != AUTO:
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
