"""The job: made-up other-words cards, as a deck for foxprint and as JSON for the peers."""

import json
import random
from pathlib import Path
from typing import Any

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
