"""English as a Language."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from foxprint.language.en import stems
from foxprint.language.en.function_words import FUNCTION_WORDS, NEGATIONS, PREPOSITIONS
from foxprint.language.en.lexicon import ADJECTIVES
from foxprint.language.neutral import Language, Speller, Unfit
from foxprint.language.words import Word
from foxprint.model.text import Text

if TYPE_CHECKING:
    from foxprint.language.fox.verdict import Verdict
    from foxprint.language.phrasebook.terms import Grammar

_UNFIT = Unfit(
    {
        "it is crude": r"\w*shit|arse(?:s|holes?)?$|assholes?$|piss|crap(?:s|py)?$|bollock|"
        r"fart(?:s|ed|ing)?$|bastard|bitch",
        "it is sexual": r"\w*fuck|wank|cunt|tits$|whor(?:e|ing)|slut",
        "it demeans a group of people": r"nigger|negro|gyp(?:sy|sies|ped)|faggot|retard(?:s|ed)?$|spastic|"
        r"cripples?$|chinaman|redskin|squaws?$",
        "it is about suicide": r"suicid",
    },
    {
        "it is crude": ("pain in the ass", "kick ass", "my ass", "your ass"),
        "it demeans a group of people": (
            "indian giver",
            "too many chiefs",
            "off the reservation",
            "chinese whispers",
            "chinese fire drill",
        ),
        "it comes from Nazi speech": ("final solution", "master race"),
    },
)


class English(Language):
    name = "English"
    negations = frozenset("no without seldom hardly".split())
    impartial_leads = ("Said of ",)
    titles = frozenset("mr mrs miss sir uncle aunt auntie grandma grandpa granny doctor saint".split())
    function_words = FUNCTION_WORDS
    light_words = FUNCTION_WORDS | frozenset(
        "sb sth someones somebodys ones dont cant im ive youre youve hes shes thats theres theyre".split()
    )

    @property
    def quotes(self) -> str:
        return "“”"

    def key_word(self, words: Sequence[Word]) -> Word:
        from foxprint.language.en.key_words import key_word

        return key_word(words)

    def spelt_out(self, text: str, usual: str = "") -> str:
        from foxprint.language.en.shorthand import spelt_out

        return spelt_out(text)

    def roots(self, word: str) -> frozenset[str]:
        return frozenset([stems.root(self.folded(word))])

    def stem(self, word: str, *, is_noun: bool) -> str:
        return "" if word in ("dont", "cant", "wont", "isnt", "doesnt", "youre") else stems.stem(word)

    def is_noun(self, typed: str, *, first: bool) -> bool:
        return typed.lower() not in ADJECTIVES and not stems.is_verb(typed.lower())

    def frame(self, words: Sequence[str], stems: int) -> frozenset[str]:
        small = re.findall(r"[^\W_]+", " ".join(words).lower())
        frame = PREPOSITIONS.intersection(small[small[:1] == ["to"] :])
        if stems > 1:
            return frame
        return frame.union(["not"] if NEGATIONS.intersection(small) else [], {"all", "have"} & set(small))

    def propose_fox(self, text: Text) -> str:
        from foxprint.language.en.fox import propose_fox

        return propose_fox(text)

    def judge_fox(self, text: Text, fox: str) -> "Verdict | None":
        from foxprint.language.en.fox import judge_fox

        return judge_fox(text, fox)

    def given_away(self, phrase: str, line: str) -> list[str]:
        hidden = set(self.stems(re.sub(r"\b[Ll]et[’']s\b", "", phrase))) - {"can", "will", "might"}
        words = re.findall(r"[^\W_]+", line)
        return list(dict.fromkeys(word for word in words if stems.stem(word.lower()) in hidden))

    def grammar(self) -> "Grammar":
        from foxprint.language.en import terms

        return terms

    def unfit(self) -> Unfit:
        return _UNFIT

    def speller(self, own_words: Iterable[str]) -> Speller:
        from foxprint.language.en import speller

        return speller.Speller(own_words)
