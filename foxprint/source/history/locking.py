"""Lets one command at a time change a deck. The system ends the lock with its process, however that dies."""

import errno
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from foxprint.model.problem import CallError, shown_path
from foxprint.source.files.writing import cannot_write, make_folders, refuse_installed

STATE = ".foxprint"  # the folder in a deck that holds its lock and its journal
_PATIENCE_SECONDS = 120
_MOST_FAILURES = 10
_BUSY = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)
_held: set[tuple[int, Path]] = set()


@contextmanager
def turn(folder: Path) -> Iterator[None]:
    """Waits until no other process or thread changes the deck. It may be nested, and leaves no file."""
    key = threading.get_ident(), folder.resolve()
    if key in _held:
        yield
        return
    refuse_installed(folder)
    path = folder / STATE / "lock"
    if path.parent.is_symlink() or path.is_symlink():
        raise CallError(f"{shown_path(path.parent)} is or holds a link: delete it, and try again")
    made = [path.parent]
    try:
        handle = _wait_for(path, made)
        _held.add(key)
        try:
            yield
        finally:
            _held.discard(key)
            _release(handle, path)
    finally:
        for each in sorted(set(made), reverse=True):
            with suppress(OSError):
                each.rmdir()


def _wait_for(path: Path, made: list[Path]) -> int:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    failures = 0
    while time.monotonic() < deadline:
        try:
            made += make_folders(path.parent)
            if (handle := _take(path)) is not None:
                return handle
            failures = 0
        except OSError as error:  # once or twice, it is only that the one before is clearing up
            if (failures := failures + 1) > _MOST_FAILURES:
                raise cannot_write(path.parent.parent, error) from error
        time.sleep(0.02)
    raise CallError(
        f"another foxprint command is still changing {shown_path(path.parent.parent)}: "
        "let it finish or stop it, and try again. Nothing was changed."
    )


def _take(path: Path) -> int | None:
    handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    is_mine = False
    try:
        # Its holder deletes the file, and a lock on a deleted file keeps nobody out.
        is_mine = _lock(handle) and os.path.samestat(os.fstat(handle), path.stat())
    finally:
        if not is_mine:
            os.close(handle)
    return handle if is_mine else None


def _lock(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A network drive may know no locks. The check for changed files then has to do.
        return error.errno not in _BUSY
    return True


def _release(handle: int, path: Path) -> None:
    if sys.platform == "win32":
        import msvcrt

        with suppress(OSError):
            msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)
        os.close(handle)
        with suppress(OSError):  # Windows keeps a file that the next command has open
            path.unlink()
    else:
        with suppress(OSError):
            path.unlink()
        os.close(handle)
