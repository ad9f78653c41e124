"""Notices saved files: at once where the system tells, and else, as on shared drives, by their times."""

from collections.abc import Callable, Iterator
from threading import Event

import watchfiles

_SETTLING = 15  # ms; many editors empty or move a file before they write it
_LOOK_ANYWAY = 500  # ms


def occasions(folders: Callable[[], set[str]], stop: Event) -> Iterator[None]:
    """Yields whenever it is worth comparing stamps."""
    while not stop.is_set():
        watched = folders()
        try:
            for _ in watchfiles.watch(
                *watched,
                watch_filter=None,
                step=_SETTLING,
                debounce=10 * _SETTLING,
                rust_timeout=_LOOK_ANYWAY,
                yield_on_timeout=True,
                recursive=False,
                stop_event=stop,
            ):
                yield
                if folders() != watched:
                    break
        except (OSError, RuntimeError):  # a folder is gone, or the system watches too many
            stop.wait(_LOOK_ANYWAY / 1000)
        yield
