"""Writes the fox phrase for a phrase with one underlined word."""

from collections.abc import Sequence

from foxprint.language.de.declension import (
    ACCUSATIVE,
    DATIVE,
    DETERMINERS,
    GENITIVE,
    NOMINATIVE,
    PLURAL,
    RELATIVE,
    Form,
    adjective_ending,
    split_ending,
)
from foxprint.language.de.fox.forms import (
    fitting_words,
    fox_noun,
    is_noun,
    relative_pronoun,
)
from foxprint.language.de.noun_phrase import Lead, is_declined, leads_to_noun
from foxprint.language.de.reading import (
    LINKING_VERBS,
    Reading,
    follows_imperative,
    follows_noun_and_verb,
    has_singular_verb,
    read_noun,
)
from foxprint.language.de.words import Word, split_words
from foxprint.language.words import rewritten, underlined_index
from foxprint.model.text import Text

_USUAL_CONTRACTIONS = {"an dem": "am", "bei dem": "beim", "in dem": "im", "von dem": "vom", "zu dem": "zum"}


def propose_fox(text: Text) -> str:
    """The phrase with Fuchs for the underlined word, and what agrees with it adapted; as it is without one.

    Where the case or number can't be told, it takes the likelier one, so an author should read it over.
    """
    words = split_words(text)
    index = underlined_index(text, words)
    if index is None:
        return str(text)
    changes: dict[tuple[int, int], str] = {}
    for each, word in enumerate(words):
        if word.lower == words[index].lower:  # a repeat would give the word away
            changes |= _changes(words, each)
    return rewritten(text, changes)


def is_guess(text: Text) -> bool:
    """Whether the underlined word can be read in ways that call for different foxes."""
    words = split_words(text)
    index = underlined_index(text, words)
    if index is None or not is_noun(words, index):
        return True
    lead, forms = read_noun(words, index)
    if not (lead.determiner or lead.preposition) and all(each.case == GENITIVE for each in forms):
        return True  # or an adverb, like `Sonntags`
    foxes = {_noun_phrase(lead, Form(each.case, PLURAL if each.gender == PLURAL else "m")) for each in forms}
    return len(foxes) != 1


def _changes(words: Sequence[Word], index: int) -> dict[tuple[int, int], str]:
    word = words[index]
    if not is_noun(words, index):
        return {(word.start, word.end): fitting_words(words, index)[0]}
    reading = read_noun(words, index)
    if not reading.forms:
        return {(word.start, word.end): "Fuchs"}
    old = _likeliest(words, index, reading)
    new = Form(old.case, PLURAL if old.gender == PLURAL else "m")
    lead = reading.lead
    if old == new or words[lead.start].start == words[lead.start - 1].start != word.start:
        changes = {(word.start, word.end): fox_noun(new)}
    else:
        changes = {(words[lead.start].start, word.end): _noun_phrase(lead, new)}
    if pronoun := relative_pronoun(words, index):
        cases = [
            form.case for form in RELATIVE if form.gender == old.gender and RELATIVE[form] == pronoun.lower
        ]
        if cases:
            has_subject = any(each.lower in ("man", "ich", "du", "er", "wir") for each in words[index:])
            changes[pronoun.start, pronoun.end] = RELATIVE[Form(cases[-has_subject], new.gender)]
    return changes


def _likeliest(words: Sequence[Word], index: int, reading: Reading) -> Form:
    lead = reading.lead
    after_noun = lead.start > 0 and words[lead.start - 1].is_noun and not words[lead.start].opens_clause
    is_compared = lead.start > 0 and words[lead.start - 1].lower in ("wie", "als")
    is_object = words[-1].typed.islower() and words[-1].lower.endswith("n") and not has_singular_verb(words)
    is_object &= words[-1].lower not in LINKING_VERBS
    is_object |= follows_noun_and_verb(words, lead) or follows_imperative(words, lead)
    cases = [NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE]
    if lead.determiner == "der" and not lead.preposition and (after_noun or leads_to_noun(words, index)):
        cases = [GENITIVE, *cases]
    elif not is_compared and (is_object or any(word.lower in ("man", "wer", "ich", "du") for word in words)):
        cases = [ACCUSATIVE, *cases]
    endings = ("en", "eln", "ern") if lead.determiner or lead.preposition else ("en", "eln", "ern", "e")
    looks_plural = words[index].lower.endswith(endings) and lead.determiner in ("", "die", "seine", "keine")
    return min(
        reading.forms,
        key=lambda form: (
            (form.gender == PLURAL) != looks_plural,
            cases.index(form.case),
            form.gender != "m",
            form,
        ),
    )


def _noun_phrase(lead: Lead, form: Form) -> str:
    article = DETERMINERS[lead.stem][form] if lead.stem else ""
    opening = f"{lead.preposition} {article}".strip()
    ending = adjective_ending(lead.stem, form)
    modifiers = [split_ending(word)[0] + ending if is_declined(word) else word for word in lead.modifiers]
    return " ".join([_USUAL_CONTRACTIONS.get(opening, opening), *modifiers, fox_noun(form)]).strip()
