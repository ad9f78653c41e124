"""Compares a fox phrase with its true phrase, and names the first thing that can't be right."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from foxprint.language.de.declension import (
    DETERMINER_STEMS,
    DETERMINERS,
    PERSONAL,
    RELATIVE,
    split_ending,
)
from foxprint.language.de.fox.agreement import noun_verdict, other_word_verdict
from foxprint.language.de.fox.forms import FOX, is_noun
from foxprint.language.de.noun_phrase import lead_of, leads_to_noun
from foxprint.language.de.words import Word, split_words
from foxprint.language.fox.places import Fox, difference, fox_places
from foxprint.language.fox.verdict import Verdict
from foxprint.language.words import underlined_index
from foxprint.model.text import Text

_FOX: Fox[Word] = Fox("Fuchs", FOX, lambda word: 2 if word.is_noun else word.lower not in DETERMINER_STEMS)
_PRONOUN_FAMILIES = (
    frozenset(RELATIVE.values()),
    frozenset((*PERSONAL.values(), "s")),
    frozenset(("einer", "eine", "eines", "eins", "einen", "einem")),
    frozenset(("keiner", "keine", "keines", "keins", "keinen", "keinem")),
)


def judge_fox(text: Text, fox: str) -> Verdict | None:
    """None if the fox phrase is right, or if only a reader could tell."""
    true, foxed = split_words(text), split_words(fox)
    index = underlined_index(text, true)
    if index is None or true[index].typed.lower() != true[index].lower:  # of `ins`, two words are stolen
        return None
    pairs = fox_places(true, foxed, index, _FOX)
    if isinstance(pairs, Verdict):
        return pairs
    return _changed_words(true, foxed, pairs) or next(
        filter(None, (_agreement(true, foxed, place, fox_at, fox) for place, fox_at in pairs)), None
    )


def _agreement(true: Sequence[Word], foxed: Sequence[Word], place: int, at: int, fox: str) -> Verdict | None:
    if FOX.search(true[place].lower) and true[place].lower == foxed[at].lower:
        return None
    if true[place].is_capital and (place or is_noun(true, place)):
        return noun_verdict(true, foxed, place, at, has_apostrophe=fox.startswith(("'", "’"), foxed[at].end))
    return other_word_verdict(true, foxed, place, at)


def _changed_words(
    true: Sequence[Word], foxed: Sequence[Word], pairs: list[tuple[int, int]]
) -> Verdict | None:
    """Compares the stretches between the foxes. What leads up to a fox is left to the grammar."""
    for (last, last_fox), (place, at) in pairwise([(-1, -1), *pairs, (len(true), len(foxed))]):
        end, fox_end = place, at
        if place < len(true) and true[place].is_capital:
            end = max(lead_of(true, place).start, last + 1)
            fox_end = min(max(lead_of(foxed, at).start, last_fox + 1), last_fox + end - last)
            if verdict := _changed_lead(true[end:place], foxed[fox_end:at]):
                return verdict
        for old, new in zip_longest(range(last + 1, end), range(last_fox + 1, fox_end)):
            if old is None or new is None or not _is_kept(true, old, foxed[new].lower):
                return difference(true[last + 1 : end], foxed[last_fox + 1 : fox_end], old and old - last - 1)
    return None


def _changed_lead(old: Sequence[Word], new: Sequence[Word]) -> Verdict | None:
    if [word.lower for word in old] == [word.lower for word in new]:
        return None
    if [word.lower for word in old] == ["nach"] and len(new) == 2 and new[0].lower in ("zu", "in"):
        return None  # nach Athen, zum Fuchs
    if not any(word.lower in DETERMINER_STEMS for word in old):  # a bare noun's fox may need an article
        new = [word for word in new if DETERMINER_STEMS.get(word.lower) not in ("der", "ein")]
    for offset, (before, after) in enumerate(zip_longest(old, new)):
        if before is None or after is None or _stem(before.lower) != _stem(after.lower):
            return difference(old, new, offset)
    return None


def _stem(word: str) -> str:
    stem = DETERMINER_STEMS.get(word)
    return "sein" if stem == "ihr" else stem or split_ending(word)[0]


def _is_kept(true: Sequence[Word], index: int, new: str) -> bool:
    """The same word, or a pronoun that may refer to the fox."""
    old = true[index].lower
    if old == new or old.casefold() == new.casefold():
        return True
    stems = DETERMINER_STEMS.get(old, ""), DETERMINER_STEMS.get(new, "")
    if set(stems) == {"sein", "ihr"} and old.removeprefix(stems[0]) == new.removeprefix(stems[1]):
        return True
    if {old, new} == {"dessen", "deren"}:
        return True
    if (
        leads_to_noun(true, index)
        and not (true[index].opens_clause and index)
        and old not in PERSONAL.values()
    ):
        return False
    if any(old in family and new in family for family in _PRONOUN_FAMILIES):
        return True
    # What stands for a noun that is left out: Eine Hand wäscht die andere.
    stands_in = stems[0] in DETERMINERS or (index > 0 and true[index - 1].lower in DETERMINER_STEMS)
    return stands_in and not true[index].is_noun and _stem(old) == _stem(new)
