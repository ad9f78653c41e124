"""Whether the fox stands where the stolen word stood, and only there."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from foxprint.language.fox.verdict import Verdict
from foxprint.language.words import Word

W = TypeVar("W", bound=Word)
Pairs = list[tuple[int, int]]


class Fox(NamedTuple, Generic[W]):
    name: str
    pattern: re.Pattern[str]  # finds it in a word in lower case
    weight: Callable[[W], int]  # how likely a word is the one to be stolen; 0 for an article


def fox_places(true: Sequence[W], foxed: Sequence[W], index: int, fox: Fox[W]) -> Pairs | Verdict:
    """The index of each stolen word with that of its fox, or what is wrong."""
    stolen, is_fox = true[index], fox.pattern.search
    # A repeat of the stolen word goes too, and a fox that the phrase has already stays.
    places = [at for at, word in enumerate(true) if word.lower == stolen.lower or is_fox(word.lower)]
    foxes = [at for at, word in enumerate(foxed) if is_fox(word.lower)]
    if not foxes:
        return Verdict("fox-missing", f"the fox phrase has no form of `{fox.name}`")
    if verdict := _still_there(true, foxed, stolen, foxes, fox):
        return verdict
    if len(foxes) > len(places):
        return Verdict("fox-changed-word", f"only `{stolen.typed}` is stolen, but the fox takes more words")
    if len(foxes) < len(places):
        return Verdict("fox-changed-word", f"a word is missing beside the stolen `{stolen.typed}`")
    return list(zip(places, foxes, strict=True))


def _still_there(
    true: Sequence[W], foxed: Sequence[W], stolen: W, foxes: list[int], fox: Fox[W]
) -> Verdict | None:
    kept, is_fox = [word.lower for word in foxed], bool(fox.pattern.search(stolen.lower))
    if stolen.lower in kept and not is_fox:
        gone = (word for word in true if word.lower not in kept and fox.weight(word))
        taken = max(gone, key=fox.weight, default=None)
        if taken and taken.lower == taken.typed.lower():
            message = f"the fox stands in the place of `{taken.typed}`, but `{stolen.typed}` is underlined"
            return Verdict("fox-misplaced", message)
    if kept.count(stolen.lower) >= max(1, len(foxes) * is_fox):
        return Verdict("fox-reveals-word", f"the stolen word `{stolen.typed}` is still there")
    for word in (foxed[at] for at in foxes):
        if any(_shows(part, stolen.lower) for part in fox.pattern.split(word.lower)):
            return Verdict("fox-reveals-word", f"`{word.typed}` gives away the stolen word `{stolen.typed}`")
    return None


def _shows(part: str, stolen: str) -> bool:
    """Whether this part of a compound is the stolen word, give or take an ending."""
    part = part.strip("-")
    if part.startswith(stolen) or part.endswith(stolen):
        return len(stolen) > 3 or (len(stolen) > 1 and len(part) <= len(stolen) + 1)
    return len(part) > 2 and stolen.removeprefix(part) in ("e", "n", "s", "en", "er", "es")


def difference(old: Sequence[Word], new: Sequence[Word], offset: int | None) -> Verdict:
    """Words the first change, which stands at this offset or, with None, after the old words' end."""
    offset = len(old) if offset is None else offset
    if len(new) < len(old):
        message = f"`{old[offset].typed}` is missing from the fox phrase"
    elif len(new) > len(old):
        message = f"`{new[offset].typed}` is not in the true phrase"
    else:
        message = f"`{old[offset].typed}` became `{new[offset].typed}`, but it is not the stolen word"
    return Verdict("fox-changed-word", message)


def changed_words(
    true: Sequence[Word],
    foxed: Sequence[Word],
    pairs: Pairs,
    counts: Callable[[Word], bool],
    is_kept: Callable[[str, str], bool],
) -> Verdict | None:
    """Compares the words that count in the stretches between the foxes."""
    bounds = [(-1, -1), *pairs, (len(true), len(foxed))]
    for (last, last_fox), (place, at) in pairwise(bounds):
        old, new = (
            list(filter(counts, true[last + 1 : place])),
            list(filter(counts, foxed[last_fox + 1 : at])),
        )
        for offset in range(max(len(old), len(new))):
            if offset >= min(len(old), len(new)) or not is_kept(old[offset].lower, new[offset].lower):
                return difference(old, new, offset)
    return None
