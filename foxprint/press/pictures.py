"""Pictures as a PDF holds them."""

import zlib
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from foxprint.typeset.steps import Picture, Raster

if TYPE_CHECKING:
    from PIL.Image import Image

_EXIF_ORIENTATION = 0x0112


class Samples(NamedTuple):
    """Eight bits a channel, row by row from the top."""

    width: int
    height: int
    color_space: str  # DeviceGray, DeviceRGB or DeviceCMYK
    filter: str  # FlateDecode or DCTDecode
    data: bytes
    alpha: "Samples | None" = None


def rgba(raster: Raster) -> "Image":
    """Upright and in sRGB, however the file stores it."""
    from PIL import Image, ImageCms, ImageOps

    image = ImageOps.exif_transpose(Image.open(BytesIO(raster.content)))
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
    from PIL import Image

    raster = picture.raster
    stored = Image.open(BytesIO(raster.content))
    as_shown = stored.getexif().get(_EXIF_ORIENTATION, 1) == 1 and b"sRGB" in stored.info.get(
        "icc_profile", b"sRGB"
    )
    if stored.format == "JPEG" and stored.mode == "RGB" and as_shown:
        return Samples(raster.width, raster.height, "DeviceRGB", "DCTDecode", raster.content)
    image = rgba(raster)
    alpha = image.getchannel("A")
    return deflated(image.convert("RGB"), None if alpha.getextrema() == (255, 255) else deflated(alpha))
