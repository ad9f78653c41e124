"""The other known idioms that a clue fits."""

from collections.abc import Iterable, Iterator

from foxprint.language import Language
from foxprint.language.phrasebook.book import Idiom, Phrasebook, Wording
from foxprint.language.phrasebook.comparing import Comparison
from foxprint.language.phrasebook.garbling import meant_idiom
from foxprint.language.phrasebook.terms import Term
from foxprint.language.words import words_in
from foxprint.model.text import Text, phrase_text

_LEAST_KNOWN = 2  # nobody at the table calls out what only readers know


def word_rivals(book: Phrasebook, text: Text, theme: str | None = None) -> list[Idiom]:
    """For the underlined words as a clue; with a theme, only idioms whose theme or meaning has it."""
    clue = _underlined(book, text)
    wordings = (each for each in book.wordings_with(clue) if all(_has(book, each, term) for term in clue))
    if theme is not None:
        wordings = (each for each in wordings if _means(book, each.idiom, theme))
    return _others(book, text, wordings) if len(clue) == len(text.underlined) else []


def fox_rivals(book: Phrasebook, language: Language, text: Text, fox: str) -> list[Idiom]:
    """Those that give the same fox phrase when another word is stolen from them."""
    stolen = _underlined(book, text)
    kept = [term for term in book.grammar.terms(text) if term.is_content and term not in stolen]
    heard = [_heard(book, fox)]
    # A sentence is as open to other answers as its dictionary form.
    if heard[0] == _heard(book, language.propose_fox(text)) and (own := book.find(text)):
        for usual in (each for each in book.wordings_with(stolen) if each.idiom is own):
            if not Comparison(usual.terms, [*kept, *stolen], book.grammar).missing and usual.size > len(kept):
                heard += [_heard(book, language.propose_fox(each)) for each in _thefts(book, usual, kept)]
    wordings = (
        wording
        for wording in (book.wordings_with(kept) if kept else book.wordings)
        if wording.size == len(kept) + 1
        and any(
            _heard(book, language.propose_fox(each)) in heard
            for each in _thefts(book, wording, [*kept, *stolen])
        )
    )
    return _others(book, text, wordings)


def _means(book: Phrasebook, idiom: Idiom, theme: str) -> bool:
    wanted = book.grammar.terms(theme)
    found = (
        Comparison(wanted, book.grammar.terms(text), book.grammar) for text in (idiom.theme, idiom.meaning)
    )
    return any(each.pairs and not each.missing and each.keeps_its_prepositions for each in found)


def _underlined(book: Phrasebook, text: Text) -> list[Term]:
    words = {word.typed for marked in text.underlined for word in words_in(marked)}
    found = (term for term in book.grammar.terms(text) if term.typed.removesuffix("’s") in words)
    return list({term.form: term for term in found if term.is_content}.values())


def _has(book: Phrasebook, wording: Wording, clue: Term) -> bool:
    """A noun as it is read out; a verb in any form, but no other verb that means the same."""
    return any(
        term.form == clue.form
        or (
            book.grammar.is_same_word(term, clue)
            and not book.grammar.group(wording.terms, index)
            and (term.kind, term.particle, term.form[0]) == (clue.kind, clue.particle, clue.form[0])
        )
        for index, term in enumerate(wording.terms)
        if term.is_content
    )


def _thefts(book: Phrasebook, wording: Wording, kept: list[Term]) -> Iterator[Text]:
    """The wording with a word marked that is not among the kept ones."""
    missing = Comparison(wording.terms, kept, book.grammar).missing
    others = {wording.terms[index].typed.removesuffix("’s") for index in missing}
    for word in words_in(wording.text):
        if word.typed in others:
            marked = f"{wording.text[: word.start]}_{word.typed}_{wording.text[word.end :]}"
            yield phrase_text(marked)


def _heard(book: Phrasebook, fox: str) -> list[str]:
    return [term.form for term in book.grammar.terms(fox)]


def _others(book: Phrasebook, text: str, wordings: Iterable[Wording]) -> list[Idiom]:
    """Without the phrase's own idiom, in whatever wording: the Question Fox would accept that."""
    found = [wording for wording in wordings if wording.idiom.known >= _LEAST_KNOWN]
    if not found:
        return []
    terms, own = book.grammar.terms(text), {meant_idiom(book, text)}
    for wording in found:
        comparison = Comparison(wording.terms, terms, book.grammar)
        if not (comparison.missing or comparison.extra or comparison.departure):
            own.add(wording.idiom)
    others = dict.fromkeys(wording.idiom for wording in found if wording.idiom not in own)
    return sorted(others, key=lambda idiom: -idiom.known)
