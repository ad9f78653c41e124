"""What can be said of a language without knowing it. German and English refine this."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from foxprint.language import alphabet
from foxprint.language.small_words import SMALL_WORDS
from foxprint.language.words import Word
from foxprint.model.text import Text

if TYPE_CHECKING:
    from foxprint.language.fox.verdict import Verdict
    from foxprint.language.phrasebook.terms import Grammar

_QUOTES = {
    **dict.fromkeys("bg cs et is lt sk sl".split(), "„“"),
    **dict.fromkeys("hr hu pl ro".split(), "„”"),
    **dict.fromkeys("ca el es fr it nb nn no pt ru uk".split(), "«»"),
    **dict.fromkeys("fi sv".split(), "””"),
    **dict.fromkeys("nl tr".split(), "“”"),
    "da": "»«",
}
_LONGEST_FUNCTION_WORD = 2


class Speller(Protocol):
    def knows(self, word: str) -> bool: ...

    def suggestion(self, word: str) -> str | None: ...


class Unfit(NamedTuple):
    """What a family game can do without, by the reason. Both are matched against words in folded case."""

    word_starts: Mapping[str, str] = MappingProxyType({})  # patterns without groups
    phrases: Mapping[str, Sequence[str]] = MappingProxyType({})


@dataclass(frozen=True)
class Language:
    code: str
    fox_words: tuple[str, ...] = ()  # a deck's own; a language with a grammar needs none

    name: ClassVar[str] = ""  # in English; empty where foxprint has no grammar
    function_words: ClassVar[frozenset[str]] = frozenset()  # in lower case
    light_words: ClassVar[frozenset[str]] = frozenset()  # what nearly any phrase may gain or lose, folded
    separable: ClassVar[frozenset[str]] = frozenset()  # particles that join their verb, folded
    negations: ClassVar[frozenset[str]] = frozenset()  # in lower case, and beside what its grammar calls so
    impartial_leads: ClassVar[tuple[str, ...]] = ()  # a meaning that starts so fits its idiom negated too
    titles: ClassVar[frozenset[str]] = frozenset()  # what stands before a person's name, in lower case
    names: ClassVar[Mapping[str, str]] = MappingProxyType({})  # its words for foxprint's names
    is_always_spelt: ClassVar[bool] = False  # in any deck, not only where it is the language of the cards

    @property
    def edition(self) -> str:
        """What files with wording for this language are named after."""
        return self.code if self.name else "other"

    @property
    def has_fox(self) -> bool:
        """Whether the fox's forms are known, from its grammar or from the deck."""
        return bool(self.name or self.fox_words)

    @property
    def quotes(self) -> str:
        """The opening and the closing one; empty if they are not known."""
        return _QUOTES.get(self.code, "")

    @property
    def spaces_its_marks(self) -> bool:
        """Whether a space stands before `!` and `?`."""
        return self.code == "fr"

    def sort_key(self, term: str) -> tuple[str, str, str]:
        return alphabet.sort_key(term, self.code)

    def initial(self, term: str) -> str:
        """The heading that the term stands under in an index."""
        return alphabet.initial(term, self.code, any_script=not self.name)

    def key_word(self, words: Sequence[Word]) -> Word:
        """The one of a phrase's words that an index files it under."""
        return next((w for w in words if not self.is_small(w.lower) and self.stems(w.typed)), words[0])

    def is_small(self, word: str) -> bool:
        """Whether it says nothing about its phrase. The word is in lower case."""
        return word in self.function_words or word in SMALL_WORDS.get(self.code, "").split()

    def folded(self, word: str) -> str:
        """As a keyboard without this language's letters would type it."""
        return alphabet.without_accents(word.casefold())

    def spelt_out(self, text: str, usual: str = "") -> str:
        """Without a dictionary's abbreviations. `usual` is the idiom's known wording, if it has one."""
        return text

    def roots(self, word: str) -> frozenset[str]:
        """Folded. Two forms of one word share at least one, or are spelt alike. The word is in lower case."""
        from foxprint.language.lemmas import lemmas

        return frozenset(map(self.folded, lemmas(word, self.code)))

    def is_opposite(self, one: str, other: str) -> bool:
        """Whether two words that differ by a letter mean the opposite."""
        return False

    def stem(self, word: str, *, is_noun: bool) -> str:
        """Empty for a function word. The word is in lower case."""
        return word if len(word) > _LONGEST_FUNCTION_WORD or word[0] > "\u2e7f" else ""  # ideographs count

    def stems(self, text: str) -> list[str]:
        """Those of the text's content words."""
        words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b|_", "", text))
        found = (self.stem(w.lower(), is_noun=self.is_noun(w, first=not n)) for n, w in enumerate(words))
        return list(filter(None, found))

    def is_noun(self, typed: str, *, first: bool) -> bool:
        """As far as the word alone tells."""
        return True

    def frame(self, words: Sequence[str], stems: int) -> frozenset[str]:
        """The small words that tell apart two phrases with these few stems."""
        return frozenset(word.lower() for word in words if len(word) <= _LONGEST_FUNCTION_WORD)

    def propose_fox(self, text: Text) -> str:
        """The phrase with a fox for the underlined word; as it is if that can't be done."""
        from foxprint.language.fox import listed

        return listed.propose_fox(text, self.fox_words)

    def guesses_fox(self, text: Text) -> bool:
        """Whether the grammar of the proposed fox phrase may be wrong."""
        return not self.name

    def judge_fox(self, text: Text, fox: str) -> "Verdict | None":
        """None if the fox phrase is right, or if only a reader could tell."""
        from foxprint.language.fox import listed

        return listed.judge_fox(text, fox, self.fox_words)

    def is_untranslated(self, words: Sequence[str], phrase: Sequence[str]) -> bool:
        """Whether a line that is meant to be English is still in this language. Both are folded words."""
        return False

    def given_away(self, phrase: str, line: str) -> list[str]:
        """The phrase's words that its comic English must not keep."""
        return line.split() if self.stems(line) and self.stems(line) == self.stems(phrase) else []

    def data(self, name: str) -> str:
        """The text of one of its files, without the comments. Only a language with a name has any."""
        text = (Path(__file__).with_name(self.code) / name).read_text(encoding="utf-8")
        return re.sub(r"(?m)^#.*\n", "", text)

    def grammar(self) -> "Grammar":
        """What its phrasebook compares phrases by."""
        raise NotImplementedError(f"there is no phrasebook for `{self.code}`")

    def unfit(self) -> Unfit:
        return Unfit()

    def speller(self, own_words: Iterable[str]) -> Speller | None:
        return None
