"""What the layouts see of a forest card."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import Any

from foxprint.games.forest.cards import ABILITIES_CARD, SCORING_CARD, ability, ranks, suits
from foxprint.games.forest.printing.looks import Look, suit_looks
from foxprint.games.forest.setup import setup_of
from foxprint.model.contracts.game import Printable
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document
from foxprint.model.text import Text, plain_text
from foxprint.model.translation import Translator

# How many pips stand in each side column, and the heights (0 to 1) of those in the middle.
_PIPS: dict[int, tuple[int, tuple[float, ...]]] = {
    1: (0, (0.5,)),
    2: (0, (0.12, 0.88)),
    3: (0, (0, 0.5, 1)),
    4: (2, ()),
    5: (2, (0.5,)),
    6: (3, ()),
    7: (3, (0.25,)),
    8: (3, (0.25, 0.75)),
    9: (4, (0.5,)),
    10: (4, (1 / 6, 5 / 6)),
    11: (4, (1 / 6, 0.5, 5 / 6)),
}


def printables(deck: Deck, cards: Sequence[Card], translate: Translator) -> list[Printable]:
    settings = deck.settings
    common = {
        "deck": {"title": translate.title},
        "labels": translate.labels(),
    }
    found, looks = [], suit_looks(settings)
    for card in cards:
        if card.id == ABILITIES_CARD:
            front, fields = "abilities_layout", {"abilities": abilities(settings, translate)}
        elif card.id == SCORING_CARD:
            front, fields = "scoring_layout", scoring(deck, translate)
        else:
            front, fields = "layout", _played(card, looks, translate)
        layouts = (_stated(settings, key, "") for key in (front, "back"))
        found.append(Printable(card, next(layouts), next(layouts), {"id": card.id, **fields}, common))
    return found


def card_name(printable: Printable) -> str:
    card, fields = printable.card, printable.fields
    if card.id in (ABILITIES_CARD, SCORING_CARD):
        return str(printable.common["labels"]["abilities" if card.id == ABILITIES_CARD else "scoring"])
    return f"{fields['suit']} {fields['rank']}" + (f": {fields['name']}" if fields["name"] else "")


def category_titles(deck: Deck, translate: Translator) -> dict[str, Text]:
    return {suit.data["id"]: translate(suit.get("name"), suit.data["id"]) for suit in suits(deck.settings)}


def abilities(settings: Document, translate: Translator) -> list[dict[str, Any]]:
    return [_rank_values(rank, translate) for rank in ranks(settings) if rank.value("text")]


def scoring(deck: Deck, translate: Translator) -> dict[str, Any]:
    setup, settings = setup_of(deck), deck.settings
    pairs = zip(setup.scoring, settings.entries("rules", "scoring"), strict=True)
    rows = []
    for (counts, points), row in sorted(pairs, key=lambda pair: pair[0].tricks.start):
        tricks = f"{counts.start}–{counts.stop - 1}" if len(counts) > 1 else str(counts.start)
        name = translate(row.get("name"))
        rows.append({"tricks": plain_text(tricks, row.location), "points": points, "name": name})
    treasures = [_rank_values(rank, translate) for rank in ranks(settings) if ability(rank) == "treasure"]
    bonuses = [{"rank": treasure["rank"], "name": treasure["name"]} for treasure in treasures]
    return {"rows": rows, "target": setup.target, "hand": setup.hand, "treasures": bonuses}


def _played(card: Card, looks: dict[str, Look], translate: Translator) -> dict[str, Any]:
    suit, rank = card.fields["suit"], card.fields["rank"]
    pictured = rank.value("text") or rank.value("art") or rank.value("name")
    art = _stated(rank, "art", f"art/forest/{ability(rank) or 'glade'}.svg") if pictured else ""
    look = {**looks[suit.data["id"]], "art": art, "pips": [] if pictured else _pips(rank.data["rank"])}
    return {
        **_rank_values(rank, translate),
        "suit": translate(suit.get("name"), suit.data["id"]),
        "look": look,
    }


def _rank_values(rank: Document, translate: Translator) -> dict[str, Any]:
    number = plain_text(str(rank.data["rank"]), rank.at("rank"))
    return {"rank": number, "name": translate(rank.get("name")), "text": translate(rank.get("text"))}


def _stated(part: Document, key: str, default: str) -> Text:
    return plain_text(part.value(key, default=default), part.at(key))


def _pips(count: int) -> list[dict[str, float]]:
    """Centres and sizes in per cent of the pip field."""
    if count in _PIPS:
        rows, middle = _PIPS[count]
        spots = [(x, row / (rows - 1)) for row in range(rows) for x in (0.0, 1.0)] + [
            (0.5, y) for y in middle
        ]
        size = 46.0 if count <= 3 else 38.0 if count <= 6 else 34.0
    else:
        columns = max(2, ceil(sqrt(count * 0.6)))
        rows = max(2, ceil(count / columns))
        spots = [(i % columns / (columns - 1), i // columns / (rows - 1)) for i in range(count)]
        size = 90 / columns
    return [{"x": size / 2 + x * (100 - size), "y": y * 100, "size": size} for x, y in spots]
