"""A phrase as a row of words, with `ins` taken apart into `in` and `das`."""

from foxprint.language import words as any_language
from foxprint.language.de.declension import CONTRACTIONS
from foxprint.language.de.function_words import FUNCTION_WORDS


class Word(any_language.Word):
    __slots__ = ()

    @property
    def is_noun(self) -> bool:
        """As far as the capital tells: a phrase's first word has one anyway."""
        return self.is_capital and self.lower not in FUNCTION_WORDS


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    for typed, lower, start, opens in any_language.words_in(text):
        if lower in CONTRACTIONS and typed != "Hintern":
            preposition, article = CONTRACTIONS[lower]
            words += Word(typed, preposition, start, opens), Word(typed, article, start, False)
        else:
            words.append(Word(typed, lower, start, opens))
    return words
