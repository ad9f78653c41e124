"""What a command costs, with all the processes that it starts. Needs Linux."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a small process starts it and reports.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
cpu = usage.ru_utime + usage.ru_stime
print(time.perf_counter() - start, cpu, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""
Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s | {self.cpu:.2f} s | {self.megabytes:,.0f} MB"


def descendants(pid: int) -> Iterator[int]:
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, listing.read_text().split()):
            yield from (child, *descendants(child))


def kilobytes(pid: int) -> int:
    """A page that several processes share counts in equal parts."""
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition("\nPss:")[2].split()[0])


def once(command: Command, folder: Path, status: int, *, watched: bool) -> Cost:
    peak, started = 0, time.monotonic()
    launching = [sys.executable, "-S", "-c", LAUNCHER, *command]
    with subprocess.Popen(launching, cwd=folder, stdout=subprocess.PIPE) as launcher:
        while watched and launcher.poll() is None:
            with suppress(OSError, IndexError):  # one has just ended
                if len(found := list(descendants(launcher.pid))) > 1:
                    peak = max(peak, sum(map(kilobytes, found)))
            time.sleep(min(0.01 + (time.monotonic() - started) / 50, 0.2))
        seconds, cpu, largest, code = launcher.communicate()[0].split()
    if int(code) != status:
        sys.exit(f"exit status {int(code)} from: {' '.join(map(str, command))}")
    return Cost(float(seconds), float(cpu), max(peak, int(largest)) / 2**10)


def side_by_side(
    commands: Mapping[str, Command], folder: Path, runs: int, status: int = 0
) -> dict[str, Cost]:
    """Memory from a first round, and the median times of `runs` more; with none, the first one's.

    The commands take turns, so that a slow spell of the machine hits them alike.
    """
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # pip compiled the peers; a checkout does on first use
    first, *others = (
        {name: once(command, folder, status, watched=not index) for name, command in commands.items()}
        for index in range(runs + 1)
    )
    return {
        name: Cost(
            median(each[name].seconds for each in others or [first]),
            median(each[name].cpu for each in others or [first]),
            first[name].megabytes,
        )
        for name in commands
    }
