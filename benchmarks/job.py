"""The jobs: made-up phrase cards, as a deck for foxprint and as JSON for the peers, and decks of photos."""

import json
import random
from pathlib import Path
from typing import Any

from PIL import Image

COLOURS = ["#b5482a", "#2a6f97", "#3d7a4a", "#7a4a94", "#9a6b12"]
TITLES = ["Begrüßung", "Im Café", "Unterwegs", "Bei der Ärztin", "Größe und Maß"]
STARTS = ["Könnten Sie die", "Wir möchten die", "Ich würde die", "Du darfst die"]
FIRST_PARTS = (
    "Haus Hof Wald Berg See Feld Glas Holz Stein Gold Markt Dorf Stadt Fluss Öl Nacht Früh Süß Groß Fuß"
)
SECOND_PARTS = "türen wege bänke körbe bücher pläne räder töpfe säcke hüte tore öfen äpfel kisten gärten"
NOUNS = [first + second for first in FIRST_PARTS.split() for second in SECOND_PARTS.split()]
LINKS = ["für die", "ohne die", "gegen die", "und die"]
ENDS = ["zeigen", "ansehen", "suchen", "tauschen", "prüfen", "zählen", "holen", "ölen"]
PHOTO_DECK = "format: 1\ngame: custom\ntitle: Photos\nlayout: front.yaml\n"
PHOTO_LAYOUT = """\
format: 1
elements:
  photo: {area: bleed, art: "{{ photo }}", fit: cover}
  name: {box: {left: 10, right: 10, bottom: 10, height: 9}, fill: white, text: "{{ name }}", size: 12}
"""


def made_up_cards(count: int) -> list[dict[str, Any]]:
    """A phrase is [before, underlined word, after]. No two share all three nouns, so lint passes."""
    rng, taken = random.Random(1), set()

    def phrase(word: str) -> list[str]:
        while len(nouns := frozenset([word, *(others := rng.sample(NOUNS, 2))])) < 3 or nouns in taken:
            pass
        taken.add(nouns)
        after = f" {rng.choice(LINKS)} {others[0]} {rng.choice(LINKS)} {others[1]} {rng.choice(ENDS)}"
        return [f"{rng.choice(STARTS)} ", word, after]

    return [
        {
            "title": f"{TITLES[index % 5]} {index + 1}",
            "colour": COLOURS[index % 5],
            "phrases": [phrase(word) for word in rng.sample(NOUNS, 3)],
        }
        for index in range(count)
    ]


def write_job(folder: Path, count: int) -> None:
    cards = made_up_cards(count)
    lines = ["category: other-words", "cards:"]
    for number, card in enumerate(cards, 1):
        lines += [f"  - id: ow-{number}", f"    theme: {card['title']}", "    phrases:"]
        lines += [f"      - {before}_{word}_{after}" for before, word, after in card["phrases"]]
    write_deck(folder / "deck", "\n".join([*lines, ""]))
    (folder / "cards.json").write_text(json.dumps(cards, ensure_ascii=False), "utf-8")


def write_deck(folder: Path, cards: str) -> None:
    (folder / "cards").mkdir(parents=True, exist_ok=True)
    (folder / "deck.yaml").write_text("format: 1\ngame: phrasenfuchs\ntitle: Benchmark\n", "utf-8")
    (folder / "cards/all.yaml").write_text(cards, "utf-8")


def write_photo_deck(folder: Path, count: int, size: tuple[int, int]) -> None:
    """Each card has a JPEG of its own over all of it, with as much detail as a camera's."""
    rng, room = random.Random(1), (size[0] + count, size[1] + count)

    def noise(grain: int) -> Image.Image:
        small = room[0] // grain, room[1] // grain
        return Image.frombytes("RGB", small, rng.randbytes(3 * small[0] * small[1])).resize(room)

    scene = Image.blend(Image.blend(noise(size[0] // 8), noise(12), 0.25), noise(2), 0.08)
    files = {"deck.yaml": PHOTO_DECK, "front.yaml": PHOTO_LAYOUT, "cards/all.yaml": "cards:\n"}
    for part in ("cards", "photos"):
        (folder / part).mkdir(parents=True)
    for n in range(count):
        scene.crop((n, n, n + size[0], n + size[1])).save(folder / f"photos/{n}.jpg", quality=88)
        files["cards/all.yaml"] += f"  - {{id: p{n}, fields: {{name: Photo {n}, photo: photos/{n}.jpg}}}}\n"
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
