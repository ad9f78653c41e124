"""foxprint undo"""

import click

from foxprint.cli.helpers.changes import echo_build_hint
from foxprint.model.problem import shown_path
from foxprint.model.wording import typed_path
from foxprint.source.files.discovery import find_deck
from foxprint.source.history.journal import next_label, take_back
from foxprint.source.history.records import WORKBOOKS


@click.command("undo")
@click.argument("deck")
@click.option("--redo", is_flag=True, help="Make the change again that was undone last.")
@click.option("--dry-run", is_flag=True, help="Say what would be undone, and write nothing.")
def command(deck: str, redo: bool, dry_run: bool) -> None:
    """Take back foxprint's last change to DECK; called again, the one before that.

    What was edited by hand since then stays. If that can't be, nothing is changed.
    """
    folder = find_deck(deck)
    step = take_back(folder, "redo" if redo else "undo", dry_run=dry_run)
    click.echo(
        "".join(f"{shown_path(path)}\n" for path in step.files if path.parent != folder / WORKBOOKS), nl=False
    )
    if dry_run:
        click.echo(
            f"Would {'redo' if redo else 'undo'} `{step.label}`. Dry run: nothing was written.", err=True
        )
        return
    if redo:
        click.echo(f"Redid `{step.label}`.", err=True)
    else:
        click.echo(
            f"Undid `{step.label}`. To have it back: foxprint undo {typed_path(folder)} --redo", err=True
        )
        if earlier := next_label(folder, "undo"):
            click.echo(f"Another undo takes back `{earlier}`.", err=True)
    echo_build_hint(folder)
