"""Pixels as a PNG file in sRGB."""

import zlib
from struct import pack

from PIL import Image, ImageChops

from foxprint.typeset.steps import Pixels

_LEVEL = 3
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
        packer = zlib.compressobj(_LEVEL)
        if len(zlib.compress(sample, 1)) > _FLAT * len(sample):
            packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
            rows = memoryview(self._less_those_above())
        per_metre = round(dpi / 0.0254)
        parts = {
            b"IHDR": pack(">2I5B", *self.size, 8, 2, 0, 0, 0),
            b"sRGB": b"\0",
            b"pHYs": pack(">2IB", per_metre, per_metre, 1),
            b"IDAT": packer.compress(rows) + packer.flush(),
            b"IEND": b"",
        }
        return b"".join([b"\x89PNG\r\n\x1a\n", *map(_chunk, parts, parts.values())])

    def _less_those_above(self) -> bytes:
        """PNG's filter 2. Choosing one for each row would save a tenth, and take four times as long."""
        size = self.stride, self.size[1]
        rows = Image.frombytes("L", size, self.data)
        less = ImageChops.subtract_modulo(rows, rows.crop((0, -1, size[0], size[1] - 1)))
        less.paste(2, (0, 0, 1, size[1]))
        return less.tobytes()


def _chunk(kind: bytes, content: bytes) -> bytes:
    return pack(">I", len(content)) + kind + content + pack(">I", zlib.crc32(kind + content))
