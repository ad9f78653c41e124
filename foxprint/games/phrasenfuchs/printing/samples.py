"""The phrases that a rule sheet pictures and quotes. None is on the deck's cards."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, islice
from typing import Any

from foxprint.games.phrasenfuchs.cards import read_marked, read_phrase
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.content import Tasks, texts_in_play
from foxprint.language import FALLBACK, Language, language_named
from foxprint.language.similarity import similar_pairs
from foxprint.language.words import words_in
from foxprint.model.deck import Card, Deck
from foxprint.model.document import Document
from foxprint.model.shared_work import once_per_deck
from foxprint.source.templates import template_data


def sample_id(category: str) -> str:
    return f"{CATEGORIES[category].id_prefix}-00"


def sample_cards(deck: Deck, sheet_language: str) -> list[Card]:
    """One of each category. Where the deck has all the samples, the card serves for its back alone."""
    language = _language(deck, sheet_language)
    cards = []
    for key in CATEGORIES:
        entries = _free(deck, language, key) or _pool(language.code).entries(key)[:PHRASES_PER_CARD]
        tasks = Tasks(tuple(filter(None, map(read_phrase, entries))), read_marked(entries[0].get("theme")))
        cards.append(Card(sample_id(key), entries[0], key, tasks))
    return cards


def sample_values(deck: Deck, sheet_language: str, category: str) -> dict[str, Any] | None:
    """The first phrase of the category's card; None if there is none to show."""
    # Mr. Foxy's English depends on the phrases' language, so another's would mislead.
    if category == "language-school" and not language_named(deck.content_language).name:
        return None
    if not (entries := _free(deck, _language(deck, sheet_language), category)):
        return None
    first, phrase = entries[0], read_phrase(entries[0])
    assert phrase
    return {
        **{key: first.value(key, default="") for key in ("fox", "english", "theme", "gloss", "mumbled")},
        "text": str(phrase.text),
        "words": ", ".join(phrase.text.underlined),
        "drawn": first.value("drawn", sheet_language, default=""),
    }


def _language(deck: Deck, sheet_language: str) -> Language:
    """For phrases in a language that foxprint has no samples of, the sheet's own stand in."""
    languages = map(language_named, (deck.content_language, sheet_language, FALLBACK))
    return next(language for language in languages if language.name)


@cache
def _pool(code: str) -> Document:
    return template_data(f"rules/phrasenfuchs-examples-{code}.yaml")


def _free(deck: Deck, language: Language, category: str) -> list[Document]:
    for _, entries in groupby(_pool(language.code).entries(category), lambda entry: entry.value("theme")):
        free = (entry for entry in entries if not _is_taken(deck, language, entry.value("text")))
        if len(three := list(islice(free, PHRASES_PER_CARD))) == PHRASES_PER_CARD:
            return three
    return []


@once_per_deck
def _texts(deck: Deck) -> tuple[list[str], str, dict[tuple[str, str], bool]]:
    """The phrases in play; the same in one text, to search in; and what has been looked up."""
    texts = texts_in_play(deck)
    return texts, "\n".join(texts).lower(), {}


def _is_taken(deck: Deck, language: Language, marked: str) -> bool:
    known = _texts(deck)[2]
    if (key := (language.code, marked)) not in known:
        sample = marked.replace("_", "")
        known[key] = any(
            _gives_away(sample, str(text), language) for text in _sharing_a_word(deck, language, sample)
        )
    return known[key]


@lru_cache(4096)  # the studio asks again at each keystroke
def _gives_away(sample: str, text: str, language: Language) -> bool:
    """The same phrase, conjugated or with another word for one of its own."""
    stems = set(language.stems(sample))
    if stems and stems <= set(language.stems(text)):
        return True
    own, other = ({word.lower for word in words_in(each)} for each in (sample, text))
    return (
        own <= other
        or (len(own - other) == 1 and len(own) > 4)
        or any(similar_pairs([sample, text], language))
    )


def _sharing_a_word(deck: Deck, language: Language, sample: str) -> Iterator[str]:
    """Those that have the start of the sample's key word."""
    texts, joined, _ = _texts(deck)
    word = language.key_word(list(words_in(sample))).lower
    start, index, position = word[: max(3, len(word) - 2)], 0, 0
    while (found := joined.find(start, position)) >= 0:
        index += joined.count("\n", position, found)
        yield texts[index]
        if (position := joined.find("\n", found)) < 0:
            return
