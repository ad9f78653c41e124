"""A progress bar for work that takes a while."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_PATIENCE = 0.3  # seconds; quick work shows no bar, and doesn't pay for importing one


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[..., None]]:
    """Yields `advance(steps=1)`. The bar shows only on a terminal."""
    shown_from = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
    done = 0
    update: Callable[[int], None] | None = None

    def advance(steps: int = 1) -> None:
        nonlocal done, update
        done += steps
        if update is None and time.monotonic() > shown_from:
            update = _bar(label, total, stack)
        if update:
            update(done)

    with ExitStack() as stack:
        yield advance


def _bar(label: str, total: int, stack: ExitStack) -> Callable[[int], None]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
    )
    bar = stack.enter_context(Progress(*columns, console=Console(stderr=True), transient=True))
    task = bar.add_task(label, total=total)
    return lambda done: bar.update(task, completed=done)
