"""Finds the deck's card that a sheet's rows mean, and ids for the new ones."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from foxprint.games.phrasenfuchs.authoring.corrections import is_corrected
from foxprint.games.phrasenfuchs.authoring.grouping import Group
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.model.deck import Card, Deck

_MOST_HOLDERS = 8  # of one phrase; keeps matching linear in a deck that repeats itself


def match_cards(groups: Sequence[Group], cards: Sequence[Card]) -> dict[Group, Card]:
    """By id, else by phrases. Without an id a card loses a phrase only if its other two stay together."""
    by_id = {card.id: card for card in cards}
    matches = {group: by_id[group.id] for group in groups if group.id in by_id}
    taken = {card.id for card in matches.values()}
    keys = {group: [phrase_key(row.text("text")) for row in group.rows] for group in groups}
    in_sheet = {key for each in keys.values() for key in each}
    holders: dict[str, list[str]] = {}
    for card in cards:
        for phrase in phrases_of(card):
            holders.setdefault(phrase_key(phrase.text), []).append(card.id)
    for least, may_replace in ((PHRASES_PER_CARD, False), (2, False), (2, True), (1, False)):
        for group in (group for group in groups if group not in matches):
            shared = Counter(each for key in keys[group] for each in holders.get(key, [])[:_MOST_HOLDERS])
            for card_id, number in shared.items():
                card = by_id[card_id]
                if number < least or card_id in taken:
                    continue
                is_replaced = may_replace and _replaces_one(group, card, keys[group])
                if is_replaced or _survives(card, keys[group], in_sheet):
                    matches[group] = card
                    taken.add(card_id)
                    break
    return matches


def _replaces_one(group: Group, card: Card, keys: Sequence[str]) -> bool:
    shared = {phrase_key(phrase.text) for phrase in phrases_of(card)}.intersection(keys)
    return not group.id and group.category in ("", card.category) and len(shared) == PHRASES_PER_CARD - 1


def _survives(card: Card, keys: Sequence[str], in_sheet: set[str]) -> bool:
    old = [phrase_key(phrase.text) for phrase in phrases_of(card)]
    return all(
        key in in_sheet or any(is_corrected(key, new) for new in keys if new not in old) for key in old
    )


def free_ids(deck: Deck, category: str, reserved: Iterable[str] = ()) -> Iterator[str]:
    """Counts on from the highest id, the base's too, and in the style of the category's last card.

    A deleted example's id is not used again, since the starter's workbook still has it.
    """
    own = [card.id for card in deck.cards if card.category == category]
    last = re.fullmatch(r"(.*\D)(\d{1,9})", own[-1]) if own else None
    prefix, digits = (last[1], len(last[2])) if last else (f"{CATEGORIES[category].id_prefix}-", 2)
    numbered = re.compile(re.escape(prefix) + r"(\d{1,18})", re.IGNORECASE)
    ids = (*reserved, *(card.id for card in (*deck.inherited, *deck.examples, *deck.cards)))
    highest = max((int(match[1]) for each in ids if (match := numbered.fullmatch(each))), default=0)
    return (f"{prefix}{number:0{digits}}" for number in count(highest + 1))
