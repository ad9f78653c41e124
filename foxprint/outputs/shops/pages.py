"""One side of a card as a page of its own."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from foxprint.model.preset import Preset
from foxprint.pdf.document import Page
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.drawing import centred
from foxprint.typeset.steps import Box, Face, Group, PicturedText, Stamp, Step, TextRun, is_stamp, walk


class Side(NamedTuple):
    card: TypesetCard
    is_back: bool

    @property
    def face(self) -> Face:
        return self.card.back if self.is_back else self.card.front

    def __str__(self) -> str:
        return f"the {'back' if self.is_back else 'front'} of {self.card.card.id}"


def page_of(side: Side, preset: Preset) -> Page:
    """A card on its side is turned, its back the other way, so that both show upright after a flip."""
    size, card = preset.page(side.face.size), side.face.size
    trim = Box(0, 0, *size).inset(preset.bleed)
    degrees = 0 if abs(trim.width - card.width) < 0.01 else -90 if side.is_back else 90
    return Page(size, [centred(side.face.steps, card, trim, degrees)], trim)


class Designs:
    """Numbers the sides that look different, from 0, in the order in which they are asked for."""

    def __init__(self) -> None:
        self.sides: list[Side] = []
        self._by_look: dict[Hashable, int] = {}
        self._by_face: dict[tuple[Face, bool], int] = {}
        self._stamps: dict[Stamp, int] = {}
        self._stamp_looks: dict[Hashable, int] = {}

    def number(self, side: Side) -> int:
        key = side.face, side.is_back
        if key not in self._by_face:
            look = side.is_back, *map(self._look, side.face.steps)
            self._by_face[key] = self._by_look.setdefault(look, len(self.sides))
            if len(self._by_look) > len(self.sides):
                self.sides.append(side)
        return self._by_face[key]

    def _look(self, step: Step) -> Hashable:
        """Equal for steps that draw the same, which two stamps may though they aren't one object."""
        if isinstance(step, Group):
            return (*map(self._look, step.steps), *step[1:])
        if not isinstance(step, Stamp):
            return step
        if step not in self._stamps:
            look = (*map(self._look, step.steps), step.box)
            self._stamps[step] = self._stamp_looks.setdefault(look, len(self._stamp_looks))
        return self._stamps[step]


class Wording(dict[Face | Stamp, frozenset[str]]):
    """The runs of text on each face."""

    def __missing__(self, drawing: Face | Stamp) -> frozenset[str]:
        self[drawing] = runs = frozenset(self._runs(drawing.steps))
        return runs

    def _runs(self, steps: Iterable[Step]) -> Iterator[str]:
        for step, _ in walk(steps, whole=is_stamp):
            if isinstance(step, Stamp):
                yield from self[step]
            elif isinstance(step, TextRun | PicturedText):
                run = step if isinstance(step, TextRun) else step.run
                yield "".join([word.text for word in run.words])
