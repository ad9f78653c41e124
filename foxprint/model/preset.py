"""What a print shop or virtual table wants. Lengths are in points."""

from dataclasses import dataclass
from math import log
from typing import NamedTuple

from foxprint.model.problem import CallError
from foxprint.model.units import MM, Size, same_size, size_name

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
    on_request: bool = False  # never taken as a deck's nearest size
    second_hand: bool = False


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
    deck_sizes: tuple[int, ...] = ()  # known card counts, where the shop takes only whole decks

    def product(self, size: Size) -> Product:
        """The one nearest to this size, whichever way up it is."""
        return min(self.products or [Product(size)], key=lambda product: _distance(product.size, size))

    def card_size(self, own: Size, chosen: Size | None) -> Size:
        """The `chosen` size, or else the usual one nearest to the deck's `own`, and held as that is."""
        if chosen is None:
            usual = [product.size for product in self.products if not product.on_request]
            sizes = usual or [self.product(own).size]
            return min(sizes, key=lambda size: _distance(size, own)).held_like(own)
        if not same_size(made := self.product(chosen).size, chosen):
            offered = " or ".join(size_name(product.size) for product in self.products)
            raise CallError(
                f"{chosen} at {self.name}: foxprint's preset has no such size; "
                f"use --size {offered}, or leave --size out"
            )
        return made.held_like(chosen)

    def offers(self, size: Size) -> bool:
        """Whether it has this size, give or take the millimetre by which shops' sizes differ."""
        return same_size(self.product(size).size, size, slack=1.001 * MM)

    def page(self, card: Size) -> Size:
        """With the bleed, and the way up that the shop prints it."""
        width, height = self.product(card).size
        return Size(width + 2 * self.bleed, height + 2 * self.bleed)


def _distance(one: Size, other: Size) -> float:
    return sum(abs(log(a / b)) for a, b in zip(sorted(one), sorted(other), strict=True))


def pixels(size: Size, dpi: float) -> tuple[int, int]:
    return round(size.width * dpi / 72), round(size.height * dpi / 72)
