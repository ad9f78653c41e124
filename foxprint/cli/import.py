"""foxprint import"""

from pathlib import Path

import click

from foxprint.authoring.edits.judging import Verdict
from foxprint.authoring.importing import Import, Wishes, import_sheet, refuse_no_sheet
from foxprint.authoring.spreadsheets.grids import SheetOptions
from foxprint.cli.helpers.changes import (
    echo_cell_problems,
    echo_changes,
    echo_next_step,
    echo_refusal,
    echo_remarks,
    echo_removals,
)
from foxprint.cli.helpers.languages import phrase_language_option
from foxprint.cli.helpers.sheets import is_address, sheet_file, sheet_options
from foxprint.model.problem import shown_path
from foxprint.model.wording import counted, typed_path


@click.command("import")
@click.argument("file", type=click.Path())
@click.argument("deck")
@click.option("--category", metavar="KEY", help="The category of rows that give none, such as painting.")
@click.option("--prune", is_flag=True, help="The sheet is the whole deck: remove the cards that it lacks.")
@click.option("--force", is_flag=True, help="Take an exported workbook as it is, over later edits in DECK.")
@click.option(
    "--unfinished", is_flag=True, help="Take cards too that lack room, an icon, a picture or a font."
)
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
@phrase_language_option
@sheet_options
def command(
    file: str,
    deck: str,
    category: str | None,
    prune: bool,
    force: bool,
    unfinished: bool,
    dry_run: bool,
    phrase_language: str | None,
    options: SheetOptions,
) -> None:
    """Read a spreadsheet FILE into DECK, which becomes a new phrase deck if it is not there.

    FILE is CSV, TSV, XLSX, XLS, ODS, an Anki text export, or the web address of one or of a Google Sheet.

    A phrase sheet has one row per phrase, under the headings card, category, theme, text, fox, english and
    meaning; only text is needed. A custom deck's has one row per card. Only --prune removes cards, and
    with any error nothing is written.
    """
    if not is_address(file):
        refuse_no_sheet(Path(file), deck)
    planned = import_sheet(
        sheet_file(file), deck, Wishes(category, prune, dry_run, force, phrase_language, options, unfinished)
    )
    target, verdict, problems, remarks, *_ = planned
    echo_remarks(planned.account)
    if not planned.is_sound:
        echo_refusal(problems)
        _point_to_compose(planned, file)
        if planned.is_only_unfinished:
            click.echo("To take the cards now and mend their looks later, give --unfinished.", err=True)
        _point_to_custom(planned, file)
        raise click.exceptions.Exit(1)
    echo_changes(verdict.changes)
    echo_removals(verdict.removed)
    echo_cell_problems(problems)
    name = shown_path(target.deck.folder) + (" (new deck)" if target.is_new and verdict.changes else "")
    click.echo(
        f"{name}: {_summary(verdict)}." + (" Dry run: nothing was written." if dry_run else ""), err=True
    )
    echo_remarks(remarks)
    _point_to_custom(planned, file)
    if verdict.proposal and not dry_run:
        echo_next_step(target, verdict)


def _point_to_compose(planned: Import, file: str) -> None:
    errors = {problem.rule for problem in planned.problems if problem.severity == "error"}
    if errors & planned.target.game.authoring().composable:
        click.echo(
            "If this is a bare list of phrases, foxprint can pick the categories and clues itself:\n"
            f"  foxprint compose {_typed_source(file)} {typed_path(planned.target.deck.folder)}",
            err=True,
        )


def _typed_source(file: str) -> str:
    return "ADDRESS" if is_address(file) else typed_path(Path(file))


def _point_to_custom(planned: Import, file: str) -> None:
    if planned.misfit:
        folder = planned.target.deck.folder
        deck = "DIR" if folder.exists() else typed_path(folder)
        click.echo(
            f"{planned.misfit} If each row is a card of your own game:\n"
            f"  foxprint new {deck} --game custom\n  foxprint import {_typed_source(file)} {deck}",
            err=True,
        )


def _summary(verdict: Verdict) -> str:
    added = sum(draft.replaces is None for draft in verdict.changes)
    changed = f"{len(verdict.changes) - added:,} changed"
    removed = f"{len(verdict.removed):,} removed, " if verdict.removed else ""
    return f"{counted(added, 'card')} added, {changed}, {removed}{verdict.unchanged:,} unchanged"
