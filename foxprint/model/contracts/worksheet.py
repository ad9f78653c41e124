"""A worksheet's exercises, before they meet a page."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple


class Gap(NamedTuple):
    around: tuple[str, ...]  # the text before, between and after the blanks
    words: tuple[str, ...]  # one word, as often as the phrase has it
    hint: str

    @property
    def whole(self) -> str:
        return "".join(text + word for text, word in zip_longest(self.around, self.words, fillvalue=""))


class Pair(NamedTuple):
    left: str
    right: tuple[int, ...]  # the places of the answers that fit
    whole: str  # the phrase


class Worksheet(NamedTuple):
    gaps: Sequence[Gap]
    bank: Sequence[str]  # their words, in another order
    pairs: Sequence[Pair]
    answers: Sequence[str]
    by_halves: bool  # the pairs are beginnings and ends, not phrases and meanings
