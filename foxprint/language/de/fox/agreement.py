"""Whether the fox word has the form that its place demands."""

from collections.abc import Sequence

from foxprint.language.de.declension import (
    CASES,
    GENITIVE,
    PLURAL,
    RELATIVE,
    Forms,
    forms,
    split_ending,
)
from foxprint.language.de.fox.forms import (
    ADJECTIVE,
    FOX,
    NOUNS,
    fitting_words,
    relative_pronoun,
)
from foxprint.language.de.function_words import CONJUNCTIONS, FUNCTION_WORDS, NUMBERS
from foxprint.language.de.noun_phrase import Lead, lead_of
from foxprint.language.de.nouns import likely_forms, listed_forms, possible_forms
from foxprint.language.de.reading import Reading, is_subject, read_noun, without_preposition
from foxprint.language.de.words import Word
from foxprint.language.fox.verdict import Verdict

_VERB_FORMS = ("fuchsen", "fuchst", "fuchse", "fuchste", "fuchsten", "gefuchst", "fuchs")


def noun_verdict(
    true: Sequence[Word], foxed: Sequence[Word], place: int, at: int, *, has_apostrophe: bool
) -> Verdict | None:
    stolen, fox = true[place], foxed[at]
    if not fox.is_capital:
        return Verdict("fox-grammar", f"`{stolen.typed}` is a noun, but `{fox.typed}` is none")
    if place == 0 and fox.lower not in NOUNS and not listed_forms(stolen.lower) and _plain_form(fox.lower):
        return other_word_verdict(true, foxed, place, at)  # the capital misled us
    reading = read_noun(true, place)
    if not reading.forms:
        return None
    lead = lead_of(foxed, at)
    if not reading.lead.preposition:
        lead = without_preposition(lead)
    own = _own_forms(fox.lower, stolen.lower, reading) | forms("m" * has_apostrophe, GENITIVE)
    found, shown = lead.forms & own, _typed(foxed[lead.start : at + 1])
    if not found:
        return Verdict("fox-grammar", f"the words of `{shown}` don't agree in case, gender and number")
    wanted = _wanted(true, place, reading)
    if not found & wanted and lead.preposition == reading.lead.preposition:
        was = _typed(true[reading.lead.start : place + 1])
        return Verdict("fox-grammar", _mismatch(was, reading.forms, shown, found))
    return _pronoun_verdict(true, foxed, place, at, reading.forms, found)


def other_word_verdict(true: Sequence[Word], foxed: Sequence[Word], place: int, at: int) -> Verdict | None:
    stolen, fox = true[place], foxed[at]
    if stolen.lower.removesuffix("e") in NUMBERS or stolen.lower in FUNCTION_WORDS - {"sind", "haben"}:
        return None
    if fox.is_capital and not foxed[at].opens_clause:
        return Verdict("fox-grammar", f"`{fox.typed}` is a noun, but `{stolen.typed}` is none")
    plain = _plain_form(fox.lower)
    if not plain or plain in fitting_words(true, place) or (place == 0 and plain == "fuchs"):
        return None
    return Verdict("fox-grammar", f"`{fox.typed}` doesn't have the form of `{stolen.typed}`")


def _plain_form(fox: str) -> str:
    """`ausgefuchster` inflects like `fuchsiger`, and `abfuchsen` like `fuchsen`. Empty for a free coinage."""
    if adjective := ADJECTIVE.fullmatch(fox):
        return "fuchsigsten" if fox.endswith("igsten") else "fuchsig" + (adjective[1] or "")
    if fox.endswith("gefuchst"):
        return "gefuchst"
    return next((form for form in (*_VERB_FORMS, *NOUNS) if fox.endswith(form)), "")


def _own_forms(fox: str, stolen: str, reading: Reading) -> Forms:
    """The forms that the fox word can have, whatever stands before it."""
    *_, last = FOX.finditer(fox)
    if fox[last.start() :] in NOUNS:
        return NOUNS[fox[last.start() :]]
    rest = fox[last.end() :].lstrip("-")
    if ADJECTIVE.fullmatch(fox):  # Den Letzten, den Fuchsigen
        return reading.forms if split_ending(fox)[1] == split_ending(stolen)[1] else possible_forms(fox)
    heads = (rest, rest.removeprefix("es"), rest.removeprefix("en"), "s" + rest)
    if any(len(head) > 1 and stolen.endswith(head) for head in heads):
        genders = "".join(sorted({form.gender for form in reading.forms}))
        return forms(genders) & (likely_forms(stolen) | reading.forms)
    return next(filter(None, map(listed_forms, heads)), possible_forms(fox))


def _wanted(true: Sequence[Word], place: int, reading: Reading) -> Forms:
    """The stolen word's cases and numbers, in any gender."""
    lead = reading.lead
    is_free = _may_change_number(true, place, lead)
    wanted: Forms = frozenset()
    for form in reading.forms:
        genders = "mfnp" if is_free and (form.gender != PLURAL or _is_joined(true, place)) else ""
        wanted |= forms(genders or (PLURAL if form.gender == PLURAL else "mfn"), form.case)
    return wanted


def _may_change_number(true: Sequence[Word], place: int, lead: Lead) -> bool:
    """A bare noun that governs no verb: `mit Speck` may become `mit Füchsen`."""
    return not (lead.determiner or lead.modifiers) and (
        bool(lead.preposition) or not is_subject(true, place, lead)
    )


def _is_joined(true: Sequence[Word], place: int) -> bool:
    """In `mit Hängen und Würgen` nothing tells a plural from a verb made a noun."""
    beside = (*true[max(place - 1, 0) : place], *true[place + 1 : place + 2])
    return true[place].lower.endswith("en") and any(word.lower in CONJUNCTIONS for word in beside)


def _mismatch(was: str, wanted: Forms, shown: str, found: Forms) -> str:
    cases = [{form.case for form in each} for each in (wanted, found)]
    if cases[0].isdisjoint(cases[1]):
        old, new = (" or ".join(case for case in CASES if case in each) for each in cases)
    else:
        plural = any(form.gender == PLURAL for form in found if form.case in cases[0])
        old, new = ("singular", "plural") if plural else ("plural", "singular")
    return f"`{was}` is {old} here, but `{shown}` is {new}"


def _pronoun_verdict(
    true: Sequence[Word], foxed: Sequence[Word], place: int, at: int, old: Forms, new: Forms
) -> Verdict | None:
    before, after = relative_pronoun(true, place), relative_pronoun(foxed, at)
    if before and after and _refers(before, old) and not _refers(after, new):
        return Verdict("fox-grammar", f"`{after.typed}` can't refer to `{foxed[at].typed}`")
    return None


def _refers(pronoun: Word, noun: Forms) -> bool:
    genders = {form.gender for form in noun}
    return any(word == pronoun.lower and form.gender in genders for form, word in RELATIVE.items())


def _typed(words: Sequence[Word]) -> str:
    return " ".join({word.start: word.typed for word in words}.values())
