"""Lets a person play a deck against the bot, and keeps the record."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random

from foxprint.model.contracts.record import Record
from foxprint.model.contracts.refereeing import Console
from foxprint.model.problem import CallError, shown_path
from foxprint.referee.decks import playable
from foxprint.source.files.decoding import read_bytes
from foxprint.source.files.writing import refuse_installed, write_files


def duel_with(folder: Path) -> Callable[[int, Console], Record | None]:
    """From a seed and a person to the game's record."""
    deck, referee = playable(folder, lambda rule: rule.severity == "error")
    if (duel := referee.duel) is None:
        raise CallError(f"no bot can play {deck.name} against you: try `foxprint referee simulate` instead")
    return lambda seed, console: duel(deck, Random(seed), console)


def earlier_records(path: Path) -> bytes:
    """Only a file of records may be added to."""
    refuse_installed(path)
    content = read_bytes(path).rstrip() if path.exists() else b""
    lines = [line.strip() for line in content.decode("utf-8-sig", "replace").splitlines()]
    if not all(line.startswith("{") and line.endswith("}") for line in lines if line):
        raise CallError(
            f"{shown_path(path)} is there already and holds no records: give --record another name"
        )
    return content + b"\n" if content else b""


def add_record(record: Record, path: Path) -> None:
    write_files([(path, earlier_records(path) + json.dumps(record).encode() + b"\n")])
