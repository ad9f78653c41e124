"""Redraws the pictures of layouts.md and fonts.md from their own samples, and the example deck's."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from foxprint.checking.check import check
from foxprint.model.problem import ContentError
from foxprint.studio.showing.pictures import side_png
from foxprint.studio.showing.proofing import Proof, Side, proof

DOCS = Path(__file__).resolve().parent
SAMPLE = re.compile(r"```yaml\n([^`]*)```\n\n!\[[^\]]*\]\((pictures/layouts/\w+\.png)\)")
DECK = "format: 1\ngame: custom\ntitle: Samples\nsize: 70x36\nlayout: sample.yaml\nback: blank.yaml\n"
CARDS = """\
cards:
  - id: owl
    fields:
      name: Barn Owl
      cost: 3
      text: Draw **two** cards, and keep *one*.
      tags: [night, bird, hunter]
"""
TABLE = (238, 229, 210)


def sound_proof(folder: Path) -> Proof:
    found = proof(check(folder), Proof(folder.name, ()))
    if found.all_problems:
        raise ContentError(*found.all_problems)
    return found


def cut(side: Side) -> Image.Image:
    """At 150 dpi, with rounded corners."""
    image, bleed = Image.open(BytesIO(side_png(side, 300))), round(side.bleed / 72 * 300)
    card = image.crop((bleed, bleed, image.width - bleed, image.height - bleed))
    corners = Image.new("L", card.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *card.size), 30, fill=255)
    card.putalpha(corners)
    return card.reduce(2)


def on_table(cards: list[Image.Image], gap: int) -> Image.Image:
    step = cards[0].width + gap
    table = Image.new("RGB", (step * len(cards) + gap, cards[0].height + 2 * gap), TABLE)
    for index, card in enumerate(cards):
        table.paste(card, (gap + index * step, gap), card)
    return table


def sample_pictures() -> Iterator[tuple[str, Image.Image]]:
    pages = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("layouts.md", "fonts.md"))
    for layout, name in SAMPLE.findall(pages):
        whole = layout if layout.startswith("format") else f"format: 1\n{layout}"
        files = {"deck.yaml": DECK, "cards/a.yaml": CARDS, "sample.yaml": whole, "blank.yaml": "format: 1"}
        with TemporaryDirectory() as folder:
            Path(folder, "cards").mkdir()
            for file, text in files.items():
                Path(folder, file).write_text(text, encoding="utf-8")
            yield name, on_table([cut(sound_proof(Path(folder)).cards[0].sides[0])], 10)


def main() -> None:
    (DOCS / "pictures/layouts").mkdir(parents=True, exist_ok=True)
    for name, picture in sample_pictures():
        is_flat = Path(name).stem not in ("gradients", "shadows")
        kept = picture.quantize(128, dither=Image.Dither.NONE) if is_flat else picture
        kept.save(DOCS / name, optimize=True)
    sides = {each.card.id: each.sides for each in sound_proof(DOCS / "example").cards}
    shown = [sides["wave"][1], *(sides[name][0] for name in ("scallop", "crab", "oyster", "wave"))]
    on_table(list(map(cut, shown)), 24).save(DOCS / "pictures/example.jpg", quality=85)


if __name__ == "__main__":
    main()
