"""Lengths. Inside foxprint all are points; users write millimetres or inches."""

import re
from typing import NamedTuple

MM = 72 / 25.4


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width / MM, 2):g} × {round(self.height / MM, 2):g} mm"

    @property
    def upright(self) -> "Size":
        return Size(min(self), max(self))

    def held_like(self, other: "Size") -> "Size":
        """Upright or on its side, as the other is."""
        is_across = (self.width - self.height) * (other.width - other.height) < 0
        return Size(self.height, self.width) if is_across else self


def millimetres(width: float, height: float) -> Size:
    return Size(width * MM, height * MM)


CARD_SIZES = {
    "poker": millimetres(63.5, 88.9),
    "bridge": millimetres(57.15, 88.9),
    "skat": millimetres(59, 91),
    "tarot": millimetres(69.85, 120.65),
    "mini": millimetres(44.45, 63.5),
}
PAPERS = {
    "a4": millimetres(210, 297),
    "letter": millimetres(215.9, 279.4),
    "a3": millimetres(297, 420),
    "legal": millimetres(215.9, 355.6),
    "tabloid": millimetres(279.4, 431.8),
    "a5": millimetres(148, 210),
    "a6": millimetres(105, 148),
}

_MM_IN_UNIT = {"": 1, "mm": 1, "cm": 10, **dict.fromkeys(("in", "inch", "inches", '"', "”", "″"), 25.4)}
_MEASURE = rf"(\d{{1,4}}(?:[.,]\d+)?|[.,]\d+) *({'|'.join(_MM_IN_UNIT)})"
_FREE_SIZE = re.compile(rf"{_MEASURE} *[x×] *{_MEASURE}")
_CARD_SIDES, _PAPER_SIDES = (20, 400), (50, 1200)


class Paper(NamedTuple):
    name: str  # as messages and the sheets' edges give it
    size: Size  # upright


def _in_mm(number: str, unit: str) -> float:
    """Rounded, so that 2.5 in are the very 63.5 mm."""
    return round(float(number.replace(",", ".")) * _MM_IN_UNIT[unit], 9)


def distance(text: str) -> float | None:
    """Like `3`, `3 mm` or `0.125in`."""
    match = re.fullmatch(rf"\+?{_MEASURE}", text.strip().lower())
    return _in_mm(*match.groups()) * MM if match else None


def _size(text: str, named: dict[str, Size], sides: tuple[int, int], examples: tuple[str, str]) -> Size:
    name = text.strip().lower()
    if name in named:
        return named[name]
    free = "in mm like {}, or in inches like {}".format(*examples)
    if not (match := _FREE_SIZE.fullmatch(name)):
        raise ValueError(f"use {', '.join(named)}, or width and height {free}")
    width, first_unit, height, unit = match.groups()
    lengths = _in_mm(width, first_unit or unit), _in_mm(height, unit or first_unit)
    if not all(sides[0] <= length <= sides[1] for length in lengths):
        raise ValueError(f"give each side from {sides[0]} to {sides[1]} mm: {free}")
    return millimetres(*lengths)


def card_size(text: str) -> Size:
    """Raises a ValueError whose message says how to write a size."""
    return _size(text, CARD_SIZES, _CARD_SIDES, ("63x88", "2.5x3.5in"))


def paper_named(text: str) -> Paper:
    """Always upright, which is what a printer's long and short edge mean. Raises like `card_size`."""
    size = _size(text, PAPERS, _PAPER_SIDES, ("102x152", "4x6in")).upright
    return Paper(next((name.title() for name, known in PAPERS.items() if known == size), str(size)), size)


def same_size(one: Size, other: Size, slack: float = 0.005 * MM) -> bool:
    """Whichever way up they are."""
    return all(abs(a - b) <= slack for a, b in zip(one.upright, other.upright, strict=True))


def size_name(size: Size) -> str:
    """As --size takes it."""
    named = (name for name, known in CARD_SIZES.items() if known == size)
    return next(named, "x".join(f"{side / MM:.9g}" for side in size))


def number_range(text: str) -> range:
    """`4` or `0-3`, both ends included. Empty if written backwards."""
    ends = [int(number) for number in re.findall(r"\d+", text)]
    return range(ends[0], ends[-1] + 1)
