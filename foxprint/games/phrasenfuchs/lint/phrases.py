"""The deck's phrases in the shape that the checks want, worked out once."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from foxprint.games.phrasenfuchs.content import Phrase, phrases_of
from foxprint.games.phrasenfuchs.sameness import phrase_keys
from foxprint.model.deck import Card, Deck
from foxprint.model.shared_work import card_by_card, once_per_deck
from foxprint.model.text import Text

T = TypeVar("T")


class Entry(NamedTuple):
    card: Card
    phrase: Phrase
    text: Text
    key: str


@card_by_card
def entries(deck: Deck) -> list[Entry]:
    """Those of damaged cards too, so that one run shows all faults."""
    pairs = [(card, phrase) for card in deck.cards for phrase in phrases_of(card)]
    keys = phrase_keys([phrase.text for _, phrase in pairs])
    return [Entry(card, phrase, phrase.text, key) for (card, phrase), key in zip(pairs, keys, strict=True)]


@once_per_deck
def _by_category(deck: Deck) -> dict[str, list[Entry]]:
    grouped: dict[str, list[Entry]] = {}
    for entry in entries(deck):
        grouped.setdefault(entry.card.category, []).append(entry)
    return grouped


def entries_in(deck: Deck, category: str) -> list[Entry]:
    return _by_category(deck).get(category, [])


def repeats(items: Iterable[T], key: Callable[[T], Hashable]) -> Iterator[tuple[T, T]]:
    """Each item whose key came before, with the first that had it. An empty key matches nothing."""
    firsts: dict[Hashable, T] = {}
    for item in items:
        if (its_key := key(item)) and (first := firsts.setdefault(its_key, item)) is not item:
            yield item, first


def unrelated(deck: Deck, others: Sequence[Deck]) -> list[Deck]:
    """Without its bases and expansions, which are compared with it anyway."""

    def folders(each: Deck) -> list[str]:
        return [str(member.folder.resolve()) for member in each.lineage]

    own = folders(deck)
    return [other for other in others if folders(other)[0] not in own and own[0] not in folders(other)]


def mention_of(card: Card) -> str:
    return f"card {card.id}" if card.id else "another card"
