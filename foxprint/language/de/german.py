"""German as a Language."""

from collections.abc import Iterable, Sequence
from functools import cache
from types import MappingProxyType
from typing import TYPE_CHECKING

from foxprint.language.alphabet import SPELLED_OUT, without_accents
from foxprint.language.de import stems, wording
from foxprint.language.de.declension import CONTRACTIONS, DETERMINER_STEMS, PREPOSITIONS
from foxprint.language.de.function_words import AUXILIARIES, FUNCTION_WORDS, HELPERS
from foxprint.language.de.names import NAMES
from foxprint.language.de.nouns import likely_forms
from foxprint.language.neutral import Language, Speller, Unfit
from foxprint.language.words import Word
from foxprint.model.text import Text

if TYPE_CHECKING:
    from foxprint.language.fox.verdict import Verdict
    from foxprint.language.phrasebook.terms import Grammar


class German(Language):
    name = "German"
    function_words = FUNCTION_WORDS
    light_words = frozenset(
        """der die das den dem des ein eine kein mein dein sein ihr unser euer ich du er sie es wir man sich
        mir dir ihm ihn uns euch mich dich jemand jemandem jemanden jemandes jmd jdm jdn etwas etw haben
        werden und oder aber wie als so nicht nur doch ja mal da an am ans auf aufs aus bei beim durch fuer im
        in ins mit nach ueber um unter vom von vor zu zum zur ab wird wurde wuerde geworden""".split()
    ).union(HELPERS, (word for word, stem in DETERMINER_STEMS.items() if stem in DETERMINER_STEMS))
    separable = frozenset(
        "ab an auf aus bei dazu durch ein her herum hin los mit nach um vor weg zu zurueck".split()
    )
    negations = frozenset("kein keine keinem keinen keiner keines nix null ohne kaum weder statt".split())
    titles = frozenset("herr herrn frau fräulein onkel tante oma opa meister doktor sankt gevatter".split())
    names = MappingProxyType(NAMES)
    is_always_spelt = True

    @property
    def quotes(self) -> str:
        return "„“"

    def folded(self, word: str) -> str:
        return without_accents(word.casefold().translate(SPELLED_OUT))

    def key_word(self, words: Sequence[Word]) -> Word:
        from foxprint.language.de.key_words import key_word

        return key_word(words)

    def spelt_out(self, text: str, usual: str = "") -> str:
        from foxprint.language.de.shorthand import spelt_out

        return spelt_out(text, usual)

    def roots(self, word: str) -> frozenset[str]:
        from foxprint.language.de.roots import noun_roots, roots_with_particle

        if word in HELPERS or word in DETERMINER_STEMS:
            return frozenset([HELPERS.get(word) or DETERMINER_STEMS[word]])
        if word in self.light_words:
            return frozenset()
        return roots_with_particle(self.folded(word)) | noun_roots(word)

    def is_opposite(self, one: str, other: str) -> bool:
        return {one[:3], other[:3]} == {"ein", "kei"}

    def stem(self, word: str, *, is_noun: bool) -> str:
        return stems.stem(word, is_noun=is_noun)

    def is_noun(self, typed: str, *, first: bool) -> bool:
        return not typed[0].islower() and (not first or bool(likely_forms(typed)))

    def frame(self, words: Sequence[str], stems: int) -> frozenset[str]:
        """The prepositions and, where one stem is all there is, the words that stand in for a verb."""
        frame = frozenset(filter(None, map(_preposition, words[:-1])))
        return frame if stems > 1 else frame | frozenset(filter(None, map(_light_word, words)))

    def propose_fox(self, text: Text) -> str:
        from foxprint.language.de.fox.proposal import propose_fox

        return propose_fox(text)

    def guesses_fox(self, text: Text) -> bool:
        from foxprint.language.de.fox.proposal import is_guess

        return is_guess(text)

    def judge_fox(self, text: Text, fox: str) -> "Verdict | None":
        from foxprint.language.de.fox.judging import judge_fox

        return judge_fox(text, fox)

    def is_untranslated(self, words: Sequence[str], phrase: Sequence[str]) -> bool:
        return words == phrase or wording.is_mostly_german(words, phrase)

    def given_away(self, phrase: str, line: str) -> list[str]:
        return []  # many words are the same in both languages

    def grammar(self) -> "Grammar":
        from foxprint.language.de import terms

        return terms

    def unfit(self) -> Unfit:
        return Unfit(wording.UNFIT_WORDS, wording.UNFIT_PHRASES)

    def speller(self, own_words: Iterable[str]) -> Speller:
        from foxprint.language.de import speller

        return speller.Speller(own_words)


@cache
def _preposition(typed: str) -> str:
    word = typed.lower()
    if word in CONTRACTIONS:
        return CONTRACTIONS[word][0]
    return word if word in PREPOSITIONS and word != "zu" else ""  # zu viele, zu werfen


def _light_word(typed: str) -> str:
    word = typed.lower().strip(".,!?")
    if word in AUXILIARIES or word == "sein":
        return "haben" if word.startswith("ha") else "sein"
    return "nicht" if word.startswith(("nicht", "kein")) else ""
