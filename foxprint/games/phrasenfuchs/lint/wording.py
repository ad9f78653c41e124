"""Wording that doesn't fit its place: German in the English, and what a family game can do without."""

import re
from collections.abc import Iterator

from foxprint.games.phrasenfuchs.lint.phrases import entries, entries_in
from foxprint.games.phrasenfuchs.lint.rule_examples import phrase_example
from foxprint.games.phrasenfuchs.sameness import phrase_keys
from foxprint.language.de.function_words import FUNCTION_WORDS
from foxprint.model.contracts.rule import Finding, rule
from foxprint.model.deck import Deck

_ENGLISH_TOO = frozenset("all also am an bin den die dies hat her in man mag s so war was will".split())
_ONLY_GERMAN = {word.casefold() for word in FUNCTION_WORDS} - _ENGLISH_TOO
_ONLY_ENGLISH = frozenset(
    """a the is are be have has of on to with and not no for from by out i you it that there someone something
    oneself only how like my his your""".split()
)

# By the start of a word in a phrase's key, where ß is ss.
_UNFIT_WORDS = {
    "it is crude": r"(?:ver)?arsch|ärsche|\w+(?<![bhmw])arsch$|\w*scheiss|(?:be|ge|an)?schiss|\w*kack|"
    r"(?:an|ge|ver)*piss|\w*kotz|\w*furz|fresse$",
    "it is sexual": r"(?:ge|ver)?fick|wichs|bums(?:en|t)$|vögelt|titte|fotze|hure|nutte|schlampe$",
    "it demeans a group of people": r"neger|zigeuner|kanake|mohr(?:en)?$|getürkt|schwuchtel|krüppel|spast|"
    r"hottentott",
    "it is about suicide": r"selbstmord|suizid",
    "it comes from Nazi speech": r"vergas(?:en|ung|t)|endlösung|endsieg|reichsparteitag|untermensch|"
    r"kruppstahl",
}
_UNFIT_PHRASES = {
    "it comes from Nazi speech": (
        "jedem das seine",
        "arbeit macht frei",
        "blut und boden",
        "volk ohne raum",
        "totalen krieg",
        "totaler krieg",
        "deutschland über alles",
        "alles für deutschland",
        "ehre heisst treue",
        "sieg heil",
        "heim ins reich",
    ),
    "many hear Nazi crimes in it": ("durch den rost", "polen offen"),
    "it demeans a group of people": (
        "polnische wirtschaft",
        "einen türken bauen",
        "jüdische hast",
        "kennt keinen schmerz",
    ),
}
_UNFIT_WORD = re.compile("|".join(f"({pattern})" for pattern in _UNFIT_WORDS.values()))


@rule(
    "english-is-german",
    "warning",
    "The English is read aloud and the guessers find the German. If it is still German, they have heard the "
    "answer.",
    phrase_example(
        "language-school",
        "text: Nur Bahnhof verstehen\nenglish: Nur Bahnhof verstehen",
        "text: Nur Bahnhof verstehen\nenglish: Only train station understand",
    ),
)
def english_is_german(deck: Deck) -> Iterator[Finding]:
    pairs = [
        (entry, entry.phrase.english) for entry in entries_in(deck, "language-school") if entry.phrase.english
    ]
    for (entry, english), key in zip(pairs, phrase_keys([english for _, english in pairs]), strict=True):
        if key == entry.key or _is_mostly_german(key.split(), entry.key):
            yield Finding(english.location, "the English is still German", "translate it word for word")


def _is_mostly_german(words: list[str], german_phrase: str) -> bool:
    if _ONLY_GERMAN.isdisjoint(words) and not _ONLY_ENGLISH.isdisjoint(words):
        return False
    kept = set(german_phrase.split()) - _ENGLISH_TOO
    german = sum(word in _ONLY_GERMAN or word in kept or not word.isascii() for word in words)
    plain_german = sum(word in _ONLY_GERMAN for word in words)
    return (german >= 2 and 2 * german > len(words)) or plain_german > len(
        _ONLY_ENGLISH.intersection(words)
    ) + 1


@rule(
    "unfit-phrase",
    "warning",
    "The game is read aloud at the family table. Some common sayings are crude, demean people or come from "
    "Nazi speech, which not everyone who uses them knows. The list is short and no substitute for reading "
    "the deck.",
    phrase_example("painting", "Jedem das Seine", "Auf dem Schlauch stehen"),
)
def unfit_phrase(deck: Deck) -> Iterator[Finding]:
    whole = "\n".join([entry.key for entry in entries(deck)])
    reasons = list(_UNFIT_WORDS)
    found = {
        word: reasons[(hit.lastindex or 1) - 1]
        for word in {word for entry in entries(deck) for word in entry.key.split()}
        if (hit := _UNFIT_WORD.match(word))
    }
    found |= {
        words: reason for reason, listed in _UNFIT_PHRASES.items() for words in listed if words in whole
    }
    for entry in entries(deck) if found else ():
        if hits := [words for words in found if f" {words} " in f" {entry.key} "]:
            message = f"`{entry.text}` may not suit a family game: {found[min(hits)]}"
            yield Finding(
                entry.text.location, message, "replace it, or add `ignore: [unfit-phrase]` to the card"
            )


RULES = (english_is_german, unfit_phrase)
