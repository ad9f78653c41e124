"""Deals a deck's phrases onto worksheets. Each is a gap on one sheet, and matched on another."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from foxprint.language import Language
from foxprint.language.words import Word, words_in
from foxprint.model.contracts.leaflet import Entry
from foxprint.model.contracts.worksheet import Gap, Pair, Worksheet

_MOST, _LEAST = 8, 3  # phrases in one exercise
_BLOCK = 15 * _MOST  # phrases that are dealt together; it keeps the work linear


class _Item(NamedTuple):
    gap: Gap
    halves: tuple[str, str]
    explanation: str
    traits: frozenset[str]  # two that share one are easily mistaken for each other


class _Group(NamedTuple):
    items: list[_Item]
    by_halves: bool


def worksheets(entries: Sequence[Entry], language: Language) -> list[Worksheet]:
    """The two exercises of a sheet share no phrase, so neither solves the other."""
    items = [_item(entry, language) for entry in entries]
    explained, bare = ([each for each in items if bool(each.explanation) is has] for has in (True, False))
    if len(explained) < _LEAST and bare:
        explained, bare = [], items
    elif len(bare) < _LEAST:
        explained, bare = items, []
    groups = [_Group(each, pool is bare) for pool in (explained, bare) for each in _dealt(pool)]
    if len(groups) == 1:
        return [_sheet(groups[0], None, language), _sheet(None, groups[0], language)]
    return [_sheet(group, following, language) for group, following in pairwise([*groups, *groups[:1]])]


def _item(entry: Entry, language: Language) -> _Item:
    text, explanation = str(entry.term), str(entry.meaning or "")
    words = list(words_in(text))
    if len(words) < 2:  # or a script without spaces
        half = len(text) // 2
        halves = text[:half], text[half:]
        return _Item(Gap((halves[0], ""), (halves[1],), explanation), halves, explanation, frozenset())
    # A card's author has marked what tells most, and a language without a grammar tells it by length alone.
    marked = [word for word in words if word.typed in entry.term.underlined]
    longest = max(words, key=lambda word: (not language.is_small(word.lower), len(word.typed)))
    chosen = language.key_word(words) if language.name else longest
    chosen = marked[0] if marked and chosen not in marked else chosen
    blanks = [word for word in words if word.lower == chosen.lower]
    edges = [0, *(edge for word in blanks for edge in (word.start, word.end)), len(text)]
    around = tuple(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    stems = language.stems(explanation)
    hint = "" if set(language.stems(chosen.typed)) & set(stems) else explanation
    halves = _halves(text, words, language)
    traits = {
        *stems,
        explanation.casefold(),
        "_".join(around),
        f"={chosen.lower}",
        *map(str.casefold, halves),
    }
    gap = Gap(around, tuple(word.typed for word in blanks), hint)
    return _Item(gap, halves, explanation, frozenset(traits - {""}))


def _halves(text: str, words: Sequence[Word], language: Language) -> tuple[str, str]:
    """After a content word near the middle, and with another to come."""

    def cost(cut: int) -> float:
        before = [word for word in words if word.start < cut][-1:]
        is_loose = not before or language.is_small(before[0].lower)
        empty = sum(not language.stems(half) for half in (text[:cut], text[cut:]))
        return abs(cut / len(text) - 0.5) + 0.3 * is_loose + 0.5 * empty - 0.2 * (text[cut - 1] in ",:;")

    cut = min((at for at, letter in enumerate(text) if letter == " "), key=cost, default=len(text) // 2)
    return text[:cut], text[cut:].lstrip()


def _dealt(items: Sequence[_Item]) -> Iterator[list[_Item]]:
    """Into groups of one size, with the alike apart."""
    blocks = ceil(len(items) / _BLOCK)
    for number in range(blocks):
        block = items[number * len(items) // blocks : (number + 1) * len(items) // blocks]
        count = ceil(len(block) / _MOST)
        groups: list[list[_Item]] = [[] for _ in range(count)]
        rooms = [len(block[index::count]) for index in range(count)]
        # Those with the most look-alikes choose first.
        for item in sorted(block, key=lambda item: -_likeness(item, block) + len(item.traits)):
            free = (group for group, room in zip(groups, rooms, strict=True) if len(group) < room)
            min(free, key=lambda group: (_likeness(item, group), len(group))).append(item)
        yield from (sorted(group, key=lambda item: _lot("".join(item.halves))) for group in groups)


def _likeness(item: _Item, others: Sequence[_Item]) -> int:
    return sum(len(item.traits & other.traits) for other in others)


def _lot(text: str) -> int:
    """As good as chance, and the same in each build."""
    return zlib.crc32(text.encode())


def _sheet(filled: _Group | None, matched: _Group | None, language: Language) -> Worksheet:
    gaps = [item.gap for item in filled.items] if filled else []
    bank = sorted((gap.words[0] for gap in gaps), key=language.sort_key)
    if not matched:
        return Worksheet(gaps, bank, [], [], by_halves=False)
    items = [item for item in matched.items if matched.by_halves or item.explanation]
    sides = [item.halves if matched.by_halves else (item.gap.whole, item.explanation) for item in items]
    order = sorted(range(len(sides)), key=lambda index: _lot(sides[index][1]))
    for place in range(len(order)):  # no answer stands beside its own phrase
        if order[place] == place:
            order[place], order[place - 1] = order[place - 1], order[place]
    answers = [sides[index][1] for index in order]

    def fitting(left: str) -> tuple[int, ...]:
        """Two phrases may have one meaning, and one beginning two ends."""
        rights = {right.casefold() for start, right in sides if start == left}
        return tuple(place for place, answer in enumerate(answers) if answer.casefold() in rights)

    pairs = [Pair(left, fitting(left), item.gap.whole) for (left, _), item in zip(sides, items, strict=True)]
    return Worksheet(gaps, bank, pairs, answers, matched.by_halves)
