"""What a deck holds and lacks, and the paper that it takes."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from foxprint.checking.load import load_whole
from foxprint.model.problem import CallError, shown_path
from foxprint.model.translation import Translator
from foxprint.model.units import PAPERS, Size
from foxprint.outputs.home.imposition import Printing, grid


def deck_stats(folder: Path) -> dict[str, Any]:
    """Of the deck's own cards, which are the ones that it prints."""
    deck, game, _ = load_whole(folder)
    cards = sum(card.copies for card in deck.cards)
    return {
        "deck": deck.name,
        "folder": shown_path(deck.folder),
        "title": str(Translator(deck, deck.language).title),
        "game": deck.game,
        **({"extends": deck.base.name} if deck.base else {}),
        "size": str(deck.size),
        "cards": cards,
        **game.authoring().facts(deck),
        "sheets": _sheets(cards, deck.size),
    }


def _sheets(cards: int, size: Size) -> dict[str, dict[str, int]]:
    """By paper, as `build` lays them out by default."""
    found = {}
    for paper in PAPERS:
        with suppress(CallError):  # the card is larger than this paper
            layout = grid(size, Printing(paper))
            sheets, places = layout.sheets(cards), len(layout.slots)
            found[paper] = {"sheets": sheets, "cards_per_sheet": places, "free": sheets * places - cards}
    return found
