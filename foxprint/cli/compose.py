"""foxprint compose"""

import sys
from pathlib import Path

import click

from foxprint.authoring.composing import Composed, ListWishes, compose
from foxprint.authoring.importing import deck_folder
from foxprint.authoring.spreadsheets.grids import SheetFile, SheetOptions
from foxprint.cli.helpers.changes import (
    echo_cell_problems,
    echo_changes,
    echo_next_step,
    echo_refusal,
    echo_remarks,
)
from foxprint.cli.helpers.languages import phrase_language_option
from foxprint.cli.helpers.sheets import is_address, sheet_file, sheet_options
from foxprint.cli.helpers.streams import read_stdin
from foxprint.language import language_named
from foxprint.model.problem import CallError, shown_path
from foxprint.model.wording import counted


@click.command("compose")
@click.argument("file")
@click.argument("deck")
@click.option(
    "--category", "categories", multiple=True, metavar="KEY", help="Only this category. Repeatable."
)
@click.option("--dry-run", is_flag=True, help="Show the cards, and write nothing.")
@phrase_language_option
@sheet_options
def command(
    file: str,
    deck: str,
    categories: tuple[str, ...],
    dry_run: bool,
    phrase_language: str | None,
    options: SheetOptions,
) -> None:
    """Make a game of the bare list of phrases in FILE. DECK is made if it is not there.

    FILE is text with a phrase on each line, and its meaning after a dash if you like; any sheet that import
    reads; or - for what you paste. foxprint picks the categories and the clues, and fits the track. With a
    longer list it adds cards and changes none.
    """
    if Path(deck).is_file() and not (is_address(file) or Path(file).is_file() or file == "-"):
        raise CallError("the list comes first: foxprint compose FILE DECK")
    folder = deck_folder(deck)
    wishes = ListWishes(categories, phrase_language, options)
    composed = compose(_pasted() if file == "-" else sheet_file(file), folder, wishes, dry_run=dry_run)
    if not composed.is_sound:
        echo_refusal(composed.problems)
        raise click.exceptions.Exit(1)
    echo_changes(composed.verdict.changes)
    echo_cell_problems(composed.problems)
    echo_remarks(composed.remarks)
    if composed.doubts:
        click.echo("Above all, read over:", err=True)
        echo_remarks(f"  {each.card}: {each.text} ({each.reason})" for each in composed.doubts)
    click.echo(_summary(composed) + " Dry run: nothing was written." * dry_run, err=True)
    if composed.verdict.proposal and not dry_run:
        # A composed deck needs none of the advice for a new one.
        target = composed.target
        echo_next_step(target._replace(opened=target.opened._replace(founding={})), composed.verdict)


def _pasted() -> SheetFile:
    if sys.stdin.isatty():
        click.echo("Paste the list, then press Enter and Ctrl+D (on Windows Ctrl+Z and Enter).", err=True)
    return SheetFile(Path("stdin"), read_stdin())


def _summary(composed: Composed) -> str:
    deck, cards = composed.target.deck, composed.verdict.changes
    name = shown_path(deck.folder) + " (new deck)" * (composed.target.is_new and bool(cards))
    language = language_named(deck.content_language)
    phrases = counted(composed.phrases, f"{language.name or f'`{language.code}`'} phrase")
    categories = counted(len({draft.category for draft in cards}), "category", "categories")
    return (
        f"{name}: {phrases} read, {counted(len(cards), 'card')} added"
        + f" in {categories}" * bool(cards)
        + "."
    )
