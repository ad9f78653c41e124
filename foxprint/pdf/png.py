"""Pixels as a PNG file in sRGB."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from struct import pack

from PIL import Image, ImageChops

from foxprint.typeset.steps import Pixels

_LEVEL, _BAND = 3, 64
_SAMPLED_ROWS, _FLAT = 32, 0.2  # the share of its size that a flat picture's sample packs to


class Rows:
    """White RGB pixels as a PNG holds them: each row after a 0, which says that it has no filter."""

    def __init__(self, size: Pixels) -> None:
        self.size, self.stride = size, 1 + 3 * size[0]
        # PDFium counts a whole row from any pixel that it is to start at, so there is one to spare.
        self.data = bytearray(b"\0".ljust(self.stride, b"\xff")) * (size[1] + 1)

    def offset(self, x: int, y: int) -> int:
        return y * self.stride + 1 + 3 * x

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", self.size, memoryview(self.data)[1:], "raw", "RGB", self.stride)

    def png(self, dpi: int) -> bytes:
        """Type and flat colours pack smaller without filters, and five times as fast. Photos need them."""
        rows, step = memoryview(self.data)[: -self.stride], self.size[1] // _SAMPLED_ROWS + 1
        sample = b"".join([rows[at : at + self.stride] for at in range(0, len(rows), step * self.stride)])
        is_flat = len(zlib.compress(sample, 1)) <= _FLAT * len(sample)
        packer = zlib.compressobj(_LEVEL) if is_flat else zlib.compressobj(1, strategy=zlib.Z_RLE)
        file, per_metre = BytesIO(), round(dpi / 0.0254)
        file.write(b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", pack(">2I5B", *self.size, 8, 2, 0, 0, 0)))
        file.write(_chunk(b"sRGB", b"\0") + _chunk(b"pHYs", pack(">2IB", per_metre, per_metre, 1)))
        for band in [rows] if is_flat else self._less_those_above(rows):
            if packed := packer.compress(band):
                file.write(_chunk(b"IDAT", packed))
        file.write(_chunk(b"IDAT", packer.flush()) + _chunk(b"IEND", b""))
        return file.getvalue()

    def _less_those_above(self, rows: memoryview) -> Iterator[bytes]:
        """PNG's filter 2, in bands. Choosing one for each row saves little, and takes four times as long."""
        above = bytes(self.stride)
        for start in range(0, len(rows), _BAND * self.stride):
            band = bytes(rows[start : start + _BAND * self.stride])
            size = self.stride, len(band) // self.stride
            less = ImageChops.subtract_modulo(
                *(Image.frombytes("L", size, each) for each in (band, above + band))
            )
            less.paste(2, (0, 0, 1, size[1]))
            above = band[-self.stride :]
            yield less.tobytes()


def _chunk(kind: bytes, content: bytes) -> bytes:
    return pack(">I", len(content)) + kind + content + pack(">I", zlib.crc32(kind + content))
