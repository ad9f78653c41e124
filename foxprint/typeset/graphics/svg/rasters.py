"""An SVG as the pixels that resvg draws."""

import atexit
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING, Any

from foxprint.language import FALLBACK
from foxprint.model.color import Color
from foxprint.model.spilling import Content, Sink
from foxprint.model.text import Text
from foxprint.typeset.graphics.files import Unprintable, digest_of
from foxprint.typeset.graphics.svg import worker
from foxprint.typeset.graphics.svg.tree import SVG
from foxprint.typeset.steps import Box, Pixels, Raster

if TYPE_CHECKING:
    from PIL.Image import Image

SECONDS = 30  # of processor time, for one drawing
_TRIAL = 128  # pixels a side
_TRIED: dict[str, tuple[int, int]] = {}  # the least and most alpha by digest, so that the preview tries once


class _Resvg:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: Any = None
        self._owner = 0
        atexit.register(self._stop)

    def drawn(self, options: dict[str, Any]) -> bytes:
        with self._lock:
            if self._owner != os.getpid() or self._process.poll() is not None:
                self._start()
            answer = None
            try:
                with suppress(OSError):
                    worker.send(self._process.stdin, (SECONDS, options))
                    answer = worker.receive(self._process.stdout)
            finally:
                if answer is None:
                    self._stop()
        if answer is None:
            reason = f"drawing it takes more than {SECONDS} seconds, or too much memory"
            raise Unprintable(reason, "use fewer or smaller filters, or save it as a PNG")
        if isinstance(answer, str):
            raise Unprintable(f"it can't be drawn ({answer[:80]})")
        return bytes(answer)

    def _start(self) -> None:
        import subprocess

        self._stop()
        pipes: dict[str, Any] = {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.DEVNULL,
        }
        self._process = subprocess.Popen([sys.executable, "-P", worker.__file__], **pipes)
        self._owner = os.getpid()

    def _stop(self) -> None:
        if self._owner == os.getpid():
            with suppress(OSError), self._process:
                self._process.kill()
        self._owner = 0


_RESVG = _Resvg()


@cache
def _font_file(font: bytes) -> Content:
    """resvg takes fonts from files only."""
    (file := Sink(room=0)).write(font)
    return file.content()


class Drawing(Raster):
    """`inside` is the markup within a root element that shows `view`. `name` is blamed if it fails."""

    clear = True

    def __init__(self, inside: str, view: Box, fonts: Sequence[bytes], name: Text) -> None:
        self._inside, self._view, self._fonts, self._name = inside, view, fonts, name
        self._color = "#000000"
        self.digest = digest_of(f"{view}{inside}{[digest_of(font) for font in fonts]}".encode())

    def colored(self, color: Color) -> "Drawing":
        """With this colour for `currentColor`."""
        if "currentColor" not in self._inside:
            return self
        other = copy(self)
        other._color = color.hex
        other.digest += other._color
        return other

    def try_out(self) -> None:
        """Finds most faults while the deck is checked, and whether it is clear."""
        if self.digest not in _TRIED:
            alphas: Any = self.drawn((_TRIAL, _TRIAL)).getchannel("A").getextrema()
            _TRIED[self.digest] = alphas
        least, most = _TRIED[self.digest]
        if not most:
            raise Unprintable("it draws nothing")
        self.clear = least < 255

    def drawn(self, size: Pixels) -> "Image":
        from PIL import Image

        root = '<svg xmlns="{}" width="{}" height="{}" viewBox="{} {} {} {}"'.format(SVG, *size, *self._view)
        markup = f'{root} preserveAspectRatio="none" color="{self._color}">{self._inside}</svg>'
        fonts = [str(_font_file(font)) for font in self._fonts]
        options = {"svg_string": markup, "skip_system_fonts": True, "font_files": fonts, "dpi": 96}
        return Image.open(BytesIO(_RESVG.drawn(options | {"languages": [FALLBACK]}))).convert("RGBA")

    def pixels(self, size: Pixels, *, inks: bool = False) -> "Image":
        try:
            image = self.drawn(size)
        except Unprintable as error:
            raise error.at(self._name) from None
        return image if self.clear else image.convert("RGB")
