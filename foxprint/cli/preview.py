"""foxprint preview"""

import time
import webbrowser
from contextlib import suppress
from threading import Thread

import click

from foxprint.checking.check import Choices
from foxprint.cli.helpers.options import card_options
from foxprint.cli.helpers.problems import tally
from foxprint.model.problem import CallError, shown_path
from foxprint.model.wording import counted
from foxprint.source.files.discovery import find_decks
from foxprint.studio.live import LiveDeck
from foxprint.studio.proofing import Proof
from foxprint.studio.server import USUAL_PORT, listen


@click.command("preview")
@click.argument("deck", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port on 127.0.0.1.  [default: {USUAL_PORT}, or any free one]",
)
@click.option("--no-open", is_flag=True, help="Don't open the browser.")
@card_options
def command(deck: str | None, port: int | None, no_open: bool, choices: Choices) -> None:
    """Show a deck's cards in the browser as they will print, and again each time a file is saved."""
    folder, *others = find_decks([deck] if deck else [])
    if others:
        names = ", ".join(map(shown_path, (folder, *others)))
        raise CallError(f"the preview shows one deck: name one of {names}")
    with listen(port) as server:
        server.deck = LiveDeck(folder, choices)
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        with suppress(KeyboardInterrupt):  # the usual way to end it
            click.echo(server.url)
            click.echo(f"Showing {shown_path(folder)} at that address. Ctrl+C ends it.", err=True)
            _report(server.deck.proof)
            if not no_open:  # opening may last as long as the browser does
                Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
            server.deck.follow(_report)
        server.shutdown()


def _report(proof: Proof) -> None:
    summary = f"{counted(len(proof.cards), 'card')}, {tally(proof.all_problems)}"
    click.echo(f"{time.strftime('%H:%M:%S')} {summary}", err=True)
