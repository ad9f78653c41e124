"""Finds decks, and the files in a deck."""

import os
from collections.abc import Sequence
from pathlib import Path

from foxprint import bundled
from foxprint.model.problem import CallError, shown_path
from foxprint.model.wording import suggest
from foxprint.source.files.file_names import as_stored

YAML_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".fods")
# Hidden files and Office's locks. Backups like `a.yaml~` and `#a.yaml#` have another ending anyway.
SKIPPED_STARTS = (".", "~$")


def deck_file(folder: Path) -> Path | None:
    return next((path for suffix in YAML_SUFFIXES if (path := folder / f"deck{suffix}").is_file()), None)


def find_deck(name: str, relative_to: Path = Path()) -> Path:
    """The folder of a deck given as its folder, as any file in it, or by a bundled deck's name."""
    path = as_stored(Path(os.path.abspath(relative_to / name)))  # noqa: PTH100 (a link keeps its own name)
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        if deck_file(path):
            return path
        inside = path.is_file() or path.name == "cards"
        if inside and (folder := next((parent for parent in path.parents if deck_file(parent)), None)):
            return folder
    if name in bundled.deck_names():
        return bundled.DECKS / name
    if name.lower().endswith(SHEET_SUFFIXES) and os.path.isfile(path):  # noqa: PTH113
        typed = f'"{name}"' if " " in name else name
        raise CallError(
            f"{shown_path(path)} is a spreadsheet, not a deck. Make one of it: foxprint import {typed} DIR"
        )
    if os.path.exists(path):  # noqa: PTH110
        raise CallError(
            f"{shown_path(path)} is not a deck, nor a file in one: a deck's folder has a deck.yaml"
        )
    hint = suggest(
        name, bundled.deck_names(), f"give a deck's folder, or {' or '.join(bundled.deck_names())}"
    )
    raise CallError(f"there is no deck `{name}`: {hint}")


def find_decks(names: Sequence[str], *, or_bundled: bool = False) -> list[Path]:
    """The named decks; with no names the current folder, else those in ./decks."""
    if names:
        return list(dict.fromkeys(find_deck(name) for name in names))
    here = Path.cwd()
    if deck_file(here):
        return [here]
    if folders := sorted(folder for folder in (here / "decks").glob("*") if deck_file(folder)):
        return folders
    if or_bundled:
        return [bundled.DECKS / name for name in bundled.deck_names()]
    raise CallError("no deck here or in ./decks: name one, or start one with `foxprint new DIR`")


def decks_below(names: Sequence[str]) -> list[Path]:
    """Every deck in these folders or in the current one, at any depth, but not hidden or installed ones."""
    found = []
    for name in names or ["."]:
        if not os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            raise CallError(f"there is no folder `{name}` to look for decks in")
        for parent, folders, _ in os.walk(os.path.abspath(name)):  # noqa: PTH100 (a link keeps its own name)
            folders[:] = sorted(each for each in folders if not _is_closed(Path(parent, each)))
            found += [Path(parent)] if deck_file(Path(parent)) else []
    if not found:
        raise CallError(
            f"no deck in {', '.join(names) or 'this folder'} or below: a deck's folder has a deck.yaml"
        )
    return list(dict.fromkeys(found))


def is_installed(folder: Path) -> bool:
    """Whether this deck came with the installed package, and so must not be written to."""
    return bundled.INSTALLED and folder.resolve().is_relative_to(bundled.DECKS)


def _is_yaml(name: str) -> bool:
    return name.lower().endswith(YAML_SUFFIXES) and not name.startswith(SKIPPED_STARTS)


def card_paths(folder: Path) -> list[Path]:
    cards = folder / "cards"
    paths = cards.iterdir() if cards.is_dir() else ()
    return sorted((path for path in paths if _is_yaml(path.name) and not path.is_dir()), key=lambda p: p.name)


def yaml_paths(folder: Path) -> list[Path]:
    """All YAML in the deck's folder, but hidden folders, environments and other decks inside it."""
    found = []
    for parent, folders, names in os.walk(folder):
        here = Path(parent)
        folders[:] = sorted(name for name in folders if not _is_foreign(here / name))
        found += [here / name for name in sorted(names) if _is_yaml(name.removesuffix(".txt"))]
    return found


def _is_closed(folder: Path) -> bool:
    """Hidden, locked, or a Python environment."""
    return folder.name.startswith(".") or not os.access(folder, os.X_OK) or (folder / "pyvenv.cfg").exists()


def _is_foreign(folder: Path) -> bool:
    return _is_closed(folder) or bool(deck_file(folder))
