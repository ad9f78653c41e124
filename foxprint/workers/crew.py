"""Shares tasks between this process and its workers, and gives the results in their order."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from threading import Condition, Thread
from typing import Any, Self, TypeVar

from foxprint.model.problem import CallError
from foxprint.workers.serving import GREETING, JOBS, Failure, Job, receive, send
from foxprint.workers.starting import Worker, start_worker

Task = TypeVar("Task")
Result = TypeVar("Result")
_STOPPED = "a process that foxprint works with was stopped, perhaps for lack of memory. Nothing was changed."
_PATIENCE = 3  # seconds for a worker to end by itself
_TURN = 0.001  # seconds
_ALERT = 0.1  # seconds; on Windows, Ctrl-C doesn't end a wait


def cores() -> int:
    """How many processes may work at once."""
    if stated := os.environ.get(JOBS, "").strip():
        if not stated.isdecimal() or not int(stated):
            raise CallError(f"{JOBS} is `{stated}`: set it to a number of processes, like 1, or unset it")
        return int(stated)
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


class Crew:
    """Up to so many processes, this one among them, for one job. All others end with the `with` block."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._workers: list[Worker] = []
        self._threads: list[Thread] = []
        self._changed = Condition()
        self._tasks: Iterator[tuple[int, Any]] = iter(())
        self._dealt = 0
        self._results: dict[int, Any] = {}
        self._failure: Exception | None = None
        self._switching = sys.getswitchinterval()

    def __enter__(self) -> Self:
        """Entered before a deck is read, the workers share little that changes, and are ready in time."""
        try:
            with suppress(OSError):  # then fewer do the work
                for _ in range(min(self._most, cores()) - 1):
                    self._workers.append(start_worker())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *raised: object) -> None:
        with self._changed:
            self._tasks = iter(())
        workers, self._workers = self._workers, []
        closers = [Thread(target=_dismiss, args=(worker,), daemon=True) for worker in workers]
        for closer in closers:
            closer.start()
        for closer, worker in zip(closers, workers, strict=True):
            closer.join(_PATIENCE)
            if closer.is_alive():
                with suppress(OSError):
                    worker.kill()
        for thread in (*closers, *self._threads):
            thread.join(_PATIENCE)
        for worker in workers:
            worker.answers.close()
        if workers and self._switching > _TURN:
            sys.setswitchinterval(self._switching)

    @property
    def has_workers(self) -> bool:
        return bool(self._workers)

    def map(
        self, make: Callable[[], Callable[[Task], Result]], tasks: Iterable[Task], *, ahead: int = 2
    ) -> Iterator[Result]:
        """Each process calls `make` once, and its result for some of the tasks, in their order.

        The workers begin at once, each with at most `ahead` tasks in hand. This process joins in whenever
        the next result is asked for and isn't there. All that goes to and fro must pickle.
        """
        self._tasks = enumerate(tasks)
        if self._workers:  # or a worker would wait for the thread that attends to it
            sys.setswitchinterval(_TURN)
        job = pickle.dumps(Job(make), pickle.HIGHEST_PROTOCOL) if self._workers else b""
        for worker in self._workers:
            self._threads.append(
                thread := Thread(target=self._attend, args=(worker, job, ahead), daemon=True)
            )
            thread.start()
        return self._in_order(make)

    def _in_order(self, make: Callable[[], Callable[[Any], Any]]) -> Iterator[Any]:
        work, wanted = None, 0
        while True:
            if self._failure:
                raise self._failure
            if wanted in self._results:
                if isinstance(result := self._results.pop(wanted), Failure):
                    raise result.error
                wanted += 1
                yield result
            elif dealt := self._deal():
                work = work or make()
                self._results[dealt[0]] = work(dealt[1])
            elif wanted == self._dealt and not self._failure:
                return
            else:
                with self._changed:
                    self._changed.wait_for(lambda at=wanted: at in self._results or self._failure, _ALERT)  # type: ignore[misc]

    def _deal(self) -> tuple[int, Any] | None:
        with self._changed:
            try:
                dealt = next(self._tasks, None)
            except Exception as error:
                dealt, self._failure = None, error
            self._dealt += dealt is not None
            return dealt

    def _attend(self, worker: Worker, job: bytes, ahead: int) -> None:
        """One that never gets ready gets no task, and so does no harm."""
        try:
            send(worker.tasks, job)
            if GREETING not in worker.answers or pickle.loads(receive(worker.answers)) is not None:
                return
        except (EOFError, OSError, ValueError):
            return
        in_hand = deque[int]()
        try:
            while True:
                while len(in_hand) < ahead and (dealt := self._deal()):
                    in_hand.append(dealt[0])
                    send(worker.tasks, pickle.dumps(dealt[1], pickle.HIGHEST_PROTOCOL))
                if not in_hand:
                    return
                result = pickle.loads(receive(worker.answers))
                with self._changed:
                    self._results[in_hand.popleft()] = result
                    self._changed.notify()
                del result
        except Exception as error:
            with self._changed:
                self._failure = CallError(_STOPPED) if isinstance(error, EOFError | OSError) else error
                self._changed.notify()


def _dismiss(worker: Worker) -> None:
    with suppress(OSError):
        worker.tasks.close()
    with suppress(OSError):
        worker.wait()
