"""Which cases, genders and numbers a noun's spelling allows."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from foxprint.language.de.declension import (
    ACCUSATIVE,
    DATIVE,
    GENITIVE,
    NOMINATIVE,
    PLURAL,
    Forms,
    forms,
)

_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}
_LAST_FULL_VOWEL = re.compile(r"(au|(?<!e)[aou])(?=[^aeiouäöü]*(?:e[lnr])?$)")
_FEMININE = re.compile(r".{2,}(?<!spr)(?<!schw)(?:ung|heit|keit|schaft|tion|tät)(en)?")
_DIMINUTIVE = re.compile(r".{2,}(?:lein|[bdfglmnprtzß]chen)")
_SHORTEST_PART = 4  # shorter nouns end too many others by chance


def listed_forms(noun: str) -> Forms:
    """By the list of nouns; empty if it is not there."""
    return _lexicon().get(noun.lower(), frozenset())


def likely_forms(noun: str) -> Forms:
    """By the list, by a compound's last part, or by a suffix; empty if none tells."""
    word, lexicon = noun.lower(), _lexicon()
    if word in lexicon:
        return lexicon[word]
    for start in range(3, len(word) - _SHORTEST_PART + 1):
        if word[start:] in lexicon and not set(word[:start]).isdisjoint("aeiouäöü"):
            return lexicon[word[start:]]
    if feminine := _FEMININE.fullmatch(word):
        return forms(PLURAL if feminine[1] else "f")
    return forms("np") if _DIMINUTIVE.fullmatch(word) else frozenset()


def possible_forms(noun: str) -> Forms:
    """All that its last letter leaves open."""
    return _forms_ending_in(noun[-1].lower())


@cache
def _forms_ending_in(letter: str) -> Forms:
    possible = forms("f") | forms("mn", NOMINATIVE, ACCUSATIVE, DATIVE)
    if letter in "nsxz":
        return possible | forms("mnp")
    return possible | forms(PLURAL, NOMINATIVE, ACCUSATIVE, GENITIVE) if letter in "erlai" else possible


@cache
def _lexicon() -> dict[str, Forms]:
    lexicon: dict[str, Forms] = {}
    text = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").lower()
    for heading, nouns in re.findall(r"^\[(.*)\]$([^[]*)", text, re.MULTILINE):
        for noun in nouns.split():
            for word, its_forms in _declined(noun, *heading.split()):
                lexicon[word] = lexicon[word] | its_forms if word in lexicon else its_forms
    return lexicon


def _declined(noun: str, gender: str, ending: str, weak: str = "") -> Iterator[tuple[str, Forms]]:
    plural = _plural(noun, ending)
    if weak:
        yield noun, forms(gender, NOMINATIVE, ACCUSATIVE, DATIVE)
        yield plural, forms(gender, ACCUSATIVE, DATIVE, GENITIVE)
        yield plural + "s", forms(gender, GENITIVE)
    elif gender == "f":
        yield noun, forms(gender)
    else:
        yield noun, forms(gender, NOMINATIVE, ACCUSATIVE, DATIVE)
        yield noun + "s", forms(gender, GENITIVE)
        if not noun.endswith(("e", "el", "en", "er")):
            yield noun + "es", forms(gender, GENITIVE)
            yield noun + "e", forms(gender, DATIVE)
    if ending != "0":
        yield plural, forms(PLURAL, NOMINATIVE, ACCUSATIVE, GENITIVE)
        yield plural.removesuffix("n") + "n", forms(PLURAL, DATIVE)


def _plural(noun: str, ending: str) -> str:
    if ending.startswith('"'):
        return _LAST_FULL_VOWEL.sub(lambda vowel: _UMLAUTS[vowel[0]], noun) + ending[1:]
    if ending == "en" and noun.endswith(("e", "el", "er", "herr", "bar")) and noun != "lorbeer":
        return noun + "n"
    return noun + ending.strip("-0")
