"""Cards on sheets, for printing at home."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from foxprint.model.units import Size
from foxprint.outputs.home.cut_marks import cut_marks, fold_line
from foxprint.outputs.home.edge_note import Caption, edge_note
from foxprint.outputs.home.imposition import Printing, Slot, behind, grid
from foxprint.outputs.home.windows import back_windows, front_windows
from foxprint.outputs.selection import by_size
from foxprint.pdf.document import Page
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.drawing import bounds, chained, rectangle, turn
from foxprint.typeset.steps import Box, Face, Group, Matrix, Outline, Step

Placement = tuple[Matrix, Outline]


class _Arrangement:
    """What all sheets of one card size share."""

    def __init__(self, size: Size, printing: Printing) -> None:
        self._size, self._printing = size, printing
        self.grid = grid(size, printing)
        self.front_marks = [*cut_marks(self.grid, printing, is_back=False), *fold_line(self.grid, printing)]
        self.back_marks = cut_marks(self.grid, printing, is_back=True)
        self.rears = [behind(slot, printing) for slot in self.grid.slots]
        self._placements: dict[tuple[int, bool], list[Placement]] = {}

    def placed(self, faces: Sequence[Face], *, is_back: bool) -> list[Step]:
        if (key := (len(faces), is_back)) not in self._placements:
            slots = (self.rears if is_back else self.grid.slots)[: len(faces)]
            windows = (back_windows if is_back else front_windows)(slots, self._printing)
            self._placements[key] = list(map(self._placement, slots, windows))
        return [Group(face.steps, *place) for face, place in zip(faces, self._placements[key], strict=True)]

    def _placement(self, slot: Slot, window: Box) -> Placement:
        """From the face to the page, and the window in the face's own coordinates."""
        (x, y), (width, height) = slot.trim.center, self._size
        left, top = x - width / 2, y - height / 2
        to_page = chained((1, 0, 0, 1, left, top), turn(slot.turn, (x, y)))
        to_face = chained(turn(-slot.turn, (x, y)), (1, 0, 0, 1, -left, -top))
        return to_page, rectangle(bounds(window, to_face))


class _Sheet(NamedTuple):
    arrangement: _Arrangement
    cards: Sequence[TypesetCard]


class Sheets:
    """`cards` lists each copy. Each size gets sheets of its own, so that every cut runs right across."""

    def __init__(
        self, cards: Sequence[TypesetCard], printing: Printing, language: str, *, is_draft: bool = False
    ) -> None:
        self._printing, self._language, self._is_draft = printing, language, is_draft
        self.by_size = by_size(cards)
        self._sheets: list[_Sheet] = []
        for size, own in self.by_size.items():
            arrangement = _Arrangement(size, printing)
            places = len(arrangement.grid.slots)
            self._sheets += [_Sheet(arrangement, own[at : at + places]) for at in range(0, len(own), places)]
        self.count = len(self._sheets)

    def pages(self) -> Iterator[Page]:
        """Those of the cards' own file."""
        for index in range(self.count):
            yield self._front(index)
            if self._printing.backs in ("long-edge", "short-edge"):
                yield self._back(index)

    def back_pages(self) -> Iterator[Page]:
        order = range(self.count)
        return map(self._back, reversed(order) if self._printing.reverse_backs else order)

    def room_around_backs(self) -> float:
        """From the outermost back to the paper's edge. Below 0, it has left the paper."""
        width, height = self._printing.page
        trims = (slot.trim for arrangement, cards in self._sheets for slot in arrangement.rears[: len(cards)])
        return min(min(trim.x, trim.y, width - trim.right, height - trim.bottom) for trim in trims)

    def _front(self, index: int) -> Page:
        arrangement, cards = self._sheets[index]
        steps = arrangement.placed([card.front for card in cards], is_back=False)
        if self._printing.backs == "fold":
            steps += self._back_steps(index)
        return Page(
            self._printing.page, [*steps, *arrangement.front_marks, *self._note(index, is_back=False)]
        )

    def _back(self, index: int) -> Page:
        return Page(self._printing.page, [*self._back_steps(index), *self._note(index, is_back=True)])

    def _back_steps(self, index: int) -> list[Step]:
        arrangement, cards = self._sheets[index]
        return [*arrangement.placed([card.back for card in cards], is_back=True), *arrangement.back_marks]

    def _note(self, index: int, *, is_back: bool) -> list[Step]:
        arrangement, cards = self._sheets[index]
        size = cards[0].front.size if len(self.by_size) > 1 else None
        caption = Caption(index + 1, self.count, self._language, size, self._is_draft)
        return edge_note(arrangement.grid, self._printing, caption, is_back=is_back)
