"""Deals phrases into piles of whole cards, so that each suits its pile and the piles are about level."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from foxprint.games.phrasenfuchs.categories import PHRASES_PER_CARD

Fits = Mapping[str, float]  # by pile; one that is missing can't take the phrase
_IMPOSSIBLE = -100.0
_BLANK = 0.7  # the fit of a place that the phrasebook is to fill
_LEVELLING = 2.0  # how much fit is given up to move a card from a pile twice the mean height to an empty one
_FIRST_CARD = 0.5  # what it is worth that a pile is there at all
_GAIN = 1e-9


def deal(fits: Sequence[Fits], heights: Mapping[str, int]) -> dict[str, list[int]]:
    """For each pile its phrases' indexes, in threes; one past the last stands for a place to fill.

    `heights` are the piles that may be used, with the cards that they have already.
    """
    dealer = _Dealer(fits, heights)
    dealer.improve()
    while misfit := dealer.misfit():
        dealer.add_blank_card(max(misfit, key=misfit.__getitem__))
        dealer.improve()
    return {
        pile: sorted(min(each, len(fits)) for each in held) for pile, held in dealer.piles.items() if held
    }


class _Dealer:
    def __init__(self, fits: Sequence[Fits], heights: Mapping[str, int]) -> None:
        self.heights = heights
        self.blank = dict.fromkeys(heights, _BLANK)
        self.fits = [*fits, *[self.blank] * (-len(fits) % PHRASES_PER_CARD)]
        self.piles: dict[str, list[int]] = {pile: [] for pile in heights}
        for start in range(0, len(self.fits), PHRASES_PER_CARD):
            self.piles[min(heights, key=self._height)] += range(start, start + PHRASES_PER_CARD)
        self.mean = max(1, sum(map(self._height, heights)) / len(heights))

    def _height(self, pile: str) -> int:
        return self.heights[pile] + len(self.piles[pile]) // PHRASES_PER_CARD

    def misfit(self) -> Fits | None:
        found = (
            self.fits[each]
            for pile, held in self.piles.items()
            for each in held
            if pile not in self.fits[each]
        )
        return next(found, None)

    def add_blank_card(self, pile: str) -> None:
        self.piles[pile] += range(len(self.fits), len(self.fits) + PHRASES_PER_CARD)
        self.fits += [self.blank] * PHRASES_PER_CARD

    def improve(self) -> None:
        """Every change raises the sum of the fits less the cost of uneven piles, so this ends."""
        rings = [ring for size in (2, 3) for ring in permutations(self.piles, size) if ring[0] == min(ring)]
        while sum(map(self._pass_round, rings)) or self._move_card():
            pass

    def _movers(self, source: str, goal: str) -> list[tuple[float, int]]:
        """The source's phrases with what each would gain, the keenest first."""
        fits = ((self.fits[each], each) for each in self.piles[source])
        gains = [(fit.get(goal, _IMPOSSIBLE) - fit.get(source, _IMPOSSIBLE), each) for fit, each in fits]
        return sorted(gains, key=lambda pair: (-pair[0], pair[1]))

    def _move(self, phrase: int, source: str, goal: str) -> None:
        self.piles[source].remove(phrase)
        self.piles[goal].append(phrase)

    def _pass_round(self, ring: Sequence[str]) -> int:
        """Each pile hands a phrase to the next, as often as that pays."""
        steps = list(zip(ring, [*ring[1:], ring[0]], strict=True))
        rounds = zip(*(self._movers(*step) for step in steps), strict=False)
        paying = [movers for movers in rounds if sum(gain for gain, _ in movers) > _GAIN]
        for movers in paying:
            for (_, phrase), step in zip(movers, steps, strict=True):
                self._move(phrase, *step)
        return len(paying)

    def _cost(self, height: int) -> float:
        return _LEVELLING * height**2 / (4 * self.mean) - _FIRST_CARD * (height > 0)

    def _move_card(self) -> bool:
        moves = []
        for source, goal in permutations(self.piles, 2):
            if movers := self._movers(source, goal)[:PHRASES_PER_CARD]:
                high, low = self._height(source), self._height(goal)
                saved = self._cost(high) + self._cost(low) - self._cost(high - 1) - self._cost(low + 1)
                moves.append((sum(gain for gain, _ in movers) + saved, source, goal, movers))
        if not moves or (best := max(moves, key=lambda move: move[0]))[0] <= _GAIN:
            return False
        for _, phrase in best[3]:
            self._move(phrase, best[1], best[2])
        return True
