"""Two phrases laid side by side, word for word."""

from collections.abc import Sequence

from foxprint.language.phrasebook.terms import Grammar, Kind, Term


def lead_length(terms: Sequence[Term]) -> int:
    """How many words only lead up to the idiom: It’s a …"""
    leading = (Kind.OPEN, Kind.HELPER, Kind.DETERMINER)
    return next((index for index, term in enumerate(terms) if term.kind not in leading), 0)


def without_lead(terms: Sequence[Term]) -> Sequence[Term]:
    return terms[lead_length(terms) :]


def alike_at_start(known: Sequence[Term], typed: Sequence[Term], grammar: Grammar) -> int:
    """How many words are, whatever their inflection or the pronoun."""
    for count, (old, new) in enumerate(zip(known, typed, strict=False)):
        is_inflected = old.is_content and new.is_content and grammar.is_same_word(old, new)
        if not (old.form == new.form or old.kind is new.kind is Kind.OPEN or is_inflected):
            return count
    return min(len(known), len(typed))


def difference(
    known: Sequence[Term], typed: Sequence[Term], grammar: Grammar
) -> tuple[Sequence[Term], Sequence[Term]]:
    """What is left of each without its lead, and without the start and the end that are alike."""
    known, typed = without_lead(known), without_lead(typed)
    start = alike_at_start(known, typed, grammar)
    end = alike_at_start(known[start:][::-1], typed[start:][::-1], grammar)
    return known[start : len(known) - end], typed[start : len(typed) - end]
