"""What preflight finds."""

from typing import NamedTuple


class Fault(NamedTuple):
    check: str
    message: str
    help: str = ""  # none where no deck can cause it
    page: int | None = None  # from 0
    sample: str = ""  # the text concerned
