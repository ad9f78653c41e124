"""Tells whether any file in some folders was saved, added, renamed or deleted."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from foxprint.model import limits

Stamps = dict[str, tuple[int, ...]]
_FOREIGN = ("node_modules", "__pycache__")
_COARSEST_CLOCK = 2 * 10**9  # ns, on FAT: a file saved twice within one tick keeps its time


def stamps(folders: Iterable[Path]) -> Stamps:
    """Without hidden files, an editor's own, and environments."""
    found: Stamps = {}
    for folder in folders:
        for parent, inner, names in os.walk(folder):
            is_environment = "pyvenv.cfg" in names
            inner[:] = [name for name in inner if not (is_environment or name[0] == "." or name in _FOREIGN)]
            for name in names:
                if name[0] not in ".#" and name[-1] != "~":
                    found |= stamp(f"{parent}{os.sep}{name}")
    return found


def stamp(path: str) -> Stamps:
    with suppress(OSError):  # gone again, or a link to nothing
        status = os.stat(path)  # noqa: PTH116 (much faster)
        return {path: (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)}
    return {}


class Lookout:
    """Also notices a second save that left a file's time and size as they were."""

    def __init__(self) -> None:
        self.seen: Stamps = {}
        self._recent: dict[str, int | None] = {}

    def has_news(self, folders: Iterable[Path], matters: Callable[[str], bool]) -> bool:
        """Since it was last asked."""
        now = time.time_ns()
        found = {path: each for path, each in stamps(folders).items() if matters(path)}
        recent = {path: _sum(path) for path, each in found.items() if abs(now - each[0]) < _COARSEST_CLOCK}
        is_news = found != self.seen or any(
            (recent[path] if path in recent else _sum(path)) != earlier
            for path, earlier in self._recent.items()
        )
        self.seen, self._recent = found, recent
        return is_news


def _sum(path: str) -> int | None:
    with suppress(OSError):
        if (file := Path(path)).is_file() and file.stat().st_size <= limits.FILE_BYTES:
            return crc32(file.read_bytes())
    return None
