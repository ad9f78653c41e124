"""A phrase's words, as the phrasebook compares them."""

from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol


class Kind(Enum):
    NOUN = auto()
    WORD = auto()  # any other content word, and what may be one
    DETERMINER = auto()
    PREPOSITION = auto()  # or a verb's particle
    OPEN = auto()  # a pronoun, or what a dictionary puts in its place
    HELPER = auto()  # a form of be or have
    NEGATION = auto()
    LIGHT = auto()


class Term(NamedTuple):
    typed: str
    form: str  # in lower case, and the same for spellings that are both right
    kind: Kind
    roots: frozenset[str] = frozenset()  # two forms of one word share at least one
    particle: str = ""  # `ab` in `abgeben`
    case: str = ""  # a pronoun's, where its form leaves no doubt; `any` where it may be either object

    @property
    def is_content(self) -> bool:
        return self.kind is Kind.NOUN or self.kind is Kind.WORD


class Group(NamedTuple):
    """A noun with what leads up to it."""

    start: int  # the index of its first term
    preposition: str
    determiner: str
    family: str  # what the determiner's forms share
    forms: frozenset[Hashable] = frozenset()  # the cases, genders and numbers that it allows, if it tells


class Grammar(Protocol):
    """What the phrasebook needs of a language. Each has a module `terms` that serves."""

    def terms(self, text: str) -> Sequence[Term]: ...

    def group(self, terms: Sequence[Term], index: int) -> Group | None:
        """None if the word there is no noun."""

    def is_same_word(self, known: Term, typed: Term) -> bool: ...

    def sound(self, form: str) -> str: ...

    def is_same_number(self, known: Term, typed: Term) -> bool:
        """For two forms of one noun: whether either will do."""

    def is_mistaken_for(self, usual: str, typed: str) -> bool:
        """For two small words: whether people write the one for the other, though no idiom allows it."""

    def has_fixed_ending(self, terms: Sequence[Term], index: int) -> bool:
        """Whether the word there stays as it is when the phrase is conjugated."""
