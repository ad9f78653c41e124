"""Finds the deck's card that a sheet's row means."""

import re
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence, Sized
from itertools import product
from typing import NamedTuple

from foxprint.games.custom.authoring.columns import FIELD, NAMING_FIELDS
from foxprint.games.custom.authoring.marking import marked
from foxprint.games.custom.authoring.values import FieldValues, shown
from foxprint.model.contracts.sheet import Row
from foxprint.model.deck import Card

_HAS_LETTER = re.compile(r"[^\W\d]")
Content = frozenset[tuple[str, Hashable]]


class Match(NamedTuple):
    card: Card
    rival: str = ""  # another category that has such a card too


def match_cards(
    rows: Sequence[Row], categories: Sequence[str], cards: Sequence[Card], values: FieldValues
) -> dict[int, Match]:
    """By id; a row without one by all its fields, else by its name, and never in another category."""
    by_id = {card.id: card for card in cards}
    ids = [row.text("card") for row in rows]
    matches = {index: Match(by_id[each]) for index, each in enumerate(ids) if each in by_id}
    columns = {key.removeprefix(FIELD) for row in rows for key in row.cells if key.startswith(FIELD)}

    def content(texts: Iterable[tuple[str, str]]) -> Content:
        return frozenset((name, values.likeness(name, text)) for name, text in texts if text)

    for names in _ways_to_match(rows, columns, cards, matches):
        unmatched = {
            index: content((name, marked(row.cell(FIELD + name)).text) for name in names)
            for index, row in enumerate(rows)
            if index not in matches and not ids[index]
        }
        taken = {match.card.id for match in matches.values()}
        waiting: dict[Content, dict[str, deque[Card]]] = {}
        for card in (card for card in cards if unmatched and card.id not in taken):
            texts = ((name, shown(part.data)) for name, part in card.source.items("fields") if name in names)
            waiting.setdefault(content(texts), {}).setdefault(card.category, deque()).append(card)
        waiting.pop(frozenset(), None)
        for is_strict, index in product((True, False), unmatched):
            alike = {} if index in matches else waiting.get(unmatched[index], {})
            if match := _take(alike, categories[index], is_strict=is_strict):
                matches[index] = match
    return matches


def _ways_to_match(
    rows: Sequence[Row], columns: set[str], cards: Sequence[Card], so_far: Sized
) -> Iterator[set[str]]:
    """Without a name, a question or a word stands for its card, in a list that is mostly the deck's."""
    yield columns
    if names := columns.intersection(NAMING_FIELDS):
        yield names
        return
    keys = dict.fromkeys(key for row in rows[:1] for key in row.columns if key.startswith(FIELD))
    named = [key for key in keys if key.removeprefix(f"{FIELD}card_") in NAMING_FIELDS]
    for key in named or keys:
        name, texts = key.removeprefix(FIELD), [row.text(key) for row in rows]
        known = [shown(part.data) for card in cards if (part := card.source.get("fields", name))]
        if all(map(_HAS_LETTER.search, texts)) and all(
            len(set(each)) == len(each) for each in (texts, known)
        ):
            if named or 2 * len(so_far) >= len(rows) or 1 < len(set(texts) & set(known)) > len(rows) * 2 / 3:
                yield {name}
            return


def _take(alike: dict[str, deque[Card]], category: str, *, is_strict: bool) -> Match | None:
    """Unless it is strict, a row or a card without a category goes with any."""
    fitting = [category] if is_strict else [""] if category else list(alike)
    found = next((each for each in fitting if alike.get(each)), None)
    if found is None:
        return None
    return Match(alike[found].popleft(), next((each for each in fitting if each != found), ""))
