"""Reads a noun's case, gender and number from the phrase around it. What can't be told stays open."""

from collections.abc import Sequence
from typing import NamedTuple

from foxprint.language.de.declension import (
    ACCUSATIVE,
    DATIVE,
    GENITIVE,
    NOMINATIVE,
    PLURAL,
    PREPOSITIONS,
    Forms,
    forms,
)
from foxprint.language.de.function_words import (
    ADVERBS,
    CONJUNCTIONS,
    FUNCTION_WORDS,
    PLURAL_AUXILIARIES,
    SINGULAR_AUXILIARIES,
    SUBJECT_PRONOUNS,
)
from foxprint.language.de.noun_phrase import Lead, lead_of, leads_to_noun
from foxprint.language.de.nouns import likely_forms, listed_forms, possible_forms
from foxprint.language.de.words import Word

LINKING_VERBS = ("sein", "werden", "bleiben")
# Dictionaries list these with their subject: jemandem die Decke auf den Kopf fallen.
_WITHOUT_OBJECT = LINKING_VERBS + tuple(
    """fallen gehen kommen stehen liegen laufen platzen brennen rutschen fehlen schwellen wachsen steigen
    sitzen reißen""".split()
)
_EQUATING = (*LINKING_VERBS, *"bin bist ist war wird wurde werde bleibt bleibe heißt scheint".split())
_NO_IMPERATIVE = ("t", "te", "n", "lich", "ig", "lch", "nch", "s")  # endings
_AFTER_IMPERATIVE = frozenset("mir dir ihm ihr uns euch mal doch bitte nicht nie immer erst".split())
_IRREGULAR_SINGULAR = frozenset("weiß ging kam gab ließ sah stand lag fiel fand nahm sprach sei".split())


class Reading(NamedTuple):
    lead: Lead
    forms: Forms  # empty where the phrase follows no pattern known here


def read_noun(words: Sequence[Word], index: int) -> Reading:
    lead, noun = lead_of(words, index), words[index].lower
    likely, possible = likely_forms(noun), possible_forms(noun)
    if noun.endswith("s") and lead.determiner in ("", "des", "eines") and _noun_follows(words, index):
        return Reading(without_preposition(lead), forms("mn", GENITIVE) | likely)  # auf Messers Schneide
    if lead.determiner == "alles" and lead.start and not lead.preposition:
        return Reading(lead, frozenset())  # it may stand alone: Es ist nicht alles Gold
    if likely and noun.endswith("en") and (lead.determiner or _singular_verb_follows(words, index)):
        likely |= forms("n", NOMINATIVE, ACCUSATIVE, DATIVE)  # a verb as a noun: Reden ist Silber
    if lead.preposition and not lead.forms:  # um des lieben Friedens willen
        lead = without_preposition(lead)
    found = lead.forms & likely
    if not found and not listed_forms(noun):
        found = lead.forms & possible
    return Reading(lead, found if lead.preposition else _in_clause(words, index, lead, found))


def is_subject(words: Sequence[Word], index: int, lead: Lead) -> bool:
    """Whether a verb in the singular stands beside this noun, and nothing else could be its subject."""
    verb = index + 1 if lead.start == 0 else lead.start - 1
    if not 0 < verb < len(words) or not _is_singular_verb(words, verb) or _has_clauses(words):
        return False
    if words[verb].lower not in SINGULAR_AUXILIARIES and not _is_plain_present(words, verb):
        return False
    others = (other for other in range(len(words)) if not lead.start <= other <= index)
    return not any(_may_be_subject(words, other) for other in others)


def follows_noun_and_verb(words: Sequence[Word], lead: Lead) -> bool:
    """As in `Opa sucht die Brille`, where the second noun is likely the object, though not surely."""
    verb = next((index for index in range(1, lead.start) if _is_singular_verb(words, index)), 0)
    if not verb or _has_clauses(words) or words[verb].lower in _EQUATING or words[verb - 1].lower in ADVERBS:
        return False
    opening = lead_of(words, verb - 1)
    is_first = opening.start == 0 and not opening.preposition
    return is_first and words[verb - 1].is_noun and _may_be_subject(words, verb - 1)


def follows_imperative(words: Sequence[Word], lead: Lead) -> bool:
    """As in `Zieh dir eine Jacke an`, where the noun is likely the object."""
    verb, between = words[0].lower, words[1 : lead.start]
    if not lead.start or any(word.opens_clause or word.lower not in _AFTER_IMPERATIVE for word in between):
        return False
    is_other = verb in FUNCTION_WORDS or verb in ADVERBS or verb in _IRREGULAR_SINGULAR or verb in _EQUATING
    is_other |= verb.endswith(_NO_IMPERATIVE) and verb not in ("halt", "lass", "iss", "lies")
    return not (is_other or listed_forms(verb) or words[lead.start].opens_clause)


def has_singular_verb(words: Sequence[Word]) -> bool:
    return any(_is_singular_verb(words, index) for index in range(1, len(words)))


def without_preposition(lead: Lead) -> Lead:
    return lead._replace(start=lead.start + bool(lead.preposition), preposition="")


def _in_clause(words: Sequence[Word], index: int, lead: Lead, found: Forms) -> Forms:
    """Narrows the forms by the noun's part in its clause, which `die` and `das` don't show."""
    if lead.start and words[lead.start - 1].lower in CONJUNCTIONS:
        return found & _joined_forms(words, lead.start - 1) or found
    if len(found) < 2:
        return found
    if _singular_verb_follows(words, index) and is_subject(words, index, lead):
        return found & forms("mfn", NOMINATIVE) or found
    if lead.start == 0 and lead.determiner != "den" and _plural_verb_follows(words, index):
        narrowed = found - forms(PLURAL, DATIVE, GENITIVE)
        return (narrowed & forms(PLURAL) if words[index + 1].lower == "sind" else narrowed) or found
    if is_subject(words, index, lead):
        case = NOMINATIVE
    else:
        case = ACCUSATIVE if _has_other_subject(words, index) else _case_without_finite_verb(words, lead)
    if case == GENITIVE:
        return found & forms("mfnp", GENITIVE) or found
    ruled_out = {NOMINATIVE: ACCUSATIVE, ACCUSATIVE: NOMINATIVE}.get(case)
    return (found - forms("mfn", ruled_out) or found) if ruled_out else found


def _joined_forms(words: Sequence[Word], conjunction: int) -> Forms:
    """In `mit Pauken und Trompeten` the preposition governs both."""
    if conjunction and words[conjunction].lower in ("und", "oder") and words[conjunction - 1].is_noun:
        first = lead_of(words, conjunction - 1)
        if PREPOSITIONS.get(first.preposition) == (DATIVE,) and not first.determiner:
            return forms("mfnp", DATIVE)
    return frozenset()


def _has_other_subject(words: Sequence[Word], index: int) -> bool:
    """Whether the phrase opens with a clear subject, and its verb doesn't equate the two."""
    if _has_clauses(words) or index < 2 or any(word.lower in _EQUATING for word in words):
        return False
    is_masculine = words[0].lower == "der" and listed_forms(words[1].lower) & forms("m", NOMINATIVE)
    return words[0].lower in ("man", "ich", "du", "er") or bool(is_masculine and _is_singular_verb(words, 2))


def _case_without_finite_verb(words: Sequence[Word], lead: Lead) -> str:
    if _has_clauses(words) or has_singular_verb(words):
        return ""
    loose = [word.lower for index, word in enumerate(words) if _is_loose(words, index)]
    last = words[-1].typed
    if last in LINKING_VERBS:
        return NOMINATIVE if set(loose) <= {last} else ""
    if last in PLURAL_AUXILIARIES or (last in loose and _is_infinitive(last)):
        return "" if last.endswith(_WITHOUT_OBJECT) else ACCUSATIVE
    return GENITIVE if not loose and lead.start and words[lead.start - 1].is_noun else ""


def _is_infinitive(word: str) -> bool:
    return word.endswith(("en", "ern", "eln", "tun")) and (not word.startswith("ge") or word == "geben")


def _is_loose(words: Sequence[Word], index: int) -> bool:
    """A verb or an adverb: no function word, and no part of a noun phrase."""
    word = words[index]
    if word.is_capital or word.lower in FUNCTION_WORDS or word.lower in ADVERBS:
        return False
    return not (word.lower.endswith(("e", "en", "em", "er", "es")) and leads_to_noun(words, index))


def _is_singular_verb(words: Sequence[Word], index: int) -> bool:
    word = words[index].typed
    if word in SINGULAR_AUXILIARIES or word in _IRREGULAR_SINGULAR:
        return True
    return word.endswith(("t", "te")) and _is_loose(words, index)


def _is_plain_present(words: Sequence[Word], verb: int) -> bool:
    """Not `weit` in `die Tür weit öffnen`, nor a participle."""
    word, last = words[verb].lower, words[-1].typed
    ends_in_infinitive = last.islower() and last.endswith("n") and last not in ADVERBS
    return not ends_in_infinitive and ("ge" not in word[:-3] or word == "geht")


def _may_be_subject(words: Sequence[Word], index: int) -> bool:
    word = words[index]
    if word.is_noun:
        return any(form.case == NOMINATIVE for form in lead_of(words, index).forms)
    stands_alone = word.lower in SUBJECT_PRONOUNS or word.lower in ("der", "die", "jeder", "keiner", "einer")
    return stands_alone and (word.lower not in ("der", "die", "das") or not leads_to_noun(words, index))


def _has_clauses(words: Sequence[Word]) -> bool:
    return any(word.opens_clause for word in words[1:])


def _noun_follows(words: Sequence[Word], index: int) -> bool:
    return index + 1 < len(words) and words[index + 1].is_noun and not words[index + 1].opens_clause


def _singular_verb_follows(words: Sequence[Word], index: int) -> bool:
    return index + 1 < len(words) and _is_singular_verb(words, index + 1)


def _plural_verb_follows(words: Sequence[Word], index: int) -> bool:
    if index + 2 >= len(words) or words[index + 1].opens_clause:
        return False
    word = words[index + 1]
    return word.typed in PLURAL_AUXILIARIES or (
        word.typed.islower() and _is_infinitive(word.lower) and word.lower not in FUNCTION_WORDS | ADVERBS
    )
