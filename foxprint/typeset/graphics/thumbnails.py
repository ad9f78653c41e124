"""Small copies of pictures, to tell what colour lies where. Each is made when it is first asked for."""

from collections import OrderedDict
from functools import cached_property
from threading import Lock

from foxprint.typeset.steps import Raster

Rgba = tuple[float, float, float, float]
_OPAQUE_SIDE, _CLEAR_SIDE = 128, 256  # pixels; a frame's window needs the finer edge
_KEPT_BYTES = 24 * 2**20


class Thumbnail:
    def __init__(self, raster: Raster, proportion: float) -> None:
        longer = _CLEAR_SIDE if raster.clear else _OPAQUE_SIDE
        self._width, self._height = (
            max(1, round(longer * min(share, 1))) for share in (proportion, 1 / proportion)
        )
        image = raster.pixels((self._width, self._height))
        self.data, self._bands = image.tobytes(), len(image.getbands())

    def at(self, across: float, down: float) -> Rgba:
        """Both from 0 up to 1."""
        column = min(int(across * self._width), self._width - 1)
        start = (min(int(down * self._height), self._height - 1) * self._width + column) * self._bands
        red, green, blue, *alpha = self.data[start : start + self._bands]
        return red / 255, green / 255, blue / 255, alpha[0] / 255 if alpha else 1

    @cached_property
    def colors(self) -> frozenset[tuple[float, ...]]:
        """Roughly those that it shows."""
        grid = [(index + 0.5) / 32 for index in range(32)]
        found = (self.at(across, down) for across in grid for down in grid)
        return frozenset(tuple(round(each, 2) for each in rgb) for *rgb, alpha in found if alpha > 0.5)


class _Shelf:
    """By digest, so that it holds on to no picture's file."""

    def __init__(self) -> None:
        self._recent: OrderedDict[str, Thumbnail] = OrderedDict()
        self._bytes, self._lock = 0, Lock()

    def __call__(self, raster: Raster, proportion: float) -> Thumbnail:
        """`proportion` is its width divided by its height."""
        key = f"{raster.digest}{proportion:.1f}"
        with self._lock:
            if key not in self._recent:
                self._recent[key] = Thumbnail(raster, max(round(proportion, 1), 0.05))
                self._bytes += len(self._recent[key].data)
            self._recent.move_to_end(key)
            while self._bytes > _KEPT_BYTES:
                self._bytes -= len(self._recent.popitem(last=False)[1].data)
            return self._recent[key]


thumbnail = _Shelf()
