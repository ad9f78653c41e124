"""Reads and changes plain data by the paths of a form's fields."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from foxprint.authoring.edits.key_paths import as_read, edited, value_at
from foxprint.authoring.edits.kinds import InsertValue, RemoveValue, SetValue
from foxprint.model.contracts.form import Field, FieldPath, Group, Keyed
from foxprint.model.document import Document, KeyPath
from foxprint.model.problem import Location
from foxprint.source.yaml.yaml_text import as_typed


def key_of(path: FieldPath) -> str:
    return json.dumps(path, ensure_ascii=False, separators=(",", ":"))


def path_of(key: str) -> FieldPath:
    return tuple(Keyed(*part) if isinstance(part, list) else part for part in json.loads(key))


def fields_in(groups: Iterable[Group]) -> dict[str, Field]:
    return {key_of(field.path): field for group in groups for field in group.fields}


def same(one: Any, other: Any) -> bool:
    return bool(as_typed(as_read(one)) == as_typed(as_read(other)))


def _plain_paths(data: Any, path: FieldPath) -> Iterator[KeyPath]:
    """Each start of the path, with indexes. An item that is not there is the one past the end."""
    plain: KeyPath = ()
    for key in path:
        if isinstance(key, Keyed):
            items = enumerate(_items(data, plain))
            found = (index for index, item in items if same(value_at(item, (key.key,)), key.value))
            key = next(found, len(_items(data, plain)))
        yield (plain := (*plain, key))


def _items(data: Any, path: KeyPath) -> list[Any]:
    items = value_at(data, path)
    return items if isinstance(items, list) else []


def value_of(data: Any, path: FieldPath) -> Any:
    return value_at(data, list(_plain_paths(data, path))[-1])


def with_values(data: Any, values: Mapping[str, Any]) -> Any:
    """None removes a value. Lists grow to hold a new one."""
    for key, value in values.items():
        path = path_of(key)
        plain = list(_plain_paths(data, path))
        if value is None:
            if value_at(data, plain[-1]) is not None:
                data = _pruned(edited(data, RemoveValue(None, plain[-1])), plain[:-1])
            continue
        for part, (*above, index) in zip(path, plain, strict=True):
            filler = {part.key: part.value} if isinstance(part, Keyed) else ""
            for place in range(len(_items(data, tuple(above))), index + 1) if isinstance(index, int) else ():
                data = edited(data, InsertValue(None, (*above, place), filler))
        data = edited(data, SetValue(None, plain[-1], value))
    return data


def _pruned(data: Any, above: list[KeyPath]) -> Any:
    """Without the mappings that a removal has left empty."""
    for path in reversed(above):
        if value_at(data, path) == {}:
            data = edited(data, RemoveValue(None, path))
    return data


def field_at(document: Document, fields: Mapping[str, Field], place: Location) -> str | None:
    """The key of the field whose value holds this place."""
    for key, field in fields.items():
        path = list(_plain_paths(document.data, field.path))[-1]
        part = document.get(*path)
        if part is None and path[-1] == "text" and isinstance(document.value(*path[:-1]), str):
            part = document.get(*path[:-1])
        if part is not None and (part.location.holds(place) or part.location[:3] == place[:3]):
            return key
    return None
