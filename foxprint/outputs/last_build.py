"""Finds a deck's latest full build, with which `--changed-since` would compare it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from glob import escape
from pathlib import Path
from typing import NamedTuple

from foxprint.model.problem import CallError
from foxprint.outputs import manifest
from foxprint.source.files.writing import refuse_installed, write_files
from foxprint.source.history.locking import STATE

_NOTE = "out"  # in the deck's hidden folder: the last --out that is too far away to be found
_LONGEST_PATH = 4096


class LastBuild(NamedTuple):
    manifest: Path
    out: Path
    shop: str  # empty for a print at home


def last_build(folder: Path) -> LastBuild | None:
    found: dict[LastBuild, int] = {}
    for out in (*_outs_near(folder, Path.cwd()), *_noted_out(folder)):
        with suppress(OSError, ValueError):
            home = out / folder.name
            for path in (*home.glob(manifest.NAME), *home.glob(f"*/{manifest.NAME}")):
                with suppress(CallError, OSError):
                    manifest.read_manifest(path)  # web pages have files of that name too
                    shop = "" if path.parent == home else path.parent.name
                    found[LastBuild(path, out, shop)] = path.stat().st_mtime_ns
    # A reprint at home is the likelier wish, and few shops make single cards.
    return max(found, key=lambda each: (not each.shop, found[each]), default=None)


def note_out(folder: Path, out: Path) -> None:
    """Only in a deck where foxprint keeps hidden files already. Failing to is no reason to fail a build."""
    state = folder / STATE
    with suppress(CallError, OSError):
        refuse_installed(folder)
        is_near = out.resolve() in {each.resolve() for each in _outs_near(folder)}
        if not (is_near or state.is_symlink()) and (state.is_dir() or (folder / ".schemas").is_dir()):
            write_files([(state / _NOTE, os.fsencode(out.resolve())), (state / ".gitignore", b"*\n")])


def _outs_near(folder: Path, *others: Path) -> Iterator[Path]:
    for start in dict.fromkeys((*others, folder, folder.parent)):
        with suppress(OSError):
            yield from (each.parent for each in start.glob(f"*/{escape(folder.name)}"))


def _noted_out(folder: Path) -> Iterator[Path]:
    with suppress(OSError, ValueError):
        if (note := folder / STATE / _NOTE).is_file() and note.stat().st_size < _LONGEST_PATH:
            yield Path(os.fsdecode(note.read_bytes()))
