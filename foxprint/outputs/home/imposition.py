"""Where cards lie on a sheet, and where each back must lie to meet its front."""

from dataclasses import dataclass
from typing import NamedTuple

from foxprint.model.problem import CallError
from foxprint.model.units import MM, Paper, Size, paper_named
from foxprint.typeset.steps import Box

BACKS = ("long-edge", "short-edge", "separate", "fold", "none")
MARKS = ("outside", "corners", "lines", "none")
_FOLD_GUTTER = 3 * MM  # between the fold and the cards, where there is room
_A4 = paper_named("a4")


@dataclass(frozen=True)
class Printing:
    """How a home print is laid out. Lengths are in points."""

    paper: Paper = _A4
    backs: str = "long-edge"
    marks: str = "outside"
    bleed: float = 0
    margin: float = 5 * MM
    back_offset: tuple[float, float] = (0, 0)
    reverse_backs: bool = False
    gap: float = 0  # bare paper between two cards, beyond their bleed
    marks_on: str = "fronts"  # or backs, or both
    bleed_on: str = "all"  # or backs, or outer: only where a card has no neighbour

    @property
    def page(self) -> Size:
        return self.paper.size

    @property
    def inner_bleed(self) -> float:
        """The room that each card takes on every side."""
        return 0 if self.bleed_on == "outer" else self.bleed


class Slot(NamedTuple):
    trim: Box  # on the page
    turn: int  # degrees, clockwise


class Grid(NamedTuple):
    slots: list[Slot]  # the fronts', in reading order

    def sheets(self, cards: int) -> int:
        return -(-cards // len(self.slots))


def grid(card: Size, printing: Printing) -> Grid:
    """Centred, or on a fold sheet left of the fold. The cards turn only where more fit that way."""
    page, bleed, gap = printing.page, printing.inner_bleed, printing.gap
    width = page.width / 2 - printing.margin if printing.backs == "fold" else page.width - 2 * printing.margin
    height = page.height - 2 * printing.margin

    def arranged(across: float, down: float, turn: int) -> Grid:
        step_x, step_y = across + 2 * bleed + gap, down + 2 * bleed + gap
        columns, rows = (
            max(int((width + gap) / step_x + 1e-9), 0),
            max(int((height + gap) / step_y + 1e-9), 0),
        )
        taken_x, taken_y = columns * step_x - gap, rows * step_y - gap
        left, top = (page.width - taken_x) / 2, (page.height - taken_y) / 2
        if printing.backs == "fold":
            left = page.width / 2 - taken_x - min(max(_FOLD_GUTTER, printing.bleed - bleed), width - taken_x)
        slots = [
            Slot(Box(left + column * step_x + bleed, top + row * step_y + bleed, across, down), turn)
            for row in range(rows)
            for column in range(columns)
        ]
        return Grid(slots)

    best = max(arranged(*card, 0), arranged(card.height, card.width, 90), key=lambda each: len(each.slots))
    if not best.slots:
        half = "half a sheet of " if printing.backs == "fold" else ""
        raise CallError(
            f"a card of {card} doesn't fit on {half}{printing.paper.name} with this margin and bleed: "
            "choose a larger --paper, or a smaller --margin, --bleed or --size"
        )
    return best


def behind(front: Slot, printing: Printing) -> Slot:
    """So that the cut card, turned over like a book's page, shows its back upright."""
    page, (right, down), trim = printing.page, printing.back_offset, front.trim
    if printing.backs == "short-edge":
        x, y, turn = trim.x, page.height - trim.bottom, 180 - front.turn
    else:
        x, y, turn = page.width - trim.right, trim.y, -front.turn
    return Slot(Box(x + right, y + down, trim.width, trim.height), turn % 360)
