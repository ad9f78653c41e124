"""Whether a phrase is a known idiom with something off.

Most phrases that are one word from an idiom are other idioms or plain speech. So what the two share must be
telling: rare words count for much, and words that any sentence has for little.
"""

from typing import NamedTuple

from rapidfuzz.distance import OSA

from foxprint.language.phrasebook.book import Idiom, Match, Phrasebook
from foxprint.language.phrasebook.comparing import Comparison, Departure
from foxprint.language.phrasebook.terms import Kind, Term

# The bits of evidence that each kind of departure needs.
NEEDED = {"form": 7.0, "preposition": 11.0, "order": 10.0, "word": 13.0}
_SMALL_WORD = 1.0  # for each article or preposition that both have
_SLIP = 7.0  # for a word that looks or sounds like the right one
_STRANGER = 2.0  # for a word that no idiom has: real variants mostly draw on the same few words
_EXTRA_WORD = -3.0
_OTHER_SHAPE = -2.0
_OTHER_PREPOSITION = -6.0
_BOTH_COMMON = -4.0  # put, set and lay take turns in many idioms
_COMMON = 6.0  # a rarity
_LITTLE_KNOWN = -2.0


class Garbling(NamedTuple):
    idiom: Idiom
    usual: str  # the right wording that is nearest
    departure: Departure
    margin: float  # by how many bits the evidence is enough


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
    most = max((_covered(match.comparison) for match in matches), default=0)
    best = [match for match in matches if _covered(match.comparison) == most]
    if any(match.comparison.departure is None and match.comparison.keeps_its_prepositions for match in best):
        return None
    found = [_garbling(book, match, departure) for match in best if (departure := match.comparison.departure)]
    return max(found, key=lambda each: each.margin, default=None)


def _covered(comparison: Comparison) -> float:
    return len(comparison.pairs) + len(comparison.missing) / 2


def _garbling(book: Phrasebook, match: Match, departure: Departure) -> Garbling:
    wording, comparison = match
    small = [
        {term.form for term in terms if _is_small(term)} for terms in (comparison.known, comparison.typed)
    ]
    evidence = sum(book.rarity(comparison.known[index]) for index, _ in comparison.pairs)
    evidence += _SMALL_WORD * len(small[0] & small[1]) + _LITTLE_KNOWN * (wording.idiom.known == 1)
    evidence += _EXTRA_WORD * (len(comparison.extra) - len(comparison.missing))
    evidence += _OTHER_SHAPE * (not comparison.is_same_shape)
    if comparison.substitute is not None:
        usual, typed = comparison.known[comparison.missing[0]], comparison.typed[comparison.substitute]
        evidence += _substitution(book, usual, typed)
        evidence += _OTHER_PREPOSITION * (not comparison.agrees_in_small_words)
    return Garbling(wording.idiom, wording.text, departure, evidence - NEEDED[departure.kind])


def _is_small(term: Term) -> bool:
    return term.kind in (Kind.DETERMINER, Kind.PREPOSITION, Kind.LIGHT, Kind.NEGATION)


def _substitution(book: Phrasebook, usual: Term, typed: Term) -> float:
    shorter = min(len(usual.form), len(typed.form))
    if OSA.distance(usual.form, typed.form) <= (1 if shorter < 5 else 2):
        return _SLIP
    if not any(book.wordings_with([typed])):
        return _STRANGER
    return _BOTH_COMMON * (max(book.rarity(usual), book.rarity(typed)) < _COMMON)
