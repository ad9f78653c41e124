"""What the phrasebook offers to a card's form: completions while the author types, and suggestions."""

from collections.abc import Sequence
from functools import cache, lru_cache

from foxprint.games.phrasenfuchs.authoring.suggesting import suggestions
from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.composing.candidates import Candidate
from foxprint.games.phrasenfuchs.composing.clues import Clues
from foxprint.games.phrasenfuchs.content import phrases_of
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.phrasebook import phrasebook
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import Language
from foxprint.language.phrasebook.book import Idiom, Phrasebook
from foxprint.language.phrasebook.garbling import garbling, meant_idiom
from foxprint.model.contracts.form import Entry, Offer
from foxprint.model.deck import Deck
from foxprint.model.text import phrase_text

_MOST_COMPLETIONS, _MOST_SUGGESTIONS = 6, 30
_meant = lru_cache(20_000)(meant_idiom)
_key = lru_cache(20_000)(phrase_key)


def completions(deck: Deck, entry: Entry, typed: str) -> list[Offer]:
    """The deck's own phrases count too, so that a language without a phrasebook hears what is taken."""
    book, words = phrasebook(phrase_language(deck)), phrase_key(typed).split()
    others = (card for card in (*deck.cards, *deck.inherited) if card.id != entry.get("id"))
    in_deck = {str(phrase.text): card.id for card in others for phrase in phrases_of(card)}
    alike = [text for text in in_deck if words and _is_begun(words, _key(text))]
    idioms = _begun_idioms(book, typed, words)[:_MOST_COMPLETIONS] if book and words else []
    offers = [Offer(_values(deck, entry, idiom), _holder(book, idiom, in_deck)) for idiom in idioms if book]
    named = {offer.taken_by for offer in offers}
    offers += [Offer({"text": text}, in_deck[text]) for text in alike if in_deck[text] not in named]
    return offers[:_MOST_COMPLETIONS]


def suggested(deck: Deck, entry: Entry, about: str) -> list[Offer]:
    """Without words to go by, the card's theme stands in, if anything fits it."""
    found = suggestions(deck, entry["category"], about or str(entry.get("theme") or "") or None)
    found = found or ([] if about else suggestions(deck, entry["category"], None))
    return [
        Offer(
            {
                "text": underlined(deck, entry, each.text),
                "meaning": each.meaning,
                "english": str(each.details["english"]),
            }
        )
        for each in found[:_MOST_SUGGESTIONS]
    ]


def underlined(deck: Deck, entry: Entry, raw: str) -> str:
    """With the underlines that `compose` would give it on this card; as it is if there are none to give."""
    category = CATEGORIES.get(entry["category"])
    if not category or not category.underlines:
        return raw
    return (
        _best_clue(
            phrase_language(deck), str(phrase_text(raw)), entry["category"], str(entry.get("theme") or "")
        )
        or raw
    )


@lru_cache(1_000)
def _best_clue(language: Language, text: str, category: str, theme: str) -> str:
    book = phrasebook(language)
    candidate = Candidate(phrase_text(text.replace("_", "__")), book.find(text) if book else None)
    clue = Clues(language, book, ()).best(candidate, category, theme)
    return clue.text if clue else ""


def _values(deck: Deck, entry: Entry, idiom: Idiom) -> dict[str, str]:
    return {"text": underlined(deck, entry, idiom.text), "meaning": idiom.meaning, "english": idiom.mock}


def _is_begun(words: Sequence[str], key: str) -> bool:
    """Whether the phrase has these words, the last of which may be unfinished."""
    return f" {words[-1]}" in f" {key}" and all(f" {word} " in f" {key} " for word in words[:-1])


@cache
def _keyed(book: Phrasebook) -> list[tuple[str, Idiom]]:
    return [(phrase_key(idiom.text), idiom) for idiom in sorted(book.idioms, key=lambda each: -each.known)]


def _begun_idioms(book: Phrasebook, typed: str, words: Sequence[str]) -> list[Idiom]:
    start = " ".join(words)
    begun = [(key, idiom) for key, idiom in _keyed(book) if _is_begun(words, key)]
    begun.sort(key=lambda pair: (not pair[0].startswith(start), start not in pair[0]))
    if begun:
        return [idiom for _, idiom in begun]
    garbled = garbling(book, typed)
    return list(filter(None, [book.find(garbled.usual)])) if garbled else book.with_words(typed)


def _holder(book: Phrasebook, idiom: Idiom, in_deck: dict[str, str]) -> str:
    """Only phrases that share one of its longer words are looked up, since that is slow."""
    stems = [word[:4] for word in _key(idiom.text).split() if len(word) > 3] or [_key(idiom.text)]
    near = (text for text in in_deck if any(stem in _key(text) for stem in stems))
    return next((in_deck[text] for text in near if _meant(book, text) == idiom), "")
