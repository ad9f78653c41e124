"""A worker's side: it does the tasks that come through one pipe, and answers through another."""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, NamedTuple, NoReturn

from foxprint.model.spilling import remove_temporary_files

GREETING = b"foxprint worker\n"
JOBS = "FOXPRINT_JOBS"


class Job(NamedTuple):
    """`make` gives the function that does the tasks which follow."""

    make: Callable[[], Callable[[Any], Any]]


class Failure(NamedTuple):
    error: Exception


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.writelines([len(message).to_bytes(8), message])
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(head := pipe.read(8))
    if len(head) < 8 or len(message := pipe.read(length)) < length:
        raise EOFError
    return message


def serve_standard_streams() -> NoReturn:
    """The pipes move aside, so that no library can read them or write into them."""
    tasks, answers, nothing = os.dup(0), os.dup(1), os.open(os.devnull, os.O_RDWR)
    sys.stdout.flush()
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    serve(tasks, answers)


def serve(tasks: int, answers: int) -> NoReturn:
    """Until the tasks' pipe closes, as it does however the main process ends."""
    try:
        os.environ[JOBS] = "1"  # a worker has no workers
        asked, answered = SimpleQueue[bytes](), SimpleQueue[bytes]()
        Thread(target=_listen, args=(tasks, asked), daemon=True).start()
        Thread(target=_speak, args=(answers, answered), daemon=True).start()
        work: Any = None
        while True:
            message = asked.get()
            try:
                if isinstance(task := pickle.loads(message), Job):
                    work, answer = task.make(), None
                else:
                    answer = work(task)
                answered.put(pickle.dumps(answer, pickle.HIGHEST_PROTOCOL))
                del answer
            except Exception as error:
                answered.put(_pickled_failure(error))
    finally:
        _end()


def _pickled_failure(error: Exception) -> bytes:
    import traceback

    error.add_note(trace := "".join(traceback.format_exception(error)))
    with suppress(Exception):
        pickle.loads(message := pickle.dumps(Failure(error)))
        return message
    return pickle.dumps(Failure(RuntimeError(trace)))


def _listen(tasks: int, asked: SimpleQueue[bytes]) -> None:
    with suppress(EOFError, OSError), os.fdopen(tasks, "rb") as pipe:
        while True:
            asked.put(receive(pipe))
    _end()


def _speak(answers: int, answered: SimpleQueue[bytes]) -> None:
    with suppress(OSError), os.fdopen(answers, "wb") as pipe:
        pipe.write(b"\n" + GREETING)
        while True:
            send(pipe, answered.get())
    _end()


def _end() -> NoReturn:
    """At once, and without the exit handlers of the program that it may be a copy of."""
    remove_temporary_files()
    os._exit(0)
