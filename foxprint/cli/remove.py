"""foxprint remove"""

import click

from foxprint.authoring.removing import remove_cards
from foxprint.cli.helpers.changes import echo_build_hint, echo_removals
from foxprint.model.wording import counted, typed_path
from foxprint.source.files.discovery import find_deck


@click.command("remove")
@click.argument("deck")
@click.argument("ids", metavar="ID...", nargs=-1)
@click.option("--examples", is_flag=True, help="Take out the starter's examples that are still untouched.")
@click.option("--dry-run", is_flag=True, help="Show the cards, and write nothing.")
def command(deck: str, ids: tuple[str, ...], examples: bool, dry_run: bool) -> None:
    """Take the cards with these IDs out of DECK. `foxprint undo DECK` brings them back."""
    if not ids and not examples:
        raise click.UsageError("name the cards by their ids, or give --examples; `foxprint find` shows ids")
    folder = find_deck(deck)
    removed = remove_cards(folder, ids, examples=examples, dry_run=dry_run)
    echo_removals(removed)
    cards, them = counted(len(removed), "card"), "it" if len(removed) == 1 else "them"
    if not removed:
        click.echo("The deck has no untouched example.", err=True)
    elif dry_run:
        click.echo(f"Would remove {cards}. Dry run: nothing was written.", err=True)
    else:
        click.echo(f"Removed {cards}. To bring {them} back: foxprint undo {typed_path(folder)}", err=True)
        echo_build_hint(folder)
