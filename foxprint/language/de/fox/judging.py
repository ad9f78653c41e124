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
from foxprint.language.de.fox.forms import FOX, is_noun, stolen_index
from foxprint.language.de.fox.verdict import Verdict
from foxprint.language.de.noun_phrase import lead_of, leads_to_noun
from foxprint.language.de.words import Word, split_words
from foxprint.model.text import Text

_PRONOUN_FAMILIES = (
    frozenset(RELATIVE.values()),
    frozenset((*PERSONAL.values(), "s")),
    frozenset(("einer", "eine", "eines", "eins", "einen", "einem")),
    frozenset(("keiner", "keine", "keines", "keins", "keinen", "keinem")),
)


def judge_fox(text: Text, fox: str) -> Verdict | None:
    """None if the fox phrase is right, or if only a reader could tell."""
    true, foxed = split_words(text), split_words(fox)
    index = stolen_index(text, true)
    if index is None or true[index].typed.lower() != true[index].lower:  # of `ins`, two words are stolen
        return None
    stolen = true[index]
    # A repeat of the stolen word goes too, and a fox that the phrase has already stays.
    places = [at for at, word in enumerate(true) if word.lower == stolen.lower or FOX.search(word.lower)]
    foxes = [at for at, word in enumerate(foxed) if FOX.search(word.lower)]
    if not foxes:
        return Verdict("fox-missing", "the fox phrase has no form of `Fuchs`")
    if verdict := _still_there(true, foxed, index, foxes):
        return verdict
    if len(foxes) > len(places):
        return Verdict("fox-changed-word", f"only `{stolen.typed}` is stolen, but the fox takes more words")
    if len(foxes) < len(places):
        return Verdict("fox-changed-word", f"a word is missing beside the stolen `{stolen.typed}`")
    pairs = list(zip(places, foxes, strict=True))
    return _changed_words(true, foxed, pairs) or next(
        filter(None, (_agreement(true, foxed, place, fox_at, fox) for place, fox_at in pairs)), None
    )


def _agreement(true: Sequence[Word], foxed: Sequence[Word], place: int, at: int, fox: str) -> Verdict | None:
    if FOX.search(true[place].lower) and true[place].lower == foxed[at].lower:
        return None
    if true[place].is_capital and (place or is_noun(true, place)):
        return noun_verdict(true, foxed, place, at, has_apostrophe=fox.startswith(("'", "’"), foxed[at].end))
    return other_word_verdict(true, foxed, place, at)


def _still_there(true: Sequence[Word], foxed: Sequence[Word], index: int, foxes: list[int]) -> Verdict | None:
    stolen = true[index]
    kept = [word.lower for word in foxed]
    if stolen.lower in kept and not FOX.search(stolen.lower):
        taken = [word for word in true if word.is_noun and word.lower not in kept] or [
            word for word in true if word.lower not in kept and word.lower not in DETERMINER_STEMS
        ]
        if taken and taken[0].lower == taken[0].typed.lower():
            message = f"the fox stands in the place of `{taken[0].typed}`, but `{stolen.typed}` is underlined"
            return Verdict("fox-misplaced", message)
    if kept.count(stolen.lower) >= max(1, len(foxes) * bool(FOX.search(stolen.lower))):
        return Verdict("fox-reveals-word", f"the stolen word `{stolen.typed}` is still there")
    for word in (foxed[at] for at in foxes):
        if any(_shows(part, stolen.lower) for part in FOX.split(word.lower)):
            return Verdict("fox-reveals-word", f"`{word.typed}` gives away the stolen word `{stolen.typed}`")
    return None


def _shows(part: str, stolen: str) -> bool:
    """Whether this part of a compound is the stolen word, give or take an ending."""
    part = part.strip("-")
    if part.startswith(stolen) or part.endswith(stolen):
        return len(stolen) > 3 or (len(stolen) > 1 and len(part) <= len(stolen) + 1)
    return len(part) > 2 and stolen.removeprefix(part) in ("e", "n", "s", "en", "er", "es")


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
                return _difference(
                    true[last + 1 : end], foxed[last_fox + 1 : fox_end], old and old - last - 1
                )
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
            return _difference(old, new, offset)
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


def _difference(old: Sequence[Word], new: Sequence[Word], offset: int | None) -> Verdict:
    """Words the first change, which stands at this offset or, with None, after the old words' end."""
    offset = len(old) if offset is None else offset
    if len(new) < len(old):
        message = f"`{old[offset].typed}` is missing from the fox phrase"
    elif len(new) > len(old):
        message = f"`{new[offset].typed}` is not in the true phrase"
    else:
        message = f"`{old[offset].typed}` became `{new[offset].typed}`, but it is not the stolen word"
    return Verdict("fox-changed-word", message)
