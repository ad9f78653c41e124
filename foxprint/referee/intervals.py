"""Estimates with 95 % intervals. A game is the unit of chance: its rounds are not independent."""

from collections.abc import Sequence
from math import fsum, hypot, sqrt

from foxprint.model.contracts.refereeing import Estimate

Z = 1.959964
# Student's t for 1 to 4 degrees of freedom, where the series in `_student` is too coarse.
_FEW = (12.706, 4.303, 3.182, 2.776)


def mean(amounts: Sequence[float], out_of: Sequence[float] | None = None) -> Estimate:
    """Student's interval, for amounts that can't be negative."""
    value, variance = _ratio(amounts, out_of)
    if len(amounts) < 2:
        return Estimate(value)
    reach = _student(len(amounts) - 1) * sqrt(variance)
    return Estimate(value, max(value - reach, 0.0), value + reach)


def share(amounts: Sequence[float], out_of: Sequence[float] | None = None) -> Estimate:
    """Wilson's interval, which holds for rare events too.

    Unless each game gives a plain yes or no, it takes as many trials as would scatter like these games.
    """
    value, variance = _ratio(amounts, out_of)
    trials: float = len(amounts)
    if variance > 1e-18 and (out_of is not None or any(0 < amount < 1 for amount in amounts)):
        trials = value * (1 - value) / variance * (Z / _student(len(amounts) - 1)) ** 2
    pull = Z * Z / trials
    centre = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
    return Estimate(value, centre - reach if value > 0 else 0.0, centre + reach if value < 1 else 1.0)


def difference(new: Estimate, old: Estimate) -> Estimate:
    """Newcombe's interval, which joins the two estimates' own."""
    value = new.value - old.value
    if new.low is None or new.high is None or old.low is None or old.high is None:
        return Estimate(value)
    below = hypot(new.value - new.low, old.high - old.value)
    above = hypot(new.high - new.value, old.value - old.low)
    return Estimate(value, value - below, value + above)


def _ratio(amounts: Sequence[float], out_of: Sequence[float] | None) -> tuple[float, float]:
    """The ratio of the sums, and its variance."""
    games = len(amounts)
    weights = [1.0] * games if out_of is None else out_of
    total = fsum(weights)
    value = fsum(amounts) / total
    squares = fsum((amount - value * weight) ** 2 for amount, weight in zip(amounts, weights, strict=True))
    return value, squares * games / (games - 1) / total**2 if games > 1 else 0.0


def _student(freedom: int) -> float:
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    return Z + 2.372272 / freedom + 2.822499 / freedom**2 + 2.555850 / freedom**3
