"""Starts a new deck."""

import os
from pathlib import Path

from foxprint.source.yaml_text import inline

_SCHEMAS = ".schemas"  # beside the deck, so that editors complete anywhere and without a network


def is_vacant(folder: Path, but: tuple[str, ...] = ()) -> bool:
    """Whether nothing is there, apart from hidden files, lock files and those with these endings."""
    if not os.path.lexists(folder):
        return True
    names = (path.name.lower() for path in folder.iterdir())
    return folder.is_dir() and all(name.startswith((".", "~$")) or name.endswith(but) for name in names)


def bare_deck(folder: Path) -> dict[Path, str]:
    """The files of a phrase deck without cards."""
    text = f"format: 1\ngame: phrasenfuchs\ntitle: {inline(folder.name)}\n"
    return {folder / "deck.yaml": text}
