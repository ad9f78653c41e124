"""Writes a change to a deck's files, keeps a record of it, and takes it back.

The record is written first, as `pending`. Whoever finds that one next, if only to read the deck, finishes
the change. Then the record joins the numbered ones, from which undo and redo take the last.
"""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from foxprint.model.problem import CallError, shown_path
from foxprint.source.files.writing import remove_staged, write_files
from foxprint.source.history.locking import STATE, turn
from foxprint.source.history.records import FileChange, Stack, Step, deck_path, encoded, read_step
from foxprint.source.history.three_way import Overlap, carried_over

MOST_STEPS = 100
MOST_BYTES = 20 * 2**20  # of all records but the last
_PENDING = "pending"
_MOST_READS = 4
_Result = TypeVar("_Result")
_RECORD = re.compile(r"\d{9}\.(undo|redo)")


class Stale(CallError):
    """A file is no longer as it was read."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{shown_path(path)} was changed meanwhile, so nothing was written: try again")


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def commit(
    folder: Path,
    label: str,
    files: Mapping[Path, FileChange],
    run: str = "",
    guard: Callable[[], object] = bool,
) -> None:
    """`guard` is called at the last moment, and raises if the change must not be made after all."""
    with turn(folder):
        recover(folder)
        void = tuple(record.name for record in _records(folder, "redo"))
        _make(folder, Step(label, files, "undo", void, run), guard)


def take_back(folder: Path, stack: Stack, *, dry_run: bool = False) -> Step:
    """Undoes or redoes one step. Later edits stay; if they touch the same lines, it is refused."""
    with turn(folder):
        recover(folder)
        if not (records := _records(folder, stack)):
            raise CallError(f"there is nothing to {stack} in {shown_path(folder)}")
        step, files = read_step(records[-1], folder), {}
        for path, (before, after, lasting) in step.files.items():
            now = content_of(path)
            try:
                if not lasting and (wanted := carried_over(path, after, before, now)) != now:
                    files[path] = FileChange(now, wanted)
            except Overlap:
                raise CallError(
                    f"can't {stack} `{step.label}`: {shown_path(path)} has been edited since, and that edit "
                    "would be lost. Take it back first, or make the change by hand. Nothing was changed."
                ) from None
        reverse = Step(step.label, files, "redo" if stack == "undo" else "undo", (records[-1].name,))
        if not dry_run:
            _make(folder, reverse, bool)
        return reverse


def next_label(folder: Path, stack: Stack) -> str | None:
    """What an undo or a redo would be about; None if there is none."""
    with suppress(IndexError, OSError, CallError):
        return read_step(_records(folder, stack)[-1], folder).label
    return None


def read_whole(folder: Path, read: Callable[[], _Result]) -> _Result:
    """Reads again if a change was saved meanwhile, of which it may have seen only one file."""
    for _ in range(_MOST_READS - 1):
        recover(folder)
        before = _marks(folder)
        result = read()
        if _marks(folder) == before and _PENDING not in before:
            return result
    return read()


def _marks(folder: Path) -> set[str]:
    with suppress(OSError):
        return {name for name in os.listdir(folder / STATE) if name == _PENDING or _RECORD.fullmatch(name)}  # noqa: PTH208
    return set()


def recover(folder: Path) -> None:
    """Finishes a change that was cut short, or waits for one that is being written."""
    pending = folder / STATE / _PENDING
    if not os.path.exists(pending):  # noqa: PTH110 (Path.exists raises in a folder that can't be read)
        return
    with turn(folder):
        if not pending.exists():
            return
        step = read_step(pending, folder)
        waiting = {path: each for path, each in step.files.items() if _is_waiting(path, step)}
        aside = {}
        if waiting and len(waiting) == len(step.files):
            pending.unlink()
        else:
            aside = _finish(waiting)
            _settle(folder, step)
        for parent in {path.resolve().parent for path in step.files}:
            remove_staged(parent, 0)
    if aside:
        edited, kept = (", ".join(map(shown_path, paths)) for paths in (aside, aside.values()))
        raise CallError(
            f"`{step.label}` was cut short, and {edited} has been edited since. Your edit stays. "
            f"What foxprint meant to write is in {kept}: take from it what you need, and delete it"
        )


def _is_waiting(path: Path, step: Step) -> bool:
    (before, after, _), now = step.files[path], content_of(path)
    if now in (before, after) or after is None:
        return now != after
    return path.resolve().with_name(step.staged[path] or path.name).exists()


def _finish(waiting: Mapping[Path, FileChange]) -> dict[Path, Path]:
    """Returns where the new content lies of each file that could not take it."""
    contents, aside = {}, {}
    for path, (before, after, _) in waiting.items():
        try:
            contents[path.resolve()] = carried_over(path, before, after, content_of(path))
        except Overlap:
            if after is not None:
                aside[path] = path.with_name(f"{path.name}.{os.urandom(2).hex()}.unsaved")
                contents[aside[path]] = after
    _write(contents)
    return aside


def _make(folder: Path, step: Step, guard: Callable[[], object]) -> None:
    state = folder / STATE
    # Files that grow come first: even to a program that knows no journal, a moving card is never missing.
    order = sorted(step.files.items(), key=lambda pair: (not pair[1].lasting, _shrinkage(pair[1])))
    places = {path: deck_path(folder, path.relative_to(folder).as_posix()).resolve() for path, _ in order}

    def announce(staged: Mapping[Path, Path]) -> None:
        names = {path: staged[place].name for path, place in places.items() if place in staged}
        record = encoded(step._replace(staged=names), folder)
        write_files([(state / _PENDING, record), (state / ".gitignore", b"*\n")])
        guard()
        for path, each in step.files.items():
            if content_of(path) != each.before:
                raise Stale(path)

    try:
        _write({places[path]: each.after for path, each in order}, announce)
    except BaseException:
        # If the files could not all be put back, the record stays for `recover`.
        if all(content_of(path) != each.after for path, each in step.files.items()):
            (state / _PENDING).unlink(missing_ok=True)
            if not _records(folder):
                (state / ".gitignore").unlink(missing_ok=True)
        raise
    _settle(folder, step)


def _shrinkage(change: FileChange) -> int:
    return len(change.before or b"") - len(change.after or b"")


def _write(
    contents: Mapping[Path, bytes | None], announce: Callable[[Mapping[Path, Path]], None] | None = None
) -> None:
    written = [(path, content) for path, content in contents.items() if content is not None]
    write_files(written, [path for path, content in contents.items() if content is None], announce)


def _settle(folder: Path, step: Step) -> None:
    """Files the pending record. Each part may be done twice."""
    for record in _records(folder):
        if record.name in step.ends:
            record.unlink()
    records = _records(folder)
    number = int(records[-1].stem) + 1 if records else 1
    newest = (folder / STATE / _PENDING).replace(folder / STATE / f"{number:09}.{step.stack}")
    with suppress(OSError, CallError):  # the change is made, whatever comes of the housekeeping
        if step.run and records:
            _join(folder, records[-1], newest, step)
        _trim(folder)


def _join(folder: Path, earlier: Path, newest: Path, step: Step) -> None:
    first = read_step(earlier, folder)
    ends = {path: each.after for path, each in first.files.items()}
    if first.run == step.run and ends == {path: each.before for path, each in step.files.items()}:
        files = {path: each._replace(after=step.files[path].after) for path, each in first.files.items()}
        write_files([(earlier, encoded(step._replace(files=files), folder))], remove=[newest])


def _trim(folder: Path) -> None:
    size = 0
    for count, record in enumerate(_records(folder)[-2::-1], 2):
        size += record.stat().st_size
        if count > MOST_STEPS or size > MOST_BYTES:
            record.unlink()


def _records(folder: Path, stack: Stack | None = None) -> list[Path]:
    found = (folder / STATE).glob(f"*.{stack or '*'}")
    return sorted(path for path in found if _RECORD.fullmatch(path.name))
