"""What the readers of art share."""

from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from foxprint.model.problem import CallError, ContentError, Problem, shown_path
from foxprint.model.text import Text


class Unprintable(ValueError):
    """The reason is the end of a sentence about the file."""

    def __init__(self, reason: str, help: str = "save it as a plain SVG, or as a PNG") -> None:
        super().__init__(reason)
        self.help = help

    def at(self, name: Text) -> ContentError:
        message = f"`{name.raw}` can't be printed: {self}"
        return ContentError(Problem(name.location, "bad-asset", message, self.help))


def digest_of(content: bytes) -> str:
    return blake2b(content, digest_size=8).hexdigest()


class Source(NamedTuple):
    """A file as it was when the deck was checked."""

    path: Path
    digest: str
    content: bytes | None  # a deck of many photos doesn't hold them all

    def read(self) -> bytes:
        if self.content is not None:
            return self.content
        try:
            if digest_of(content := self.path.read_bytes()) == self.digest:
                return content
        except OSError:
            pass
        raise CallError(f"{shown_path(self.path)} changed while foxprint was printing it: try again")
