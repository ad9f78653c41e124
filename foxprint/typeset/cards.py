"""Typesets cards: both faces, and a hash of what they say."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from foxprint.model.contracts.game import Printable
from foxprint.model.deck import Card
from foxprint.model.document import Document
from foxprint.model.problem import ContentError, Location, Problem, Related
from foxprint.model.text import Text
from foxprint.model.units import Size, same_size
from foxprint.model.wording import nearest, suggest
from foxprint.typeset.budget import RESERVE, Budget, Exhausted
from foxprint.typeset.field_faults import FieldUse
from foxprint.typeset.hashing import card_hash, written_value
from foxprint.typeset.layout.boxes import Stage
from foxprint.typeset.layout.compiled import Layout, Stock
from foxprint.typeset.layout.faces import LOOK, FaceSetter
from foxprint.typeset.steps import Face
from foxprint.typeset.templates.values import PRINTED, Absent, Scope, Unknown

_MOST_COMPARED = 200  # field names; each is compared with each


class TypesetCard(NamedTuple):
    card: Card
    front: Face
    back: Face  # one object for all cards whose backs show nothing of their own
    hash: str


class _Kind(NamedTuple):
    """What the cards with the same layouts and common values share."""

    setters: list[FaceSetter]
    hashing: list[FaceSetter | None]  # a side in full colour, where saving ink changes what it says
    scope: Scope
    hashed_names: list[str]
    meant: dict[str, str]  # for a field that neither layout prints, a printed one of nearly that name
    common_content: str
    common: Scope  # kept alive, since its id is a key
    use: FieldUse


class Typesetter:
    """`default_size` is the card that a layout without `drawn_for` was drawn for.

    `stage` is for the cards of that size, and `own_stage` gives one for cards of another.
    """

    def __init__(
        self,
        stage: Stage,
        stock: Stock,
        read_layout: Callable[[Text], Document],
        default_size: Size,
        own_stage: Callable[[Size], Stage] | None = None,
    ) -> None:
        self.stage, self.stock, self._own_stage = stage, stock, own_stage
        self._stages: dict[Size | None, Stage] = {None: stage}
        self._read_layout, self._default_size = read_layout, default_size
        self._layouts: dict[tuple[Any, ...], Layout | None] = {}
        self._kinds: dict[tuple[Any, ...], _Kind | None] = {}
        self._budget = Budget()
        self.problems: list[Problem] = []

    @property
    def layouts(self) -> list[Layout]:
        """Those that could be read so far."""
        return [
            layout for layout in self._layouts.values() if layout and layout.stage in self._stages.values()
        ]

    @property
    def saves_ink(self) -> bool:
        """Whether any layout so far has a lighter version."""
        elements = (element for layout in self._layouts.values() if layout for element in layout.elements)
        return any("ink_saver" in each.options for element in elements for each in element.walk())

    @property
    def is_reusable(self) -> bool:
        """Whether more cards come out as they would from a new one, whatever their order."""
        return self._budget.overdrawn < RESERVE // 5 and not self.stock.art.warnings

    def cards(self, printables: Iterable[Printable]) -> list[TypesetCard]:
        """All but those whose layouts can't be read. A faulty face lacks what `problems` names."""
        cards: list[TypesetCard] = []
        try:
            for printable in printables:
                if self._budget.left >= 0 and (kind := self._kind(printable)):
                    cards.append(self._card(printable, kind))
        except Exhausted as exhausted:
            self.problems.append(exhausted.problem)
        self.problems += self.stock.art.warnings
        return cards

    def faults_of(self, printable: Printable) -> list[Problem]:
        """All on this card's faces. `problems` has a fault that many cards share only from the first."""
        alone = copy(self)
        alone._kinds, alone._budget, alone.problems = {}, Budget(), []
        alone.cards([printable])
        return alone.problems

    def stage_of(self, card: Card) -> Stage:
        """A card that is the deck's own, turned on its side, changes its size with the deck."""
        if card.size not in self._stages:
            assert card.size
            if not self._is_other_size(card):
                stage = replace(self.stage, size=self.stage.size.held_like(card.size))
            elif self._own_stage:
                stage = replace(self._own_stage(card.size), language=self.stage.language)
            else:
                stage = replace(self.stage, size=card.size)
            self._stages[card.size] = stage
        return self._stages[card.size]

    def _is_other_size(self, card: Card) -> bool:
        return card.size is not None and not same_size(card.size, self._default_size)

    def _layout(self, name: Text, card: Card, *, full_color: bool = False) -> Layout | None:
        stage = replace(self.stage_of(card), ink_saver=False) if full_color else self.stage_of(card)
        is_own = name.location.file == card.source.location.file
        drawn_for = (is_own and card.size) or self._default_size
        key = name, name.location.file, stage, drawn_for
        if key not in self._layouts:
            try:
                with self._budget:
                    document = self._read_layout(name)
                    self._layouts[key] = Layout(document, stage, self.stock, drawn_for)
            except ContentError as error:
                self._layouts[key] = None
                self.problems += error.problems
            except Exhausted as exhausted:
                self._layouts[key] = None
                self.problems.append(exhausted.problem)
        return self._layouts[key]

    def _kind(self, printable: Printable) -> _Kind | None:
        card, front, back, fields, common, optional = printable
        key = front, back, front.location.file, back.location.file, id(common), card.size
        if key not in self._kinds:
            layouts = [layout for name in (front, back) if (layout := self._layout(name, card))]
            # The hash is always that of the card in full colour.
            full = [layout for name in (front, back) if (layout := self._layout(name, card, full_color=True))]
            if len(layouts) + len(full) < 4:
                self._kinds[key] = None
                return None
            names = sorted({name for layout in full for name in layout.names} - ({LOOK} - optional))
            own = fields.keys() | optional
            content = written_value([common.get(name) for name in names if name not in own])
            setters = [FaceSetter(layout, common, own) for layout in layouts]
            hashing = [
                FaceSetter(whole, common, own) if _says_otherwise(layout) else None
                for layout, whole in zip(layouts, full, strict=True)
            ]
            use = FieldUse.of(full, optional)
            scope = {**{name: Absent(name) for name in optional}, **common, PRINTED: use.printed}
            hashed = [name for name in names if name in own]
            meant = _near_misses(optional, hashed)
            self._kinds[key] = _Kind(setters, hashing, scope, hashed, meant, content, common, use)
        return self._kinds[key]

    def _card(self, printable: Printable, kind: _Kind) -> TypesetCard:
        card, fields = printable.card, printable.fields
        scope = {**kind.scope, **fields}
        if kind.meant:
            self.problems += _misspelt_fields(card, kind.meant)
        if kind.use.unclear or kind.use.counts or kind.use.flags:
            self.problems += [_about(card, problem) for problem in kind.use.problems(card)]
        faces, content = (
            [],
            [kind.common_content, written_value([fields.get(name) for name in kind.hashed_names])],
        )
        for setter, hashing in zip(kind.setters, kind.hashing, strict=True):
            if setter.only_face:
                face, said = setter.only_face, setter.only_content
            else:
                with self._budget:
                    face, pen = setter.face(scope)
                said = pen.content
                if pen.problems or pen.unknown:
                    self.problems += [_about(card, _with_size(card, each)) for each in pen.problems]
                    self.problems += [_unknown_field(card, unknown) for unknown in pen.unknown]
            if hashing:
                with self._budget:
                    said = hashing.only_content if hashing.only_face else hashing.face(scope)[1].content
            faces.append(face)
            content.append("\0".join(said))
        if self._is_other_size(card):  # cut to another size, it is another card
            content.append(str(card.size))
        return TypesetCard(card, faces[0], faces[1], card_hash(content))


def _says_otherwise(layout: Layout) -> bool:
    return any(each.saving_alters_content for element in layout.elements for each in element.walk())


def _with_size(card: Card, problem: Problem) -> Problem:
    """A layout that suits the deck's cards may have no room on those of another size."""
    if card.size is None or problem.rule not in ("text-overflow", "invalid-value"):
        return problem
    hint = f"these cards are {card.size}; `layout` and `back` give a card layouts of its own"
    return replace(problem, related=(*problem.related, Related(Location(card.location.file), hint)))


def _about(card: Card, problem: Problem) -> Problem:
    """Names the card if the fault lies in its own entry, and not in something that many cards share."""
    entry, place = card.source.location, problem.location
    is_inside = place.file == entry.file and entry.line <= place.line <= entry.end_line
    return replace(problem, card=card.id) if is_inside and card.source.get("id") else problem


def _near_misses(fields: frozenset[str], printed: list[str]) -> dict[str, str]:
    if "all_fields" in printed or len(fields) > _MOST_COMPARED:
        return {}
    return {name: match for name in fields - {*printed} if (match := nearest(name, printed, likeness=0.75))}


def _misspelt_fields(card: Card, meant: dict[str, str]) -> Iterator[Problem]:
    for name in card.fields:
        if name in meant and meant[name] not in card.fields:
            message, help = f"no layout prints `{name}` on this card", f"did you mean `{meant[name]}`?"
            yield Problem(card.source["fields"].key_at(name), "misspelt-field", message, help, "warning")


def _unknown_field(card: Card, unknown: Unknown) -> Problem:
    name = unknown.name
    if unknown.absent:
        help = f"add `{name}: …` to its fields, or give the layout's element `when: {name}`"
        related = (Related(unknown.location, "printed here"),)
        message = f"this card has no `{name}`, which its layout needs"
        return Problem(card.location, "unknown-field", message, help, related=related, card=card.id)
    others = f"use one of: {', '.join(sorted(unknown.known))}" if unknown.known else "mend the name"
    help = suggest(name, unknown.known, f"{others}; or ask first whether it `is defined`")
    return Problem(unknown.location, "unknown-field", f"there is no field `{name}`", help)
