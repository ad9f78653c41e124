"""The word that an English phrase is filed under: its first noun, as far as its place tells."""

from collections.abc import Sequence

from foxprint.language.en import stems
from foxprint.language.en.function_words import (
    BE,
    DETERMINERS,
    FUNCTION_WORDS,
    MODALS,
    PREPOSITIONS,
    PRONOUNS,
)
from foxprint.language.en.lexicon import ADJECTIVES
from foxprint.language.words import Word

_PALE = frozenset(
    """two three four five six seven eight nine ten first second once twice never always ever again now like
    more most much many less least better best worse worst other own same well so such enough everything both
    nothing everyone nobody else can will might won let get got gets getting go goes going gone""".split()
)
_BEFORE_A_VERB = MODALS | {"i", "you", "he", "she", "it", "we", "they", "t", "not", "never", "ve", "who"}


def key_word(words: Sequence[Word]) -> Word:
    lower = ["", "", *(word.lower for word in words), ""]

    def rank(index: int) -> int:
        earlier, before, word, after = lower[index : index + 4]
        if word in FUNCTION_WORDS:
            return 4
        # `someone’s` is a determiner, and `he’s` a verb.
        is_contracted = before == "s" and earlier in {*_BEFORE_A_VERB, "that", "there", "what", "let"}
        is_led = (before in DETERMINERS or before == "s") and not is_contracted
        if word in _PALE:
            return 2 if is_led and not after else 3
        if word in ADJECTIVES or (word.endswith("ly") and not is_led) or stems.ending(word) == "ed":
            return 0 if is_led and (not after or after in FUNCTION_WORDS) else 2
        if is_led:
            return 1 if stems.ending(word) == "ing" and after and after not in FUNCTION_WORDS else 0
        if after in BE and after != "be":
            return 0
        if words[index].opens_clause or (before == "to" and not earlier):
            is_verb = after in DETERMINERS | PRONOUNS or stems.ending(word) == "ing"
            is_verb |= after in PREPOSITIONS - {"of"} and stems.ending(word) != "s"
        else:
            is_verb = before in _BEFORE_A_VERB or is_contracted or stems.ending(word) == "ing"
        return 2 if is_verb or (stems.is_verb(word) and before not in PREPOSITIONS - {"to"}) else 0

    return words[min(range(len(words)), key=rank)]
