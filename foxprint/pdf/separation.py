"""Colours and pictures as the four inks of a press, within its ink limit."""

from array import array
from functools import cached_property
from io import BytesIO
from threading import Lock

from PIL import Image, ImageChops, ImageCms, ImageFilter

from foxprint.model.color import Color, hex_color
from foxprint.model.preset import X1A, PdfFiles
from foxprint.pdf.flattening import Flattener
from foxprint.pdf.ink_limits import jpeg_within, limited
from foxprint.pdf.painter import Inks
from foxprint.pdf.pictures import Samples, deflated, parted
from foxprint.typeset.steps import Pixels, Raster

_NEUTRAL = 0.04  # a colour whose channels lie this close prints in black ink alone
_NODES = 33  # along each side of a table of colours
_ROUNDING, _OVERSHOOT = 3, 36  # what a table's rounding and a JPEG may add to the four inks, of 255 each


class Separation:
    def __init__(self, files: PdfFiles) -> None:
        self._files = files
        self._most = int(files.ink_limit * 255) - 1  # a hair below, however a shop rounds
        self._tables: dict[int, ImageFilter.Color3DLUT] = {}
        self._alone = Lock()
        self._colors: dict[Color, tuple[float, ...]] = {}

    @property
    def inks(self) -> Inks:
        inks = Inks(self._samples, self.color)
        if self._files.standard == X1A:
            return inks._replace(flattened=Flattener(self.color, self.picture))
        return inks

    @cached_property
    def _transform(self) -> ImageCms.ImageCmsTransform:
        press, intent = BytesIO(self._files.profile), ImageCms.Intent.RELATIVE_COLORIMETRIC
        flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
        return ImageCms.buildTransform(ImageCms.createProfile("sRGB"), press, "RGB", "CMYK", intent, flags)

    def color(self, color: Color) -> tuple[float, ...]:
        """The values that a palette or layout states. A bare hex colour goes through the profile."""
        if color not in self._colors:
            self._colors[color] = self._inks_of(color)
        return self._colors[color]

    def _inks_of(self, color: Color) -> tuple[float, ...]:
        channels = bytes(round(channel * 255) for channel in color.rgb)
        if not channels or color != hex_color(f"#{channels.hex()}"):
            return color.cmyk
        if max(color.rgb) - min(color.rgb) <= _NEUTRAL:
            return 0, 0, 0, 1 - sum(color.rgb) / 3
        pixel = self._transform.apply(Image.frombytes("RGB", (1, 1), channels))
        return tuple(ink / 255 for ink in limited(pixel, self._most).tobytes())

    def picture(self, raster: Raster, size: Pixels) -> tuple[Image.Image, Image.Image | None]:
        """Its inks and its alpha channel. A grey one gets black ink alone, to stay sharp and neutral."""
        colors, alpha = raster.separated(size, self.color) or parted(raster.pixels(size, inks=True))
        if colors.mode == "CMYK":
            return limited(colors, self._most), alpha
        if _is_grey(colors):
            black = ImageChops.invert(colors.getchannel(0))
            return Image.merge("CMYK", [*[Image.new("L", size)] * 3, black]), alpha
        return colors.filter(self._table(self._most - (_OVERSHOOT if raster.lossy else _ROUNDING))), alpha

    def _samples(self, raster: Raster, size: Pixels) -> Samples:
        inks, alpha = self.picture(raster, size)
        samples = jpeg_within(inks, self._most) if raster.lossy else deflated(inks)
        return samples._replace(alpha=deflated(alpha) if alpha else None)

    def _table(self, most: int) -> ImageFilter.Color3DLUT:
        """The profile and the limit in one. What lies between nodes within the limit is within it too."""
        with self._alone:  # photos are separated on several threads
            if most not in self._tables:
                levels = [round(node * 255 / (_NODES - 1)) for node in range(_NODES)]
                grid = bytes(value for b in levels for g in levels for r in levels for value in (r, g, b))
                inks = limited(self._transform.apply(Image.frombytes("RGB", (_NODES**3, 1), grid)), most)
                table = array("f", [ink / 255 for ink in inks.tobytes()])
                self._tables[most] = ImageFilter.Color3DLUT(_NODES, table, 4, "CMYK", _copy_table=False)
        return self._tables[most]


def _is_grey(image: Image.Image) -> bool:
    red, green, blue = image.split()
    return not (ImageChops.difference(red, green).getbbox() or ImageChops.difference(red, blue).getbbox())
