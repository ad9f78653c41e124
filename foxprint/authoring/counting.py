"""What a deck holds and lacks, and the paper that it takes."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from foxprint.checking.load import load_whole
from foxprint.model.problem import CallError, shown_path
from foxprint.model.translation import Translator
from foxprint.model.units import Size, paper_named
from foxprint.outputs.home.imposition import Printing, grid

_PAPERS = ("a4", "letter", "a3")


def deck_stats(folder: Path) -> dict[str, Any]:
    """Of the deck's own cards, which are the ones that it prints."""
    deck, game, _ = load_whole(folder)
    sizes: Counter[Size] = Counter()
    for card in deck.cards:
        sizes[card.size or deck.size] += card.copies
    return {
        "deck": deck.name,
        "folder": shown_path(deck.folder),
        "title": str(Translator(deck, deck.language).title),
        "game": deck.game,
        **({"extends": deck.base.name} if deck.base else {}),
        "size": str(deck.size),
        "cards": sizes.total(),
        **game.authoring().facts(deck),
        **(
            {"sizes": {str(size): count for size, count in sizes.items()}}
            if sizes.keys() - {deck.size}
            else {}
        ),
        "sheets": _sheets(sizes, deck.size),
    }


def _sheets(counts: Counter[Size], usual: Size) -> dict[str, dict[str, int]]:
    """By paper, as `build` lays them out by default. The places are those for the deck's usual size."""
    found = {}
    for paper in _PAPERS:
        with suppress(CallError):  # a card is larger than this paper
            grids = {size: grid(size, Printing(paper_named(paper))) for size in (usual, *counts)}
            sheets = {size: each.sheets(counts[size]) for size, each in grids.items()}
            places, total = len(grids[usual].slots), sum(sheets.values())
            found[paper] = {
                "sheets": total,
                "cards_per_sheet": places,
                "free": sheets[usual] * places - counts[usual],
            }
            if total > sheets[usual]:
                found[paper]["for_other_sizes"] = total - sheets[usual]
    return found
