"""The pictures within an SVG. Each is checked and embedded here, so resvg never gets a file's name."""

import warnings
from base64 import b64decode, b64encode
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from foxprint.typeset.graphics.files import Source, Unprintable, digest_of
from foxprint.typeset.graphics.photos import MOST_PIXELS, Photo
from foxprint.typeset.graphics.svg.tree import EMBED, OUTSIDE, by_id, target
from foxprint.typeset.graphics.svg.walking import drawn

_MOST_PICTURES = 1_000


def data_of(address: str) -> bytes:
    head, _, body = address.partition(",")
    try:
        data = unquote_to_bytes(body)
        return b64decode(data + b"==") if head.rstrip().endswith("base64") else data
    except ValueError:
        raise Unprintable("something that it embeds is damaged", "save it again") from None


class Pictures:
    """`read` gives a file of the deck, and `cleaned` an SVG as it may be drawn."""

    def __init__(self, read: Callable[[str], bytes], cleaned: Callable[[bytes], str]) -> None:
        self._read, self._cleaned = read, cleaned
        self._count = self._pixels = 0

    def embed(self, root: Element) -> None:
        ids, shown = by_id(root), {element for element, _ in drawn(root)}
        for element in root.iter():
            href = element.get("href", "").strip()
            if element.tag != "image" and target(element, ids) is not None:
                element.set("href", href)
                continue
            element.attrib.pop("href", None)
            if element.tag in ("image", "feImage") and element in shown and href[:1] not in ("#", ""):
                element.set("href", self._address(href))

    def _address(self, href: str) -> str:
        if not href.startswith("data:") and ":" in href:
            raise Unprintable(f"{OUTSIDE}, the picture `{href[:60]}`", EMBED)
        content = data_of(href) if href.startswith("data:") else self._read(unquote(href))
        self._count += 1
        if self._count > _MOST_PICTURES:
            raise Unprintable(f"it holds more than {_MOST_PICTURES:,} pictures")
        if content.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] in (b"<", b"\x1f"):
            kind, content = "svg+xml", self._cleaned(content).encode()
        else:
            kind, content = self._photo(content)
        return f"data:image/{kind};base64,{b64encode(content).decode()}"

    def _photo(self, content: bytes) -> tuple[str, bytes]:
        """resvg would leave out a damaged one, and neither turn one nor heed its profile."""
        try:
            content = _as_png(content) if content.startswith((b"GIF8", b"BM")) else content
            photo = Photo(Source(Path(), digest_of(content), content), content)
        except Unprintable as error:
            raise Unprintable(f"of a picture within it, {error}", "place that picture anew") from None
        size = photo.width, photo.height
        self._pixels += photo.width * photo.height
        if self._pixels > 2 * MOST_PIXELS:
            raise Unprintable(f"its pictures have more than {2 * MOST_PIXELS // 10**6} million pixels")
        if photo.jpeg(size) and photo.orientation == 1:
            return "jpeg", content
        kind = "jpeg" if photo.lossy and not photo.clear else "png"
        photo.pixels(size).save(file := BytesIO(), kind, quality=95, subsampling=0, compress_level=1)
        return kind, file.getvalue()


def _as_png(content: bytes) -> bytes:
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="error"),
            Image.open(BytesIO(content), formats=("GIF", "BMP")) as image,
        ):
            image.convert("RGBA").save(file := BytesIO(), "PNG", compress_level=1)
    except Exception:  # `Photo` says that it is damaged
        return content
    return file.getvalue()
