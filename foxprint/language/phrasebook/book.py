"""A language's known idioms, and the ways to look them up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import log2
from typing import NamedTuple

from rapidfuzz import fuzz, process

from foxprint.language.neutral import Language
from foxprint.language.phrasebook.aligning import without_lead
from foxprint.language.phrasebook.comparing import Comparison
from foxprint.language.phrasebook.terms import Kind, Term

_EVERYDAY_BITS = 4.0
_SPELT_ALIKE = 72  # per cent of the letters


class Idiom(NamedTuple):
    text: str  # the usual wording
    variants: tuple[str, ...] = ()  # other wordings that are right
    meaning: str = ""
    known: int = 2  # 3 if a 14-year-old knows it, 2 if most adults do, 1 if readers do
    is_drawable: bool = False
    theme: str = ""  # what it means, in a word or two that other idioms share
    mock: str = ""  # its comic English


class Wording(NamedTuple):
    idiom: Idiom
    text: str
    terms: Sequence[Term]
    size: int  # how many content words


class Match(NamedTuple):
    wording: Wording
    comparison: Comparison


class Phrasebook:
    """Texts are given without their marks."""

    def __init__(self, idioms: Iterable[Idiom], language: Language) -> None:
        self.idioms, self.grammar, self._language = tuple(idioms), language.grammar(), language

    @cached_property
    def wordings(self) -> list[Wording]:
        """The usual ones first."""
        texts = [(idiom, idiom.text) for idiom in self.idioms]
        texts += [(idiom, variant) for idiom in self.idioms for variant in idiom.variants]
        read = ((idiom, text, self.grammar.terms(text)) for idiom, text in texts)
        return [Wording(*each, sum(term.is_content for term in each[2])) for each in read]

    @cached_property
    def _by_root(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for number, wording in enumerate(self.wordings):
            for root in {root for term in wording.terms for root in term.roots}:
                index[root].append(number)
        return dict(index)

    @cached_property
    def _by_forms(self) -> dict[tuple[str, ...], Idiom]:
        return {_forms(wording.terms): wording.idiom for wording in reversed(self.wordings)}

    @cached_property
    def _in_meanings(self) -> Counter[str]:
        """The meanings are plain prose, and so tell how ordinary a word is."""
        meanings = (self.grammar.terms(idiom.meaning) for idiom in self.idioms)
        return Counter(root for terms in meanings for root in {root for term in terms for root in term.roots})

    @cached_property
    def _kinds_by_root(self) -> dict[str, list[tuple[int, Term]]]:
        index = defaultdict(list)
        for number, words in enumerate(self._language.data("kinds.txt").split("\n\n")):
            for term in self.grammar.terms(words):
                for root in term.roots:
                    index[root].append((number, term))
        return dict(index)

    def kinds_of(self, term: Term) -> set[int]:
        listed = (each for root in term.roots for each in self._kinds_by_root.get(root, ()))
        return {number for number, each in listed if self.grammar.is_same_word(each, term)}

    @cached_property
    def _by_frame(self) -> dict[tuple[str, ...], list[Wording]]:
        index = defaultdict(list)
        for wording in self.wordings:
            if wording.size == 1:
                index[_frame(wording.terms)].append(wording)
        return dict(index)

    def framed_alike(self, terms: Sequence[Term]) -> Iterator[Match]:
        """The wordings of one content word that have the very same small words around it."""
        for wording in self._by_frame.get(_frame(terms), ()):
            yield Match(wording, Comparison(wording.terms, terms, self.grammar))

    @cached_property
    def _letters(self) -> list[str]:
        return [_letters(wording.terms) for wording in self.wordings]

    def spelt_alike(self, terms: Sequence[Term]) -> list[Wording]:
        """The few that have most of the same letters, wherever the words part."""
        found = process.extract(_letters(terms), self._letters, scorer=fuzz.ratio, score_cutoff=_SPELT_ALIKE)
        return [self.wordings[number] for _, _, number in found]

    @cached_property
    def _everyday(self) -> Sequence[Term]:
        return self.grammar.terms(self._language.data("everyday.txt"))

    def _holders(self, term: Term) -> set[int]:
        return {number for root in term.roots for number in self._by_root.get(root, ())}

    def rarity(self, term: Term) -> float:
        """In bits: how much it says about a phrase that it has this word."""
        holders = len({id(idiom) for idiom in self._idioms_with([term])})
        in_meanings = max((self._in_meanings[root] for root in term.roots), default=0)
        bits = log2(len(self.idioms) / max(1, holders + in_meanings))
        is_everyday = any(self.grammar.is_same_word(each, term) for each in self._everyday)
        return min(bits, _EVERYDAY_BITS) if is_everyday else bits

    def matches(self, terms: Sequence[Term], *, lacking: int = 0) -> Iterator[Match]:
        """The wordings that share a content word with these terms, and have at most so many others."""
        shared = Counter(number for term in terms for number in self._holders(term))
        for number in sorted(shared):
            wording = self.wordings[number]
            if wording.size <= shared[number] + lacking + 1:  # one more, for a compound in two words
                comparison = Comparison(wording.terms, terms, self.grammar)
                if comparison.pairs and len(comparison.missing) <= lacking:
                    yield Match(wording, comparison)

    def verbatim(self, terms: Sequence[Term]) -> Idiom | None:
        return self._by_forms.get(_forms(terms))

    def find(self, text: str) -> Idiom | None:
        """The idiom that the text is a right wording of, conjugated or not, and with hardly more to it."""
        terms = self.grammar.terms(text)
        if idiom := self.verbatim(terms):
            return idiom
        found = [match for match in self.matches(terms) if _is_wording(match)]
        best = min(found, key=_distance, default=None)
        return best.wording.idiom if best else None

    def is_reversed(self, idiom: Idiom, text: str) -> bool:
        """Whether the text denies what the idiom's usual wording says, or says what that denies."""
        usual, typed = self.grammar.terms(idiom.text), self.grammar.terms(text)
        if self._is_negated(usual) == self._is_negated(typed):
            return False
        comparison = Comparison(usual, typed, self.grammar)
        # `Nicht trocken` for `grün` says the same, and so does a proverb's first half.
        is_start = _forms(usual)[: len(typed)] == _forms(typed)
        return not (is_start or (comparison.missing and comparison.extra))

    def _is_negated(self, terms: Sequence[Term]) -> bool:
        negations = self._language.negations
        return any(term.kind is Kind.NEGATION or term.typed.lower() in negations for term in terms)

    def meaning_for(self, idiom: Idiom, text: str) -> str:
        """Empty where the idiom's would teach the opposite of this wording."""
        is_impartial = idiom.meaning.startswith(self._language.impartial_leads)
        return idiom.meaning if is_impartial or not self.is_reversed(idiom, text) else ""

    def with_words(self, words: str) -> list[Idiom]:
        """Those that have all these content words in one wording, in any inflection; the best known first."""
        terms = [term for term in self.grammar.terms(words) if term.is_content]
        return sorted(dict.fromkeys(self._idioms_with(terms)), key=lambda idiom: -idiom.known)

    def wordings_with(self, terms: Sequence[Term]) -> Iterator[Wording]:
        numbers = set.intersection(*map(self._holders, terms)) if terms else set()
        for wording in (self.wordings[number] for number in sorted(numbers)):
            held = [term for term in wording.terms if term.is_content]
            if all(any(self.grammar.is_same_word(each, term) for each in held) for term in terms):
                yield wording

    def _idioms_with(self, terms: Sequence[Term]) -> Iterator[Idiom]:
        return (wording.idiom for wording in self.wordings_with(terms))


def _forms(terms: Sequence[Term]) -> tuple[str, ...]:
    return tuple("" if term.kind is Kind.OPEN else term.form for term in terms)


def _letters(terms: Sequence[Term]) -> str:
    return "".join(_forms(without_lead(terms)))


def _frame(terms: Sequence[Term]) -> tuple[str, ...]:
    return tuple("" if term.is_content else term.form for term in terms if term.kind is not Kind.OPEN)


def _is_wording(match: Match) -> bool:
    """Beside the idiom's words, a sentence may have a subject or an adverb, and a long one both."""
    comparison, size = match.comparison, match.wording.size
    if comparison.departure or len(comparison.extra) > min(2, size - 1):
        return False
    return size > 2 or comparison.agrees_in_small_words or (size == 2 and comparison.keeps_its_prepositions)


def _distance(match: Match) -> tuple[int, int]:
    forms = [{term.form for term in terms} for terms in (match.comparison.known, match.comparison.typed)]
    return len(match.comparison.extra), len(forms[0] ^ forms[1])
