"""Threads, for work that a library does without holding Python's lock."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from foxprint.workers.crew import Result, Task, cores


def on_threads(work: Callable[[Task], Result], tasks: Sequence[Task], most: int) -> Iterator[Result]:
    """In the tasks' order, and only a few ahead of the one that is asked for."""
    if (count := min(most, len(tasks))) < 2 or (count := min(count, cores())) < 2:
        yield from map(work, tasks)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    pool, begun = ThreadPoolExecutor(count), deque[Future[Result]]()
    try:
        for task in tasks:
            begun.append(pool.submit(work, task))
            if len(begun) > 2 * count:
                yield begun.popleft().result()
        yield from (each.result() for each in begun)
    finally:
        pool.shutdown(cancel_futures=True)
