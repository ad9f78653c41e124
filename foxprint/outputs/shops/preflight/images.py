"""Checks finished PNG files."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image

from foxprint.outputs.shops.preflight.faults import Fault


def image_faults(content: bytes, size: tuple[int, int], dpi: int | None = None) -> Iterator[Fault]:
    try:
        image = Image.open(BytesIO(content), formats=("PNG",))
        image.verify()  # every checksum, up to the end
    except (OSError, SyntaxError, IndexError):
        yield Fault("readable", "it is no whole PNG")
        return
    if image.size != size:
        yield Fault("size", "it has {} × {} pixels instead of {} × {}".format(*image.size, *size))
    if dpi and [round(each) for each in image.info.get("dpi", ())] != [dpi, dpi]:
        yield Fault("resolution", f"it doesn't record {dpi} dpi")
    if image.mode != "RGB" or "transparency" in image.info:
        yield Fault("color-space", "it isn't opaque RGB")
