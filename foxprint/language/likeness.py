"""How much of one text another holds, whatever the inflection, word order and typos."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from foxprint.language.alphabet import without_accents
from foxprint.language.neutral import Language

_WORD = re.compile(r"[^\W_]+")
_LIGHT = 0.15  # the weight of a word that nearly any phrase may gain or lose
_SHORT = 5  # letters
_TYPO, _COMPOUND = 0.85, 0.76


class Word(NamedTuple):
    spelling: str
    forms: frozenset[str]  # the spelling and the roots
    weight: float


class Likeness(NamedTuple):
    asked: float  # the share of the query that the text has, from 0 to 1
    held: float  # the share of the text that the query has


def comparer(query: str, language: Language) -> Callable[[str], Likeness]:
    asked = _words(query, language)

    @cache
    def similarities(word: Word) -> list[float]:
        return [_similarity(each, word) for each in asked]

    def compare(text: str) -> Likeness:
        held = _words(text, language)
        table = [similarities(word) for word in held]
        if not held or not asked:
            return Likeness(0, 0)
        return Likeness(
            _share(asked, list(map(max, zip(*table, strict=True)))), _share(held, list(map(max, table)))
        )

    return compare


def _share(words: Sequence[Word], found: Sequence[float]) -> float:
    weights = [word.weight for word in words]
    return sum(weight * each for weight, each in zip(weights, found, strict=True)) / sum(weights)


def _words(text: str, language: Language) -> list[Word]:
    words = [_word(spelling, language) for spelling in _WORD.findall(re.sub("['’]", "", text))]
    if particles := [word.spelling for word in words[1:] if word.spelling in language.separable]:
        # `gab den Löffel ab` has the verb `abgeben`.
        return [w._replace(forms=w.forms | {particles[-1] + form for form in w.forms}) for w in words]
    return words


@cache
def _word(spelling: str, language: Language) -> Word:
    lower, folded = spelling.lower(), language.folded(spelling)
    forms = language.roots(lower) | {folded, without_accents(lower)}  # a keyboard may lack the accents
    is_light = folded in language.light_words or not (language.name or language.stem(folded, is_noun=True))
    return Word(folded, forms, _LIGHT if is_light else 1)


def _similarity(asked: Word, held: Word) -> float:
    if asked.forms & held.forms:
        return 1
    # In a short word, a typo and another ending together make another word: Katze, Kater.
    forms = (held.spelling, held.spelling[:-1])[: 1 + (len(asked.spelling) > _SHORT)]
    if any(_is_typo(asked.spelling, form) for form in forms):
        return _TYPO if held.weight == 1 or asked.weight < 1 else _TYPO / 2
    is_part = held.spelling.startswith(asked.spelling) or held.spelling.endswith(asked.spelling)
    return _COMPOUND if is_part and len(asked.spelling) > 3 and asked.weight == 1 else 0


def _is_typo(one: str, other: str) -> bool:
    length = (len(one) + len(other)) / 2
    typos = 0 if length < 3.5 else 1 if length < 9 else 2
    return OSA.distance(one, other, score_cutoff=typos) <= typos
