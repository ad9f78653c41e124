"""Notices saved files: at once where the system tells, and else, as on shared drives, by their times."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event

import watchfiles

Stamps = dict[str, tuple[int, ...]]
_FOREIGN = ("node_modules", "__pycache__")
_SETTLING = 15  # ms; many editors empty or move a file before they write it
_LOOK_ANYWAY = 500  # ms


def stamps(folders: Iterable[Path]) -> Stamps:
    """Differs from an earlier result once a file was saved, added, renamed or deleted."""
    found: Stamps = {}
    for folder in folders:
        for parent, inner, names in os.walk(folder):
            is_environment = "pyvenv.cfg" in names
            inner[:] = [name for name in inner if not (is_environment or name[0] == "." or name in _FOREIGN)]
            for name in names:
                if name[0] not in ".#" and name[-1] != "~":  # an editor's own files change all the time
                    found |= stamp(f"{parent}{os.sep}{name}")
    return found


def stamp(path: str) -> Stamps:
    with suppress(OSError):  # gone again, or a link to nothing
        status = os.stat(path)  # noqa: PTH116 (much faster)
        return {path: (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)}
    return {}


def occasions(folders: Callable[[], set[str]], stop: Event) -> Iterator[None]:
    """Yields whenever it is worth comparing stamps."""
    while not stop.is_set():
        watched = folders()
        try:
            for _ in watchfiles.watch(
                *watched,
                watch_filter=None,
                step=_SETTLING,
                debounce=10 * _SETTLING,
                rust_timeout=_LOOK_ANYWAY,
                yield_on_timeout=True,
                recursive=False,
                stop_event=stop,
            ):
                yield
                if folders() != watched:
                    break
        except (OSError, RuntimeError):  # a folder is gone, or the system watches too many
            stop.wait(_LOOK_ANYWAY / 1000)
        yield
