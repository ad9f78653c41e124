"""Whether a phrase is a known idiom with something off.

Most phrases that are one word from an idiom are other idioms or plain speech. So what the two share must be
telling: rare words count for much, and words that any sentence has for little.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA, Postfix, Prefix

from foxprint.language.phrasebook.aligning import difference
from foxprint.language.phrasebook.book import Idiom, Match, Phrasebook
from foxprint.language.phrasebook.comparing import Comparison, Departure, words_of
from foxprint.language.phrasebook.terms import Kind, Term

# The bits of evidence that each kind of departure needs.
_NEEDED = {"form": 3.0, "preposition": 13.0, "order": 10.0, "word": 15.0}
_SMALL_WORD = 1.0  # for each article or preposition that both have
_VERBATIM = 3.0  # where all else is as in the book
_IN_A_ROW = 1.0  # for each word around the wrong one that is as in the book, beyond a usual few
_FEW = 3
_FAMILIAR = 1.0  # for each step by which the idiom is better known than most
_ONE_WORD = -1.0  # where no more is shared
_EXTRA_WORD = -3.0
_OTHER_SHAPE = -1.0
_OTHER_SMALL_WORDS = -6.0
_BUILT_ANEW = -20.0
# What the word in the right one's place adds.
_SAME_SOUND = 9.0
_ONE_LETTER = 7.5  # in a word that is not short
_SLIP = 6.0
_SAME_KIND = 5.0
_SAME_START = 4.0
_STRANGER = 1.5  # no idiom has it: real variants mostly draw on the same few words
_BOTH_COMMON = -3.0  # put, set and lay take turns in many idioms
_COMMON = 6.0  # a rarity
_LONE_WORD = 7.0  # stands in for the shared words where the idiom has but one, and that is nearly there
_LONG = 6  # letters
_MOST_MISHEARD = 3  # words
_HEARD_ALIKE = 0.6  # the share of their sounds, where they start alike and other words are shared
_HEARD_THE_SAME = 1.0


class Garbling(NamedTuple):
    idiom: Idiom
    usual: str  # the right wording that is nearest
    departure: Departure
    margin: float  # by how many bits the evidence is enough


@lru_cache(2**15)  # a deck that is being edited is looked up again and again
def garbling(book: Phrasebook, text: str) -> Garbling | None:
    found = suspicion(book, text)
    return found if found and found.margin >= 0 else None


def suspicion(book: Phrasebook, text: str) -> Garbling | None:
    """The likeliest garbling, however weak. None if the text holds a right wording that explains as much."""
    terms = book.grammar.terms(text)
    if book.verbatim(terms):
        return None
    matches = [
        match
        for match in book.matches(terms, lacking=1)
        if match.comparison.departure or not match.comparison.missing
    ]
    matches += book.framed_alike(terms)
    # `beide Daumen drücken` is no model for `Oma drückt die Daumen`, which has a shorter wording whole.
    whole = {each.idiom for each, compared in matches if _is_right(compared) and each.size > 1}
    matches = [
        match
        for match in matches
        if not (match.comparison.missing and match.wording.idiom in whole)
        or match.comparison.surroundings > 1
    ]
    most = max((_covered(match.comparison) for match in matches), default=0)
    best = [match for match in matches if _covered(match.comparison) == most]
    if any(_is_right(match.comparison) for match in best):
        return None
    found = [_garbling(book, match, departure) for match in best if (departure := match.comparison.departure)]
    found += _mishearings(book, terms)
    return max(found, key=lambda each: each.margin, default=None)


def _is_right(comparison: Comparison) -> bool:
    return comparison.departure is None and comparison.keeps_its_prepositions


def _mishearings(book: Phrasebook, terms: Sequence[Term]) -> Iterator[Garbling]:
    """The same sounds parted into other words: a doggy dog world."""
    grammar = book.grammar
    for wording in book.spelt_alike(terms):
        usual, typed = difference(wording.terms, terms, grammar)
        contents = [[term for term in each if term.is_content] for each in (usual, typed)]
        if not all(contents) or len(usual) == len(typed) or max(len(usual), len(typed)) > _MOST_MISHEARD:
            continue
        if any(grammar.is_same_word(old, new) for old in contents[0] for new in contents[1]):
            continue
        spelt = ["".join(term.form for term in each) for each in (usual, typed)]
        heard = OSA.normalized_similarity(*map(grammar.sound, spelt))
        start_alike = Prefix.similarity(contents[0][0].form, contents[1][0].form) >= 3 and len(spelt[0]) > 4
        is_telling = start_alike and wording.size > len(contents[0])
        if spelt[0] != spelt[1] and heard >= (_HEARD_ALIKE if is_telling else _HEARD_THE_SAME):
            yield Garbling(wording.idiom, wording.text, Departure("word", *map(words_of, (typed, usual))), 0)


def _covered(comparison: Comparison) -> float:
    return len(comparison.pairs) + (len(comparison.missing) + comparison.fills_a_gap) / 2


def _garbling(book: Phrasebook, match: Match, departure: Departure) -> Garbling:
    wording, comparison = match
    small = [
        {term.form for term in terms if _is_small(term)} for terms in (comparison.known, comparison.typed)
    ]
    evidence = sum(book.rarity(comparison.known[index]) for index, _ in comparison.pairs)
    evidence += _SMALL_WORD * len(small[0] & small[1]) + _FAMILIAR * (wording.idiom.known - 2)
    evidence += _EXTRA_WORD * (len(comparison.extra) - len(comparison.missing))
    evidence += _OTHER_SHAPE * (not comparison.is_same_shape)
    evidence += _VERBATIM * comparison.is_otherwise_verbatim
    evidence += _IN_A_ROW * max(0, comparison.surroundings - _FEW)
    evidence += _ONE_WORD * (len(comparison.pairs) == 1)
    if comparison.substitute is not None:
        usual, typed = comparison.known[comparison.missing[0]], comparison.typed[comparison.substitute]
        evidence += _substitution(book, usual, typed)
        evidence += _LONE_WORD * (not comparison.pairs and _is_nearly(book, usual, typed))
        evidence += _BUILT_ANEW * (comparison.is_built_anew and not _is_nearly(book, usual, typed))
        evidence += _OTHER_SMALL_WORDS * (not comparison.agrees_in_small_words)
    return Garbling(wording.idiom, wording.text, departure, evidence - _NEEDED[departure.kind])


def _is_small(term: Term) -> bool:
    return term.kind in (Kind.DETERMINER, Kind.PREPOSITION, Kind.LIGHT, Kind.NEGATION, Kind.HELPER)


def _is_nearly(book: Phrasebook, usual: Term, typed: Term) -> bool:
    is_long = min(len(usual.form), len(typed.form)) >= _LONG
    is_alike = OSA.distance(usual.form, typed.form) <= 2 or Prefix.similarity(usual.form, typed.form) >= 4
    return is_long and is_alike and not any(book.wordings_with([typed]))


def _substitution(book: Phrasebook, usual: Term, typed: Term) -> float:
    sounds = book.grammar.sound(usual.form), book.grammar.sound(typed.form)
    slips, shorter = OSA.distance(usual.form, typed.form), min(len(usual.form), len(typed.form))
    roots = ((old, new) for old in usual.roots for new in typed.roots if min(len(old), len(new)) >= _LONG)
    if any(OSA.distance(*pair) == 1 for pair in roots):  # abgeschlossen, abschießen
        slips = min(slips, 2)
    rhymes = sounds[0][1:] == sounds[1][1:] or Postfix.similarity(usual.form, typed.form) >= _LONG
    is_stranger = not any(book.wordings_with([typed]))
    signs = (
        (_SAME_SOUND, sounds[0] == sounds[1] and slips <= 3),
        (_ONE_LETTER, slips == 1 and shorter >= _LONG),
        (_SLIP, slips <= (2 if max(len(usual.form), len(typed.form)) >= _LONG else 1)),
        (_SAME_KIND, not book.kinds_of(usual).isdisjoint(book.kinds_of(typed))),
        (_SAME_START, Prefix.similarity(*sounds) >= min(4, shorter) or rhymes),
        (_BOTH_COMMON, max(book.rarity(usual), book.rarity(typed)) < _COMMON),
    )
    return next((bits for bits, holds in signs if holds), 0) + _STRANGER * is_stranger


@lru_cache(2**15)
def meant_idiom(book: Phrasebook, text: str) -> Idiom | None:
    """The one that the text is a wording of, right or garbled."""
    return book.find(text) or (found.idiom if (found := garbling(book, text)) else None)
