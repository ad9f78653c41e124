"""Colours and pictures as the four inks of a press, within its ink limit."""

from functools import cached_property
from io import BytesIO
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

from foxprint.model.color import Color, hex_color
from foxprint.model.preset import X1A, PdfFiles
from foxprint.pdf.painter import Inks
from foxprint.pdf.pictures import Samples, deflated, rgba, upright
from foxprint.typeset.steps import Picture, Raster

_NEUTRAL = 0.04  # a colour whose channels lie this close prints in black ink alone
_STRIP = 256  # rows at a time, since the arithmetic takes four bytes a sample
_SOFT_SHARE = 0.1  # more half-transparent pixels than smooth edges account for


class Separation:
    def __init__(self, files: PdfFiles) -> None:
        self._files = files
        self._most = int(files.ink_limit * 255) - 1  # a hair below, however a shop rounds
        self._samples: dict[tuple[Raster, Color], Samples] = {}
        self.flattened: set[str] = set()  # pictures that lost a visible part of their transparency

    @property
    def inks(self) -> Inks:
        return Inks(cmyk=True, samples=self.samples, separated=self.color)

    @cached_property
    def _transform(self) -> ImageCms.ImageCmsTransform:
        press, intent = BytesIO(self._files.profile), ImageCms.Intent.RELATIVE_COLORIMETRIC
        flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
        return ImageCms.buildTransform(ImageCms.createProfile("sRGB"), press, "RGB", "CMYK", intent, flags)

    def color(self, color: Color) -> tuple[float, ...]:
        """The values that a palette or layout states. A bare hex colour goes through the profile."""
        channels = bytes(round(channel * 255) for channel in color.rgb)
        if color != hex_color(f"#{channels.hex()}"):
            return color.cmyk
        if max(color.rgb) - min(color.rgb) <= _NEUTRAL:
            return 0, 0, 0, 1 - sum(color.rgb) / 3
        pixel = self._transform.apply(Image.frombytes("RGB", (1, 1), channels))
        return tuple(ink / 255 for ink in self._limited(pixel).tobytes())

    def samples(self, picture: Picture) -> Samples:
        key = picture.raster, picture.ground
        if key not in self._samples:
            self._samples[key] = self._separated(*key)
        return self._samples[key]

    def _separated(self, raster: Raster, ground: Color) -> Samples:
        stored = upright(raster)
        if stored.mode == "CMYK":  # separated by its maker already
            return deflated(self._limited(stored))
        shown = rgba(raster)
        inks, alpha = self._inks_of(shown.convert("RGB")), shown.getchannel("A")
        if alpha.getextrema() == (255, 255):
            return deflated(self._limited(inks))
        if self._files.standard == X1A:  # its masks are all or nothing, so the rest blends with the ground
            beneath = Image.new("CMYK", inks.size, tuple(round(ink * 255) for ink in self.color(ground)))
            inks = Image.composite(inks, beneath, alpha)
            shares = alpha.histogram()
            if sum(shares[1:250]) > _SOFT_SHARE * sum(shares[1:]):
                self.flattened.add(raster.path.name)
        return deflated(self._limited(inks), deflated(alpha))

    def _inks_of(self, image: Image.Image) -> Image.Image:
        """A grey picture gets black ink alone, so that a drawing's lines stay sharp and neutral."""
        red, green, blue = image.split()
        if ImageChops.difference(red, green).getbbox() or ImageChops.difference(red, blue).getbbox():
            return self._transform.apply(image)
        return Image.merge("CMYK", [*[Image.new("L", image.size)] * 3, ImageChops.invert(red)])

    def _limited(self, image: Image.Image) -> Image.Image:
        """Where there is too much ink, black stays and the three colours give way in proportion."""
        for top in range(0, image.height, _STRIP):
            *colors, black = image.crop((0, top, image.width, min(top + _STRIP, image.height))).split()
            inks: dict[str, Any] = dict(zip("cmyk", (*colors, black), strict=True))
            total = ImageMath.lambda_eval(lambda x: x["max"](x["c"] + x["m"] + x["y"], 1), **inks)
            room = ImageMath.lambda_eval(lambda x: x["min"](self._most - x["k"], x["t"]), k=black, t=total)
            thinned = [
                ImageMath.lambda_eval(lambda x: x["ink"] * x["r"] / x["t"], ink=ink, r=room, t=total)
                for ink in colors
            ]
            image.paste(Image.merge("CMYK", [*(ink.convert("L") for ink in thinned), black]), (0, top))
        return image
