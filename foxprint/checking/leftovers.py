"""Says what is left of a starter's examples in a deck, and how to be rid of it."""

from collections.abc import Sequence
from dataclasses import replace

from foxprint.model.contracts.game import Game
from foxprint.model.deck import Card, Deck
from foxprint.model.wording import counted, typed_path
from foxprint.source.starter_cards import read_examples
from foxprint.source.yaml.yaml_text import as_typed

_MOST_SHOWN = 5


def with_examples(deck: Deck, game: Game) -> Deck:
    return replace(deck, examples=read_examples(deck.folder, deck, game))


def untouched_examples(deck: Deck) -> list[Card]:
    ids = {example.id for example in deck.examples}
    contents = [_content(example) for example in deck.examples]
    return [card for card in deck.cards if card.id in ids and _content(card) in contents]


def _content(card: Card) -> tuple[str, object]:
    return card.category, as_typed(card.source.data)


def example_notes(deck: Deck, game: Game) -> list[str]:
    """Nothing while the deck is just as it was started."""
    left = untouched_examples(deck)
    if not deck.examples or len(left) == len(deck.cards):
        return []
    stale = list(game.authoring().leftovers(deck))
    notes = [
        f"{text.location}: {message}. If it doesn't fit, replace it; if it does, reword it."
        for text, message in stale[:_MOST_SHOWN]
    ]
    if len(stale) > _MOST_SHOWN:
        notes.append(f"… and {len(stale) - _MOST_SHOWN:,} more like these.")
    if left:
        them = "it" if len(left) == 1 else "them"
        notes.append(
            f"{deck.name} still has {counted(len(left), 'example card')}, printed with your own. "
            f"To be rid of {them}: foxprint remove {typed_path(deck.folder)} --examples"
        )
    return notes


def removal(deck: Deck, cards: Sequence[Card]) -> str:
    """The call that takes these cards out."""
    return " ".join(["foxprint remove", typed_path(deck.folder), *(card.id for card in cards)])
