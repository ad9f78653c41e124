"""Starts and ends a worker: as a copy of this process where that is safe, and else as a new Python.

`multiprocessing` would import the calling program's main module again, and so run a script twice.
"""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import IO, NamedTuple

from foxprint.workers.serving import serve

_START = """\
import gc, sys
sys.path[:] = sys.argv[2:]
gc.set_threshold(int(sys.argv[1]))
from foxprint.workers.serving import serve_standard_streams
serve_standard_streams()"""


class Worker(NamedTuple):
    tasks: IO[bytes]
    answers: IO[bytes]
    kill: Callable[[], None]
    wait: Callable[[], object]


def can_fork() -> bool:
    """Another thread might hold a lock that the copy would wait for for ever."""
    with suppress(OSError):
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1  # noqa: PTH208
    return False


def start_worker() -> Worker:
    """Raises an OSError where the system has no more processes. Ctrl-C doesn't reach a worker."""
    return _forked() if can_fork() else _spawned()


def _forked() -> Worker:
    assert sys.platform != "win32"
    (their_tasks, tasks), (answers, their_answers) = os.pipe(), os.pipe()
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        if not (pid := os.fork()):
            gc.freeze()  # a collection would touch, and so copy, all that the two share
            os.close(tasks)
            os.close(answers)
            serve(their_tasks, their_answers)
    finally:
        os.close(their_tasks)
        os.close(their_answers)
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)
    return Worker(
        os.fdopen(tasks, "wb"),
        os.fdopen(answers, "rb"),
        lambda: os.kill(pid, signal.SIGKILL),
        lambda: os.waitpid(pid, 0),
    )


def _spawned() -> Worker:
    import subprocess

    if not sys.executable or getattr(sys, "frozen", False):
        raise OSError("there is no Python to start")
    flags = (getattr(subprocess, name, 0) for name in ("CREATE_NEW_PROCESS_GROUP", "CREATE_NO_WINDOW"))
    process = subprocess.Popen(
        [sys.executable, "-c", _START, str(gc.get_threshold()[0]), *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=sum(flags),
    )
    assert process.stdin and process.stdout
    return Worker(process.stdin, process.stdout, process.kill, process.wait)
