"""Gathers phrases into threes, each with its category and clues, and fills up from the phrasebook."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from math import ceil
from typing import NamedTuple

from foxprint.games.phrasenfuchs.authoring.suggesting import unused_idioms
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.composing.candidates import Candidate
from foxprint.games.phrasenfuchs.composing.clues import GOOD, Clue, Clues, has_own_marks
from foxprint.games.phrasenfuchs.composing.dealing import deal
from foxprint.games.phrasenfuchs.content import Phrase, phrases_of, theme_of
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import Language
from foxprint.language.phrasebook.book import Idiom, Phrasebook
from foxprint.model.deck import Deck
from foxprint.model.text import phrase_text

THEMED = "other-words"
Task = tuple[Candidate, Clue]


class Hand(NamedTuple):
    category: str
    tasks: list[Task]  # fewer than a card holds only where nothing could fill it
    theme: str = ""


class Hands:
    def __init__(
        self,
        deck: Deck,
        candidates: Sequence[Candidate],
        categories: Sequence[str],
        language: Language,
        book: Phrasebook | None,
    ) -> None:
        self.deck, self.candidates, self.categories = deck, candidates, categories
        self.language, self.book = language, book
        self.cards = (*deck.inherited, *deck.cards)
        held = [phrase for card in self.cards for phrase in phrases_of(card)]
        self.clues = Clues(language, book, [*held, *(Phrase(each.text) for each in candidates)])
        self.options = {each: self._options(each) for each in candidates}
        self.unplayable = [each for each in candidates if not self.options[each]]
        self._fillers: list[Idiom] = []

    def _options(self, candidate: Candidate) -> dict[str, Clue]:
        """What its author has settled comes first: a category, then a fox or English line, then marks."""
        given, allowed = candidate.given, self.categories
        for keys in (
            [given["category"]] if "category" in given else [],
            [key for key in allowed if CATEGORIES[key].needs in given.keys() - {"theme"}],
            [key for key in allowed if has_own_marks(candidate, CATEGORIES[key].underlines)],
            allowed,
        ):
            clues = {
                key: clue for key in keys if (clue := self.clues.best(candidate, key, _theme(candidate)))
            }
            # One phrase with a theme is no card yet.
            if clues.keys() - {THEMED} or (clues and list(keys) == [THEMED]):
                return clues
        return clues

    def dealt(self) -> list[Hand]:
        themed = list(self._themed())
        placed = {candidate for hand in themed for candidate, _ in hand.tasks}
        rest = [each for each in self.candidates if self.options[each] and each not in placed]
        hands = [*themed, *self._in_piles(rest)]
        filled = (
            map(self._filled, hands) if self.book else (self._with_repeats(each, hands) for each in hands)
        )
        return sorted(filled, key=lambda hand: list(CATEGORIES).index(hand.category))

    def _themed(self) -> Iterator[Hand]:
        """Its share of the cards, where three phrases mean the same; and those that can go nowhere else."""
        by_theme: dict[str, list[Task]] = {}
        for candidate, options in self.options.items():
            if clue := options.get(THEMED):
                tasks, word = by_theme.setdefault(_theme(candidate), []), phrase_text(clue.text).underlined
                is_unique = all(phrase_text(other.text).underlined != word for _, other in tasks)
                if len(options) == 1 or (clue.fit >= GOOD and is_unique):
                    tasks.append((candidate, clue))
        used = {phrase_key(theme_of(card) or "") for card in self.cards}
        share = ceil(len(self.candidates) / PHRASES_PER_CARD / len(self.categories))
        for theme, tasks in sorted(by_theme.items(), key=lambda pair: -len(pair[1])):
            tasks.sort(key=lambda task: (len(self.options[task[0]]) > 1, -task[1].fit))
            cards = ceil(sum(len(self.options[each]) == 1 for each, _ in tasks) / PHRASES_PER_CARD)
            if len(tasks) >= PHRASES_PER_CARD and share > 0 and phrase_key(theme) not in used:
                cards = max(cards, 1)
            share -= cards
            for start in range(0, cards * PHRASES_PER_CARD, PHRASES_PER_CARD):
                yield Hand(THEMED, tasks[start : start + PHRASES_PER_CARD], theme)

    def _in_piles(self, candidates: Sequence[Candidate]) -> Iterator[Hand]:
        fits = [
            {key: clue.fit for key, clue in self.options[each].items() if key != THEMED}
            for each in candidates
        ]
        counts = Counter(card.category for card in self.cards)
        heights = {key: counts[key] for key in CATEGORIES if any(key in each for each in fits)}
        for category, indexes in deal(fits, heights).items() if heights else ():
            pile = [candidates[index] for index in indexes if index < len(candidates)]
            # Each card gets an easy phrase first and a hard one last.
            pile.sort(key=lambda each: -each.idiom.known if each.idiom else 0)
            whole = len(pile) // PHRASES_PER_CARD
            dealt = [pile[start : whole * PHRASES_PER_CARD : whole] for start in range(whole)]
            self._part_the_alike(dealt)
            for hand in filter(None, [*dealt, pile[whole * PHRASES_PER_CARD :]]):
                yield Hand(category, [(each, self.options[each][category]) for each in hand])

    def _part_the_alike(self, cards: list[list[Candidate]]) -> None:
        """Swaps phrases between cards, so that one task doesn't name a word of the next."""
        stems = {each: set(self.language.stems(each.text)) for card in cards for each in card}

        def clashes(candidate: Candidate, card: list[Candidate], place: int) -> bool:
            return any(stems[candidate] & stems[each] for at, each in enumerate(card) if at != place)

        for card, place in product(cards, range(PHRASES_PER_CARD)):
            for other in cards if clashes(card[place], card, place) else ():
                if not (clashes(other[place], card, place) or clashes(card[place], other, place)):
                    card[place], other[place] = other[place], card[place]
                    break

    def _filled(self, hand: Hand) -> Hand:
        for idiom in self._spare if len(hand.tasks) < PHRASES_PER_CARD else ():
            if idiom in self._fillers or (hand.theme and phrase_key(idiom.theme) != phrase_key(hand.theme)):
                continue
            filler = Candidate(phrase_text(idiom.text), idiom)
            clue = self.clues.best(filler, hand.category, hand.theme)
            if clue and clue.fit >= GOOD and not clue.doubt:
                self._fillers.append(idiom)
                hand.tasks.append((filler, clue))
            if len(hand.tasks) == PHRASES_PER_CARD:
                break
        return hand

    def _with_repeats(self, hand: Hand, hands: Sequence[Hand]) -> Hand:
        """Without a phrasebook, other cards' phrases fill it, if they can as another kind of task."""
        if len(hand.tasks) == PHRASES_PER_CARD or hand.theme:
            return hand
        others = [
            (each.category, c.text, c.meaning) for each in hands if each is not hand for c, _ in each.tasks
        ]
        others += [
            (card.category, p.text, str(p.meaning or "")) for card in self.cards for p in phrases_of(card)
        ]
        times = Counter(phrase_key(text) for _, text, _ in others)
        others.sort(key=lambda each: (times[phrase_key(each[1])], each[0] == hand.category))
        for _, text, meaning in others:
            filler = Candidate(
                phrase_text(text.replace("_", "__")), None, {"meaning": meaning}, is_repeat=True
            )
            is_new = all(phrase_key(each.text) != phrase_key(text) for each, _ in hand.tasks)
            if is_new and (clue := self.clues.best(filler, hand.category)):
                hand.tasks.append((filler, clue))
            if len(hand.tasks) == PHRASES_PER_CARD:
                break
        return hand

    @cached_property
    def _spare(self) -> list[Idiom]:
        """The best known first, in an order that the list decides, so that two lists get different ones."""
        if not self.book:
            return []
        seed = zlib.crc32(self.candidates[0].text.encode())
        ranked = sorted(
            self.book.idioms, key=lambda each: (-each.known, zlib.crc32(each.text.encode(), seed))
        )
        return unused_idioms(
            self.deck, self.book, self.language, ranked, [each.text for each in self.candidates]
        )


def _theme(candidate: Candidate) -> str:
    idiom = None if candidate.is_reversed else candidate.idiom
    return candidate.given.get("theme") or (idiom.theme if idiom else "")
