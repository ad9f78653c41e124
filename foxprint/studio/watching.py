"""Notices saved files by asking for their times, which also works on shared drives and in containers."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

Stamps = dict[str, tuple[int, ...]]
_FOREIGN = ("node_modules", "__pycache__")


def stamps(folders: Iterable[Path]) -> Stamps:
    """Differs from an earlier result once a file was saved, added, renamed or deleted."""
    found: Stamps = {}
    for folder in folders:
        for parent, inner, names in os.walk(folder):
            is_environment = "pyvenv.cfg" in names
            inner[:] = [name for name in inner if not (is_environment or name[0] == "." or name in _FOREIGN)]
            for name in names:
                if name[0] not in ".#" and name[-1] != "~":  # an editor's own files change all the time
                    with suppress(OSError):  # gone again, or a link to nothing
                        status = os.stat(path := f"{parent}{os.sep}{name}")  # noqa: PTH116 (much faster)
                        found[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return found
