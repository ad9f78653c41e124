"""Reads a language's phrasebook. Only the commands that consult it do, so a build never pays for it."""

import re
import zlib
from collections.abc import Iterator
from functools import cache

from foxprint import bundled
from foxprint.games.phrasenfuchs.cards import read_phrase
from foxprint.games.phrasenfuchs.content import Phrase, phrases_of, texts_in_play
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import KNOWN, Language, language_named
from foxprint.language.phrasebook.book import Idiom, Phrasebook
from foxprint.language.phrasebook.garbling import meant_idiom
from foxprint.model.deck import Deck
from foxprint.model.problem import Location
from foxprint.model.shared_work import once_per_deck
from foxprint.model.text import Text
from foxprint.source.files.discovery import card_paths
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.yaml.located_yaml import read_nodes

BUNDLED_DECKS = dict(zip(KNOWN, ("phrasenfuchs", "phrasefox"), strict=True))
_COLUMNS = 7


def phrasebook(language: Language) -> Phrasebook | None:
    """None for a language that foxprint has none for."""
    return _phrasebook(language.code) if language.name else None


@cache
def _phrasebook(code: str) -> Phrasebook:
    language, on_cards = language_named(code), dict(bundled_phrases(code))
    idioms = []
    for text, variants, meaning, known, drawable, theme, mock in rows(language):
        if text.startswith("@"):
            if not (phrase := on_cards.pop(text, None)):
                continue  # the card was changed in this checkout
            text, meaning, mock = str(phrase.text), str(phrase.meaning or ""), str(phrase.english or mock)
        others = tuple(filter(None, variants.split(" | ")))
        idioms.append(Idiom(text, others, meaning, int(known), bool(drawable), theme, mock))
    idioms += [Idiom(str(each.text), meaning=str(each.meaning or "")) for each in on_cards.values()]
    return Phrasebook(idioms, language)


def rows(language: Language) -> Iterator[list[str]]:
    for line in language.data("phrasebook.tsv").splitlines():
        if line:
            yield [*line.split("\t"), *[""] * _COLUMNS][:_COLUMNS]


def bundled_phrases(code: str) -> Iterator[tuple[str, Phrase]]:
    """Each after its reference, like `@sw-01/3fa9`: the card's id and a checksum of the phrase's words."""
    folder, schema = bundled.DECKS / BUNDLED_DECKS[code], bundled_schema("phrase-cards")
    for path in card_paths(folder) if folder.is_dir() else ():
        for card in schema.typed(read_nodes(path)[0]).entries("cards"):
            for phrase in filter(None, map(read_phrase, card.entries("phrases"))):
                checksum = zlib.crc32(phrase_key(phrase.text).encode()) & 0xFFFF
                yield f"@{card.value('id')}/{checksum:04x}", phrase


def idioms_in_play(deck: Deck, book: Phrasebook) -> set[Idiom]:
    """Those on the deck's cards and its bases', in any wording, garbled too."""
    texts = set(map(str, texts_in_play(deck)))
    return {idiom for text in texts if (idiom := meant_idiom(book, text))}


def vouches_for(deck: Deck, text: Text, word: str) -> bool:
    """Whether the phrasebook has the word in its entry for the phrase that this text belongs to."""
    phrase = _phrases_by_place(deck).get(text.location)
    book = phrasebook(language_named(deck.content_language)) if phrase else None
    if not (phrase and book and (idiom := meant_idiom(book, phrase))):
        return False
    entry = " ".join((idiom.text, *idiom.variants, idiom.meaning, idiom.mock)).replace("'", "’")
    word = word.replace("'", "’")
    return bool(re.search(rf"\b{re.escape(word)}\b", entry, re.IGNORECASE))


@once_per_deck
def _phrases_by_place(deck: Deck) -> dict[Location, str]:
    phrases = (phrase for card in deck.cards for phrase in phrases_of(card))
    return {text.location: str(phrase.text) for phrase in phrases for text in phrase if text}
