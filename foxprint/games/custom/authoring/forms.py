"""The fields of a custom card: those of the deck's schema, and those that its cards have."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from foxprint.games.custom.authoring.columns import FIELD
from foxprint.games.custom.authoring.drafting import Ids
from foxprint.model.contracts.form import CardForms, Entry, Field, FieldPath, Forms, Group, Kind
from foxprint.model.deck import Deck
from foxprint.source.files.missing_files import PICTURES

_PICTURE_NAMES = ("picture", "art", "image", "illustration", "photo", "bild", "foto")
_LONG = 32  # characters
_KINDS: dict[str, Kind] = {"boolean": "flag", "integer": "number", "number": "number"}
_TYPES = {bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}


def _groups(deck: Deck, entry: Entry) -> list[Group]:
    own = entry["fields"] if isinstance(entry.get("fields"), dict) else {}
    cards = (*deck.examples, *deck.cards, *deck.inherited)  # the starter's layout prints the examples' fields
    held = [each for card in cards if isinstance(each := card.source.value("fields"), dict)]
    fields: list[Field] = []
    for name in dict.fromkeys([*deck.declared_fields, *(name for each in held for name in each), *own]):
        values = [each[name] for each in (own, *held) if each.get(name) is not None]
        fields += _fields(("fields", name), values, deck.described_fields.get(name, {}))
    return [Group("", fields), Group("", [Field(("count",), "count", "number", usual=1)])]


def _fields(path: FieldPath, values: Sequence[Any], described: Mapping[str, Any]) -> Iterator[Field]:
    """A mapping, such as a text by language, gets a field for each key."""
    if values and all(isinstance(value, dict) and value for value in values):
        for key in dict.fromkeys(key for value in values for key in value):
            yield from _fields((*path, key), [value[key] for value in values if key in value], {})
        return
    kind = _kind(str(path[1]), values, described)
    pictures = sorted(set(map(str, values))) if kind == "picture" else ()
    yield Field(
        path,
        "",
        kind,
        label=described.get("title") or " · ".join(map(str, path[1:])),
        hint=described.get("description", ""),
        required=described.get("required", False),
        choices=described.get("enum") or pictures,
    )


def _kind(name: str, values: Sequence[Any], described: Mapping[str, Any]) -> Kind:
    types = set(described.get("types") or (_TYPES.get(type(value), "string") for value in values))
    types -= {"null"}
    if described.get("enum"):
        return "choice"
    if types == {"array"} and all(isinstance(item, str) for value in values for item in _listed(value)):
        return "words"
    if types & {"array", "object"}:
        return "json"
    if types and types <= _KINDS.keys() and len({_KINDS[each] for each in types}) == 1:
        return _KINDS[types.pop()]
    texts = [str(value) for value in values]
    if any(text.lower().partition("#")[0].endswith(PICTURES) for text in texts):
        return "picture"
    if not texts and name.lower() in _PICTURE_NAMES:
        return "picture"
    return "long" if any(len(text) > _LONG or "\n" in text for text in texts) else "text"


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _free_id(deck: Deck, entry: Entry, reserved: Collection[str]) -> str:
    ids = Ids(deck, ())
    ids.used |= {each.lower() for each in reserved}
    fields = entry.get("fields") or {}
    return ids.new({FIELD + name: value for name, value in fields.items() if isinstance(value, str)})


FORMS = Forms(lambda deck: (), CardForms(_groups, lambda deck, category: {"fields": {}}, _free_id))
