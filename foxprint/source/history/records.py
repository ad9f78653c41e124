"""One step of a deck's journal as a file: a ZIP archive with each changed file before and after."""

import io
import json
import zlib
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Literal, NamedTuple

from foxprint.model import limits
from foxprint.model.problem import CallError, shown_path
from foxprint.source.history.locking import STATE

Stack = Literal["undo", "redo"]
_OWN_HIDDEN = (".schemas", ".examples")
_INDEX = "step.json"
WORKBOOKS = f"{STATE}/workbooks"  # what was imported from each


class FileChange(NamedTuple):
    before: bytes | None  # None where there is no such file
    after: bytes | None
    lasting: bool = False  # undo leaves it, as it does a new deck's deck.yaml


class Step(NamedTuple):
    label: str  # what the author did, like `import list.csv`
    files: Mapping[Path, FileChange]
    stack: Stack = "undo"  # where it goes once it is made
    ends: tuple[str, ...] = ()  # the records that it makes void
    run: str = ""  # steps of one run that follow each other are undone as one
    staged: Mapping[Path, str] = {}  # the hidden files that wait to take these places


def deck_path(folder: Path, name: str) -> Path:
    """Where a change may write. A deck from a stranger may bring a journal, so that is held to this too."""
    path = folder / name
    try:
        is_plain = not PureWindowsPath(name).anchor and ".." not in PureWindowsPath(name).parts
        parts = path.resolve().relative_to(folder.resolve()).parts if is_plain else ()
    except (ValueError, OSError, RuntimeError):
        parts = ()
    is_hidden = any(part.startswith(".") and part not in _OWN_HIDDEN for part in parts)
    if not parts or (is_hidden and "/".join(parts[:-1]) != WORKBOOKS):
        raise CallError(f"`{name}` is hidden or outside {shown_path(folder)}, so foxprint doesn't write it")
    return path


def encoded(step: Step, folder: Path) -> bytes:
    import zipfile

    files = [
        {
            "name": path.relative_to(folder).as_posix(),
            "lasting": each.lasting,
            "staged": step.staged.get(path),
        }
        for path, each in step.files.items()
    ]
    index = {"label": step.label, "stack": step.stack, "ends": step.ends, "run": step.run, "files": files}
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        members = {_INDEX: json.dumps(index).encode()}
        for number, each in enumerate(step.files.values()):
            sides = {f"{number}.before": each.before, f"{number}.after": each.after}
            members |= {name: content for name, content in sides.items() if content is not None}
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return out.getvalue()


def read_step(record: Path, folder: Path) -> Step:
    import zipfile

    try:
        with zipfile.ZipFile(record) as archive:
            if sum(member.file_size for member in archive.infolist()) > 2 * limits.UNPACKED_BYTES:
                raise ValueError("too large")
            members = {name: archive.read(name) for name in archive.namelist()}
        index = json.loads(members[_INDEX])
        files, staged = {}, {}
        for number, each in enumerate(index["files"]):
            path = deck_path(folder, each["name"])
            before, after = members.get(f"{number}.before"), members.get(f"{number}.after")
            files[path] = FileChange(before, after, bool(each["lasting"]))
            staged[path] = Path(each["staged"] or "").name
        stack: Stack = "redo" if index["stack"] == "redo" else "undo"
        return Step(str(index["label"]), files, stack, tuple(index["ends"]), str(index["run"]), staged)
    except (
        zipfile.BadZipFile,
        zlib.error,
        ValueError,
        LookupError,
        TypeError,
        RuntimeError,
        EOFError,
        CallError,
    ):
        raise CallError(
            f"{shown_path(record)}, a record of an earlier change, is damaged: delete it, and try again"
        ) from None
