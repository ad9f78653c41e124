"""What a phrase card holds."""

from collections.abc import Iterator
from typing import NamedTuple

from foxprint.model.deck import Card, Deck
from foxprint.model.text import Text


class Phrase(NamedTuple):
    text: Text
    fox: Text | None = None
    english: Text | None = None
    meaning: Text | None = None


class Tasks(NamedTuple):
    phrases: tuple[Phrase, ...]
    theme: Text | None

    def prose(self, deck: Deck) -> Iterator[tuple[str, Text]]:
        for phrase in self.phrases:
            yield from (("de", text) for text in (phrase.text, phrase.fox, phrase.meaning) if text)
            if phrase.english:
                yield "en", phrase.english
        if self.theme:
            yield "de", self.theme


def phrases_of(card: Card) -> tuple[Phrase, ...]:
    return card.content.phrases if isinstance(card.content, Tasks) else ()


def theme_of(card: Card) -> Text | None:
    return card.content.theme if isinstance(card.content, Tasks) else None
