"""A card's fields that its layouts don't treat as their author will expect."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from foxprint.language import other_names
from foxprint.model.deck import Card
from foxprint.model.field_values import as_number, as_truth
from foxprint.model.problem import Problem
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.layout.elements import Element, TextEntry

_COUNTS = ("count", "copies", "quantity", "qty", *other_names("count"))

_LOOK_OFF = ("n", "0", "-", "–", "—", "n/a")  # what a spreadsheet's yes-or-no column has for no


class FieldUse(NamedTuple):
    printed: frozenset[str]  # the names and keys that some text prints
    unclear: frozenset[str]  # those of them that also switch an element which doesn't print them
    counts: frozenset[str]  # fields that sound like the number of copies, and that no layout reads
    flags: frozenset[str]  # fields that do nothing but switch

    @classmethod
    def of(cls, layouts: Sequence[Layout], fields: Collection[str]) -> "FieldUse":
        elements = [each for layout in layouts for element in layout.elements for each in element.walk()]
        parts: list[Element | TextEntry] = [*elements, *(text for each in elements for text in each.texts)]
        printed = frozenset(name for part in parts for name in _printed(part))
        switches = {name for part in parts if part.when for name in part.when.switches - _printed(part)}
        read = {name for layout in layouts for name in layout.names}
        counts = (
            name for name in fields if name.lower() in _COUNTS and read.isdisjoint((name, "all_fields"))
        )
        flags = switches.intersection(fields).difference(printed, *map(_as_values, parts))
        return cls(printed, printed.intersection(switches, fields), frozenset(counts), frozenset(flags))

    def problems(self, card: Card) -> Iterator[Problem]:
        for name in self.unclear:
            if as_truth(value := card.fields.get(name)) is False:
                message = f"the layout prints `{name}`, so its `when` takes `{value}` as filled in"
                help = f"to switch it off write `false`; if it is right, write `when: {name} is defined`"
                yield Problem(card.source.at("fields", name), "unclear-field", message, help, "warning")
        for name in self.flags:
            if str(value := card.fields.get(name)).lower() in _LOOK_OFF:
                message = f"`{value}` counts as filled in, so `when: {name}` is on"
                help = f"to switch it off write `no`; if it is right, write `when: {name} is defined`"
                yield Problem(card.source.at("fields", name), "unclear-field", message, help, "warning")
        for name in self.counts if not card.source.get("count") else ():
            if type(copies := as_number(card.fields.get(name))) is int and copies != 1:
                message = (
                    f"no layout prints `{name}`, and among the fields it doesn't say how many copies print"
                )
                help = f"for {copies} copies, write `count: {copies}` beside `id`, outside `fields`"
                yield Problem(card.source["fields"].key_at(name), "unclear-field", message, help, "warning")


def _as_values(part: Element | TextEntry) -> frozenset[str]:
    """The names whose value it may use: to repeat, compare, place, paint or pick a picture by."""
    own = (
        part.style.names
        if isinstance(part, TextEntry)
        else part.box.names | part.frame.names | part.art_names
    )
    compared = part.when.names - part.when.switches if part.when else frozenset()
    return own | compared | (part.each.names if part.each else frozenset())


def _printed(part: Element | TextEntry) -> frozenset[str]:
    texts = [text for each in part.walk() for text in each.texts] if isinstance(part, Element) else [part]
    return frozenset(name for text in texts for name in text.text.printed)
