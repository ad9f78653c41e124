"""Remembers for each deck what several checks need."""

from collections.abc import Callable
from typing import TypeVar, cast
from weakref import WeakKeyDictionary

from foxprint.model.deck import Deck

T = TypeVar("T")
_SHARED_WORK: WeakKeyDictionary[Deck, dict[object, object]] = WeakKeyDictionary()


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
