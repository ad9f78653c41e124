"""Gradients, as pictures that are mixed from their colours' own inks."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from foxprint.model.color import Color
from foxprint.typeset.drawing import Point
from foxprint.typeset.graphics.files import digest_of
from foxprint.typeset.steps import ColorInks, Pixels, Raster, Separated

if TYPE_CHECKING:
    from PIL.Image import Image

SOFT_DPI = 300  # the least that shops take without a remark
_LEVELS = 255


class Tint(NamedTuple):
    color: Color
    alpha: float = 1


class Course(NamedTuple):
    """Where a gradient runs, in shares of its picture's width and height."""

    is_radial: bool
    start: Point
    rate: Point  # how far it gets over the whole width, and over the whole height


class Gradient(Raster):
    dpi = SOFT_DPI

    def __init__(self, course: Course, stops: Sequence[tuple[float, Tint]]) -> None:
        """At least two stops, in rising order."""
        self._course, self._places, self._tints = course, [at for at, _ in stops], [tint for _, tint in stops]
        self._span = max(self._places[-1] - self._places[0], 1e-4)
        self.clear = any(tint.alpha < 1 for tint in self._tints)
        rounded = [round(number, 4) for number in (*course.start, *course.rate, *self._places)]
        self.digest = digest_of(f"{course.is_radial}{rounded}{self._tints}".encode())

    @property
    def colors(self) -> list[Color]:
        return [tint.color for tint in self._tints if tint.alpha == 1]

    def pixels(self, size: Pixels, *, inks: bool = False) -> "Image":
        colors, alpha = self._mixed("RGB", size, lambda color: color.rgb)
        if alpha:
            colors.putalpha(alpha)
        return colors

    def separated(self, size: Pixels, inks: ColorInks) -> Separated:
        return self._mixed("CMYK", size, inks)

    def _mixed(self, mode: str, size: Pixels, channels: ColorInks) -> Separated:
        from PIL import Image

        levels = self._levels(size)
        places = (self._places[0] + self._span * level / _LEVELS for level in range(_LEVELS + 1))
        tables = zip(*(self._at(place, channels) for place in places), strict=True)
        *bands, alpha = (levels.point([round(value * 255) for value in table]) for table in tables)
        return Image.merge(mode, bands), alpha if self.clear else None

    def _at(self, place: float, channels: ColorInks) -> tuple[float, ...]:
        """A colour counts as far as it is opaque, so a fade to `transparent` doesn't pass through grey."""
        index = (
            min(bisect_right(self._places, place), len(self._places) - 1) if place > self._places[0] else 1
        )
        (start, end), (one, other) = self._places[index - 1 : index + 1], self._tints[index - 1 : index + 1]
        share = min((place - start) / (end - start), 1) if end > start else float(place > start)
        alpha = one.alpha + (other.alpha - one.alpha) * share
        weight = other.alpha * share / alpha if alpha else float(other.alpha > 0)
        pairs = zip(channels(one.color), channels(other.color), strict=True)
        return (*(a + (b - a) * weight for a, b in pairs), alpha)

    def _levels(self, size: Pixels) -> "Image":
        """Each pixel's place between the first stop and the last."""
        from PIL import Image, ImageMath

        is_radial, start, rate = self._course
        axes = []
        for axis, count in enumerate(size):
            line = Image.new("F", (1, count) if axis else (count, 1))
            steps = (((at + 0.5) / count - start[axis]) * rate[axis] for at in range(count))
            line.putdata([step * step if is_radial else step for step in steps])
            axes.append(line.resize(size, Image.Resampling.NEAREST))
        place: Callable[[Any], Any] = (lambda total: total**0.5) if is_radial else (lambda total: total)
        first, factor = self._places[0], _LEVELS / self._span
        levels: Image.Image = ImageMath.lambda_eval(
            lambda of: (place(of["x"] + of["y"]) - first) * factor + 0.5, x=axes[0], y=axes[1]
        )
        return levels.convert("L")
