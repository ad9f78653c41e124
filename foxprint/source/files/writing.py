"""Writes a set of files whole or not at all."""

import errno
import os
import shutil
import time
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from foxprint import bundled
from foxprint.model.problem import CallError, shown_path
from foxprint.model.spilling import Content, opened
from foxprint.source.files.discovery import is_installed

_SUFFIX = ".foxprint-part"
_ABANDONED_SECONDS = 24 * 3600


def write_files(
    files: Iterable[tuple[Path, Content]],
    remove: Iterable[Path] = (),
    announce: Callable[[Mapping[Path, Path]], None] | None = None,
) -> list[Path]:
    """Each file is written under a hidden name; only when all are whole do they take their places.

    The paths in `remove` go in the same step, but for any that is only another spelling of one written.
    `files` may be a generator, and `announce` is told the hidden names before the first file is replaced.
    If either raises, nothing has changed. Returns the paths written.
    """
    staged: dict[Path, Path] = {}
    made_folders: list[Path] = []
    try:
        for path, content in files:
            refuse_installed(path)
            try:
                made_folders += make_folders(path.parent)
                staged[path] = _hidden_beside(path)
                _stage(content, staged[path], path)
            except OSError as error:
                raise cannot_write(path, error) from error
        if announce:
            announce(staged)
        _replace_all(staged, remove)
    except BaseException:
        _remove(staged.values())
        for folder in reversed(made_folders):
            with suppress(OSError):
                folder.rmdir()
        raise
    for folder in {path.parent for path in staged}:
        remove_staged(folder, _ABANDONED_SECONDS)
    return list(staged)


def refuse_installed(path: Path) -> None:
    """Every write asks this. So may a command that would otherwise work or ask questions in vain."""
    if is_installed(path):
        inside = path.resolve().relative_to(bundled.DECKS).parts[:1]
        base = next((name for name in inside if name in bundled.deck_names()), "DECK")
        raise CallError(
            f"{shown_path(path)} lies among the decks that came with foxprint, which it never changes: "
            f"choose another place, or start a deck of your own with `foxprint new DIR --extends {base}`"
        )


def make_folders(folder: Path) -> list[Path]:
    missing = [path for path in (*reversed(folder.parents), folder) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    return missing


def _hidden_beside(path: Path) -> Path:
    return path.with_name(f".{os.urandom(8).hex()}{_SUFFIX}")


def _stage(content: Content, temporary: Path, path: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder has that name")
    with temporary.open("xb") as file, opened(content) as source:
        shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())
    if path.exists():
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EROFS, "it is read-only")
        with suppress(OSError):  # not every file system has modes
            shutil.copymode(path, temporary)


def _replace_all(staged: dict[Path, Path], remove: Iterable[Path]) -> None:
    earlier: dict[Path, Path | None] = {}
    try:
        for path, temporary in staged.items():
            try:
                earlier[path] = _keep_earlier(path)
                temporary.replace(path)
            except OSError as error:
                raise cannot_write(path, error, replacing=True) from error
        written = {_folded(path): path for path in staged}
        for path in remove:
            try:
                with suppress(FileNotFoundError):
                    if not ((twin := written.get(_folded(path))) and path.samefile(twin)):
                        earlier[path] = aside = _hidden_beside(path)
                        path.replace(aside)
            except OSError as error:
                raise cannot_write(path, error, replacing=True, verb="remove") from error
    except BaseException:
        for path, kept in earlier.items():
            with suppress(OSError):
                kept.replace(path) if kept else path.unlink()
        raise
    finally:
        _remove(kept for kept in earlier.values() if kept)


def _folded(path: Path) -> str:
    """Equal for names that some disks don't tell apart."""
    return unicodedata.normalize("NFD", str(path)).casefold()


def _keep_earlier(path: Path) -> Path | None:
    """A second name for the file, so that its own name is never missing."""
    if not path.exists():
        return None
    path.open("r+b").close()  # fails on Windows while a viewer holds the file
    kept = _hidden_beside(path)
    try:
        kept.hardlink_to(path)
    except OSError:
        shutil.copy2(path, kept)
    return kept


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def remove_staged(folder: Path, seconds: float) -> None:
    """Clears what a killed run left. A running one may still need what is younger than this."""
    for path in folder.glob(f".*{_SUFFIX}"):
        with suppress(OSError):
            status = path.stat()
            if time.time() - max(status.st_mtime, status.st_ctime) >= seconds:
                path.unlink()


def cannot_write(path: Path, error: OSError, *, replacing: bool = False, verb: str = "write") -> CallError:
    locked = isinstance(error, PermissionError) or error.errno in (errno.EBUSY, errno.ETXTBSY)
    if replacing and locked:
        reason = "another program has it open; close it and try again"
    elif error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
        reason = "the disk is full; make room and try again"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        reason = "a file stands where its folder should be; choose another place"
    else:
        reason = f"{error.strerror}; choose another place, or make this one writable"
    return CallError(f"can't {verb} {shown_path(path)}: {reason}. Nothing was changed.")
