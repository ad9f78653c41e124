"""A spreadsheet into a deck."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from foxprint.authoring.baselines.baseline import Baseline, copy_name, read_baseline
from foxprint.authoring.baselines.merging import Merger
from foxprint.authoring.edits.judging import Target, Verdict, judge, open_target
from foxprint.authoring.edits.proposals import in_turn
from foxprint.authoring.edits.remarks import lacking_cards, sheet_remarks, undo_remarks
from foxprint.authoring.spreadsheets.cell_faults import cell_fault, sheet_problems
from foxprint.authoring.spreadsheets.cells import BASELINE_SHEET
from foxprint.authoring.spreadsheets.grids import SheetFile, SheetOptions, read_grids
from foxprint.authoring.spreadsheets.tables import read_rows
from foxprint.authoring.starting import WORKBOOK, bare_deck, is_vacant, refuse_other_language
from foxprint.language.detection import plain_language
from foxprint.lint.rules import typesetting
from foxprint.model.contracts.game import Game
from foxprint.model.contracts.sheet import CellFault, Row
from foxprint.model.deck import Deck
from foxprint.model.problem import CallError, ContentError, Location, Problem, has_errors
from foxprint.source.files.discovery import SHEET_SUFFIXES, deck_file, find_deck
from foxprint.source.history.journal import recover
from foxprint.source.history.locking import STATE, turn
from foxprint.source.starter_cards import read_examples

_OF_THE_LOOKS = {rule.name for rule in typesetting.RULES}


class Wishes(NamedTuple):
    category: str | None = None
    prune: bool = False
    dry_run: bool = False
    force: bool = False  # the sheet overrules later edits
    language: str | None = None  # of a new deck's phrases
    options: SheetOptions = SheetOptions()
    unfinished: bool = False  # cards that can't be typeset yet are taken too


class Import(NamedTuple):
    target: Target
    verdict: Verdict
    problems: list[Problem]  # by row and column
    remarks: list[str]
    misfit: str  # why a deck that is not there yet had better be of another game
    account: Sequence[str] = ()  # what was read of the file

    @property
    def is_sound(self) -> bool:
        return not has_errors(self.problems)

    @property
    def is_only_unfinished(self) -> bool:
        return {problem.rule for problem in self.problems if problem.severity == "error"} <= _OF_THE_LOOKS


def import_sheet(sheet: SheetFile, deck_name: str, wishes: Wishes) -> Import:
    """Writes nothing if there is an error."""
    folder = deck_folder(deck_name)

    def work() -> Import:
        target = open_or_found(folder, wishes.language)
        rows, faults, account = read_rows(
            sheet, target.deck, target.sheets, wishes.options, is_whole=wishes.prune
        )
        if target.is_new and not wishes.language:
            texts = (row.text(target.sheets.needed_column) for row in rows)
            target = open_or_found(folder, plain_language(texts))
        return _imported(target, sheet, rows, faults, wishes)._replace(account=account)

    return in_turn(folder, work, dry_run=wishes.dry_run)


def _imported(
    target: Target, sheet: SheetFile, rows: Sequence[Row], faults: list[CellFault], wishes: Wishes
) -> Import:
    file = sheet.path
    is_read = not has_errors(faults)
    if not rows and is_read and (wishes.prune or not target.deck.cards):
        message, help = "there is no row below the header", "fill in the cards, and save the file"
        raise ContentError(Problem(Location(file), "empty-file", message, help))
    baseline = None if target.is_new else _baseline(sheet, target.deck)
    merger = Merger(target.deck, target.game, baseline) if baseline and not wishes.force else None
    known = merger.as_the_sheet_knows_it if merger else target.deck
    plan = target.sheets.plan(_with_workbooks_examples(known, target.game, file), rows, wishes.category)
    flawed = {cell[1:4] for fault in faults if fault.rule == "invalid-cell" for cell in fault.cells}
    drafts = [draft for draft in plan.drafts if not any(cell[1:4] in flawed for cell in draft.cells.values())]
    faults, problems = [*faults, *plan.faults], list[Problem]()
    removed = lacking_cards(known, plan) if wishes.prune else []
    remarks = list(sheet_remarks(known, plan, _not_missed(known, merger, wishes)))
    if merger:
        drafts = list(merger.merged(drafts))
        if not has_errors(faults):  # else a faulty card seems to be lacking
            removed, problems = merger.pruned(removed)
        removed = [merger.now[card.id] for card in removed if card.id in merger.now]
        remarks += merger.remarks()
    verdict = judge(target, drafts, removed)
    flaws = (*(merger.flaws if merger else ()), *verdict.flaws)
    if wishes.unfinished and any(each.severity == "error" and each.rule in _OF_THE_LOOKS for each in flaws):
        flaws = tuple(
            each._replace(severity="warning") if each.rule in _OF_THE_LOOKS else each for each in flaws
        )
        remarks.append(
            "Some cards can't be printed yet: `foxprint lint` names them, and a build stops at them."
        )
    faults += (cell_fault(flaw, target.sheets.helps) for flaw in flaws)
    sheets = {row.sheet for row in rows} | {fault.cells[0].sheet for fault in faults}
    problems = sheet_problems(file, faults, with_sheet=len(sheets) > 1) + problems
    if not has_errors(problems) and not wishes.dry_run:
        verdict.save(f"import {file.name}", baseline.after(plan.drafts, removed) if baseline else None)
        remarks += undo_remarks(
            target.deck, verdict, merger.then.keys() if merger else (), forced=wishes.force
        )
    return Import(target, verdict, problems, remarks, target.sheets.misfit(faults) if target.is_new else "")


def _not_missed(known: Deck, merger: Merger | None, wishes: Wishes) -> set[str]:
    """The cards of which it is no news that the sheet lacks them."""
    if wishes.prune:
        return {card.id for card in known.cards}
    return merger.now.keys() ^ merger.then.keys() if merger and merger.baseline.is_whole else set()


def _baseline(sheet: SheetFile, deck: Deck) -> Baseline | None:
    try:
        grids = read_grids(sheet, SheetOptions(sheets=(BASELINE_SHEET,)))
    except (CallError, ContentError):  # it has none, or a damaged one
        return None
    cells = [line.cells[0].text for grid in grids for line in grid.lines]
    return read_baseline(cells, deck, copy_name(sheet.path, deck))


def _with_workbooks_examples(deck: Deck, game: Game, file: Path) -> Deck:
    """Another deck's workbook has that deck's examples in it."""
    if file.name != WORKBOOK or file.parent.resolve() == deck.folder.resolve():
        return deck
    return replace(deck, examples=read_examples(file.parent, deck, game) + deck.examples)


def refuse_no_sheet(file: Path, deck_name: str) -> None:
    if deck_name.lower().endswith(SHEET_SUFFIXES) and not file.is_file():
        raise CallError("the spreadsheet comes first: foxprint import FILE DECK")
    if file.suffix.lower() in (".json", ".yaml", ".yml"):
        raise CallError(f"{file.name} is no spreadsheet: import reads .csv, .tsv, .xlsx, .xls and .ods")


def deck_folder(deck_name: str) -> Path:
    """Of a deck, or of one that may be made there."""
    folder = Path(os.path.abspath(deck_name))  # noqa: PTH100 (a link keeps its own name)
    try:
        return find_deck(deck_name)
    except CallError:
        if is_vacant(folder, but=SHEET_SUFFIXES):  # the list may lie in the folder meant for its deck
            return folder
    if os.path.isdir(folder / STATE):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        with turn(folder):  # another command may be making the deck just now
            recover(folder)
    return find_deck(deck_name)


def open_or_found(folder: Path, language: str | None = None) -> Target:
    target = open_target(folder, None if deck_file(folder) else bare_deck(folder, language))
    refuse_other_language(target.deck, language)
    return target
