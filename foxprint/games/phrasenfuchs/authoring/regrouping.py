"""Finds the deck's cards again in a list without ids, in whatever order its rows have come to be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from foxprint.games.phrasenfuchs.authoring.corrections import is_corrected
from foxprint.games.phrasenfuchs.content import phrases_of, theme_of
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.model.contracts.sheet import Row
from foxprint.model.deck import Card

_MOST_COMPARED = 50_000  # pairs of a new and a missing phrase, in search of a mended spelling


@dataclass
class _Found:
    """A card, and for each of its phrases the index of the row that has it."""

    card: Card
    keys: list[str]
    rows: list[int | None]

    @property
    def held(self) -> list[int]:
        return [index for index in self.rows if index is not None]


def known_cards(rows: Sequence[tuple[Row, str]], cards: Sequence[Card]) -> list[list[int]]:
    """For each card that the rows, given with their categories, still make: the indexes of its rows.

    A card that lacks one phrase takes a new row for it. That is only safe if the list is the one that the
    cards came from, and not another that happens to share two phrases with a card.
    """
    if any(row.text("card") for row, _ in rows):
        return []
    keys = {index: phrase_key(row.text("text")) for index, (row, _) in enumerate(rows) if row.text("text")}
    places = {key: index for index, key in reversed(keys.items())}
    found = []
    for card in cards:
        own = [phrase_key(phrase.text) for phrase in phrases_of(card)]
        found.append(_Found(card, own, [places.pop(key, None) for key in own]))
    found = [each for each in found if each.held]
    taken = {index for each in found for index in each.held}
    free = {index: key for index, key in keys.items() if index not in taken}
    categories = {each.card.category for each in found}
    if 2 * len(taken) > sum(len(phrases_of(card)) for card in cards if card.category in categories):
        _fill_gaps([each for each in found if None in each.rows and _agree(each.held, rows)], free, rows)
    whole = [each for each in found if None not in each.rows and _agree(each.held, rows)]
    return [_in_order(each, keys) for each in whole]


def _fill_gaps(lacking: list[_Found], free: dict[int, str], rows: Sequence[tuple[Row, str]]) -> None:
    """With the phrase in a mended spelling, else with the row in its place, else with any that fits."""

    def fill(each: _Found, slot: int, candidates: Iterator[int]) -> None:
        fitting = (index for index in candidates if index in free and _fits(each, index, rows))
        if each.rows[slot] is None and (index := next(fitting, None)) is not None:
            each.rows[slot] = index
            del free[index]

    for each in lacking if len(lacking) * len(free) <= _MOST_COMPARED else ():
        for slot, old in enumerate(each.keys):
            fill(each, slot, (index for index, key in free.items() if is_corrected(old, key)))
    gaps = [(each, each.rows.index(None)) for each in lacking if each.rows.count(None) == 1]
    for each, slot in gaps:
        starts = {index - at for at, index in enumerate(each.rows) if index is not None}
        if len(starts) == 1:
            fill(each, slot, iter([starts.pop() + slot]))
    gaps = [(each, slot) for each, slot in gaps if each.rows[slot] is None]
    is_one_category = len({each.card.category for each, _ in gaps}) == 1
    for each, slot in gaps:
        if is_one_category or rows[each.held[0]][1]:
            fill(each, slot, iter(free))


def _agree(indexes: Sequence[int], rows: Sequence[tuple[Row, str]]) -> bool:
    themes = {rows[index][0].text("theme") for index in indexes} - {""}
    return len(themes) < 2 and len({rows[index][1] for index in indexes}) == 1


def _fits(each: _Found, index: int, rows: Sequence[tuple[Row, str]]) -> bool:
    """A phrase never leaves for another category in the same step as it is replaced."""
    row, category = rows[index]
    is_on_theme = row.text("theme") in ("", theme_of(each.card))
    return category in ("", each.card.category) and is_on_theme and _agree([*each.held, index], rows)


def _in_order(each: _Found, keys: dict[int, str]) -> list[int]:
    """The card's own order, unless it changes anyway and its rows stand together."""
    held = each.held
    is_changed = [keys[index] for index in held] != each.keys
    return sorted(held) if is_changed and max(held) - min(held) < len(held) else held
