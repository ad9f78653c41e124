"""Applies an edit to plain data, and gives new data."""

from collections.abc import Callable, Mapping
from typing import Any

from foxprint.authoring.edits.kinds import (
    ANY,
    Conflict,
    Edit,
    InsertValue,
    MoveValue,
    RemoveValue,
    SetValue,
    ValueEdit,
)
from foxprint.model.document import Key, KeyPath
from foxprint.source.files.decoding import clean
from foxprint.source.yaml.yaml_text import as_typed


def value_at(data: Any, path: KeyPath) -> Any:
    """None where there is none."""
    for depth, key in enumerate(path):
        data = _in_full(data, path[:depth])
        if isinstance(data, list) and isinstance(key, int):
            data = data[key] if 0 <= key < len(data) else None
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def as_read(value: Any) -> Any:
    """With its texts as the reader would give them back."""
    if isinstance(value, Mapping):
        return {clean(str(key)): as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    return clean(str(value).replace("\r\n", "\n")) if isinstance(value, str) else value


def refuse_unexpected(edit: Edit, expected: Any, found: Any, what: str) -> None:
    if expected is not ANY and as_typed(as_read(expected)) != as_typed(found):
        raise Conflict(f"{what} was changed meanwhile, so nothing was written", edit, found)


def edited(data: Any, edit: ValueEdit) -> Any:
    path, found = edit.path, value_at(data, edit.path)
    what = " ".join(["deck.yaml" if edit.card is None else f"card {edit.card}", *map(str, path)])
    if isinstance(edit, SetValue) and as_typed(as_read(edit.value)) == as_typed(found) and found is not None:
        return data  # two who made the same change have no conflict
    if not isinstance(edit, InsertValue):
        refuse_unexpected(edit, edit.expected, found, what)
    try:
        if isinstance(edit, SetValue):
            return _with(data, path, lambda old: as_read(edit.value))
        if isinstance(edit, RemoveValue) and isinstance(value_at(data, path[:-1]), str | None):
            return data
        return _with(data, path[:-1], lambda parent: _rearranged(parent, path[-1], edit))
    except (LookupError, TypeError):
        raise Conflict(f"there is no place for {what}, so nothing was written", edit, found) from None


def _rearranged(parent: Any, key: Key, edit: InsertValue | MoveValue | RemoveValue) -> Any:
    if isinstance(edit, RemoveValue) and isinstance(parent, dict):
        return {name: item for name, item in parent.items() if name != key}
    if not isinstance(parent, list | None) or not isinstance(key, int) or not 0 <= key <= len(parent or ()):
        raise IndexError(key)
    items = list(parent or ())
    if isinstance(edit, InsertValue):
        items.insert(key, as_read(edit.value))
    elif isinstance(edit, MoveValue):
        items.insert(edit.to, items.pop(key))
    else:
        del items[key]
    return items


def _with(data: Any, path: KeyPath, change: Callable[[Any], Any], above: KeyPath = ()) -> Any:
    if not path:
        return change(data)
    key, full = path[0], _in_full(data, above)
    if isinstance(key, int) and isinstance(full, list) and key >= 0:
        return [*full[:key], _with(full[key], path[1:], change, (*above, key)), *full[key + 1 :]]
    if isinstance(key, int) or not isinstance(full, dict | None):
        raise TypeError(key)
    result = {**(full or {}), key: _with((full or {}).get(key), path[1:], change, (*above, key))}
    return result["text"] if full is not data and result.keys() == {"text"} else result


def _in_full(data: Any, path: KeyPath) -> Any:
    """A list's item that is a text is short for `{text: ...}`."""
    return {"text": data} if isinstance(data, str) and path and isinstance(path[-1], int) else data
