"""Times whole processes side by side, and prints the tables of docs/benchmark.md: `make bench`.

Usage: run.py PEERS_PYTHON. Needs Linux or macOS, for a child's peak memory.
"""

import os
import platform
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pypdfium2
from job import write_deck, write_job

HERE = Path(__file__).resolve().parent
FOXPRINT = [sys.executable, "-m", "foxprint"]
RUNS = {300: 9, 3_000: 5, 30_000: 3}
# Each peer's job, and the most cards that it prints in less than minutes.
PEERS = {
    "bare ReportLab": ("floor_job.py", 30_000),
    "Typst": ("typst_job.py", 30_000),
    "WeasyPrint": ("weasy_job.py", 3_000),
    "protograf": ("protograf_job.py", 300),
}
# A child's peak memory starts at its parent's, so a small process starts it and reports.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""
Command = list[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(command: Command, status: int) -> Cost:
    seconds, peak, code = subprocess.check_output([sys.executable, "-S", "-c", LAUNCHER, *command]).split()
    if int(code) != status:
        sys.exit(f"exit status {int(code)} from: {' '.join(map(str, command))}")
    return Cost(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def side_by_side(commands: dict[str, Command], runs: int, status: int = 0) -> dict[str, Cost]:
    """Medians. The commands take turns, so that a slow spell of the machine hits them alike."""
    rounds = [{name: once(command, status) for name, command in commands.items()} for _ in range(runs)]
    return {name: Cost(*map(median, zip(*(each[name] for each in rounds), strict=True))) for name in commands}


def printing(folder: Path, count: int, peers_python: str) -> dict[str, Cost]:
    write_job(folder, count)
    options = ["--part", "cards", "--backs", "none", "--out", str(folder / "out")]
    commands: dict[str, Command] = {"foxprint": [*FOXPRINT, "build", folder / "deck", *options]}
    files = {"foxprint": folder / "out/deck/cards.pdf"}
    for name, (script, most) in PEERS.items():
        if count <= most:
            files[name] = folder / f"{script}.pdf"
            commands[name] = [peers_python, HERE / "peers" / script, folder / "cards.json", files[name]]
    if count == min(RUNS):
        side_by_side(commands, 1)  # compiles bytecode, and fills protograf's font cache
    costs = side_by_side(commands, RUNS[count])
    for name, (seconds, megabytes) in costs.items():
        with pypdfium2.PdfDocument(files[name]) as pdf:
            if len(pdf) != -(-count // 9):
                sys.exit(f"{name} printed {len(pdf)} pages for {count} cards")
        size = files[name].stat().st_size / 1000
        print(f"| {count:,} | {name} | {seconds:.2f} s | {megabytes:.0f} MB | {size:,.0f} kB |", flush=True)
    return costs


def refusals(folder: Path) -> dict[str, Cost]:
    aliases = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    files = {
        "size": "# padding\n" * 4_000_000,
        "nesting": "[" * 30_000_000,
        "aliases": f"a0: &a0 [x]\n{aliases}",
    }
    for name, content in files.items():
        write_deck(folder / name, content)
    return side_by_side({name: [*FOXPRINT, "lint", folder / name] for name in files}, 3, status=1)


def small_commands(peers_python: str) -> dict[str, Cost]:
    decks = HERE.parent / "decks"
    commands: dict[str, Command] = {
        "lint": [*FOXPRINT, "lint", decks / "phrasenfuchs", decks / "forest"],
        "yamllint": [peers_python, "-m", "yamllint", "-d", "relaxed", decks],
        "help": [*FOXPRINT, "--help"],
        "click": [sys.executable, "-c", "import click"],
    }
    return side_by_side(commands, 11)


def goals(costs: dict[int, dict[str, Cost]], small: dict[str, Cost], refused: dict[str, Cost]) -> None:
    own = {count: each["foxprint"] for count, each in costs.items()}
    rows = [
        ("300 cards: time ÷ bare ReportLab’s", own[300].seconds / costs[300]["bare ReportLab"].seconds, 3),
        ("300 cards: time ÷ protograf’s", own[300].seconds / costs[300]["protograf"].seconds, 0.1),
        ("3,000 cards: time ÷ Typst’s", own[3_000].seconds / costs[3_000]["Typst"].seconds, 1.5),
        ("3,000 cards: memory ÷ Typst’s", own[3_000].megabytes / costs[3_000]["Typst"].megabytes, 0.5),
        ("30,000 cards: time ÷ Typst’s", own[30_000].seconds / costs[30_000]["Typst"].seconds, 1),
        ("30,000 cards: time ÷ that for 3,000", own[30_000].seconds / own[3_000].seconds, 11),
        ("30,000 cards: memory in MB", own[30_000].megabytes, 500),
        ("Linting both decks: time ÷ yamllint’s", small["lint"].seconds / small["yamllint"].seconds, 1.5),
        ("`--help`: time ÷ that of importing click", small["help"].seconds / small["click"].seconds, 2),
        ("Slowest refusal for size, nesting or aliases, in s", max(c.seconds for c in refused.values()), 2),
        ("Largest of those refusals, in MB", max(c.megabytes for c in refused.values()), 500),
    ]
    print("\n| Measure | Result | Goal, at most | |\n| --- | --- | --- | --- |")
    for name, result, goal in rows:
        print(f"| {name} | {result:.3g} | {goal:g} | {'met' if result <= goal else '**missed**'} |")


def main(peers_python: str) -> None:
    # pip compiled the peers; a checkout compiles on first use.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{time.strftime('%Y-%m-%d')}, {machine}, Python {platform.python_version()}\n")
    print("| Cards | Tool | Time | Peak memory | File |\n| --- | --- | --- | --- | --- |")
    with TemporaryDirectory() as scratch:
        costs = {count: printing(Path(scratch) / str(count), count, peers_python) for count in RUNS}
        goals(costs, small_commands(peers_python), refusals(Path(scratch)))


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).absolute()))
