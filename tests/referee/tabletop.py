"""Small decks and records for the referee's tests."""

import json
from itertools import product

from support import PHRASE_DECK, foxprint, write_deck

VARIANT = "format: 1\nextends: forest\ntitle: Variant\n"
ALL_CARDS = [f"{suit}{rank}" for suit, rank in product("BKM", range(1, 12))]


def forest(folder, text="", **rules):
    """A variant of the forest deck. A `scoring` table is a mapping from tricks to points."""
    if "scoring" in rules:
        rows = (
            f"\n    - {{tricks: {tricks}, points: {points}}}" for tricks, points in rules["scoring"].items()
        )
        rules["scoring"] = "".join(rows)
    return write_deck(folder, {"deck.yaml": VARIANT + _rules(rules) + text})


def phrases(folder, piles, text="", **rules):
    """A phrase deck with so many cards in each category; their texts don't matter to the referee."""
    files = {"deck.yaml": PHRASE_DECK + _rules(rules) + text}
    for category, count in piles.items():
        more = {"stolen-word": ", fox: Fuchs", "language-school": ", english: Fox"}.get(category, "")
        theme = "theme: Probe, " if category == "other-words" else ""
        three = ", ".join([f"{{text: Probe{more}}}"] * 3)
        cards = "".join(f"  - {{id: {category}-{n}, {theme}phrases: [{three}]}}\n" for n in range(count))
        files[f"cards/{category}.yaml"] = f"category: {category}\ncards:\n{cards}"
    return write_deck(folder, files)


def _rules(rules):
    return "rules:\n" + "".join(f"  {key}: {value}\n" for key, value in rules.items()) if rules else ""


def replay(*records, deck=None):
    """One result for each record. The exit status must say whether all were legal."""
    lines = "".join(f"{record if isinstance(record, str) else json.dumps(record)}\n" for record in records)
    result = foxprint(
        "referee", "replay", "-", "--format", "json", *(["--deck", deck] if deck else []), input=lines
    )
    results = [json.loads(line) for line in result.out.splitlines()]
    assert len(results) == len(records), result.text
    assert result.code == any("error" in each for each in results)
    return results


def forest_round(hands, decree, moves, leader=0, top=""):
    """Hands are cards between spaces; a move is like `0:B3`, `0:B3:swap:K2` or `0:B5:discard:K2`."""
    held = [hand.split() for hand in hands]
    used = {*held[0], *held[1], decree, *top.split()}
    pile = [*top.split(), *(card for card in ALL_CARDS if card not in used)]
    played = []
    for move in moves.split():
        player, card, *extra = move.split(":")
        played.append({"player": int(player), "card": card, **dict([extra] if extra else [])})
    return {
        "game": "forest",
        "hands": held,
        "decree": decree,
        "pile": pile,
        "leader": leader,
        "moves": played,
    }
