"""Lengths. Inside foxprint all are points; users write millimetres."""

import re
from typing import NamedTuple

MM = 72 / 25.4


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width / MM, 2):g} × {round(self.height / MM, 2):g} mm"


def millimetres(width: float, height: float) -> Size:
    return Size(width * MM, height * MM)


CARD_SIZES = {
    "poker": millimetres(63.5, 88.9),
    "bridge": millimetres(57.15, 88.9),
    "skat": millimetres(59, 91),
    "tarot": millimetres(69.85, 120.65),
    "mini": millimetres(44.45, 63.5),
}
PAPERS = {"a4": millimetres(210, 297), "letter": millimetres(215.9, 279.4), "a3": millimetres(297, 420)}

_FREE_SIZE = re.compile(r"(\d{1,3}(?:[.,]\d+)?) ?[x×] ?(\d{1,3}(?:[.,]\d+)?)(?: ?mm)?")
_SIDES = (20, 400)


def card_size(text: str) -> Size:
    """Raises a ValueError whose message says how to write a size."""
    name = text.strip().lower()
    if name in CARD_SIZES:
        return CARD_SIZES[name]
    if not (match := _FREE_SIZE.fullmatch(name)):
        raise ValueError(f"use {', '.join(CARD_SIZES)}, or width and height in mm like 63x88")
    sides = [float(side.replace(",", ".")) for side in match.groups()]
    if not all(_SIDES[0] <= side <= _SIDES[1] for side in sides):
        raise ValueError(f"give each side in mm, from {_SIDES[0]} to {_SIDES[1]}")
    return millimetres(*sides)


def number_range(text: str) -> range:
    """`4` or `0-3`, both ends included. Empty if written backwards."""
    ends = [int(number) for number in re.findall(r"\d+", text)]
    return range(ends[0], ends[-1] + 1)
