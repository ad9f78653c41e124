"""PNG, JPEG and WebP files as a viewer shows them: upright and in sRGB."""

import warnings
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from foxprint.typeset.graphics.files import Source, Unprintable
from foxprint.typeset.steps import FINE_DPI, Pixels, Raster

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 50_000_000
_MOST_IN_A_JPEG = 110_000_000  # it is decoded smaller. Phones save 50, 64 and 108 million.
PHOTO_DPI = 360  # a press's screen of 150 to 180 lines an inch shows no more
_FORMATS = ("PNG", "JPEG", "WEBP")
_EXIF_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)
_TURNS = dict(
    enumerate(
        "FLIP_LEFT_RIGHT ROTATE_180 FLIP_TOP_BOTTOM TRANSPOSE ROTATE_270 TRANSVERSE ROTATE_90".split(), 2
    )
)
_ALONE = Lock()  # all threads share the warnings' filters
_WORTH_REDUCING = 1.25


class _Facts(NamedTuple):
    size: Pixels  # upright
    orientation: int
    lossy: bool
    clear: bool
    is_plain_jpeg: bool


_KNOWN: dict[str, _Facts] = {}  # by digest, so that the preview tries a picture only once


class Photo(Raster):
    """Raises Unprintable for a damaged file. Its sides count pixels, after the turn that it asks for."""

    def __init__(self, source: Source, content: bytes) -> None:
        if source.digest not in _KNOWN:
            _KNOWN[source.digest] = _facts(content)
        (self.width, self.height), self.orientation, self.lossy, self.clear, self._is_plain_jpeg = _KNOWN[
            source.digest
        ]
        self._source, self.digest = source, source.digest
        self.dpi = PHOTO_DPI if self.lossy else FINE_DPI

    @property
    def path(self) -> Path:
        return self._source.path

    def size_at(self, width: float, height: float, dpi: float = 0) -> Pixels:
        share = max(width / self.width, height / self.height) * max(self.dpi, dpi) / 72
        share = share if share * _WORTH_REDUCING < 1 else 1
        return max(1, round(self.width * share)), max(1, round(self.height * share))

    def jpeg(self, size: Pixels) -> tuple[bytes, int] | None:
        is_whole = size == (self.width, self.height)
        return (self._source.read(), self.orientation) if self._is_plain_jpeg and is_whole else None

    def pixels(self, size: Pixels, *, inks: bool = False) -> "Image":
        from PIL.Image import Resampling, Transpose

        image = _opened(self._source.read())
        stored = size[::-1] if self.orientation in _SIDEWAYS else size
        drafted = image.draft(None, stored)  # a JPEG decodes several times faster at a half or a quarter
        profile, image = image.info.get("icc_profile"), _in_plain_mode(image, clear=self.clear)
        if image.size != stored:
            image = image.resize(stored, Resampling.BICUBIC, drafted and drafted[1], reducing_gap=3)
        if not (inks and image.mode == "CMYK"):  # separated by its maker already
            image = _in_srgb(image, profile)
        # Not `exif_transpose`: it writes all metadata anew, and fails on a faulty entry.
        return image.transpose(Transpose[_TURNS[self.orientation]]) if self.orientation > 1 else image


def _opened(content: bytes) -> "Image":
    """Damaged metadata is passed over in silence, as viewers do."""
    from PIL import Image

    with _ALONE, warnings.catch_warnings(action="ignore"):
        return Image.open(BytesIO(content), formats=_FORMATS)


def _facts(content: bytes) -> _Facts:
    from PIL.Image import DecompressionBombError

    if content[4:8] == b"ftyp":
        raise Unprintable("it is a HEIC or AVIF picture", "export it as a JPEG")
    most = _MOST_IN_A_JPEG if content.startswith(b"\xff\xd8") else MOST_PIXELS
    try:
        with warnings.catch_warnings(action="ignore"), _opened(content) as image:
            size = image.size
            if size[0] * size[1] > most:
                raise DecompressionBombError
            image.draft(None, (1, 1))
            image.load()
            orientation = image.getexif().get(_EXIF_ORIENTATION)
            is_jpeg = image.format in ("JPEG", "MPO")  # a phone adds a second picture, for depth or light
            return _Facts(
                size[::-1] if orientation in _SIDEWAYS else size,
                int(orientation) if orientation is not None and orientation in _TURNS else 1,
                is_jpeg or (image.format == "WEBP" and b"VP8L" not in content),
                image.has_transparency_data and _has_clear_pixels(image),
                is_jpeg and image.mode == "RGB" and _is_srgb(image.info.get("icc_profile")),
            )
    except DecompressionBombError:
        raise Unprintable(f"it has more than {most // 10**6} million pixels", "save it smaller") from None
    except Exception as error:  # a damaged picture fails in any way at all
        raise Unprintable("it is no whole PNG, JPEG, WebP or SVG file", "save it as a PNG or JPEG") from error


def _has_clear_pixels(image: "Image") -> bool:
    return _in_plain_mode(image, clear=True).getchannel("A").getextrema() != (255, 255)


def _is_srgb(profile: bytes | None) -> bool:
    return not profile or b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile


def _in_plain_mode(image: "Image", *, clear: bool) -> "Image":
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = image.point(lambda value: value / 257).convert("L")
    grey = image.mode in ("1", "L", "LA")
    mode = "RGBA" if clear else "L" if grey else "CMYK" if image.mode == "CMYK" else "RGB"
    if image.mode == "P" and image.has_transparency_data:
        image = image.convert("RGBA")
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile and not _is_srgb(profile):
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:  # viewers ignore a damaged profile too
            pass
    return image if image.mode == mode else image.convert(mode)
