"""A process of its own for resvg, where a file that takes too long or too much memory harms nothing.

It is run as a script and imports nothing of foxprint. Each message is a pickle after its length.
"""

import faulthandler
import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import IO, Any

_MOST_MEMORY = 3 * 2**30
_SLOWER_CLOCK = 4  # where processor time can't be limited, other programs may take a share of the clock


def send(file: IO[bytes], message: Any) -> None:
    data = pickle.dumps(message)
    file.write(len(data).to_bytes(8) + data)
    file.flush()


def receive(file: IO[bytes]) -> Any:
    """None once the other side is gone."""
    size = int.from_bytes(file.read(8))
    return pickle.loads(data) if size and len(data := file.read(size)) == size else None


def _limit_time(seconds: float) -> None:
    """Both ways end the process even while resvg holds the interpreter. 0 lifts the limit."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
    elif seconds:
        faulthandler.dump_traceback_later(seconds * _SLOWER_CLOCK, exit=True)
    else:
        faulthandler.cancel_dump_traceback_later()


def _serve() -> None:
    from resvg_py import svg_to_bytes

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, _MOST_MEMORY)):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what resvg may print is no answer
    while request := receive(sys.stdin.buffer):
        seconds, options = request
        _limit_time(seconds)
        try:
            answer: bytes | str = bytes(svg_to_bytes(**options))
        except BaseException as error:  # a panic in Rust is no Exception
            answer = str(error) or "it failed"
        _limit_time(0)
        send(answers, answer)


if __name__ == "__main__":
    _serve()
