"""Steps as the inks that a press would lay. PDFium draws RGB, so it draws twice: three inks, then black."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import closing
from hashlib import blake2b

from PIL import Image

from foxprint.model.color import WHITE, Color
from foxprint.model.units import Size
from foxprint.pdf.document import Page, write_pdf
from foxprint.pdf.painter import Inks
from foxprint.pdf.pictures import Samples, plain
from foxprint.pdf.rendering import Viewer, page_pixels
from foxprint.typeset.drawing import rectangle
from foxprint.typeset.steps import Box, ColorInks, Group, Pixels, Raster, Separated, Shape, Step

PictureInks = Callable[[Raster, Pixels], Separated]
View = tuple[Sequence[Step], Box, Pixels]
_KEPT_PIXELS = 16_000_000


class Inked(Raster):
    """Pixels that are separated already."""

    def __init__(self, image: Image.Image, *, lossy: bool) -> None:
        self.image, self.lossy = image, lossy
        self.digest = blake2b(image.tobytes(), digest_size=12).hexdigest()

    def size_at(self, width: float, height: float, dpi: float = 0) -> Pixels:
        return self.image.size

    def pixels(self, size: Pixels, *, inks: bool = False) -> Image.Image:
        return self.image if inks else self.image.convert("RGB")


class Plates:
    def __init__(self, color: ColorInks, picture: PictureInks) -> None:
        self._color, self._picture = color, picture
        self._recent: OrderedDict[tuple[Raster, Pixels], Separated] = OrderedDict()

    def drawn(self, views: Sequence[View]) -> list[Image.Image]:
        """What each view's steps show within its box."""
        pages = [_page(*view) for view in views]
        colored, black = (self._plate(pages, views, channels) for channels in ((0, 1, 2), (3,)))
        return [
            Image.merge("CMYK", [*three.split(), one.getchannel(0)])
            for three, one in zip(colored, black, strict=True)
        ]

    def _plate(
        self, pages: list[Page], views: Sequence[View], channels: tuple[int, ...]
    ) -> list[Image.Image]:
        """An ink's amount stands for a light's, which blends by the same arithmetic."""

        def color(color: Color) -> tuple[float, ...]:
            return tuple(self._color(color)[channel] for channel in channels)

        def samples(raster: Raster, size: Pixels) -> Samples:
            inks, alpha = self._separated(raster, size)
            image = Image.merge("RGB" if len(channels) > 1 else "L", list(map(inks.getchannel, channels)))
            return plain(image)._replace(alpha=plain(alpha) if alpha else None)

        with closing(Viewer(write_pdf(pages, "", inks=Inks(samples, color)))) as viewer:
            images = []
            for number, (_, _, size) in enumerate(views):
                with viewer.page(number) as page:
                    images.append(page_pixels(page, size))
            return images

    def _separated(self, raster: Raster, size: Pixels) -> Separated:
        """A frame or an icon recurs on card after card."""
        key = raster, size
        self._recent[key] = separated = self._recent.pop(key, None) or self._picture(raster, size)
        while len(self._recent) > 1 and sum(w * h for _, (w, h) in self._recent) > _KEPT_PIXELS:
            self._recent.popitem(last=False)
        return separated


def _page(steps: Sequence[Step], box: Box, size: Pixels) -> Page:
    paper = Shape(rectangle(box.inset(-9)), WHITE)
    return Page(Size(box.width, box.height), [Group((paper, *steps), (1, 0, 0, 1, -box.x, -box.y))])
