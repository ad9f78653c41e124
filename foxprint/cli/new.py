"""foxprint new"""

from pathlib import Path

import click

from foxprint.authoring.starting import GAME_NAMES, WORKBOOK, start_deck
from foxprint.cli.helpers.languages import phrase_language_option
from foxprint.model.problem import shown_path
from foxprint.model.wording import typed_path


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--game", type=click.Choice(GAME_NAMES), help=f"The game.  [default: {GAME_NAMES[0]}]")
@click.option("--extends", "base", metavar="DECK", help="Make an expansion or a variant of DECK.")
@phrase_language_option
def command(folder: Path, game: str | None, base: str | None, phrase_language: str | None) -> None:
    """Start a deck in DIR, with comments and example cards, ready to build."""
    files = start_deck(folder, game or ("" if base else GAME_NAMES[0]), base, phrase_language)
    click.echo("\n".join(map(shown_path, files)))
    deck = typed_path(folder)
    steps = {
        f"foxprint studio {deck}": "write the cards in your browser",
        f"foxprint preview {deck}": "or see them as you edit these files",
    }
    if files[-1].name == WORKBOOK:
        steps[f"foxprint add {deck}"] = "add a card by questions"
        steps[f"foxprint import {typed_path(files[-1])} {deck}"] = "or fill in the workbook, and read it in"
    steps[f"foxprint build {deck}"] = "print"
    width = max(map(len, steps))
    click.echo(
        "\n".join(["Next:", *(f"  {step:<{width}}  # {why}" for step, why in steps.items())]), err=True
    )
