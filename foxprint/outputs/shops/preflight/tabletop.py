"""Checks a saved object for Tabletop Simulator against the atlases beside it."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from PIL import Image

from foxprint.model.preset import TabletopFiles
from foxprint.model.spilling import Content, opened
from foxprint.model.wording import counted
from foxprint.outputs.shops.preflight.faults import Fault


def saved_object_faults(
    content: bytes, atlases: Mapping[str, Content], limits: TabletopFiles, cards: int
) -> list[Fault]:
    """`atlases` holds whole PNG files by their addresses."""
    try:
        piles = json.loads(content)["ObjectStates"]
        faults = [fault for pile in piles for fault in _pile_faults(pile, atlases, limits)]
        found = sum(len(pile.get("ContainedObjects", [pile])) for pile in piles)
    except (ValueError, LookupError, TypeError, AttributeError):
        return [Fault("readable", "it is no whole saved object")]
    if found != cards:
        faults.append(Fault("piles", f"it holds {counted(found, 'card')} instead of {cards}"))
    return faults


def _pile_faults(pile: Any, atlases: Mapping[str, Content], limits: TabletopFiles) -> Iterator[Fault]:
    ids = [card["CardID"] for card in pile.get("ContainedObjects", [pile])]
    if pile["Name"] == "DeckCustom" and (len(ids) < 2 or pile["DeckIDs"] != ids):
        yield Fault("piles", "a pile's DeckIDs aren't those of two or more cards in it")
    for card_id in dict.fromkeys(ids):
        number, slot = divmod(card_id, 100)
        entry = pile["CustomDeck"].get(str(number))
        if not entry or slot >= entry["NumWidth"] * entry["NumHeight"] - (not entry["BackIsHidden"]):
            yield Fault("piles", f"the card {card_id} has no slot in an atlas")
    for entry in pile["CustomDeck"].values():
        grid = entry["NumWidth"], entry["NumHeight"]
        if grid[0] > limits.columns or grid[1] > limits.rows:
            yield Fault("size", f"an atlas has more than {limits.columns} × {limits.rows} cards")
        yield from _atlas_faults(entry["FaceURL"], grid, atlases, limits)
        yield from _atlas_faults(entry["BackURL"], grid if entry["UniqueBack"] else (1, 1), atlases, limits)


def _atlas_faults(
    url: str, grid: tuple[int, int], atlases: Mapping[str, Content], limits: TabletopFiles
) -> Iterator[Fault]:
    if url not in atlases:
        yield Fault("piles", f"it names {url}, which isn't among the atlases")
        return
    with opened(atlases[url]) as file:
        width, height = Image.open(file).size
    if max(width, height) > limits.longest_side:
        yield Fault("size", f"{url} has a side of more than {limits.longest_side} pixels")
    if width % grid[0] or height % grid[1]:
        yield Fault("size", f"{url} can't be cut into {grid[0]} × {grid[1]} equal cards")
