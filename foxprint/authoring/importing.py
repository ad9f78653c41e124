"""A spreadsheet into a deck."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from foxprint.authoring.edits.editing import Edit, Target, judge, open_target
from foxprint.authoring.edits.remarks import sheet_remarks
from foxprint.authoring.spreadsheets.cell_faults import sheet_problems
from foxprint.authoring.spreadsheets.tables import read_rows
from foxprint.authoring.starting import WORKBOOK, bare_deck, is_vacant, refuse_other_language
from foxprint.language.detection import plain_language
from foxprint.model.contracts.authoring import Plan
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError, ContentError, Location, Problem
from foxprint.source.files.discovery import SHEET_SUFFIXES, find_deck
from foxprint.source.starter_cards import read_examples


class Import(NamedTuple):
    target: Target
    edit: Edit
    problems: list[Problem]  # by row and column
    remarks: list[str]

    @property
    def seems_another_game(self) -> bool:
        """Whether a deck that is not there yet would get a sheet that hardly is a list of phrases."""
        faults = self.edit.faults
        unknown = {
            (each.cells[0].sheet, each.cells[0].column) for each in faults if each.rule == "unknown-column"
        }
        is_headless = any(each.rule == "missing-header" and each.severity == "error" for each in faults)
        return bool(self.target.unsaved) and (is_headless or len(unknown) > 1)


def plan_import(file: Path, deck_name: str, category: str | None, language: str | None = None) -> Import:
    """Reads and judges the sheet, and writes nothing."""
    _refuse_no_sheet(file, deck_name)
    target = _target(deck_name, language)
    refuse_other_language(target.deck, language)
    rows, faults = read_rows(file, target.sheets, target.sheets.known_columns(target.deck))
    if target.unsaved and not language:
        target = _target(deck_name, plain_language(row.text(target.sheets.needed_column) for row in rows))
    if not rows and not any(fault.severity == "error" for fault in faults) and not target.deck.cards:
        message, help = "there is no row below the header", "fill in the cards, and save the file"
        raise ContentError(Problem(Location(file), "empty-file", message, help))
    plan = target.sheets.plan(_with_workbooks_examples(target, file), rows, category, True)
    flawed = {cell[1:4] for fault in faults if fault.rule == "invalid-cell" for cell in fault.cells}
    drafts = [draft for draft in plan.drafts if not any(cell[1:4] in flawed for cell in draft.cells.values())]
    edit = judge(target, Plan(drafts, faults + plan.faults))
    sheets = {row.sheet for row in rows} | {fault.cells[0].sheet for fault in edit.faults}
    problems = sheet_problems(file, edit.faults, with_sheet=len(sheets) > 1)
    return Import(target, edit, problems, list(sheet_remarks(target.deck, plan)))


def _with_workbooks_examples(target: Target, file: Path) -> Deck:
    """Another deck's workbook has that deck's examples in it."""
    deck = target.deck
    if file.name != WORKBOOK or file.parent.resolve() == deck.folder.resolve():
        return deck
    return replace(deck, examples=read_examples(file.parent, deck, target.game) + deck.examples)


def _refuse_no_sheet(file: Path, deck_name: str) -> None:
    if deck_name.lower().endswith(SHEET_SUFFIXES) and not file.is_file():
        raise CallError("the spreadsheet comes first: foxprint import FILE DECK")
    if file.suffix.lower() in (".json", ".yaml", ".yml"):
        raise CallError(f"{file.name} is no spreadsheet: import reads .csv, .tsv and .xlsx")


def _target(deck_name: str, language: str | None) -> Target:
    folder = Path(os.path.abspath(deck_name))  # noqa: PTH100 (a link keeps its own name)
    try:
        folder, unsaved = find_deck(deck_name), None
    except CallError:
        if not is_vacant(folder, but=SHEET_SUFFIXES):  # the list may lie in the folder meant for its deck
            raise
        unsaved = bare_deck(folder, language)
    return open_target(folder, unsaved)
