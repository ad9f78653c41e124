"""Small decks for the components' tests."""

from support import PAINTING, PHRASE_DECK, write_deck

TWISTERS = """\
category: tongue-twister
cards:
  - id: zb-01
    phrases: [Den Löffel abgeben, Nur Bahnhof verstehen, Da steppt der Bär]
"""


def phrase_deck(folder, settings=""):
    files = {"deck.yaml": PHRASE_DECK + settings, "cards/a.yaml": PAINTING, "cards/b.yaml": TWISTERS}
    return write_deck(folder / "probe", files)


def variant(folder, base, settings="", title="Probe"):
    return write_deck(
        folder / "probe", {"deck.yaml": f"format: 1\nextends: {base}\ntitle: {title}\n{settings}"}
    )


def custom_deck(folder, counts, settings="", title="Probe"):
    """`counts` is a number of cards, or one for each category. The cards are blank, so any size fits."""
    files = {
        "deck.yaml": f"format: 1\ngame: custom\ntitle: {title}\nlayout: a.yaml\nback: b.yaml\n{settings}",
        "a.yaml": "format: 1\nelements:\n  ground: {fill: cream}\n",
        "b.yaml": "format: 1\nelements:\n  ground: {fill: plum}\n",
    }
    for index, (name, count) in enumerate((counts if isinstance(counts, dict) else {"": counts}).items()):
        category = f"category: {name}\n" if name else ""
        files[f"cards/{index}.yaml"] = f"{category}cards:\n  - {{id: c{index}, count: {count}}}\n"
    return write_deck(folder / "probe", files)
