"""A deck's own cards as a spreadsheet or as JSON."""

import json
from collections.abc import Sequence
from pathlib import Path

from foxprint.authoring.baselines.baseline import baseline_cells
from foxprint.authoring.spreadsheets.csv_files import csv_bytes
from foxprint.checking.load import load_whole
from foxprint.model import limits
from foxprint.model.contracts.authoring import Authoring
from foxprint.model.contracts.sheet import Value
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError, shown_path
from foxprint.source.files.writing import refuse_installed, write_files

_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def export_deck(folder: Path, file: Path, *, force: bool) -> Deck:
    suffix = file.suffix.lower()
    if suffix not in (*_SEPARATORS, ".xlsx", ".json"):
        raise CallError(
            f"can't tell the format of {shown_path(file)}: end its name in .xlsx, .csv, .tsv or .json"
        )
    refuse_installed(file)
    if file.exists() and not force:
        raise CallError(
            f"{shown_path(file)} is there already: choose another name, or replace it with --force"
        )
    deck, game, _ = load_whole(folder)
    authoring = game.authoring()
    content = _json(deck, authoring) if suffix == ".json" else sheet_bytes(deck, authoring, suffix)
    write_files([(file.resolve() if file.is_symlink() else file, content)])
    return deck


def sheet_bytes(deck: Deck, authoring: Authoring, suffix: str, notes: Sequence[str] = ()) -> bytes:
    """With notes it is a starter's workbook."""
    headings, records = authoring.rows(deck)
    rows: list[Sequence[Value]] = [headings]
    rows += ([record.get(heading, "") for heading in headings] for record in records)
    if suffix in _SEPARATORS:
        return csv_bytes(rows, _SEPARATORS[suffix])
    from foxprint.authoring.spreadsheets.xlsx_writing import xlsx_bytes

    return xlsx_bytes(rows, authoring.choices, notes, baseline_cells(deck, None if notes else deck.cards))


def _json(deck: Deck, authoring: Authoring) -> bytes:
    content = {
        "format": limits.FORMAT,
        **{key: deck.settings.data[key] for key in ("game", "title", "language")},
        "cards": [authoring.record(deck, card) for card in deck.cards],
    }
    return (json.dumps(content, ensure_ascii=False, indent=2) + "\n").encode()
