"""German phrases as the phrasebook compares them."""

import re
from collections.abc import Sequence
from functools import cache

from foxprint.language.alphabet import SPELLED_OUT
from foxprint.language.de.declension import DETERMINER_STEMS, PREPOSITIONS
from foxprint.language.de.function_words import FUNCTION_WORDS, HELPERS, PRONOUNS
from foxprint.language.de.noun_phrase import lead_of
from foxprint.language.de.nouns import likely_forms
from foxprint.language.de.roots import NOUN, PARTICLES, noun_root, verb_roots
from foxprint.language.de.words import Word, split_words
from foxprint.language.phrasebook.terms import Group, Kind, Term

_ABBREVIATION = re.compile(r"\b(jm?d[mns]?|jem|etw)\.", re.IGNORECASE)
_ELIDED = re.compile(r"(?<=\w)['’](?=[smn]\b)")
_OPEN = PRONOUNS - {"das", "nichts"} | set("jd jdm jdn jds jmd jmdm jmdn jmds jem etw".split())
_CASES = {
    **dict.fromkeys("mir dir ihm ihnen jemandem niemandem jdm jmdm".split(), "dative"),
    **dict.fromkeys("mich dich ihn jemanden niemanden jdn jmdn".split(), "accusative"),
    **dict.fromkeys("sich uns euch etwas etw was jemand jem jd jmd".split(), "any"),
}
_MISTAKEN = {("als", "wie"), ("dass", "das"), ("das", "dass")}
_LIGHT = re.compile(
    r"(?:k[aöo]nn|m[uü]ss|soll|will|woll|d[aüu]rf|möcht)(?:e|en|st|t|te|ten|test|est)?|werden?|wirst|werdet"
    r"|w[uü]rden?|geworden|worden|einmal|jetzt|nun|bloß|gerne?|etwa|halt|mehr|ne|nen"
)
_SOUNDS = (
    ("ae", "e"), ("[ae]i|eu", "ai"), ("ie|ue|y", "i"), ("ph|v|pf", "f"), ("ck|g|q", "k"), ("tz|ts", "z"),
    ("d", "t"), ("b", "p"), ("(?<=[aeiou])h", ""), (r"(.)\1", r"\1"),
)  # fmt: skip


def terms(text: str) -> list[Term]:
    words = split_words(_ELIDED.sub(_joined, _ABBREVIATION.sub(r"\1", text)))
    found = []
    for index, word in enumerate(words):
        is_last = index + 1 == len(words) or words[index + 1].opens_clause
        # `sein` is a verb unless a noun may follow.
        is_verb = word.lower == "sein" and (is_last or words[index + 1].lower in FUNCTION_WORDS)
        found.append(_term(word.typed, word.lower, word.opens_clause, is_last or is_verb))
    return found


def _joined(apostrophe: re.Match[str]) -> str:
    """`auf’s` is `aufs`, but `geht’s` two words."""
    before = apostrophe.string[: apostrophe.start()].rpartition(" ")[2]
    return "" if before.lower() in PREPOSITIONS else " "


@cache
def _term(typed: str, lower: str, is_first: bool, is_last: bool) -> Term:
    form = lower.casefold().translate(SPELLED_OUT)
    is_capital = typed[0].isupper() and not is_first and not typed.isupper()
    if not is_capital and (kind := _small_kind(lower, form, is_last)):
        form = HELPERS[lower] if kind is Kind.HELPER else PARTICLES.get(form, form)
        return Term(typed, form, kind, case=_CASES.get(lower, ""))
    roots, particle = verb_roots(form)
    is_noun = is_capital or (typed[0].isupper() and bool(likely_forms(lower)) and not lower.endswith("en"))
    roots |= {noun_root(lower)}
    return Term(typed, form, Kind.NOUN, roots) if is_noun else Term(typed, form, Kind.WORD, roots, particle)


def _small_kind(lower: str, form: str, is_last: bool) -> Kind | None:
    if lower in HELPERS and (lower != "sein" or is_last):
        return Kind.HELPER
    if lower in ("nicht", "nie", "nichts", "niemals"):
        return Kind.NEGATION
    if lower in PREPOSITIONS or (form in PARTICLES and is_last):
        return Kind.PREPOSITION
    if lower in _OPEN:
        return Kind.OPEN
    if lower in DETERMINER_STEMS:
        return Kind.DETERMINER
    return Kind.LIGHT if lower in FUNCTION_WORDS or _LIGHT.fullmatch(lower) else None


def is_same_word(known: Term, typed: Term) -> bool:
    if Kind.NOUN in (known.kind, typed.kind):
        return known.form == typed.form or noun_root(known.typed) == noun_root(typed.typed)
    return any(not root.startswith(NOUN) for root in known.roots & typed.roots)


def sound(form: str) -> str:
    """The same for words that sound much alike."""
    for spelt, heard in _SOUNDS:
        form = re.sub(spelt, heard, form)
    return form


def is_same_number(known: Term, typed: Term) -> bool:
    """An old dative's or a genitive's `e` may come and go: im Sande, des Weges."""
    short, long = sorted((known.form, typed.form), key=len)
    return short == long or long == short[:-1] + "es" == short[:-1] + "e" + short[-1] or long == short + "e"


def is_mistaken_for(usual: str, typed: str) -> bool:
    return (usual, typed) in _MISTAKEN


def has_fixed_ending(terms: Sequence[Term], index: int) -> bool:
    return False  # a verb may stand anywhere, and a noun's ending is judged with its article


def group(terms: Sequence[Term], index: int) -> Group | None:
    if terms[index].kind is not Kind.NOUN:
        return None
    # The words as the grammar knows them; a contraction's two halves are typed alike.
    words = [
        Word(term.typed, _lower(term), position, not position)
        for position, term in enumerate(terms[: index + 1])
    ]
    lead = lead_of(words, index)
    family = "ein" if lead.stem == "kein" else lead.stem
    return Group(lead.start, lead.preposition, lead.determiner, family, frozenset(lead.forms))


def _lower(term: Term) -> str:
    if term.is_content or term.kind is Kind.HELPER:
        return term.typed.lower()
    return (
        term.form.replace("ue", "ü").replace("ausser", "außer")
        if term.kind is Kind.PREPOSITION
        else term.form
    )
