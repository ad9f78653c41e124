"""Works out the safe fixes of decks, and shows or saves them."""

import re
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from pathlib import Path
from typing import NamedTuple

from foxprint.authoring.edits.kinds import Conflict, WriteFile
from foxprint.authoring.edits.opening import Opened, open_deck
from foxprint.authoring.edits.proposals import in_turn, propose
from foxprint.checking.load import Loaded, load
from foxprint.lint.fixing import mended_source
from foxprint.lint.runner import reported, run_rules
from foxprint.model.problem import ContentError, Problem, shown_path
from foxprint.source.files.decoding import decode, read_bytes
from foxprint.source.history.journal import Stale

_MOST_ROUNDS = 10  # a fix may uncover another fault; they settle in two or three


class Change(NamedTuple):
    path: Path
    before: bytes
    after: str


class Fixes(NamedTuple):
    changes: list[Change]
    mended: int  # how many problems they end

    def diff(self) -> str:
        return "".join(line for change in self.changes for line in _diff_lines(change))


def fix_decks(folders: Sequence[Path], *, save: bool) -> Fixes:
    each = [_fix(folder, save=save) for folder in folders]
    changes = {change.path: change for fixes in each for change in fixes.changes}
    return Fixes(list(changes.values()), sum(fixes.mended for fixes in each))


def _fix(folder: Path, *, save: bool) -> Fixes:
    def work() -> Fixes:
        opened = open_deck(folder)
        fixes = _planned(opened)
        try:
            propose(opened, (_as_edit(change, folder) for change in fixes.changes)).save("lint --fix")
        except Conflict:
            raise Stale(folder) from None
        return fixes

    try:
        fixes = _planned(open_deck(folder))
        # Only a deck with something to fix is locked, so that a clean one may be read-only.
        return in_turn(folder, work) if save and fixes.changes else fixes
    except ContentError:  # lint reports it
        return Fixes([], 0)


def _as_edit(change: Change, folder: Path) -> WriteFile:
    path, before, after = change
    return WriteFile(path.relative_to(folder).as_posix(), decode(before, path).encode(after), before)


def _planned(opened: Opened) -> Fixes:
    changes: dict[Path, Change] = {}
    problems = _fixable(Loaded(opened.deck, opened.game, opened.problems))
    count = len(problems)
    for _ in range(_MOST_ROUNDS):
        if not _mend(opened, problems, changes):
            break
        problems = _fixable(load(opened.deck.folder, {path: each.after for path, each in changes.items()}))
    return Fixes(list(changes.values()), count - len(problems))


def _fixable(loaded: Loaded) -> list[Problem]:
    deck, game, found = loaded
    problems = reported(deck, game, [*found, *run_rules(deck, game)])
    return [each for each in problems if each.mend and each.location.file.is_relative_to(deck.folder)]


def _mend(opened: Opened, problems: Sequence[Problem], changes: dict[Path, Change]) -> bool:
    """Whether anything changed."""
    changed = False
    for path in dict.fromkeys(problem.location.file for problem in problems):
        before = changes[path].before if path in changes else opened.contents.get(path) or read_bytes(path)
        source = changes[path].after if path in changes else decode(before, path).text
        after = mended_source(
            source, path, (problem for problem in problems if problem.location.file == path)
        )
        if after != source:
            changes[path], changed = Change(path, before, after), True
    return changed


def _diff_lines(change: Change) -> Iterator[str]:
    name, before = shown_path(change.path), decode(change.before, change.path).text
    old, new = (re.findall(r".*\n|.+", text) for text in (before, change.after))
    for line in unified_diff(old, new, f"a/{name}", f"b/{name}"):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
