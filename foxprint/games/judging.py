"""What the verdicts of all games share: when a figure says something, and how it is rounded."""

from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from foxprint.model.contracts.refereeing import Estimate

_NOTICEABLE = 0.05  # a smaller edge is not felt in an evening's games
_CAUTION = 1.5  # widens a 95 % interval to one that holds for a dozen figures at once
_WIDEST = 0.3  # an interval past this can't vouch for an even share


def side(
    estimate: "Estimate", even: float, *, is_extreme: bool = False
) -> Literal["above", "below", "even", "unclear"]:
    """`is_extreme` says that it was picked as the oddest of several, one of which chance would set apart."""
    nearer = estimate.value + (even - estimate.value) / _CAUTION if is_extreme else even
    if estimate.excludes(nearer) and abs(estimate.value - even) >= _NOTICEABLE:
        return "above" if estimate.value > even else "below"
    is_narrow = (
        estimate.low is not None and estimate.high is not None and estimate.high - estimate.low <= _WIDEST
    )
    return "even" if is_narrow else "unclear"


def percent(estimate: "Estimate") -> int:
    return round(100 * estimate.value)


def about(minutes: float) -> int:
    """As a box would state it."""
    return max(round(minutes), 2) if minutes < 10 else 5 * round(minutes / 5)
