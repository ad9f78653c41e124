"""Pictures as a PDF holds them."""

from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from foxprint.typeset.steps import Pixels, Raster

if TYPE_CHECKING:
    from PIL.Image import Image

_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
_SIDEWAYS = 5  # and the EXIF orientations after it
_START_OF_SCAN, _METADATA = 0xDA, {*range(0xE1, 0xEE), 0xEF, 0xFE}
_QUALITY, _COARSER = 92, 4


class Samples(NamedTuple):
    """Eight bits a channel, row by row from the top."""

    width: int
    height: int
    color_space: str  # DeviceGray, DeviceRGB or DeviceCMYK
    filter: str  # FlateDecode of a PNG's rows, DCTDecode, or none
    data: bytes
    alpha: "Samples | None" = None
    orientation: int = 1  # as in EXIF


def plain(image: "Image", filter: str = "", data: bytes | None = None) -> Samples:
    return Samples(*image.size, _SPACES[image.mode], filter, image.tobytes() if data is None else data)


def deflated(image: "Image") -> Samples:
    from PIL import Image

    rows = Image.frombytes("RGBA", image.size, image.tobytes()) if image.mode == "CMYK" else image
    rows.save(png := BytesIO(), "PNG", compress_level=3, icc_profile=None)
    return plain(image, "FlateDecode", b"".join(_png_data(png.getvalue())))


def _png_data(png: bytes) -> Iterator[bytes]:
    at = 8
    while at < len(png):
        length = int.from_bytes(png[at : at + 4])
        if png[at + 4 : at + 8] == b"IDAT":
            yield png[at + 8 : at + 8 + length]
        at += length + 12


def as_jpeg(image: "Image", quality: int = _QUALITY) -> Samples:
    image.save(file := BytesIO(), "JPEG", quality=quality, subsampling=0, comment=b"")
    return plain(image, "DCTDecode", file.getvalue())


def _without_metadata(jpeg: bytes) -> bytes:
    """A phone notes where a photo was taken. Some viewers would also turn it a second time."""
    kept, at = [jpeg[:2]], 2
    while at + 4 < len(jpeg) and jpeg[at] == 0xFF and jpeg[at + 1] not in (_START_OF_SCAN, 0xFF):
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] not in _METADATA:
            kept.append(jpeg[at:end])
        at = end
    end = jpeg.find(b"\xff\xd9", at)  # a second picture or a film may follow
    is_in_scan = jpeg[at + 1 : at + 2] == bytes([_START_OF_SCAN]) and end > 0
    return b"".join([*kept, jpeg[at : end + 2] if is_in_scan else jpeg[at:]])


def parted(image: "Image") -> tuple["Image", "Image | None"]:
    """Its colours, and its alpha channel if any pixel needs that."""
    if image.mode != "RGBA":
        return image, None
    alpha = image.getchannel("A")
    return _spread(image), None if alpha.getextrema() == (255, 255) else alpha


def _spread(image: "Image") -> "Image":
    """Clear pixels get nearby colours. Viewers scale these apart from alpha, so black would seep in."""
    from PIL.Image import Resampling

    shown = image.getchannel("A").point([0, *[255] * 255])
    if shown.getextrema() != (0, 255):
        return image.convert("RGB")
    (solid := image.copy()).putalpha(shown)
    part = 0, 0, image.width / _COARSER, image.height / _COARSER
    colors = _spread(solid.reduce(_COARSER)).resize(image.size, Resampling.NEAREST, part)
    colors.paste(image.convert("RGB"), shown)
    return colors


def rgb_samples(raster: Raster, size: Pixels) -> Samples:
    if stored := raster.jpeg(size):
        content, orientation = stored
        width, height = size[::-1] if orientation >= _SIDEWAYS else size
        return Samples(width, height, "DeviceRGB", "DCTDecode", _without_metadata(content), None, orientation)
    colors, alpha = parted(raster.pixels(size))
    return (as_jpeg if raster.lossy else deflated)(colors)._replace(alpha=deflated(alpha) if alpha else None)
