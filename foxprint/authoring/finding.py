"""Looks a text up on a deck's cards, and on those of the decks that it extends."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from foxprint.language import language_named
from foxprint.language.likeness import Likeness, comparer
from foxprint.model.contracts.authoring import Authoring, Findable
from foxprint.model.deck import Card, Deck
from foxprint.model.text import plain_text
from foxprint.source.files.decoding import clean

Kind = Literal["same", "variant", "contains", "similar"]
_KINDS: tuple[Kind, ...] = ("same", "variant", "contains", "similar")
_MOST, _HALF = 0.74, 0.5


class Match(NamedTuple):
    kind: Kind
    score: float  # from 0 to 1
    deck: Deck  # the one that has the card
    found: Findable


def find_in(deck: Deck, authoring: Authoring, query: str) -> Iterator[Match]:
    query = clean(query)
    language = language_named(deck.content_language or deck.language)
    compare, key = comparer(query, language), authoring.sameness(query)
    holders = deck.lineage if deck.inherited else (deck,)
    for holder, card in ((each, card) for each in holders for card in each.cards):
        if card.id.casefold() == query.casefold():
            yield Match("same", 1, holder, _by_id(card))
        for found in authoring.findables(card):
            if key and authoring.sameness(found.text) == key:
                yield Match("same", 1, holder, found)
            elif kind := _kind(likeness := compare(found.text), found):
                yield Match(kind, 0.9 * likeness.asked + 0.1 * likeness.held, holder, found)


def _by_id(card: Card) -> Findable:
    return Findable(card, plain_text(card.id, card.location), "id")


def _kind(likeness: Likeness, found: Findable) -> Kind | None:
    if likeness.asked >= _MOST:
        return "variant" if likeness.held >= _MOST else "contains"
    return "similar" if found.unique and (min(likeness) >= _HALF or likeness.held >= _MOST) else None


def ranked(matches: Iterable[Match]) -> list[Match]:
    """Best first, and each once, though several decks may extend the one that has it."""
    once = {(m.deck.folder.resolve(), m.found.card.id, m.found.key, str(m.found.text)): m for m in matches}
    return sorted(once.values(), key=lambda m: (not m.found.unique, _KINDS.index(m.kind), -m.score))
