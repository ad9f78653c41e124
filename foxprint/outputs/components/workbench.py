"""What all pieces are made with: layouts at any size, words in one language, and notes for the user."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from foxprint.model.color import Color
from foxprint.model.contracts.kit import Wording
from foxprint.model.document import Document
from foxprint.model.problem import ContentError, Problem, has_errors
from foxprint.model.text import Text, rich_spans, without_icons
from foxprint.model.units import PAPERS, Paper, Size
from foxprint.model.wording import shortened
from foxprint.typeset.drawing import centred
from foxprint.typeset.layout.boxes import Stage
from foxprint.typeset.layout.compiled import Layout, Stock
from foxprint.typeset.layout.faces import FaceSetter
from foxprint.typeset.steps import Box, Stamp, Step
from foxprint.typeset.text.fitting import fit
from foxprint.typeset.text.paragraphs import Paragraph, Style
from foxprint.typeset.text.segments import graphemes

_USERS_TEXTS = ("title", "subtitle")
_EXTRAS = ("table", "blurb", "imprint", "facts")
_LENGTHS = (120, 90, 70, 55, 44, 35, 28, 22, 17, 13, 10)
# On a small panel, what has no room is left out.
_NO_ROOM = ("text-overflow", "invalid-value")


@dataclass(eq=False)
class Workbench:
    stock: Stock
    read_layout: Callable[[str], Document]
    words: Mapping[str, str]
    looks: Mapping[str, Any]
    paper: Paper
    thickness: float  # of the paper
    ink_saver: bool
    notes: list[str] = field(default_factory=list)
    _layouts: dict[tuple[str, Size], Layout] = field(default_factory=dict, init=False)
    _faces: dict[tuple[str, Size, str], Stamp] = field(default_factory=dict, init=False)

    def say(self, key: str, **values: object) -> str:
        """With a `count` of 1, the text's singular where it has one."""
        singular = self.words.get(f"{key}_one") if values.get("count") == 1 else None
        return (singular or self.words[key]).format(**values)

    def worded(self, text: Wording | str | None) -> str:
        return self.say(text.key, **text.values) if isinstance(text, Wording) else text or ""

    def color(self, name: str) -> Color:
        return self.stock.palette.named[name]

    def note(self, message: str) -> None:
        if message not in self.notes:
            self.notes.append(message)

    def lacks_room(self, what: str) -> None:
        larger = "" if self.paper.size.width >= PAPERS["a3"].width else "--paper a3 or "
        self.note(f"{what} doesn't fit on {self.paper.name} and is left out: try {larger}a smaller --margin.")

    def printable(self, text: Text | None) -> str:
        """Without the symbols that the font lacks. If it lacks a letter, nothing: no word is misspelt."""
        plain = without_icons(text.spans) if text else ""
        plain = " ".join(plain.split())
        font, whole = self.stock.fonts.house.font(), graphemes(plain)
        lacking = [letter for letter in dict.fromkeys(whole) if font.lacks(letter)]
        if not text or not lacking:
            return plain
        letters = [letter for letter in lacking if letter[0].isalnum()]
        outcome = "that text is left off" if letters else "it is left out"
        self.note(
            f"the components' font lacks U+{ord((letters or lacking)[0][0]):04X} in “{shortened(plain)}” "
            f"({text.location}), so {outcome}. `fallback_fonts` in deck.yaml adds fonts."
        )
        return "" if letters else " ".join("".join(each for each in whole if each not in lacking).split())

    def face(self, layout: str, box: Box, degrees: int = 0, /, **values: Any) -> Step:
        """A layout of templates/components that fills the box, turned clockwise."""
        size = Size(box.height, box.width) if degrees % 180 else Size(box.width, box.height)
        key = layout, Size(round(size.width, 3), round(size.height, 3)), repr(values)
        if key not in self._faces:
            self._faces[key] = Stamp(self._fitting(layout, key[1], values), Box(0, 0, *size))
        return centred((self._faces[key],), size, box, degrees)

    def _fitting(self, layout: str, size: Size, values: dict[str, Any]) -> tuple[Step, ...]:
        """Shortens the user's titles, then leaves extras out, each only as far as it helps."""
        steps, faults = self._drawn(layout, size, values)
        for change, remark in _concessions(values):
            if not faults:
                break
            other, remaining = self._drawn(layout, size, values | change)
            if len(remaining) < len(faults):
                steps, faults, values = other, remaining, values | change
                if remark:
                    self.note(remark)
        if faults:
            self.note("a box is too small for some of its lettering, which is left off.")
        return steps

    def _drawn(self, name: str, size: Size, values: dict[str, Any]) -> tuple[tuple[Step, ...], list[Problem]]:
        if (name, size) not in self._layouts:
            stage = Stage(size, safe=0, ink_saver=self.ink_saver)
            self._layouts[name, size] = Layout(self.read_layout(name), stage, self.stock, size)
        face, pen = FaceSetter(self._layouts[name, size], {}, values).face(values)
        if pen.unknown:
            raise pen.unknown[0]
        if has_errors(others := [problem for problem in pen.problems if problem.rule not in _NO_ROOM]):
            raise ContentError(*others)
        return face.steps, [problem for problem in pen.problems if problem.rule == "text-overflow"]


def _concessions(values: Mapping[str, Any]) -> Iterator[tuple[dict[str, Any], str]]:
    """Other values that take less room, each with what the user should hear of it."""
    titles = {name: values[name] for name in _USERS_TEXTS if values.get(name)}
    longest = max(titles.values(), key=len, default="")
    remark = f"“{shortened(longest)}” is shortened where the components have no room for it."
    for length in (length for length in _LENGTHS if length < len(longest)):
        yield {name: shortened(title, length) for name, title in titles.items()}, remark
    yield from (({name: ()}, "") for name in _EXTRAS if values.get(name))


def prose(text: str, box: Box, size: float) -> list[Step]:
    """Our own marked text from the box's top, a paragraph for each line."""
    style = Style(size, 6, leading=1.2, space_before=size / 2)
    fitted = fit([Paragraph(rich_spans(line), style) for line in text.splitlines()], box)
    return fitted.steps(box, 0)
