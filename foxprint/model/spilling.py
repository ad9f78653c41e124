"""Content that moves to a temporary file when it grows large, so that memory doesn't grow with a deck."""

import os
import weakref
from contextlib import suppress
from io import BytesIO, RawIOBase
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from foxprint.model.problem import CallError

Content = bytes | Path  # the file lasts as long as this very object does
IN_MEMORY = 24 * 2**20
_MAKERS: dict[str, int] = {}  # the process that each temporary file belongs to

if TYPE_CHECKING:
    _LocalPath = Path
else:
    _LocalPath = type(Path())


class _Temporary(_LocalPath):
    """Unlike a plain path, it can be referred to weakly."""


def opened(content: Content) -> BinaryIO:
    return BytesIO(content) if isinstance(content, bytes) else content.open("rb")


def whole(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def copied(content: Content) -> Content:
    """Of another process's, which lasts only as long as that does."""
    if isinstance(content, bytes):
        return content
    sink = Sink()
    with content.open("rb") as file:
        sink.writelines(iter(lambda: file.read(2**20), b""))
    return sink.content()


class Sink(RawIOBase):
    """A file to write once, from start to end."""

    def __init__(self, room: int | None = None) -> None:
        self._room = IN_MEMORY if room is None else room
        self._held: list[bytes] = []
        self._path: Path | None = None
        self._waiting = 0

    def writable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True  # pikepdf asks, though it never seeks

    def write(self, data: Any) -> int:
        self._held.append(data := bytes(data))
        self._waiting += len(data)
        if self._waiting > self._room:
            self._spill()
        return len(data)

    def content(self) -> Content:
        return self._spill() if self._path else b"".join(self._held)

    def _spill(self) -> Path:
        try:
            self._path = self._path or _temporary()
            with self._path.open("ab") as file:
                file.writelines(self._held)
        except OSError as error:
            raise CallError(
                f"can't write a temporary file: {error.strerror}; make room, or set TMPDIR to another "
                "folder. Nothing was changed."
            ) from None
        self._held, self._waiting = [], 0
        return self._path


class Store:
    """Keeps many pieces: the first in memory, the rest in files."""

    def __init__(self) -> None:
        self._room = IN_MEMORY

    def kept(self, data: bytes) -> Content:
        (sink := Sink(self._room)).write(data)
        content = sink.content()
        self._room -= len(data) * isinstance(content, bytes)
        return content


def _temporary() -> Path:
    from tempfile import mkstemp

    handle, name = mkstemp(prefix="foxprint-")
    os.close(handle)
    _MAKERS[name] = os.getpid()
    weakref.finalize(path := _Temporary(name), _remove, name)
    return path


def remove_temporary_files() -> None:
    """For a process that ends without its exit handlers."""
    for name in list(_MAKERS):
        _remove(name)


def _remove(name: str) -> None:
    if _MAKERS.pop(name, None) == os.getpid():
        with suppress(OSError):
            Path(name).unlink()
