"""What an author has typed that can't go into the deck's files yet. A build doesn't see it."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from foxprint.model.problem import CallError, shown_path
from foxprint.source.files.writing import write_files
from foxprint.source.history.locking import STATE
from foxprint.studio.editing.values import path_of, same, value_of

SETTINGS = "\tsettings"  # the key of deck.yaml's draft; no id holds a tab
NEW = "\tnew-"  # starts the key of a card that is in no file
_NAME = "drafts.json"


class Change(NamedTuple):
    field: str
    value: Any
    expected: Any  # what the page showed there before
    settles: bool = False  # the author's choice in a conflict


class Draft(NamedTuple):
    """All mappings but `base` are by a field's key."""

    base: dict[str, Any]  # the card as its file last had it, which stands in if it has none
    changes: Mapping[str, Any] = {}
    seen: Mapping[str, Any] = {}  # what the file had where there is a change
    rivals: Mapping[str, Any] = {}  # what another tab had typed there

    def conflicts(self, filed: Any) -> dict[str, Any]:
        """The other one's value, wherever two have changed one field."""
        now = {key: value_of(filed, path_of(key)) for key in self.changes}
        moved = {key: value for key, value in now.items() if not same(value, self.seen.get(key))}
        others = moved | dict(self.rivals)
        return {key: value for key, value in others.items() if not same(value, self.changes.get(key))}

    def changed(self, change: Change, filed: Any) -> "Draft":
        key, value, expected, settles = change
        in_file = value_of(filed, path_of(key))
        seen, rivals = dict(self.seen), dict(self.rivals)
        if settles:
            seen[key] = in_file
            rivals.pop(key, None)
        elif key not in self.changes:
            seen[key] = expected
        elif not same(self.changes[key], expected):
            rivals[key] = self.changes[key]
        return self._replace(changes={**self.changes, key: value}, seen=seen, rivals=rivals)

    def without(self, is_void: Callable[[str, Any], bool]) -> "Draft":
        """Without the changes that change nothing."""
        kept = [key for key, value in self.changes.items() if key in self.rivals or not is_void(key, value)]
        parts = ({key: part[key] for key in kept if key in part} for part in self[1:])
        return Draft(self.base, *parts)


def read_drafts(folder: Path) -> dict[str, Draft]:
    path = folder / STATE / _NAME
    if not path.is_file() or path.is_symlink() or path.parent.is_symlink():
        return {}
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        drafts = {key: Draft(*map(dict, parts)) for key, parts in json.loads(path.read_bytes()).items()}
        if all(path_of(key) for draft in drafts.values() for key in draft.changes):
            return drafts
    raise CallError(f"{shown_path(path)} holds the unfinished cards, but is spoilt: mend it, or delete it")


def write_drafts(folder: Path, drafts: Mapping[str, Draft]) -> None:
    """The caller has the deck's lock."""
    path, ignore = folder / STATE / _NAME, folder / STATE / ".gitignore"
    files = [(path, json.dumps(drafts, indent=1).encode())] if drafts else []
    files += [(ignore, b"*\n")] if drafts and not ignore.exists() else []
    write_files(files, remove=[] if drafts else [path])
