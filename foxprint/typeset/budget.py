"""Bounds the work that a deck's layouts may ask for, counted so that every machine agrees.

A step is about one turn of a template's loop. Each face adds its share to a reserve that all draw on,
so a few faces may be lavish, but neither one face nor their sum can run away.
"""

from contextvars import ContextVar

from foxprint.model.problem import Location, Problem

RESERVE, SHARE = 300_000, 10_000
ELEMENT, COMPILING = 5, 150  # in steps


class Exhausted(Exception):
    def __init__(self, location: Location) -> None:
        message = f"with this the layouts pass the limit on their work, {SHARE:,} steps a face"
        self.problem = Problem(location, "limit", message, "repeat less, or use simpler art and less text")


class Budget:
    """`with budget:` adds one share, and charges it for the work inside."""

    def __init__(self) -> None:
        self.left = RESERVE
        self.overdrawn = 0  # all that was taken beyond the shares

    def __enter__(self) -> None:
        self._before = self.left = min(self.left + SHARE, RESERVE)
        self._token = _CURRENT.set(self)

    def __exit__(self, *raised: object) -> None:
        self.overdrawn += max(self._before - self.left - SHARE, 0)
        _CURRENT.reset(self._token)


_CURRENT: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(steps: int, location: Location) -> None:
    """Outside a budget's share this does nothing."""
    if (budget := _CURRENT.get()) is not None:
        budget.left -= steps
        if budget.left < 0:
            raise Exhausted(location)


def text_steps(length: int) -> int:
    """Finding marks and balancing lines take disproportionately long on a long text."""
    return 1 + length // 3 + (length // 100) ** 2
