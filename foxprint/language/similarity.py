"""Finds the same idiom in other words or word order, in time that grows with the number of phrases.

Each word gets a number by its stem, and a phrase the sum of them: equal sums mean the same stems in any
order. The nouns are summed apart. Only where phrases share all their nouns is each tried with one other word
left out.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b

from foxprint.language.neutral import Language

# A weight packs four sums, from the low bits up: nouns counted, stems counted, nouns hashed, stems hashed.
_COUNT_BITS, _HASH_BITS = 12, 76
_COUNT, _NOUNS_AT, _STEMS_AT = 2**_COUNT_BITS - 1, 2 * _COUNT_BITS, 2 * _COUNT_BITS + _HASH_BITS
_NOUNS = (2**_HASH_BITS - 1) << _NOUNS_AT
_WORD = re.compile(r"[^\W_]+")


class _Weights(dict[str, int]):
    """By the word as it is typed, punctuation and all, so that a phrase costs one look-up a word."""

    def __init__(self, language: Language, *, first: bool) -> None:
        self.language, self.first = language, first

    def __missing__(self, typed: str) -> int:
        words = _WORD.findall(re.sub("['’]s?", "", typed))
        self[typed] = weight = sum(self._weight(word) for word in words)
        return weight

    def _weight(self, word: str) -> int:
        is_noun = self.language.is_noun(word, first=self.first)
        if not (its_stem := self.language.stem(word.lower(), is_noun=is_noun)):
            return 0
        number = int.from_bytes(blake2b(its_stem.encode(), digest_size=8).digest())
        return number << _STEMS_AT | 1 << _COUNT_BITS | (number << _NOUNS_AT | 1 if is_noun else 0)


@lru_cache(2)  # a deck that is being edited has nearly the same words each time
def _weights(language: Language) -> tuple[_Weights, _Weights]:
    return _Weights(language, first=True), _Weights(language, first=False)


def similar_pairs(texts: Sequence[str], language: Language) -> Iterator[tuple[int, int]]:
    """The index of each text that resembles an earlier one, with that one's."""
    first, later = _weights(language)
    weigh = later.__getitem__
    by_stems: dict[object, int] = {}
    by_nouns: dict[int, int] = {}  # the first text with these nouns, or -1 once it is in `by_most`
    by_most: dict[object, int] = {}
    sums: list[int] = []

    def all_but_one(index: int) -> list[object]:
        total, (opening, *rest) = sums[index], texts[index].split()
        weights = (first[opening], *map(weigh, rest))
        shorter = (total, *(total - weight for weight in weights if weight and not weight & _COUNT))
        frame = language.frame([opening, *rest], 2)
        # Two nouns alone must be joined alike: Perlen vor die Säue.
        return [
            (each, frame)
            for each in shorter
            if each >> _COUNT_BITS & _COUNT > 2 or (each & _COUNT == 2 and frame)
        ]

    for index, text in enumerate(texts):
        words = text.split() or [""]
        total = first[words[0]] + sum(map(weigh, words[1:]))
        sums.append(total)
        stems = total >> _COUNT_BITS & _COUNT
        # Little else tells short phrases apart: etwas auf dem Kasten haben, etwas im Kasten haben.
        key = total >> _STEMS_AT if stems > 2 else (total >> _STEMS_AT, language.frame(words, stems))
        if (stems > 1 or total & _COUNT) and (twin := by_stems.setdefault(key, index)) != index:
            yield index, twin
        elif total & _COUNT and stems > 1 and (twin := by_nouns.setdefault(total & _NOUNS, index)) != index:
            if twin >= 0:
                by_most.update(dict.fromkeys(all_but_one(twin), twin))
                by_nouns[total & _NOUNS] = -1
            twins = [by_most.setdefault(each, index) for each in all_but_one(index)]
            if (twin := min(twins, default=index)) != index:
                yield index, twin
