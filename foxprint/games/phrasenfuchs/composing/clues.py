"""How well a phrase suits each category, and the best clue for it there."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from foxprint.games.phrasenfuchs.authoring.columns import WORD
from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.games.phrasenfuchs.composing.candidates import Candidate
from foxprint.games.phrasenfuchs.content import Phrase
from foxprint.games.phrasenfuchs.phrasebook import bundled_phrases
from foxprint.games.phrasenfuchs.rivals import fox_rivals, word_rivals
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import Language
from foxprint.language.phrasebook.book import Phrasebook
from foxprint.language.phrasebook.terms import Kind, Term
from foxprint.model.text import Text, phrase_text

GOOD = 0.6  # a fit that needs no second look
_LAST_RESORT = 1.5  # taken off a fit, it outweighs any wish for level piles
_TELLING = 10.0  # bits: a word that hardly another idiom has
_WHOLE_PICTURE = 9  # letters: a longer word, like Fettnäpfchen, is as good as its phrase
_STOCK_WORD = 8  # other idioms: a word that more have, like dog, is no hint by itself
_MOST_TRIED = 5  # of a phrase's words
_ROOMY = 105  # characters of a phrase and its meaning that print well below a clue


class Clue(NamedTuple):
    fit: float  # from 0, barely playable, to 1
    text: str  # with its marks
    fox: str = ""
    english: str = ""
    doubt: str = ""
    is_guess: bool = False  # its grammar, which no choice of its author's settles


class _Word(NamedTuple):
    start: int
    end: int
    typed: str
    rarity: float  # from 0 to 1
    noun: float  # how surely it is a common noun
    varies: bool  # another wording of the idiom does without it
    term: Term | None


class Clues:
    """Knows all the phrases that will be in play, so that no clue leads to two of them."""

    def __init__(self, language: Language, book: Phrasebook | None, in_play: Iterable[Phrase]) -> None:
        self.language, self.book = language, book
        self._holders: dict[str, set[str]] = {}
        self._foxes: dict[str, str] = {}
        for phrase in in_play:
            for stem in language.stems(phrase.text):
                self._holders.setdefault(stem, set()).add(phrase_key(phrase.text))
            if phrase.fox:
                self._foxes[phrase_key(phrase.fox)] = phrase_key(phrase.text)

    def best(self, candidate: Candidate, category: str, theme: str = "") -> Clue | None:
        """None if the phrase can't be played so."""
        ways: dict[str, Callable[[], Iterable[Clue]]] = {
            "stolen-word": lambda: self._thefts(candidate),
            "two-words": lambda: self._pairs(candidate),
            "other-words": lambda: self._hints(candidate, theme),
            "language-school": lambda: self._mocks(candidate),
            "painting": lambda: [_painted(candidate)],
            "tongue-twister": lambda: [_mumbled(candidate)],
        }
        tried = self._tried_marks(candidate)
        clues = (
            clue._replace(fit=clue.fit + 0.2 * (clue.text == tried and clue.fit >= GOOD))
            for clue in ways[category]()
        )
        if (clue := max(clues, key=lambda each: each.fit, default=None)) and clue.fox:
            self._foxes.setdefault(phrase_key(clue.fox), phrase_key(candidate.text))
        is_crowded = len(candidate.text) + len(candidate.meaning) > _ROOMY and CATEGORIES[category].needs
        return clue._replace(fit=clue.fit - 0.3) if clue and is_crowded else clue

    def _tried_marks(self, candidate: Candidate) -> str:
        """The bundled deck's clue for it, which has been guessed blind."""
        return _bundled_marks(self.language.code).get(str(candidate.text), "") if self.book else ""

    def _words(self, candidate: Candidate) -> list[_Word]:
        """Its content words, but for those that come twice."""
        text, language, book = candidate.text, self.language, self.book
        read = book.grammar.terms(text) if book else ()
        terms = {term.typed: term for term in read}
        stems, found = language.stems(text), []
        for index, match in enumerate(WORD.finditer(text)):
            word, term = match[0], terms.get(match[0])
            own = language.stems(word) if not book else [word] * bool(term and term.is_content)
            is_small = language.is_small(word.lower()) and (word.islower() or not index)
            if len(own) != 1 or is_small or any(stems.count(each) > 1 for each in language.stems(word)):
                continue
            rarity, varies = min(1, len(word) / 7), False
            noun = float(language.is_noun(word, first=not index))
            if book and term:
                rarity = min(1, book.rarity(term) / _TELLING)
                noun = _as_noun(book, read, read.index(term), noun)
                others = (candidate.idiom.text, *candidate.idiom.variants) if candidate.idiom else ()
                varies = any(not self._says(other, term) for other in others)
            if book or len(word) > 3 or not word.isascii():
                found.append(_Word(*match.span(), word, rarity, noun, varies, term))
        return found

    def _says(self, text: str, term: Term) -> bool:
        grammar = self.book.grammar if self.book else None
        return bool(
            grammar and any(grammar.is_same_word(t, term) for t in grammar.terms(text) if t.is_content)
        )

    def _markings(
        self, candidate: Candidate, count: int
    ) -> Iterator[tuple[Text, Sequence[_Word], list[_Word]]]:
        """Each way to mark so many words, with those and the others. The author's own is the only way."""
        text, words = candidate.text, self._words(candidate)
        if has_own_marks(candidate, count):
            own = [word for word in words if word.typed in text.underlined]
            yield text, own, [word for word in words if word not in own]
            return
        best = sorted(words, key=lambda word: -word.rarity - 0.3 * word.noun)[:_MOST_TRIED]
        for chosen in combinations(sorted(best), count):
            raw, done = "", 0
            for word in chosen:
                raw, done = f"{raw}{_escaped(text[done : word.start])}_{word.typed}_", word.end
            yield (
                phrase_text(raw + _escaped(text[done:])),
                chosen,
                [word for word in words if word not in chosen],
            )

    def _fits_another(self, text: Text, words: Sequence[_Word]) -> bool:
        holders = [
            self._holders.get(stem, set()) for word in words for stem in self.language.stems(word.typed)
        ]
        return bool(holders and set.intersection(*holders) - {phrase_key(text)})

    def _sharing(self, candidate: Candidate, words: Sequence[_Word]) -> int:
        """How many other idioms have these words."""
        found = self.book.wordings_with([word.term for word in words if word.term]) if self.book else ()
        return len({each.idiom for each in found} - {candidate.idiom})

    def _thefts(self, candidate: Candidate) -> Iterator[Clue]:
        language, book, own_fox = self.language, self.book, candidate.given.get("fox", "")
        for text, stolen, kept in self._markings(candidate, 1):
            fox = own_fox or (language.propose_fox(text) if language.has_fox else text)
            if fox == text or self._foxes.get(phrase_key(fox), phrase_key(text)) != phrase_key(text):
                continue
            if language.judge_fox(text, phrase_text(fox)) and not (own_fox and text is candidate.text):
                continue
            is_guess = not own_fox and language.guesses_fox(text) and text.raw != self._tried_marks(candidate)
            # What is left must name the idiom, and the fox makes most sense for a noun.
            left = sum(word.rarity for word in kept)
            fit = 0.2 + 0.35 * min(1.5, left) + sum(0.22 * each.noun - 0.3 * each.varies for each in stolen)
            fit -= (
                0.25 * self._fits_another(text, kept) + 0.15 * (len(kept) < 2) + 0.2 * (not candidate.idiom)
            )
            fit -= 0.06 * min(5, self._sharing(candidate, kept)) if len(kept) < 3 else 0
            fit -= 0.5 * any(_opens_a_name(text, each, language) for each in stolen)
            fit += sum(0.05 * each.rarity - 0.04 for each in stolen)
            is_sure = fit >= GOOD and candidate.idiom
            doubt = "" if is_sure else "is the fox right, and is there only one answer?"
            fit -= 0.3 * bool(candidate.idiom and not is_sure)
            if is_guess:
                doubt = "is the fox's grammar right?"
            if book and (is_guess or fox_rivals(book, language, text, fox)):
                fit = -_LAST_RESORT
            yield Clue(fit, text.raw, fox=fox, doubt=doubt, is_guess=is_guess)

    def _pairs(self, candidate: Candidate) -> Iterator[Clue]:
        for text, pair, rest in self._markings(candidate, 2):
            fit = 0.2 + sum(0.22 * w.rarity + 0.1 * w.noun - 0.04 * w.varies for w in pair)
            fit -= 0.08 * (bool(pair) and pair[0].rarity == 1) + 0.2 * (not candidate.idiom)
            doubt = "" if candidate.idiom else "do your players know it well enough for two words?"
            if not rest:
                small = len(text.split()) - 2
                fit, doubt = fit - _LAST_RESORT + 0.08 * min(small, 3), "the two words nearly give it away"
            if self._fits_another(text, pair):
                continue
            yield Clue(
                -_LAST_RESORT if self.book and word_rivals(self.book, text) else fit, text.raw, doubt=doubt
            )

    def _hints(self, candidate: Candidate, theme: str) -> Iterator[Clue]:
        if not theme:
            return
        for text, hint, rest in self._markings(candidate, 1):
            if set(self.language.stems(text.underlined[0])) & set(self.language.stems(theme)):
                continue
            fit = 0.15 + sum(0.5 * w.rarity + 0.2 * w.noun - 0.1 * w.varies for w in hint) - 0.35 * (not rest)
            fit -= 0.15 * self._fits_another(text, hint) + 0.3 * (
                self._sharing(candidate, hint) > _STOCK_WORD
            )
            fit -= 0.3 * any(len(rest) < 2 and len(w.typed) > _WHOLE_PICTURE for w in hint)
            if self.book and word_rivals(self.book, text, theme):
                fit = -_LAST_RESORT
            yield Clue(fit, text.raw, doubt="" if fit >= GOOD else "do the theme and the word lead to it?")

    def _mocks(self, candidate: Candidate) -> Iterator[Clue]:
        text, idiom, stems = candidate.text, candidate.idiom, self.language.stems
        if english := candidate.given.get("english"):
            yield Clue(1, _escaped(text), english=english)
        # The phrasebook's line renders its own wording, word for word.
        elif idiom and idiom.mock and not candidate.is_reversed and self._has_words_of(text, idiom.text):
            fit = 0.8 if len(stems(text)) > 1 else 0.65
            yield from [Clue(fit, _escaped(text), english=idiom.mock)] * (
                not self.language.given_away(text, idiom.mock)
            )

    def _has_words_of(self, text: str, usual: str) -> bool:
        terms = self.book.grammar.terms(usual) if self.book else ()
        return all(self._says(text, term) for term in terms if term.is_content)


def _as_noun(book: Phrasebook, terms: Sequence[Term], index: int, by_itself: float) -> float:
    """Two capitals in a row are a name, like Tante Gabi."""
    near = terms[max(index - 1, 0) : index + 2]
    if terms[index].typed[0].isupper() and sum(t.is_content and t.typed[0].isupper() for t in near) > 1:
        return 0 if index < 2 or terms[index - 1].kind is Kind.NOUN else 0.5
    return 1 if book.grammar.group(terms, index) else by_itself / 2


def _opens_a_name(text: str, word: _Word, language: Language) -> bool:
    """Like `Herr` in `Herr Gesangsverein`: the fox would be a mere title, and leave the answer standing."""
    return (
        word.typed.lower() in language.titles
        and bool(re.match(r" \w", text[word.end :]))
        and text[word.end + 1].isupper()
    )


def has_own_marks(candidate: Candidate, count: int) -> bool:
    """Whether its author has underlined so many whole words."""
    text = candidate.text
    return len(text.underlined) == count > 0 and set(text.underlined) <= set(WORD.findall(text))


def _painted(candidate: Candidate) -> Clue:
    idiom = candidate.idiom
    if idiom and idiom.is_drawable:
        return Clue(0.8, _escaped(candidate.text))
    return Clue(0.1 if idiom else 0.25, _escaped(candidate.text), doubt="can it be drawn?")


def _mumbled(candidate: Candidate) -> Clue:
    """It takes some length to be recognised, and the lips' sounds to be funny."""
    text = candidate.text
    words, lips = len(text.split()), len(re.findall("[bpmfwv]", text.lower()))
    fit = 0.25 + 0.07 * min(words, 6) + 0.025 * min(lips, 4)
    return Clue(fit, _escaped(text), doubt="" if words > 2 else "is it long enough to be recognised?")


def _escaped(plain: str) -> str:
    return plain.replace("_", "__")


@cache
def _bundled_marks(code: str) -> dict[str, str]:
    return {
        str(phrase.text): phrase.text.raw for _, phrase in bundled_phrases(code) if phrase.text.underlined
    }
