"""A layout's elements, compiled from its checked YAML."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from foxprint.model.document import Document
from foxprint.model.field_values import as_number
from foxprint.model.problem import ContentError, Problem
from foxprint.model.text import Text
from foxprint.model.wording import suggest
from foxprint.typeset.budget import ELEMENT, spend
from foxprint.typeset.templates.fields import Expression, Template
from foxprint.typeset.templates.values import Absent, Scope, template_fault

STYLE_KEYS = (
    *("font", "weight", "italic", "size", "min_size", "leading", "color", "align", "uppercase", "tracking"),
    *("max_lines", "space_before", "underlined_weight", "language", "hyphenate", "hanging"),
    *("ligatures", "features", "variations", "text_stroke", "text_shadow"),
)
_FRAME_KEYS = (
    *("fill", "stroke", "stroke_width", "dash", "radius", "padding", "rotate", "gap", "tile"),
    *("opacity", "flip", "object_position", "box_shadow", "flex"),
)
_FLOW_KEYS = ("justify_content", "align_items", "flex_wrap")
_MOST_REPEATS = 200
Parts = Mapping[str, Document]


def _template(part: Document) -> Template:
    spend(1, part.location)
    if isinstance(part.data, list):
        return Template(" ".join(map(str, part.data)), part.location)
    return Template(str(part.data).lower() if isinstance(part.data, bool) else str(part.data), part.location)


class Settings:
    """Values by key, any of which may hold fields."""

    def __init__(self, parts: Parts, keys: Iterable[str]) -> None:
        self._templates = {key: _template(parts[key]) for key in keys if key in parts}
        self._varying = [template for template in self._templates.values() if template.names]
        self.names = frozenset(name for template in self._varying for name in template.names)

    def names_in(self, key: str) -> frozenset[str]:
        return self._templates[key].names

    def key(self, scope: Scope) -> tuple[str, ...]:
        """Equal wherever the values are."""
        return tuple([template.setting(scope) for template in self._varying]) if self._varying else ()

    def filled(self, scope: Scope) -> dict[str, Text]:
        return {key: template.setting(scope) for key, template in self._templates.items()}


class Repeatable:
    """What `when` may leave out and `each` may repeat."""

    def __init__(self, parts: Parts) -> None:
        self.when, self.each = (
            Expression(_template(parts[key]).source, parts[key].location) if key in parts else None
            for key in ("when", "each")
        )
        self.item = parts["as"].data if "as" in parts else "item"
        self.deciding_names = self._names(())

    def _names(self, inner: Iterable[str]) -> frozenset[str]:
        names = frozenset(inner) | (self.when.names if self.when else frozenset())
        return names - {self.item, "loop"} | self.each.names if self.each else names

    def scopes(self, scope: Scope) -> list[Scope]:
        """One for each time that it is drawn. `when` is asked for each item."""
        if self.each is None:
            return [scope] if self.when is None or self.when.holds(scope) else []
        items = _items(self.each, scope)
        spend(len(items) * (1 + len(scope) // 500), self.each.location)
        scopes: list[Scope] = [
            {**scope, self.item: item, "loop": _loop(index, len(items))}
            for index, item in enumerate(items, 1)
        ]
        return list(filter(self.when.holds, scopes)) if self.when else scopes


@lru_cache(maxsize=1024)
def _loop(index: int, length: int) -> dict[str, Any]:
    return {
        "index": index,
        "index0": index - 1,
        "first": index == 1,
        "last": index == length,
        "length": length,
    }


def _items(each: Expression, scope: Scope) -> Any:
    value = each.value(scope)
    if isinstance(value, Absent):
        return ()
    location = value.location if isinstance(value, Text) else each.location
    value = as_number(value)
    items = range(1, value + 1) if isinstance(value, int) and value < 10**9 else value
    if not isinstance(items, list | tuple | range):
        raise template_fault(
            location, "`each` needs a list or a whole number", "write a list like [one, two]"
        )
    if len(items) > _MOST_REPEATS:
        raise template_fault(location, f"`each` repeats more than {_MOST_REPEATS} times", "repeat less")
    return items


class TextEntry(Repeatable):
    """One paragraph of an element. `styled` holds its element's style keys."""

    def __init__(self, parts: Parts, styled: Parts, styles: Parts) -> None:
        super().__init__(parts)
        self.text = _template(parts["text"])
        self.style = Settings({**styled, **_with_named_style(parts, styles)}, STYLE_KEYS)
        self.names = self._names(self.text.names | self.style.names)


def _with_named_style(parts: Parts, styles: Parts) -> Parts:
    if "style" not in parts:
        return parts
    name = parts["style"].data
    if name not in styles:
        help = suggest(name, styles) if styles else "define it under `styles`"
        raise ContentError(
            Problem(parts["style"].location, "unknown-name", f"there is no style `{name}`", help)
        )
    return {**dict(styles[name].items()), **parts}


class Element(Repeatable):
    """A box with any of: a shape, art, text and elements of its own, drawn in that order."""

    def __init__(self, entry: Document, styles: Parts, ink_saver: bool, parent_flow: str = "") -> None:
        spend(10 * ELEMENT, entry.location)
        parts = dict(entry.items())
        saving = parts.get("ink_saver") if ink_saver else None
        self.hidden = saving is not None and saving.data == "hide"
        parts = dict(_with_named_style(parts | dict(saving.items() if saving else ()), styles))
        super().__init__(parts)
        box = parts.get("box")
        sides = {} if box is None else dict(box.items()) if isinstance(box.data, dict) else {"inset": box}
        self.location = (box or entry).location
        self.box, self.frame = Settings(sides, sides), Settings(parts, _FRAME_KEYS)
        self.moves = bool(self.box.names or self.frame.names)
        self.art = Settings(parts, ("art", "color")) if "art" in parts else None
        self.art_names = self.art.names_in("art") if self.art else frozenset()
        self.texts = list(_text_entries(parts, styles))
        self.options = {key: part.data for key, part in parts.items()}
        self.flow, self.wraps = (
            self.options.get("flex_direction", ""),
            self.options.get("flex_wrap") == "wrap",
        )
        self.is_measured = any(
            key in sides and (sides[key].data == "auto" or self.box.names_in(key))
            for key in ("width", "height")
        )
        _refuse_idle_keys(parts, sides, "" if "area" in parts else parent_flow)
        self.children = [Element(child, styles, ink_saver, self.flow) for _, child in entry.items("elements")]
        self.cost = ELEMENT + len(self.options.get("points", ())) // 4  # of the budget, for each repeat
        self._is_rigid = not (self.when or self.each or self.moves or self.is_measured)
        # Whether all that is in it lies alike on every card.
        self.holds_rigid: bool = not self.flow and all(
            each._is_rigid and each.holds_rigid for each in self.children
        )
        inner: list[Any] = [self.box, self.frame, *filter(None, [self.art]), *self.texts, *self.children]
        self.names = self._names(name for each in inner for name in each.names)
        self.saving_alters_content = (
            any(each.names or each.texts for each in self.walk())
            if self.hidden
            else saving is not None and any(key in ("text", "stack", "art") for key, _ in saving.items())
        )

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


def _refuse_idle_keys(parts: Parts, sides: Parts, parent_flow: str) -> None:
    """Those that would do nothing where they stand."""

    def refuse(part: Document | None, message: str, help: str) -> None:
        if part is not None:
            raise ContentError(Problem(part.location, "invalid-value", message, help))

    flow = parts["flex_direction"].data if "flex_direction" in parts else ""
    for key in () if flow else _FLOW_KEYS:
        refuse(parts.get(key), f"`{key}` arranges a row or a column", "add `flex_direction: row` or `column`")
    if flow == "column":
        refuse(parts.get("flex_wrap"), "only a row can wrap", "remove `flex_wrap`")
    if "art" not in parts or "tile" in parts:
        message = "`object_position` places a single picture"
        refuse(parts.get("object_position"), message, "give the element `art` and no `tile`, or remove it")
    if "direction" in parts:
        auto = next((side for side in sides.values() if side.data == "auto"), None)
        help = "remove `direction`, and put the element into one with a `flex_direction`"
        refuse(auto, "`direction` cuts a box of a known size into equal parts", help)
    if not parent_flow:
        help = "give the element around it a `flex_direction`"
        refuse(parts.get("flex"), "`flex` shares out the room in a row or a column", help)
        return
    message = f"the {parent_flow} around this element decides where it lies"
    refuse(parts.get("direction"), message, "remove `direction`: each repeat takes a place of its own")
    along = "center" if parent_flow == "row" else "middle"
    refuse(sides.get(along), message, f"remove `{along}`, or give the {parent_flow} a `justify_content`")


def _text_entries(parts: Parts, styles: Parts) -> Iterator[TextEntry]:
    if "text" in parts:
        yield TextEntry({"text": parts["text"]}, parts, styles)
    for entry in parts["stack"].entries() if "stack" in parts else ():
        yield TextEntry(dict(entry.items()), parts, styles)
