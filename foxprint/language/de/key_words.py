"""The word that a German phrase is filed under: its first noun, as in a dictionary of idioms."""

from collections.abc import Sequence

from foxprint.language.de.declension import DETERMINER_STEMS
from foxprint.language.de.function_words import ADVERBS, FUNCTION_WORDS, NUMBERS, PRONOUNS
from foxprint.language.de.nouns import likely_forms, listed_forms
from foxprint.language.words import Word

_PALE = ADVERBS | NUMBERS | frozenset("viel viele wenig mehr nie andere anderen jmd jdm jdn etw".split())
_NO_NOUNS = frozenset(
    """dumm reif tief hoch früh spät mühsam locker weg nachts nah ehrlich erstens dick dünn gut schlecht
    schwer leicht frisch ganz klein groß kurz lang lange still voll frei fest offen schnell langsam""".split()
)


def key_word(words: Sequence[Word]) -> Word:
    def rank(index: int) -> int:
        word = words[index]
        if word.is_capital and not word.opens_clause and word.lower not in FUNCTION_WORDS:
            return 0
        if word.lower in FUNCTION_WORDS or (len(word.lower) < 2 and word.lower.isalpha()):
            return 4
        if word.lower in _PALE:
            return 3
        if not word.is_capital or word.lower in _NO_NOUNS:
            return 2
        following = words[index + 1 : index + 2]
        if _is_opening_noun(word, following):
            return 0
        return 3 if following and following[0].lower in PRONOUNS else 2

    return words[min(range(len(words)), key=rank)]


def _is_opening_noun(word: Word, following: Sequence[Word]) -> bool:
    """Its capital tells nothing. An adjective has a noun after it, and a verb a pronoun or an article."""
    if not following or following[0].opens_clause:
        return bool(likely_forms(word.typed))
    after = following[0]
    if after.is_capital:
        return bool(listed_forms(word.typed))
    if after.lower in PRONOUNS or after.lower in DETERMINER_STEMS or after.lower in ("mal", "nicht", "doch"):
        return after.lower in ("sein", "ihr") and bool(likely_forms(word.typed))
    # What is compared is an adjective: `Arm wie eine Kirchenmaus`.
    return bool(likely_forms(word.typed)) or after.lower not in ("wie", "als")
