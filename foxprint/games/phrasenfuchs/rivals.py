"""The other known idioms that a clue fits."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import Language
from foxprint.language.phrasebook.book import Idiom, Phrasebook, Wording
from foxprint.language.phrasebook.comparing import Comparison
from foxprint.language.phrasebook.garbling import garbling
from foxprint.language.phrasebook.terms import Kind, Term
from foxprint.language.words import words_in
from foxprint.model.problem import Location
from foxprint.model.text import Text, phrase_text

_LEAST_KNOWN = 2  # nobody at the table calls out what only readers know


def word_rivals(book: Phrasebook, text: Text, theme: str | None = None) -> list[Idiom]:
    """For the underlined words as a clue; with a theme, only idioms that the phrasebook files under it."""
    clue = _underlined(book, text)
    wordings = (each for each in book.wordings_with(clue) if all(_has(book, each, term) for term in clue))
    if theme is not None:
        wordings = (each for each in wordings if phrase_key(each.idiom.theme) == phrase_key(theme))
    return _others(book, text, wordings) if len(clue) == len(text.underlined) else []


def fox_rivals(book: Phrasebook, language: Language, text: Text, fox: str) -> list[Idiom]:
    """Those that give the same fox phrase when another word is stolen from them."""
    stolen = _underlined(book, text)
    kept = [term for term in book.grammar.terms(text) if term.is_content and term not in stolen]
    alike = book.wordings_with(kept) if kept else book.wordings
    heard = _heard(book, fox)
    wordings = (
        wording
        for wording in alike
        if wording.size == len(kept) + 1
        and any(
            _heard(book, language.propose_fox(each)) == heard for each in _thefts(wording, [*kept, *stolen])
        )
    )
    return _others(book, text, wordings)


def _underlined(book: Phrasebook, text: Text) -> list[Term]:
    words = {word.typed for marked in text.underlined for word in words_in(marked)}
    found = (term for term in book.grammar.terms(text) if term.typed.removesuffix("’s") in words)
    return list({term.form: term for term in found if term.is_content}.values())


def _has(book: Phrasebook, wording: Wording, clue: Term) -> bool:
    """A noun as it is read out, and a verb with its particle."""
    return any(
        book.grammar.is_same_word(term, clue)
        and (term.form == clue.form or not book.grammar.group(wording.terms, index))
        and (term.form == clue.form or (term.kind, term.particle) == (clue.kind, clue.particle))
        for index, term in enumerate(wording.terms)
        if term.is_content
    )


def _thefts(wording: Wording, own: list[Term]) -> Iterator[Text]:
    """The wording with a word marked that the card's phrase lacks."""
    others = {
        term.typed for term in wording.terms if term.is_content and term.form not in (t.form for t in own)
    }
    for word in words_in(wording.text):
        if word.typed in others:
            marked = f"{wording.text[: word.start]}_{word.typed}_{wording.text[word.end :]}"
            yield phrase_text(marked, Location(Path()))


def _heard(book: Phrasebook, fox: str) -> list[str]:
    return [term.form for term in book.grammar.terms(fox) if term.kind is not Kind.OPEN]


def _others(book: Phrasebook, text: str, wordings: Iterable[Wording]) -> list[Idiom]:
    """Without the phrase's own idiom, in whatever wording: the Question Fox would accept that."""
    found = [wording for wording in wordings if wording.idiom.known >= _LEAST_KNOWN]
    if not found:
        return []
    terms, garbled = book.grammar.terms(text), garbling(book, text)
    own = {book.find(text), garbled.idiom if garbled else None}
    for wording in found:
        comparison = Comparison(wording.terms, terms, book.grammar)
        if not (comparison.missing or comparison.extra or comparison.departure):
            own.add(wording.idiom)
    others = dict.fromkeys(wording.idiom for wording in found if wording.idiom not in own)
    return sorted(others, key=lambda idiom: -idiom.known)
