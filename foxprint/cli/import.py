"""foxprint import"""

from pathlib import Path

import click

from foxprint.authoring.edits.editing import Edit, save
from foxprint.authoring.importing import Import, plan_import
from foxprint.cli.helpers.changes import (
    echo_cell_problems,
    echo_changes,
    echo_next_step,
    echo_remarks,
    typed_path,
)
from foxprint.cli.helpers.languages import phrase_language_option
from foxprint.model.problem import shown_path
from foxprint.model.wording import counted


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("deck")
@click.option("--category", metavar="KEY", help="The category of rows that give none, such as painting.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
@phrase_language_option
def command(file: Path, deck: str, category: str | None, dry_run: bool, phrase_language: str | None) -> None:
    """Read a CSV, TSV or XLSX FILE into DECK, which becomes a new phrase deck if it is not there.

    A phrase sheet has one row per phrase, under the headings card, category, theme, text, fox, english and
    meaning; only text is needed. A custom deck's has one row per card. No card is ever removed, and with
    any error nothing is written.
    """
    planned = plan_import(file, deck, category, phrase_language)
    target, edit, problems, remarks = planned
    if not edit.is_sound:
        echo_cell_problems(problems)
        errors = sum(problem.severity == "error" for problem in problems)
        click.echo(f"{counted(errors, 'error')}; nothing was changed.", err=True)
        _point_to_custom(planned, file)
        raise click.exceptions.Exit(1)
    if not dry_run:
        save(edit)
    echo_changes(edit.changes)
    echo_cell_problems(problems)
    name = shown_path(target.deck.folder) + (" (new deck)" if target.unsaved and edit.changes else "")
    click.echo(f"{name}: {_summary(edit)}." + (" Dry run: nothing was written." if dry_run else ""), err=True)
    echo_remarks(remarks)
    _point_to_custom(planned, file)
    if edit.changes and not dry_run:
        echo_next_step(target, edit)


def _point_to_custom(planned: Import, file: Path) -> None:
    if planned.seems_another_game:
        folder = planned.target.deck.folder
        deck = "DIR" if folder.exists() else typed_path(folder)
        click.echo(
            "The sheet was read as a list of phrases. If each row is a card of your own game:\n"
            f"  foxprint new {deck} --game custom\n  foxprint import {typed_path(file)} {deck}",
            err=True,
        )


def _summary(edit: Edit) -> str:
    added = sum(draft.replaces is None for draft in edit.changes)
    return (
        f"{counted(added, 'card')} added, {len(edit.changes) - added:,} changed, {edit.unchanged:,} unchanged"
    )
