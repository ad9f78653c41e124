"""A phrase as a row of words, with `ins` taken apart into `in` and `das`."""

import re
from typing import NamedTuple

from foxprint.language.de.declension import CONTRACTIONS
from foxprint.language.de.function_words import FUNCTION_WORDS

_WORD = re.compile(r"([^\w]*)(\w+(?:-\w+)*)")
_CLAUSE_MARK = re.compile("[,;:.!?–—]")


class Word(NamedTuple):
    typed: str
    lower: str
    start: int
    opens_clause: bool  # it comes first, or after a comma or the like

    @property
    def end(self) -> int:
        return self.start + len(self.typed)

    @property
    def is_capital(self) -> bool:
        return self.typed[0].isupper()

    @property
    def is_noun(self) -> bool:
        """As far as the capital tells: a phrase's first word has one anyway."""
        return self.is_capital and self.lower not in FUNCTION_WORDS


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    end = 0
    for gap, typed in _WORD.findall(text):
        start, lower = end + len(gap), typed.lower()
        end = start + len(typed)
        opens = not words or (gap != " " and _CLAUSE_MARK.search(gap) is not None)
        if lower in CONTRACTIONS and typed != "Hintern":
            preposition, article = CONTRACTIONS[lower]
            words += Word(typed, preposition, start, opens), Word(typed, article, start, False)
        else:
            words.append(Word(typed, lower, start, opens))
    return words
