"""The rules for a phrase deck: its cards' content, and whether it can be played."""

from foxprint.games.phrasenfuchs.lint import (
    clues,
    counts,
    foxes,
    known_idioms,
    languages,
    playability,
    repeats,
    underlines,
    wording,
)

RULES = (
    *languages.RULES,
    *counts.RULES,
    *underlines.RULES,
    *foxes.RULES,
    *repeats.RULES,
    *clues.RULES,
    *wording.RULES,
    *known_idioms.RULES,
    *playability.RULES,
)
