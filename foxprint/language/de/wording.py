"""German where English belongs, and German that a family game can do without."""

from collections.abc import Sequence

from foxprint.language.de.function_words import FUNCTION_WORDS

_ENGLISH_TOO = frozenset("all also am an bin den die dies hat her in man mag s so war was will".split())
_ONLY_GERMAN = {word.casefold() for word in FUNCTION_WORDS} - _ENGLISH_TOO
_ONLY_ENGLISH = frozenset(
    """a the is are be have has of on to with and not no for from by out i you it that there someone something
    oneself only how like my his your""".split()
)

# By the start of a word in a phrase's key, where ß is ss.
UNFIT_WORDS = {
    "it is crude": r"(?:ver)?arsch|ärsche|\w+(?<![bhmw])arsch$|\w*scheiss|(?:be|ge|an)?schiss|\w*kack|"
    r"(?:an|ge|ver)*piss|\w*kotz|\w*furz|fresse$",
    "it is sexual": r"(?:ge|ver)?fick|wichs|bums(?:en|t)$|vögelt|titte|fotze|hure|nutte|schlampe$",
    "it demeans a group of people": r"neger|zigeuner|kanake|mohr(?:en)?$|getürkt|schwuchtel|krüppel|spast|"
    r"hottentott",
    "it is about suicide": r"selbstmord|suizid",
    "it comes from Nazi speech": r"vergas(?:en|ung|t)|endlösung|endsieg|reichsparteitag|untermensch|"
    r"kruppstahl",
}
UNFIT_PHRASES = {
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


def is_mostly_german(words: Sequence[str], phrase: Sequence[str]) -> bool:
    if _ONLY_GERMAN.isdisjoint(words) and not _ONLY_ENGLISH.isdisjoint(words):
        return False
    kept = set(phrase) - _ENGLISH_TOO
    german = sum(word in _ONLY_GERMAN or word in kept or not word.isascii() for word in words)
    plain_german = sum(word in _ONLY_GERMAN for word in words)
    return (german >= 2 and 2 * german > len(words)) or plain_german > len(
        _ONLY_ENGLISH.intersection(words)
    ) + 1
