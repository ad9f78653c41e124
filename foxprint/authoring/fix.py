"""Works out the safe fixes of decks, and shows or saves them."""

import re
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from pathlib import Path
from typing import NamedTuple

from foxprint.checking.load import load
from foxprint.lint.fixing import mended_source
from foxprint.lint.runner import reported, run_rules
from foxprint.model.problem import ContentError, Problem, shown_path
from foxprint.source.files.decoding import Decoded, read_text
from foxprint.source.files.writing import write_files

_MOST_ROUNDS = 10  # a fix may uncover another fault; they settle in two or three


class Change(NamedTuple):
    path: Path
    before: Decoded
    after: str


class Fixes(NamedTuple):
    changes: list[Change]
    mended: int  # how many problems they end

    def diff(self) -> str:
        return "".join(line for change in self.changes for line in _diff_lines(change))

    def save(self) -> None:
        # Resolved, so that a link inside the deck stays a link.
        write_files((path.resolve(), before.encode(after)) for path, before, after in self.changes)


def plan_fixes(folders: Sequence[Path]) -> Fixes:
    changes: dict[Path, Change] = {}
    count = 0
    for folder in folders:
        problems = _fixable(folder, changes)
        count += len(problems)
        for _ in range(_MOST_ROUNDS):
            if not _mend(problems, changes):
                break
            problems = _fixable(folder, changes)
        count -= len(problems)
    return Fixes(list(changes.values()), count)


def _fixable(folder: Path, changes: dict[Path, Change]) -> list[Problem]:
    try:
        deck, game, found = load(folder, {path: change.after for path, change in changes.items()})
    except ContentError:  # lint reports it
        return []
    return [problem for problem in reported(deck, game, [*found, *run_rules(deck, game)]) if problem.mend]


def _mend(problems: Sequence[Problem], changes: dict[Path, Change]) -> bool:
    """Whether anything changed."""
    changed = False
    for path in dict.fromkeys(problem.location.file for problem in problems):
        before = changes[path].before if path in changes else read_text(path)
        source = changes[path].after if path in changes else before.text
        after = mended_source(
            source, path, (problem for problem in problems if problem.location.file == path)
        )
        if after != source:
            changes[path], changed = Change(path, before, after), True
    return changed


def _diff_lines(change: Change) -> Iterator[str]:
    name = shown_path(change.path)
    old, new = (re.findall(r".*\n|.+", text) for text in (change.before.text, change.after))
    for line in unified_diff(old, new, f"a/{name}", f"b/{name}"):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
