"""How much ink a CMYK picture has, and how it gets less. Inks count from 0 to 255 each."""

from collections.abc import Iterator
from hashlib import blake2b
from io import BytesIO
from typing import Any

from PIL import Image, ImageMath

from foxprint.pdf.pictures import Samples, as_jpeg, deflated

_STRIP = 128  # rows at a time, since the arithmetic takes four bytes a sample
_DECODERS_DIFFER = 4  # by one in each ink
_QUALITIES = 85, 95, 100  # all four inks get the fine table that RGB spends on lightness alone
_MEASURED: dict[bytes, int] = {}  # by digest; preflight asks about the same bytes again


def _strips(image: Image.Image) -> Iterator[tuple[int, dict[str, Any]]]:
    for top in range(0, image.height, _STRIP):
        strip = image.crop((0, top, image.width, min(top + _STRIP, image.height)))
        yield top, dict(zip("cmyk", strip.split(), strict=True))


def most_ink(image: Image.Image) -> int:
    totals = (
        ImageMath.lambda_eval(lambda x: x["c"] + x["m"] + x["y"] + x["k"], **inks)
        for _, inks in _strips(image)
    )
    return max(int(total.getextrema()[1]) for total in totals)


def most_ink_of_jpeg(jpeg: bytes) -> int:
    """Of one that holds its inks inverted, as Pillow's and Photoshop's do."""
    if (digest := blake2b(jpeg, digest_size=16).digest()) not in _MEASURED:
        _MEASURED[digest] = most_ink(Image.open(BytesIO(jpeg)))
    return _MEASURED[digest]


def limited(image: Image.Image, most: int) -> Image.Image:
    """Where there is too much ink, black stays and the three colours give way in proportion."""
    if most_ink(image) <= most:
        return image
    result = Image.new("CMYK", image.size)
    for top, inks in _strips(image):
        total = ImageMath.lambda_eval(lambda x: x["max"](x["c"] + x["m"] + x["y"], 1), **inks)
        room = ImageMath.lambda_eval(lambda x: x["min"](most - x["k"], x["t"]), k=inks["k"], t=total)
        thinned = [
            ImageMath.lambda_eval(lambda x: x["ink"] * x["r"] / x["t"], ink=inks[name], r=room, t=total)
            for name in "cmy"
        ]
        result.paste(Image.merge("CMYK", [*(ink.convert("L") for ink in thinned), inks["k"]]), (0, top))
    return result


def jpeg_within(image: Image.Image, most: int) -> Samples:
    """A JPEG overshoots at edges, so it is read back. If no quality keeps the limit, it is stored whole."""
    for quality in _QUALITIES:
        samples = as_jpeg(image, quality)
        if most_ink_of_jpeg(samples.data) <= most - _DECODERS_DIFFER:
            return samples
    return deflated(limited(image, most))
