"""English spelling, British and American alike: simplemma's list of word forms, and the usual affixes."""

import re
from collections.abc import Iterable

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from foxprint.language.alphabet import without_accents
from foxprint.language.en.function_words import FUNCTION_WORDS
from foxprint.language.slips import LONGEST_WORD, slips

_LETTERS = "etaoinshrdlcumwfgypbvkjxqz"  # the commonest first
_UNLISTED = frozenset("foxy foxier foxiest foxily lesser maned o'clock ma'am ne'er o'er".split())
_ELIDED = ("s", "d", "ll", "m", "re", "ve", "em")
_NEGATED = re.compile(
    r"(?:ai|are|ca|could|did|does|do|had|has|have|is|might|must|need|sha|should|was|were|wo|would)n't"
)
_LOST_APOSTROPHE = {
    word.replace("’", ""): word
    for word in """don’t doesn’t didn’t isn’t aren’t wasn’t couldn’t wouldn’t shouldn’t someone’s somebody’s
    you’re they’re that’s there’s what’s""".split()
}
# What the list lacks of the words that English makes freely.
_DERIVED = re.compile(r"(?:un|non|over|under|re)(.{4,})|(.{3,}?)(?:ly|ness|less|like|ful|wards?)")


class Speller:
    def __init__(self, own_words: Iterable[str]) -> None:
        self._lemmas = DefaultDictionaryFactory().get_dictionary("en")
        self._own = {part.lower() for word in own_words for part in word.replace("-", " ").split()}

    def knows(self, word: str) -> bool:
        lower = word.lower().replace("’", "'")
        if len(word) == 1 or lower in _UNLISTED or word.lower() in self._own or _NEGATED.fullmatch(lower):
            return True
        stem, _, elided = lower.partition("'")
        if elided:
            return elided in _ELIDED and self.knows(word[: len(stem)])
        if lower in _LOST_APOSTROPHE:
            return False
        if lower.removesuffix("s") in self._own or self._is_listed(word):
            return True
        derived = _DERIVED.fullmatch(lower)
        # `realy` falls apart too, but is a slip of `really`.
        return bool(derived and self._is_listed(derived[1] or derived[2]) and not self.suggestion(word))

    def suggestion(self, word: str) -> str | None:
        """A listed word that is one slip away."""
        if meant := _LOST_APOSTROPHE.get(word.lower()):
            return word[0] + meant[1:]
        nearby = (word.capitalize(), *slips(word, _LETTERS)) if len(word) <= LONGEST_WORD else ()
        found = [other for other in nearby if self._is_listed(other) or other.lower() in self._own]
        return min(found, key=lambda other: other.lower() not in FUNCTION_WORDS, default=None)

    def _is_listed(self, word: str) -> bool:
        """Any word may start a sentence, but a name needs its capital."""
        spellings = {word, word.lower(), without_accents(word.lower())}
        spellings |= {word.capitalize()} if word.isupper() else set()
        return word.lower() in FUNCTION_WORDS or any(each in self._lemmas for each in spellings)
