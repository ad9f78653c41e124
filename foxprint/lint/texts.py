"""The texts that a deck's author wrote for players to read, and a fast search through them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from foxprint.language import Language, language_named
from foxprint.model.deck import Deck
from foxprint.model.document import Document
from foxprint.model.field_values import is_by_language
from foxprint.model.shared_work import once_per_deck
from foxprint.model.text import Text, rich_text, texts_in

SEPARATOR = "\0"  # no reader lets it through
_TEXT_KEYS = ("title", "short_name", "reminder", "name", "text")


class Prose(NamedTuple):
    """All of a deck's texts in one language."""

    language: Language
    texts: list[Text]
    joined: str  # as they were typed, with a separator before and after each

    def matching(self, pattern: re.Pattern[str]) -> Iterator[tuple[Text, re.Match[str]]]:
        """Each text in which the pattern matches, with its first match."""
        index, position = -1, 0
        while match := pattern.search(self.joined, position):
            index += self.joined.count(SEPARATOR, position, match.start() + 1)
            yield self.texts[index], match
            position = self.joined.index(SEPARATOR, match.start() + 1)


@once_per_deck
def prose_of(deck: Deck) -> list[Prose]:
    texts: dict[str, list[Text]] = defaultdict(list)
    for language, part in _settings_texts(deck.settings, deck.language):
        if part.location.file == deck.file:
            texts[language.partition("-")[0]].append(rich_text(part.data, part.location))
    for card in deck.cards:
        for language, text in card.content.prose(deck) if card.content else ():
            texts[language].append(text)
        if card.fields:
            for field in card.fields.values():
                for language, value in field.items() if is_by_language(field) else [(deck.language, field)]:
                    texts[language.partition("-")[0]] += texts_in([value])
    return [
        Prose(
            language_named(language), its_texts, SEPARATOR.join(["", *[text.raw for text in its_texts], ""])
        )
        for language, its_texts in texts.items()
        if its_texts
    ]


def _settings_texts(part: Document, language: str, is_text: bool = False) -> Iterator[tuple[str, Document]]:
    if is_text and isinstance(part.data, str):
        yield language, part
    for entry in part.entries():
        yield from _settings_texts(entry, language)
    for key, value in part.items():
        if is_text:
            yield from _settings_texts(value, key, True)
        elif key == "labels":
            yield from (
                found for _, label in value.items() for found in _settings_texts(label, language, True)
            )
        elif key != "lint":
            yield from _settings_texts(value, language, key in _TEXT_KEYS)
