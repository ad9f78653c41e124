"""foxprint export"""

from pathlib import Path

import click

from foxprint.authoring.exporting import export_deck
from foxprint.model.problem import shown_path
from foxprint.model.wording import counted
from foxprint.source.files.discovery import find_deck


@click.command("export")
@click.argument("deck")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it is there.")
def command(deck: str, file: Path, force: bool) -> None:
    """Write DECK's own cards to FILE: .xlsx, .csv, .tsv or .json."""
    exported = export_deck(find_deck(deck), file, force=force)
    click.echo(f"Wrote {counted(len(exported.cards), 'card')} to {shown_path(file)}.", err=True)
