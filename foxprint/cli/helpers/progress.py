"""A progress bar for work that takes a while."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click

_PATIENCE = 0.3  # seconds; quick work shows no bar
_ERASE_LINE_ABOVE = "\x1b[A\x1b[2K"


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[..., None]]:
    """Yields `advance(steps=1)`. The bar shows only on a terminal."""
    shown_from = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
    undrawn = 0
    update: Callable[[int], None] | None = None

    def advance(steps: int = 1) -> None:
        nonlocal shown_from, undrawn, update
        undrawn += steps
        if time.monotonic() > shown_from:
            update = update or stack.enter_context(_bar(label, total))
            update(undrawn)
            shown_from, undrawn = time.monotonic() + _PATIENCE / 3, 0

    with ExitStack() as stack:
        yield advance


@contextmanager
def _bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    # No wider than the terminal, since a line that wraps can't be drawn over.
    room = max(shutil.get_terminal_size().columns - len(f"  []  {total}/{total}  00:00:00 "), 0)
    label = label[: max(room - 10, 0)]
    width = max(min(room - len(label), 36), 1)
    try:
        with click.progressbar(length=total, label=label, width=width, show_pos=True, file=sys.stderr) as bar:
            yield bar.update
    finally:
        if sys.platform != "win32":  # its older consoles would print the codes
            click.echo(_ERASE_LINE_ABOVE, err=True, nl=False)
