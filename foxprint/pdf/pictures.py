"""Pictures as a PDF holds them."""

import warnings
import zlib
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from foxprint.typeset.steps import Picture, Raster

if TYPE_CHECKING:
    from PIL.Image import Image

_EXIF_ORIENTATION = 0x0112
_TURNS = dict(
    enumerate(
        "FLIP_LEFT_RIGHT ROTATE_180 FLIP_TOP_BOTTOM TRANSPOSE ROTATE_270 TRANSVERSE ROTATE_90".split(), 2
    )
)


class Samples(NamedTuple):
    """Eight bits a channel, row by row from the top."""

    width: int
    height: int
    color_space: str  # DeviceGray, DeviceRGB or DeviceCMYK
    filter: str  # FlateDecode or DCTDecode
    data: bytes
    alpha: "Samples | None" = None


def _opened(raster: Raster) -> tuple["Image", int]:
    """With its orientation. Damaged metadata is passed over in silence, as viewers do."""
    from PIL import Image

    with warnings.catch_warnings(action="ignore"):
        image = Image.open(BytesIO(raster.content))
        orientation = image.getexif().get(_EXIF_ORIENTATION, 1)
    return image, orientation if orientation in _TURNS else 1


def upright(raster: Raster) -> "Image":
    """Not `exif_transpose`: it writes all metadata anew, and fails on a faulty entry."""
    from PIL.Image import Transpose

    image, orientation = _opened(raster)
    return image if orientation == 1 else image.transpose(Transpose[_TURNS[orientation]])


def rgba(raster: Raster) -> "Image":
    """Upright and in sRGB, however the file stores it."""
    from PIL import ImageCms

    image = upright(raster)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = image.point(lambda value: value / 257).convert("L")
    converted = image.convert("RGBA")
    if profile := image.info.get("icc_profile"):
        try:
            colors = image if image.mode in ("CMYK", "L") else converted.convert("RGB")
            managed = ImageCms.profileToProfile(
                colors, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
            )
        except ImageCms.PyCMSError:  # viewers ignore a damaged profile too
            return converted
        if managed:
            managed.putalpha(converted.getchannel("A"))
            return managed
    return converted


def deflated(image: "Image", alpha: Samples | None = None) -> Samples:
    space = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}[image.mode]
    return Samples(image.width, image.height, space, "FlateDecode", zlib.compress(image.tobytes()), alpha)


def rgb_samples(picture: Picture) -> Samples:
    raster = picture.raster
    stored, orientation = _opened(raster)
    as_shown = orientation == 1 and b"sRGB" in (stored.info.get("icc_profile") or b"sRGB")
    if stored.format == "JPEG" and stored.mode == "RGB" and as_shown:
        return Samples(raster.width, raster.height, "DeviceRGB", "DCTDecode", raster.content)
    image = rgba(raster)
    alpha = image.getchannel("A")
    return deflated(image.convert("RGB"), None if alpha.getextrema() == (255, 255) else deflated(alpha))
