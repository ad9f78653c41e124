"""Times whole processes side by side, and prints the results of docs/benchmark.md: `make bench`."""

import argparse
import os
import platform
import re
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from job import write_deck, write_job, write_photo_deck
from measuring import Command, side_by_side

HERE = Path(__file__).resolve().parent
FOXPRINT = [sys.executable, "-m", "foxprint"]
FRONTS = ["build", "deck", "--part", "cards", "--backs", "none"]
RUNS = {300: 9, 3_000: 5, 30_000: 2}
QUICK_PEERS = {"bare ReportLab": "floor_job.py", "Typst": "typst_job.py"}
SLOW_PEERS = {"WeasyPrint": "weasy_job.py", "protograf": "protograf_job.py"}  # minutes for 3,000 cards
TARGETS = ("home", "meinspiel", "drivethrucards", "png", "tts")  # one for each kind of file
COSTS = "Time | CPU time | Peak memory"
Table = Callable[[Path, argparse.Namespace], Iterator[str]]


def peers(folder: Path, options: argparse.Namespace) -> Iterator[str]:
    """Beside other tools"""
    yield f"Cards | Tool | {COSTS} | File | foxprint’s time ÷ its"
    for count, runs in RUNS.items():
        write_job(job := folder / str(count), count)
        files = {name: job / f"{name}.pdf" for name in QUICK_PEERS | SLOW_PEERS}
        quick, slow = (
            {
                name: [options.peers, HERE / "peers" / script, "cards.json", files[name]]
                for name, script in each.items()
            }
            for each in (QUICK_PEERS, SLOW_PEERS)
        )
        own: dict[str, Command] = {"foxprint": [*FOXPRINT, *FRONTS]}
        if count < max(RUNS):
            own["foxprint on one core"] = ["env", "FOXPRINT_JOBS=1", *FOXPRINT, *FRONTS]
        costs = side_by_side(own | quick, job, runs)
        if count == min(RUNS):
            costs |= side_by_side(slow, job, 1)
        for name, cost in costs.items():
            with pypdfium2.PdfDocument(file := files.get(name, job / "build/deck/cards.pdf")) as pdf:
                if len(pdf) != -(-count // 9):
                    sys.exit(f"{name} printed {len(pdf)} pages for {count} cards")
            ratio = costs["foxprint"].seconds / cost.seconds
            yield f"{count:,} | {name} | {cost} | {file.stat().st_size / 1000:,.0f} kB | {ratio:.2f}"


def commands(folder: Path, options: argparse.Namespace) -> Iterator[str]:
    """Everyday commands"""
    write_job(folder, 300)
    calls = {
        "The job above, 300 cards": (FRONTS, 9),
        "`make`: all bundled games, with rules and components": (["build"], 3),
        "`build phrasenfuchs --for png`": (["build", "phrasenfuchs", "--for", "png"], 1),
        "`build phrasenfuchs --for meinspiel`": (["build", "phrasenfuchs", "--for", "meinspiel"], 3),
        "`find`": (["find", "er kaufte Katzen im Sack"], 3),
        "`lint phrasenfuchs forest`": (["lint", "phrasenfuchs", "forest"], 5),
        "`--help`": (["--help"], 9),
    }
    yield f"Command | {COSTS}" + " | Time ÷ the earlier version’s | CPU time ÷ its" * bool(options.earlier)
    for name, (call, runs) in calls.items():
        programs = {"now": FOXPRINT} | ({"earlier": [options.earlier]} if options.earlier else {})
        now, *earlier = side_by_side(
            {key: [*each, *call] for key, each in programs.items()}, folder, runs
        ).values()
        ratios = [f"{now.seconds / each.seconds:.2f} | {now.cpu / each.cpu:.2f}" for each in earlier]
        yield " | ".join([name, str(now), *ratios])
    decks = [HERE.parent / "decks" / name for name in ("phrasenfuchs", "forest")]
    others = {
        "yamllint on those two decks": [options.peers, "-m", "yamllint", "-d", "relaxed", *decks],
        "Importing click": [sys.executable, "-c", "import click"],
    }
    for name, cost in side_by_side(others, folder, 5).items():
        yield f"{name} | {cost}" + " | |" * bool(options.earlier)


def photos(folder: Path, options: argparse.Namespace) -> Iterator[str]:
    """Decks of photos"""
    yield f"Deck | Target | {COSTS}"
    decks = {"600 photos of 0.9 megapixels": (600, (830, 1130)), "40 of 12 megapixels": (40, (3000, 4000))}
    for name, (count, size) in decks.items():
        write_photo_deck(deck := folder / str(count), count, size)
        builds = {target: [*FOXPRINT, "build", deck, "--for", target] for target in TARGETS}
        yield from (f"{name} | {target} | {cost}" for target, cost in side_by_side(builds, folder, 0).items())


def studio(folder: Path, options: argparse.Namespace) -> Iterator[str]:
    """The studio"""
    from studio_latency import HEAD, rows

    yield from (HEAD, *rows(300), *rows(3_000))


def refusals(folder: Path, options: argparse.Namespace) -> Iterator[str]:
    """Files past the limits"""
    yield f"Refused | {COSTS}"
    aliases = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    files = {
        "A file of 40 MB": "# padding\n" * 4_000_000,
        "30 million opening brackets": "[" * 30_000_000,
        "Aliases nested eleven deep": f"a0: &a0 [x]\n{aliases}",
    }
    for name, content in files.items():
        write_deck(folder / name, content)
    costs = side_by_side({name: [*FOXPRINT, "lint", name] for name in files}, folder, 1, status=1)
    yield from (f"{name} | {cost}" for name, cost in costs.items())


TABLES: dict[str, Table] = {table.__name__: table for table in (peers, commands, photos, studio, refusals)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=os.path.abspath, help="a Python with peers/requirements.txt")
    parser.add_argument(
        "--earlier", type=os.path.abspath, help="another version's `foxprint`, to compare with"
    )
    parser.add_argument("--only", action="append", choices=TABLES, help="only this table; repeatable")
    options = parser.parse_args()
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    python = f"Python {platform.python_version()}"
    machine = f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}"
    print(f"## Results\n\nOne run, of {time.strftime('%Y-%m-%d')}: {machine}, {python}.")
    for table in (TABLES[name] for name in options.only or TABLES):
        with TemporaryDirectory() as folder:
            head = next(rows := table(Path(folder), options))
            print(f"\n### {table.__doc__}\n\n| {head} |\n{'| --- ' * (head.count('|') + 1)}|")
            for row in rows:
                print(f"| {row} |", flush=True)


if __name__ == "__main__":
    main()
