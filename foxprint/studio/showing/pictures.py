"""Pictures of sides and sheets: each is written as a PDF like any other, and then rendered."""

import time
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import lru_cache
from io import BytesIO
from threading import RLock

import pypdfium2

from foxprint.model.spilling import Content, whole
from foxprint.model.units import Size
from foxprint.pdf.document import Page, write_pdf
from foxprint.pdf.rendering import page_pixels
from foxprint.studio.showing.proofing import Side
from foxprint.typeset.drawing import moved

PRESS = RLock()  # neither the typesetter's fonts nor PDFium may be used by two threads at once
_KEPT_PICTURES = 400
_KEPT_LOOSE_SIDES = 1_000


class Pictures:
    """The sides that a page may ask for, by their keys."""

    def __init__(self) -> None:
        self._of_decks: dict[object, Mapping[str, Side]] = {}
        self._loose: OrderedDict[str, Side] = OrderedDict()
        self.used_at = 0.0
        # Raises a KeyError for a side that no card has.
        self.png = lru_cache(_KEPT_PICTURES)(self._png)

    def offer_deck(self, deck: object, sides: Iterable[Side]) -> None:
        self._of_decks[deck] = {side.key: side for side in sides}

    def offer(self, sides: Iterable[Side]) -> list[str]:
        """For cards that are in no file yet. Gives the keys."""
        keys = []
        for side in sides:
            self._loose[side.key] = side
            self._loose.move_to_end(side.key)
            keys.append(side.key)
        while len(self._loose) > max(_KEPT_LOOSE_SIDES, len(keys)):
            self._loose.popitem(last=False)
        return keys

    def _png(self, key: str, dpi: int) -> bytes:
        self.used_at = time.monotonic()
        holders = (self._loose, *self._of_decks.values())
        if not (side := next(filter(None, (sides.get(key) for sides in holders)), None)):
            raise KeyError(key)
        return side_png(side, dpi)


def side_png(side: Side, dpi: int) -> bytes:
    """With its bleed."""
    _, face, bleed = side
    size = Size(face.size.width + 2 * bleed, face.size.height + 2 * bleed)
    return page_png(Page(size, [moved(face.steps, bleed, bleed)]), dpi)


def page_png(page: Page, dpi: int) -> bytes:
    with PRESS:
        pdf = write_pdf([page], "")
    return first_page_png(pdf, dpi)


def first_page_png(pdf: Content, dpi: int) -> bytes:
    with PRESS, closing(pypdfium2.PdfDocument(whole(pdf))) as document:
        width, height = (round(side / 72 * dpi) for side in document[0].get_size())
        image = page_pixels(document[0], (width, height))
    image.save(png := BytesIO(), "PNG", compress_level=1)
    return png.getvalue()
