"""Finds the deck's card that a sheet's rows mean, and ids for the new ones."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import count

from rapidfuzz.distance import OSA

from foxprint.games.phrasenfuchs.authoring.grouping import Group
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import known_languages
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


def is_corrected(old_key: str, new_key: str) -> bool:
    """Whether only the spelling differs. One other word makes another idiom, however alike the two look."""
    old, new = old_key.split(), new_key.split()
    for _, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        before, after = old[old_start:old_end], new[new_start:new_end]
        if not (before and after):
            return False
        if len(before) != len(after):  # words were joined or parted
            before, after = ["".join(before)], ["".join(after)]
        if not all(map(_is_slip, before, after)):
            return False
    return True


def _is_slip(old: str, new: str) -> bool:
    """One letter more, less or other, two swapped, or umlauts spelled out."""
    if any(language.folded(old) == language.folded(new) for language in known_languages()):
        return True
    if any(
        language.is_opposite(old, new) for language in known_languages()
    ):  # one letter, and the opposite sense
        return False
    return OSA.distance(old, new) <= 1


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
