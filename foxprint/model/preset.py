"""What a print shop or virtual table wants. Lengths are in points."""

from dataclasses import dataclass
from math import log
from typing import NamedTuple

from foxprint.model.problem import CallError
from foxprint.model.units import CARD_SIZES, MM, Size

X4, X1A = "PDF/X-4", "PDF/X-1a:2003"
PDF_VERSIONS = {X4: "1.6", X1A: "1.4"}


class PdfFiles(NamedTuple):
    standard: str
    pages: str  # two-files, back-first or front-first
    ink_limit: float  # 3 is 300 %
    profile: bytes
    condition: str


class ImageFiles(NamedTuple):
    dpi: int


class TabletopFiles(NamedTuple):
    columns: int
    rows: int
    longest_side: int  # pixels


class Product(NamedTuple):
    size: Size
    name: str = ""


@dataclass(frozen=True)
class Preset:
    key: str  # its output's folder
    name: str
    files: PdfFiles | ImageFiles | TabletopFiles
    products: tuple[Product, ...] = ()  # none where any size will do
    bleed: float = 0
    safe: float | None = None
    smallest_type: float = 0
    smallest_reversed_type: float = 0
    thinnest_line: float = 0
    source: str = ""
    second_hand: bool = False

    def product(self, size: Size) -> Product:
        """The one nearest to this size, whichever way up it is."""
        return min(self.products or [Product(size)], key=lambda product: _distance(product.size, size))

    def card_size(self, wanted: Size, *, exactly: bool) -> Size:
        """The nearest that the shop makes, held as `wanted` is: upright or on its side."""
        made = self.product(wanted).size
        if exactly and not same_size(made, wanted):
            offered = " or ".join(size_name(product.size) for product in self.products)
            raise CallError(
                f"{self.name} makes no cards of {wanted}: use --size {offered}, or leave --size out"
            )
        is_sideways = (made.width - made.height) * (wanted.width - wanted.height) < 0
        return Size(made.height, made.width) if is_sideways else made

    def page(self, card: Size) -> Size:
        """With the bleed, and the way up that the shop prints it."""
        width, height = self.product(card).size
        return Size(width + 2 * self.bleed, height + 2 * self.bleed)


def _distance(one: Size, other: Size) -> float:
    return sum(abs(log(a / b)) for a, b in zip(sorted(one), sorted(other), strict=True))


def same_size(one: Size, other: Size) -> bool:
    return _distance(one, other) < 1e-4


def size_name(size: Size) -> str:
    """As --size takes it."""
    named = (name for name, known in CARD_SIZES.items() if same_size(known, size))
    return next(named, f"{round(size.width / MM, 2):g}x{round(size.height / MM, 2):g}")


def pixels(size: Size, dpi: float) -> tuple[int, int]:
    return round(size.width * dpi / 72), round(size.height * dpi / 72)
