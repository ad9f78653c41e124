"""Remembers for each deck what several checks need."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import TypeVar, cast
from weakref import WeakKeyDictionary

from foxprint.model.deck import Deck

T = TypeVar("T")
_SHARED_WORK: WeakKeyDictionary[Deck, dict[object, object]] = WeakKeyDictionary()
_PARTS: WeakKeyDictionary[Deck, Sequence[Deck]] = WeakKeyDictionary()


def once_per_deck(work: Callable[[Deck], T]) -> Callable[[Deck], T]:
    """The result may live as long as the deck, so it must not hold the deck."""

    def remembered(deck: Deck) -> T:
        results = _SHARED_WORK.setdefault(deck, {})
        if work not in results:
            results[work] = work(deck)
        return cast(T, results[work])

    return remembered


def forget_shared_work(deck: Deck) -> None:
    _SHARED_WORK.pop(deck, None)


def divide(deck: Deck, parts: Sequence[Deck]) -> None:
    """Each part has the deck's settings and a run of its cards, and may have served an earlier deck."""
    _PARTS[deck] = parts


def card_by_card(work: Callable[[Deck], Iterable[T]]) -> Callable[[Deck], list[T]]:
    """For work that reads only the settings and each card by itself: it is done once for each part."""
    on_part = once_per_deck(lambda part: list(work(part)))

    @once_per_deck
    def on_whole(deck: Deck) -> list[T]:
        parts = _PARTS.get(deck)
        return on_part(deck) if parts is None else list(chain.from_iterable(map(on_part, parts)))

    return on_whole
