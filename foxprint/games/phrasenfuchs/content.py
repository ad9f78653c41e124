"""What a phrase card holds."""

from collections.abc import Iterator
from typing import NamedTuple

from foxprint.language import MOCK, language_named
from foxprint.model.deck import Card, Deck
from foxprint.model.shared_work import once_per_deck
from foxprint.model.text import Text


class Phrase(NamedTuple):
    text: Text
    fox: Text | None = None
    english: Text | None = None
    meaning: Text | None = None


BESIDE_TEXT = Phrase._fields[1:]


class Tasks(NamedTuple):
    phrases: tuple[Phrase, ...]
    theme: Text | None

    def prose(self, deck: Deck) -> Iterator[tuple[str, Text]]:
        own, explaining = _languages(deck)
        for phrase in self.phrases:
            yield from ((own, text) for text in (phrase.text, phrase.fox) if text)
            if phrase.meaning:
                yield explaining, phrase.meaning
            if phrase.english:
                yield MOCK, phrase.english
        if self.theme:
            yield explaining, self.theme


@once_per_deck
def _languages(deck: Deck) -> tuple[str, str]:
    """That of the phrases, and that of their meanings, which a teacher may give in the class's own."""
    own, instructions = (language_named(code).code for code in (deck.content_language, deck.language))
    if own != instructions and deck.states("phrase_language"):
        from foxprint.language.detection import likeliest_language

        meanings = (each.meaning for card in deck.cards for each in phrases_of(card) if each.meaning)
        if likeliest_language(meanings) == instructions:
            return own, instructions
    return own, own


def phrases_of(card: Card) -> tuple[Phrase, ...]:
    return card.content.phrases if isinstance(card.content, Tasks) else ()


def theme_of(card: Card) -> Text | None:
    return card.content.theme if isinstance(card.content, Tasks) else None


def texts_in_play(deck: Deck) -> list[str]:
    """Its bases' phrases, then its own."""
    return [phrase.text for card in (*deck.inherited, *deck.cards) for phrase in phrases_of(card)]
