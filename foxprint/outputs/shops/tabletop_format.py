"""Tabletop Simulator: how cards lie in atlases, and the saved object that cuts them out again."""

import json
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from foxprint.model.preset import TabletopFiles
from foxprint.model.units import Size
from foxprint.pdf.rendering import Rendering

_SHARPEST = 300 / 72  # pixels a point
_LEAST_ACROSS = 2  # the game's own dialog takes no grid below 2 × 2
_UNITS_PER_POINT, _GAP = 0.0125, 0.6  # on the table, where a poker card is about 2.2 wide
_PILES_IN_ROW = 6
_NO_TAGS = str.maketrans("[]", "()")  # the game would take [b] in a name for markup


class Atlas(NamedTuple):
    """One picture with many cards in a grid, and the picture of their backs."""

    fronts: Rendering
    backs: Rendering  # one card that all share, or a grid like the fronts'


class Hosted(NamedTuple):
    atlas: Atlas
    fronts_url: str
    backs_url: str


class PiledCard(NamedTuple):
    name: str
    id: str
    atlas: int  # from 1
    slot: int


class Pile(NamedTuple):
    name: str
    size: Size
    cards: list[PiledCard]  # each copy, from the top


def atlas(fronts: Sequence[int], backs: Sequence[int], card: Size, limits: TabletopFiles) -> Atlas:
    """For these pages, in the grid that gives each card the most pixels."""

    def scale(grid: tuple[int, int]) -> float:
        return min(_SHARPEST, limits.longest_side / max(grid[0] * card.width, grid[1] * card.height))

    def rendering(pages: Sequence[int], grid: tuple[int, int]) -> Rendering:
        width, height = (int(side * scale(grid) + 1e-6) for side in card)
        return Rendering(tuple(pages), (width, height), round(72 * scale(grid)), *grid)

    widths = range(_LEAST_ACROSS, limits.columns + 1)
    grids = [(columns, max(ceil(len(fronts) / columns), _LEAST_ACROSS)) for columns in widths]
    fitting = (grid for grid in grids if grid[1] <= limits.rows)
    best = max(fitting, key=lambda grid: (scale(grid), -grid[0] * grid[1]))
    shared = len(set(backs)) == 1
    return Atlas(rendering(fronts, best), rendering(backs[:1], (1, 1)) if shared else rendering(backs, best))


def saved_object(title: str, piles: Sequence[Pile], atlases: Sequence[Hosted], usual: Size) -> bytes:
    """A card of the `usual` size gets the game's own."""
    entries = {
        number: {
            "FaceURL": fronts_url,
            "BackURL": backs_url,
            "NumWidth": fronts.columns,
            "NumHeight": fronts.rows,
            "BackIsHidden": True,  # which frees the last slot for a card
            "UniqueBack": len(backs.pages) > 1,
        }
        for number, ((fronts, backs), fronts_url, backs_url) in enumerate(atlases, 1)
    }
    room = Size(max(pile.size.width for pile in piles), max(pile.size.height for pile in piles))
    # The game gives every card the same height, whatever its picture's.
    places = [
        _face_down(index, len(piles), room, round(pile.size.height / usual.height, 3))
        for index, pile in enumerate(piles)
    ]
    states = [_pile(pile, entries, place) for pile, place in zip(piles, places, strict=True)]
    return (json.dumps({"SaveName": title, "ObjectStates": states}, indent=1) + "\n").encode()


def _face_down(index: int, count: int, card: Size, scale: float) -> dict[str, float]:
    row, column = divmod(index, _PILES_IN_ROW)
    across, down = (side * _UNITS_PER_POINT + _GAP for side in card)
    x = (column - (min(count, _PILES_IN_ROW) - 1) / 2) * across
    place = {"posX": round(x, 2), "posY": 1, "posZ": round(-row * down, 2)}
    return place | {"rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": scale, "scaleY": 1, "scaleZ": scale}


def _pile(pile: Pile, entries: Mapping[int, Any], transform: dict[str, float]) -> dict[str, Any]:
    cards = [
        {
            "Name": "Card",
            "Nickname": name.translate(_NO_TAGS),
            "GMNotes": card_id,
            "Transform": transform,
            "Hands": True,
            "HideWhenFaceDown": True,
            "CardID": 100 * number + slot,
            "CustomDeck": {number: entries[number]},
        }
        for name, card_id, number, slot in pile.cards
    ]
    if len(cards) == 1:  # the game has no deck of one card
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": pile.name.translate(_NO_TAGS),
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {card.atlas: entries[card.atlas] for card in pile.cards},
        "ContainedObjects": cards,
    }
