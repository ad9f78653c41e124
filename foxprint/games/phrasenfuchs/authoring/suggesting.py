"""`suggest`: known idioms that a deck lacks."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from foxprint.games.phrasenfuchs.authoring.drafting import category_named
from foxprint.games.phrasenfuchs.categories import PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.content import texts_in_play
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.phrasebook import idioms_in_play, phrasebook
from foxprint.language import Language
from foxprint.language.phrasebook.book import Idiom, Phrasebook
from foxprint.language.phrasebook.garbling import meant_idiom
from foxprint.language.similarity import similar_pairs
from foxprint.model.contracts.authoring import Suggestion
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError

_SHORTEST_PART = 4  # of a compound
# By the idiom and the number of its content words. A clue must leave something to guess, and to guess by.
_SUITS: dict[str, Callable[[Idiom, int], bool]] = {
    "stolen-word": lambda idiom, words: words > 1,
    "two-words": lambda idiom, words: words > 2,
    "other-words": lambda idiom, words: bool(idiom.theme) and words > 1,
    "language-school": lambda idiom, words: bool(idiom.mock),
    "painting": lambda idiom, words: idiom.is_drawable,
    "tongue-twister": lambda idiom, words: words > 1 and len(idiom.text.split()) > 3,
}


def suggestions(deck: Deck, category: str | None, about: str | None) -> list[Suggestion]:
    language = phrase_language(deck)
    if not (book := phrasebook(language)):
        raise CallError(f"foxprint has no phrasebook for `{language.code}`, only for German and English")
    key = category_named(deck, category) if category else ""
    wanted = _about(book, about) if about else sorted(book.idioms, key=_rank)
    if key:
        wanted = [idiom for idiom in wanted if _SUITS[key](idiom, len(language.stems(idiom.text)))]
    unused = unused_idioms(deck, book, language, wanted)
    if key == "other-words" and not about:
        unused = list(_in_threes(unused))
    shown = {"other-words": "theme", "language-school": "english"}.get(key, "")
    return [Suggestion(idiom.text, idiom.meaning, _details(idiom), shown) for idiom in unused]


def _rank(idiom: Idiom) -> tuple[int, int]:
    """The best known first, and among them a mix that is the same each time."""
    return -idiom.known, zlib.crc32(idiom.text.encode())


def _details(idiom: Idiom) -> dict[str, str | int]:
    return {"known": idiom.known, "drawable": idiom.is_drawable, "theme": idiom.theme, "english": idiom.mock}


def _about(book: Phrasebook, words: str) -> list[Idiom]:
    """Those that have the words, then those that mean them, and last those that have them in a compound."""
    asked = [term for term in book.grammar.terms(words) if term.is_content]
    holders, part = set(book.with_words(words)), words.strip().casefold()

    def says(text: str) -> bool:
        held = [term for term in book.grammar.terms(text) if term.is_content]
        return bool(asked) and all(any(book.grammar.is_same_word(h, term) for h in held) for term in asked)

    def has_part(idiom: Idiom) -> bool:
        nouns = (word.casefold() for word in idiom.text.split()[1:] if word[0].isupper())
        return len(part) >= _SHORTEST_PART and any(
            noun.startswith(part) or noun.endswith(part) for noun in nouns
        )

    tests: list[Callable[[Idiom], bool]] = [
        lambda idiom: (idiom in holders and says(idiom.text)) or says(idiom.theme),
        lambda idiom: says(idiom.meaning),
        has_part,
    ]
    ranked = sorted(book.idioms, key=_rank)
    return list(dict.fromkeys(idiom for test in tests for idiom in ranked if test(idiom)))


def unused_idioms(
    deck: Deck, book: Phrasebook, language: Language, idioms: Sequence[Idiom], planned: Sequence[str] = ()
) -> list[Idiom]:
    """Those that lint would find neither in the deck, nor like a phrase there or an earlier one of these."""
    in_play = idioms_in_play(deck, book) | {meant_idiom(book, text) for text in planned}
    free = [idiom for idiom in idioms if idiom not in in_play]
    texts = texts_in_play(deck)
    texts += planned
    alike = {
        index - len(texts) for index, _ in similar_pairs([*texts, *(each.text for each in free)], language)
    }
    return [idiom for index, idiom in enumerate(free) if index not in alike]


def _in_threes(idioms: Sequence[Idiom]) -> Iterator[Idiom]:
    """Each three share a theme, and so make a card."""
    counts: Counter[str] = Counter()
    cards: dict[tuple[int, str], list[Idiom]] = {}
    for idiom in idioms:
        cards.setdefault((counts[idiom.theme] // PHRASES_PER_CARD, idiom.theme), []).append(idiom)
        counts[idiom.theme] += 1
    for _, card in sorted(cards.items(), key=lambda item: item[0][0]):
        yield from card if len(card) == PHRASES_PER_CARD else ()
