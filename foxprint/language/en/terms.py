"""English phrases as the phrasebook compares them."""

import re
from collections.abc import Sequence
from functools import cache

from foxprint.language.alphabet import without_accents
from foxprint.language.en import function_words as small
from foxprint.language.en.lexicon import SPELLINGS
from foxprint.language.en.stems import ending, is_verb, root
from foxprint.language.phrasebook.terms import Group, Kind, Term

_WORD = re.compile(r"[^\W_]+(?:'s\b)?")
_SHORTENED = {"can't": "can not", "won't": "will not", "cannot": "can not", "n't": " not", "'em": " them"}
_SHORTENING = re.compile("|".join(_SHORTENED), re.IGNORECASE)
_OWNERS = small.POSSESSIVES | {f"{each}'s" for each in "one someone somebody sb sth something".split()}
_OPEN = small.PRONOUNS - {"one"} | {"sb", "sth"}
_LIGHT = small.FUNCTION_WORDS | small.MODALS | {"always", "really", "even", "still", "ever", "let's"}
_SAME_PREPOSITION = {
    "upon": "on",
    "onto": "on",
    "into": "in",
    "round": "around",
    "about": "around",
    "towards": "toward",
    "beneath": "under",
}
_SOUNDS = (
    ("^kn", "n"), ("^wr", "r"), ("wh", "w"), ("ph", "f"), ("gh", ""), ("c(?=[eiy])|z", "s"),
    ("ck?|que$|q", "k"), ("(?<=..)e(?=s?$)", ""), ("[aeiouy]+w?", "a"), (r"(.)\1", r"\1"),
)  # fmt: skip
_MISTAKEN = {
    "than": ("as", "that", "from", "then"),
    "and": ("in", "of"),
    "in": ("and",),
    "of": ("and",),
    "too": ("to",),
    "to": ("too",),
}
_SEVERAL_OWNERS = ("their", "our")  # what they own may be plural: bite their tongues
_NUMBERS = frozenset("one two three four five six seven eight nine ten all both".split())


def terms(text: str) -> list[Term]:
    plain = _SHORTENING.sub(lambda short: _SHORTENED[short[0].lower()], text.replace("’", "'"))
    words = _WORD.findall(plain)
    is_infinitive = len(words) > 2 and words[0].lower() == "to"
    return [_term(word) for word in words[is_infinitive:]]


@cache
def _term(typed: str) -> Term:
    lower = without_accents(typed.lower())
    shown, word = typed.replace("'", "’"), lower.removesuffix("'s")
    if lower in _OWNERS:
        return Term(shown, "your", Kind.DETERMINER)
    if word in small.DETERMINERS:
        return Term(shown, "a" if word == "an" else word, Kind.DETERMINER)
    if word in small.PREPOSITIONS - {"past"}:
        return Term(shown, _SAME_PREPOSITION.get(word, word), Kind.PREPOSITION)
    if word in small.BE or word in small.HAVE:
        return Term(shown, "be" if word in small.BE else "have", Kind.HELPER)
    if word in small.NEGATIONS:
        return Term(shown, word, Kind.NEGATION)
    if word in _OPEN or word in _LIGHT or lower in _LIGHT:
        return Term(shown, word, Kind.OPEN if word in _OPEN else Kind.LIGHT)
    roots = {root(word), *(["lie"] if word == "lay" else [])}
    return Term(shown, SPELLINGS.get(word, word), Kind.WORD, frozenset(roots))


def is_same_word(known: Term, typed: Term) -> bool:
    return not known.roots.isdisjoint(typed.roots)


def sound(form: str) -> str:
    """The same for words that sound much alike: the consonants, and where vowels stand."""
    for spelt, heard in _SOUNDS:
        form = re.sub(spelt, heard, form)
    return form


def is_same_number(known: Term, typed: Term) -> bool:
    if "’" in known.typed + typed.typed:
        return True
    return {ending(known.form), ending(typed.form)} != {"", "s"}


def is_mistaken_for(usual: str, typed: str) -> bool:
    return typed in _MISTAKEN.get(usual, ())


def has_fixed_ending(terms: Sequence[Term], index: int) -> bool:
    """The last word, after a verb."""
    before, word = terms[:index], terms[index].form
    lead = next((term for term in reversed(before) if not term.is_content), None)
    if index + 1 < len(terms) or (lead and lead.typed.lower() in (*_SEVERAL_OWNERS, "your")):
        return False
    has_helper = any(term.kind is Kind.HELPER for term in before)
    verbs = (term.form for term in before if term.is_content and is_verb(term.form))
    return any(has_helper or ending(verb) != "ing" for verb in verbs) and bool(
        ending(word) or not is_verb(word)
    )


def group(terms: Sequence[Term], index: int) -> Group | None:
    """A noun is the last of the content words that follow a determiner, a number or a preposition."""
    if not terms[index].is_content or (index + 1 < len(terms) and terms[index + 1].is_content):
        return None
    start = index
    while start and terms[start - 1].is_content and terms[start - 1].form not in _NUMBERS:
        start -= 1
    if start < index and is_verb(terms[index].form):
        return None
    lead = terms[start - 1] if start else None
    determiner = lead.form if lead and (lead.kind is Kind.DETERMINER or lead.form in _NUMBERS) else ""
    start -= bool(determiner)
    preposition = terms[start - 1].form if start and terms[start - 1].kind is Kind.PREPOSITION else ""
    if not determiner and (not start or is_verb(terms[index].form)):
        return None
    family = "their" if lead and lead.typed.lower() in _SEVERAL_OWNERS else determiner
    return Group(start - bool(preposition), preposition, determiner, family)
