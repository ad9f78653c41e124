"""How much of one text another holds, whatever the inflection, word order and typos."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import simplemma
from rapidfuzz.distance import OSA

_WORD = re.compile(r"[^\W_]+")
_PARTICIPLE = re.compile(r"(\w{0,6}?)ge(\w{3,}(?:en|t))")
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Words that nearly any phrase may gain or lose, as they are folded and in their dictionary form.
_LIGHT_WORDS = frozenset(
    """der die das den dem des ein eine kein mein dein sein ihr unser euer ich du er sie es wir man sich mir
    dir ihm ihn uns euch mich dich jemand jemandem jemanden jemandes jmd jdm jdn etwas etw haben werden
    und oder aber wie als so nicht nur doch ja mal da an am ans auf aufs aus bei beim durch fuer im in ins
    mit nach ueber um unter vom von vor zu zum zur ab the a of to and or on at be is it one someone""".split()
)
_LIGHT = 0.15  # the weight of such a word
_PARTICLES = frozenset(
    "ab an auf aus bei dazu durch ein her herum hin los mit nach um vor weg zu zurueck".split()
)
_TYPO, _COMPOUND = 0.85, 0.76


class Word(NamedTuple):
    spelling: str
    forms: frozenset[str]  # the spelling and the dictionary forms
    weight: float


class Likeness(NamedTuple):
    asked: float  # the share of the query that the text has, from 0 to 1
    held: float  # the share of the text that the query has


def comparer(query: str, language: str) -> Callable[[str], Likeness]:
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


def _words(text: str, language: str) -> list[Word]:
    words = [_word(spelling, language) for spelling in _WORD.findall(re.sub("['’]", "", text))]
    if particles := [word.spelling for word in words[1:] if word.spelling in _PARTICLES]:
        # `gab den Löffel ab` has the verb `abgeben`.
        return [w._replace(forms=w.forms | {particles[-1] + form for form in w.forms}) for w in words]
    return words


@cache
def _word(spelling: str, language: str) -> Word:
    # A query may be typed in any case, and the case tells `Rasten` from `rasten`.
    lemmas = (_lemma(each, language) for each in (spelling.lower(), spelling.capitalize()))
    forms = frozenset(map(_folded, (spelling, *lemmas)))
    if forms & _LIGHT_WORDS:
        return Word(_folded(spelling), forms, _LIGHT)
    # `gefallen` is a verb of its own and the participle of `fallen`; keyboards without umlauts drop the dots.
    if participle := _PARTICIPLE.fullmatch(spelling.lower()):
        forms |= {_folded(participle[1] + _lemma(participle[2], language))}
    return Word(_folded(spelling), forms | {_without_accents(spelling.lower())}, 1)


def _lemma(spelling: str, language: str) -> str:
    try:
        return simplemma.lemmatize(spelling, language.partition("-")[0])
    except ValueError:  # a language without a dictionary
        return spelling


def _folded(word: str) -> str:
    return _without_accents(word.casefold().translate(_SPELLED_OUT))


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _similarity(asked: Word, held: Word) -> float:
    if asked.forms & held.forms:
        return 1
    if any(_is_typo(asked.spelling, form) for form in held.forms):
        return _TYPO if held.weight == 1 or asked.weight < 1 else _TYPO / 2
    is_part = held.spelling.startswith(asked.spelling) or held.spelling.endswith(asked.spelling)
    return _COMPOUND if is_part and len(asked.spelling) > 3 and asked.weight == 1 else 0


def _is_typo(one: str, other: str) -> bool:
    length = (len(one) + len(other)) / 2
    typos = 0 if length < 3.5 else 1 if length < 9 else 2
    return OSA.distance(one, other, score_cutoff=typos) <= typos
