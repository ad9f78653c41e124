"""What can be wrong with a fox phrase."""

from typing import Literal, NamedTuple


class Verdict(NamedTuple):
    rule: Literal["fox-missing", "fox-reveals-word", "fox-misplaced", "fox-changed-word", "fox-grammar"]
    message: str
