"""Cards on sheets, for printing at home."""

from collections.abc import Iterator, Sequence

from foxprint.model.units import MM
from foxprint.outputs.home.imposition import Printing, Slot, behind, grid
from foxprint.outputs.home.sheet_marks import cut_marks, edge_note
from foxprint.pdf.document import Page
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.drawing import bounds, chained, rectangle, turn
from foxprint.typeset.steps import Box, Face, Group, Matrix, Outline, Step

# Printers drift between the sides. Without this, the outer cards' backs would get a tell-tale white edge.
_DRIFT = 2 * MM
Placement = tuple[Matrix, Outline]


class Sheets:
    """`cards` lists each copy."""

    def __init__(self, cards: Sequence[TypesetCard], printing: Printing, language: str) -> None:
        self._cards, self._printing, self._language = cards, printing, language
        self._size = cards[0].front.size
        self.grid = grid(self._size, printing)
        self.count = self.grid.sheets(len(cards))
        self._marks = cut_marks(self.grid, printing)
        self._fronts = [self._placement(slot, slot.trim.inset(-printing.bleed)) for slot in self.grid.slots]
        self._backs: dict[int, list[Placement]] = {}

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
        printing, (width, height) = self._printing, self._printing.page
        trims = [behind(slot, printing).trim for slot in self.grid.slots[: len(self._cards)]]
        return min(min(trim.x, trim.y, width - trim.right, height - trim.bottom) for trim in trims)

    def _on_sheet(self, index: int) -> Sequence[TypesetCard]:
        per_sheet = len(self.grid.slots)
        return self._cards[index * per_sheet : (index + 1) * per_sheet]

    def _front(self, index: int) -> Page:
        steps = _placed([card.front for card in self._on_sheet(index)], self._fronts)
        if self._printing.backs == "fold":
            steps += self._back_steps(index)
        return Page(self._printing.page, [*steps, *self._marks, *self._note(index, is_back=False)])

    def _back(self, index: int) -> Page:
        return Page(self._printing.page, [*self._back_steps(index), *self._note(index, is_back=True)])

    def _note(self, index: int, *, is_back: bool) -> list[Step]:
        return edge_note(self.grid, self._printing, self._language, (index + 1, self.count), is_back=is_back)

    def _back_steps(self, index: int) -> list[Step]:
        cards = self._on_sheet(index)
        if len(cards) not in self._backs:
            slots = [behind(slot, self._printing) for slot in self.grid.slots[: len(cards)]]
            self._backs[len(cards)] = [
                self._placement(slot, self._back_window(slot, slots)) for slot in slots
            ]
        return _placed([card.back for card in cards], self._backs[len(cards)])

    def _back_window(self, slot: Slot, slots: list[Slot]) -> Box:
        """The card and its bleed, and on each side that has no neighbour some more, up to the margin."""
        printing = self._printing
        window = slot.trim.inset(-printing.bleed)
        if printing.backs == "fold":
            return window
        wide, (x, y) = slot.trim.inset(-_DRIFT), slot.trim.center
        room = Box(*printing.back_offset, *printing.page).inset(printing.margin)
        in_row = [other.trim.center[0] for other in slots if other.trim.y == slot.trim.y]
        in_column = [other.trim.center[1] for other in slots if other.trim.x == slot.trim.x]
        left = min(window.x, max(wide.x, room.x)) if x == min(in_row) else window.x
        top = min(window.y, max(wide.y, room.y)) if y == min(in_column) else window.y
        right = max(window.right, min(wide.right, room.right)) if x == max(in_row) else window.right
        bottom = max(window.bottom, min(wide.bottom, room.bottom)) if y == max(in_column) else window.bottom
        return Box(left, top, right - left, bottom - top)

    def _placement(self, slot: Slot, window: Box) -> Placement:
        """From the face to the page, and the window in the face's own coordinates."""
        (x, y), (width, height) = slot.trim.center, self._size
        left, top = x - width / 2, y - height / 2
        to_page = chained((1, 0, 0, 1, left, top), turn(slot.turn, (x, y)))
        to_face = chained(turn(-slot.turn, (x, y)), (1, 0, 0, 1, -left, -top))
        return to_page, rectangle(bounds(window, to_face))


def _placed(faces: list[Face], placements: list[Placement]) -> list[Step]:
    return [Group(face.steps, *placement) for face, placement in zip(faces, placements, strict=False)]
