"""The preposition, determiner and adjectives before a noun, and the forms that they allow together."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from foxprint.language.de.declension import (
    ALL_FORMS,
    CASES,
    DETERMINER_STEMS,
    DETERMINERS,
    PLURAL,
    PREPOSITIONS,
    Forms,
    adjective_ending,
    split_ending,
)
from foxprint.language.de.function_words import ADVERBS, FUNCTION_WORDS, NUMBERS
from foxprint.language.de.nouns import listed_forms
from foxprint.language.de.words import Word

_UNCHANGING = NUMBERS | {"lauter", "ganz", "sehr", "viel", "wenig", "lila", "rosa"}


class Lead(NamedTuple):
    """What leads up to a noun, as in `auf die lange` Bank."""

    start: int  # the index of its first word; the noun's own if it is bare
    preposition: str = ""
    determiner: str = ""
    modifiers: tuple[str, ...] = ()  # adjectives, and words like `zwei` and `lauter`

    @property
    def stem(self) -> str:
        return DETERMINER_STEMS.get(self.determiner, "")

    @property
    def forms(self) -> Forms:
        endings = tuple(split_ending(word)[1] for word in self.modifiers if is_declined(word))
        return _agreeing(self.preposition, self.determiner, endings, not NUMBERS.isdisjoint(self.modifiers))


def is_declined(modifier: str) -> bool:
    return modifier not in _UNCHANGING


def lead_of(words: Sequence[Word], noun: int) -> Lead:
    def before(index: int) -> str:
        return "" if words[index].opens_clause else words[index - 1].lower

    start = noun
    while before(start) and _may_modify(words[start - 1]):
        start -= 1
    if before(start) not in DETERMINER_STEMS and before(start) not in PREPOSITIONS:
        # With nothing before it, a word in -en may as well be a verb: Da fliegen Fetzen.
        while start < noun and words[start].lower.endswith("en") and not _is_surely_adjective(words, start):
            start += 1
    modifiers = tuple(word.lower for word in words[start:noun])
    determiner = before(start) if before(start) in DETERMINER_STEMS else ""
    start -= bool(determiner)
    preposition = before(start) if before(start) in PREPOSITIONS else ""
    if preposition == "für" and before(start - 1) == "was":
        preposition = ""
    return Lead(start - bool(preposition), preposition, determiner, modifiers)


def _may_modify(word: Word) -> bool:
    if word.lower in _UNCHANGING:
        return True
    if word.lower in FUNCTION_WORDS or word.lower in ADVERBS or not split_ending(word.lower)[1]:
        return False
    return not word.is_capital or (word.start == 0 and not listed_forms(word.lower))


def _is_surely_adjective(words: Sequence[Word], index: int) -> bool:
    return words[index].lower in NUMBERS or words[index].lower.endswith(("lichen", "ischen"))


@cache
def _agreeing(preposition: str, determiner: str, endings: tuple[str, ...], counted: bool) -> Forms:
    stem = DETERMINER_STEMS.get(determiner, "")
    return frozenset(
        form
        for form in ALL_FORMS
        if form.case in PREPOSITIONS.get(preposition, CASES)
        and (not stem or DETERMINERS[stem].get(form) == determiner)
        and all(ending == adjective_ending(stem, form) for ending in endings)
        and (form.gender == PLURAL or not counted)
    )


def leads_to_noun(words: Sequence[Word], index: int) -> bool:
    """Whether a noun follows this word, with at most adjectives between."""
    for word in words[index + 1 :]:
        if word.opens_clause or word.is_noun or not _may_modify(word):
            return word.is_noun and not word.opens_clause
    return False
