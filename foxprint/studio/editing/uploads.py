"""Takes a picture into a deck's folder."""

import re
from io import BytesIO
from pathlib import PureWindowsPath

from PIL import Image

from foxprint.authoring.edits.kinds import WriteFile
from foxprint.authoring.edits.proposals import propose
from foxprint.model.problem import CallError
from foxprint.model.wording import shortened
from foxprint.source.history.journal import content_of
from foxprint.source.history.records import deck_path
from foxprint.studio.editing.desk import Desk
from foxprint.studio.naming import file_stem, numbered

_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}
_SVG_START = 65_536  # bytes


def add_picture(desk: Desk, name: str, content: bytes) -> str:
    """Gives its name from the deck's folder. No other picture is replaced."""
    suffix = _suffix(name, content)
    stem = file_stem(PureWindowsPath(name).stem, "picture")
    if PureWindowsPath(stem).is_reserved():
        stem += "-picture"

    def work() -> str:
        names = (f"art/{each}{suffix}" for each in numbered(stem))
        free = next(each for each in names if content_of(deck_path(desk.folder, each)) in (None, content))
        propose(desk.opened(), [WriteFile(free, content, expected=None)]).save(f"add {free}")
        return free

    return desk.turn(work)


def _suffix(name: str, content: bytes) -> str:
    """By what the file holds, whatever it is called."""
    try:
        with Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image:
            return _SUFFIXES[str(image.format)]
    except Image.DecompressionBombError:
        raise CallError(f"`{shortened(name)}` has too many pixels: save it smaller") from None
    except (OSError, ValueError, SyntaxError):
        if re.search(rb"<(\w+:)?svg\b", content[:_SVG_START].replace(b"\0", b"")):
            return ".svg"
    raise CallError(f"`{shortened(name)}` is no picture that foxprint prints: save it as JPEG, PNG or SVG")
