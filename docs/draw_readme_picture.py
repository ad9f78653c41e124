"""Redraws the README's pictures from a real build: `make pictures`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

DOCS = Path(__file__).resolve().parent
TABLE = (238, 229, 210)
SUPERSAMPLING = 2
# A deck, the card's id, and whether it lies face down.
ROWS = [
    [("phrasefox", card, False) for card in ("sw-07", "tw-02", "ow-15", "ls-03", "pa-04", "zb-04")],
    [("phrasenfuchs", "sw-07", True)]
    + [("phrasenfuchs", card, False) for card in ("sw-07", "ls-23")]
    + [("forest", "K3", False), ("forest", "M9", False), ("forest", "M9", True)],
]
PAGES = [
    ("phrasefox/rules-en.pdf", 0),
    ("phrasefox/components.pdf", 0),
    ("phrasenfuchs/components.pdf", 1),
    ("forest/rules-en.pdf", 0),
    ("forest/components.pdf", 1),
]


def build(out: Path, *arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "foxprint", "build", "--out", out, *arguments], check=True)


def page(path: Path, index: int, pixels_per_mm: float) -> Image.Image:
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[index].render(scale=pixels_per_mm * 25.4 / 72).to_pil().convert("RGBA")


def card(out: Path, deck: str, card_id: str, face_down: bool) -> Image.Image:
    """Cut from its sheet, with rounded corners."""
    build(out, deck, "--only", card_id, "--marks", "none")
    scale = 4.2 * SUPERSAMPLING
    left, top = 9.75 + 2 * 63.5 * face_down, 15.15
    sheet = page(out / deck / "cards-partial.pdf", face_down, scale)
    image = sheet.crop(tuple(round(mm * scale) for mm in (left + 0.2, top + 0.2, left + 63.3, top + 88.7)))
    corners = Image.new("L", image.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *image.size), 3 * scale, fill=255)
    image.putalpha(corners)
    return image


def lay(table: Image.Image, items: list[Image.Image], y: int, tilt: float) -> None:
    step = table.width / (len(items) + 0.2)
    for index, item in enumerate(items):
        padded = Image.new("RGBA", (item.width + 80, item.height + 80))
        padded.paste(item, (40, 40))
        turned = padded.rotate(tilt * (1, -0.7, 0.4)[index % 3], Image.Resampling.BICUBIC, expand=True)
        x, top = round(step * (index + 0.6) - turned.width / 2), y - turned.height // 2
        shadow = turned.getchannel("A").point(lambda alpha: alpha * 0.35).filter(ImageFilter.GaussianBlur(9))
        table.paste((60, 40, 20), (x + 3, top + 8), shadow)
        table.paste(turned, (x, top), turned)


def save(table: Image.Image, name: str) -> None:
    table.reduce(SUPERSAMPLING).save(DOCS / "pictures" / name, quality=88, subsampling=0)


def main() -> None:
    (DOCS / "pictures").mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        out = Path(folder)
        table = Image.new("RGB", (3560, 1700), TABLE)
        for row, y in zip(ROWS, (445, 1255), strict=True):
            lay(table, [card(out, *each) for each in row], y, 1.6)
        save(table, "cards.jpg")
        build(out, "phrasefox", "phrasenfuchs", "forest")
        table = Image.new("RGB", (3560, 1060), TABLE)
        lay(table, [page(out / name, index, 3.05) for name, index in PAGES], 530, 1)
        save(table, "box.jpg")


if __name__ == "__main__":
    main()
