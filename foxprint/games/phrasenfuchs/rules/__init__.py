"""The rules for the content of phrase cards."""

from foxprint.games.phrasenfuchs.rules import clues, counts, foxes, repeats, underlines, wording

RULES = (*counts.RULES, *underlines.RULES, *foxes.RULES, *repeats.RULES, *clues.RULES, *wording.RULES)
