"""The rules for a phrase deck: its cards' content, and whether it can be played."""

from foxprint.games.phrasenfuchs import playability
from foxprint.games.phrasenfuchs.rules import clues, counts, foxes, repeats, underlines, wording

RULES = (
    *counts.RULES,
    *underlines.RULES,
    *foxes.RULES,
    *repeats.RULES,
    *clues.RULES,
    *wording.RULES,
    *playability.RULES,
)
