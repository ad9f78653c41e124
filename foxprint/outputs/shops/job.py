"""Cards of one size on their way to a shop, and the preflight that each of its files must pass."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from foxprint.checking.checked import Checked
from foxprint.model.preset import Preset
from foxprint.model.problem import ContentError, Problem
from foxprint.model.spilling import Content
from foxprint.model.translation import Translator
from foxprint.model.units import Size
from foxprint.model.wording import counted, shortened
from foxprint.outputs.order import Order, Output
from foxprint.outputs.shops.pages import Side, Wording, page_of
from foxprint.outputs.shops.preflight.faults import Fault
from foxprint.outputs.shops.preflight.pages import Expected, pdf_faults
from foxprint.pdf.document import write_pdf
from foxprint.pdf.painter import Inks
from foxprint.typeset.cards import TypesetCard
from foxprint.typeset.steps import Face

_OUR_FAULT = "no deck should be able to cause this: please report it as a fault in foxprint"


class Item(NamedTuple):
    number: int  # its place in the whole deck, from 1
    card: TypesetCard
    copies: int

    @property
    def sides(self) -> tuple[Side, Side]:
        return Side(self.card, is_back=False), Side(self.card, is_back=True)


@dataclass(frozen=True)
class Job:
    checked: Checked
    order: Order
    preset: Preset
    items: Sequence[Item]
    output: Output
    suffix: str = ""  # in its files' names, where a build has several jobs
    blanks: int = 0  # white cards that fill the deck up

    @property
    def size(self) -> Size:
        return self.items[0].card.front.size

    @property
    def title(self) -> str:
        deck = self.checked.deck
        title = Translator(deck, self.checked.language).title
        return "".join(filter(str.isprintable, " ".join(title.split()))).strip() or deck.name

    @property
    def copies(self) -> int:
        return sum(item.copies for item in self.items)

    @property
    def padding(self) -> list[Item]:
        """The white cards as one item, if there are any."""
        white, card = Face(self.size, ()), self.items[0].card.card._replace(id="blank")
        blank = Item(len(self.checked.cards) + 1, TypesetCard(card, white, white, ""), self.blanks)
        return [blank] if self.blanks else []

    def label(self, what: str) -> str:
        return f"{self.checked.deck.name}: {what}"

    def pdf(self, sides: Sequence[Side], inks: Inks | None = None, manifest: bytes = b"") -> Content:
        tracked = self.order.tracked(sides, self.label("pages"), len(sides))
        pages = (page_of(side, self.preset) for side in tracked)
        language = self.checked.language
        return write_pdf(pages, self.title, language=language, manifest=manifest, inks=inks or Inks())

    def preflight(self, name: str, content: Content, sides: Sequence[Side]) -> list[Problem]:
        wording = Wording()
        expected = [Expected((side.face, side.is_back), wording[side.face]) for side in sides]
        with self.order.progress(self.label("preflight"), len(sides)) as advance:
            return self.problems(name, pdf_faults(content, self.preset, self.size, expected, advance), sides)

    def problems(self, name: str, faults: Iterable[Fault], sides: Sequence[Side] = ()) -> list[Problem]:
        """A layout's fault shows on every card, so like faults are told once."""
        alike: dict[tuple[str, str], list[Fault]] = {}
        for fault in faults:
            alike.setdefault((fault.check, fault.message), []).append(fault)
        return [self._problem(name, faults, sides) for faults in alike.values()]

    def _problem(self, name: str, faults: list[Fault], sides: Sequence[Side]) -> Problem:
        check, message, help, page, sample = faults[0]
        location, where, card_id = self.checked.deck.blame(), f"in {name}", ""
        if page is not None:
            card = sides[page].card.card
            location, where, card_id = card.location, f"on {sides[page]}", card.id
            cards = {id(sides[fault.page or 0].card) for fault in faults}
            where += f" and {counted(len(cards) - 1, 'more card')}" if len(cards) > 1 else ""
        quoted = f": `{shortened(sample)}`" if sample else ""
        message = f"{check} check for {self.preset.name}, {where}: {message}{quoted}"
        return Problem(location, "preflight", message, help or _OUR_FAULT, card=card_id)


def refuse(problems: Sequence[Problem]) -> None:
    if problems:
        raise ContentError(*problems)
