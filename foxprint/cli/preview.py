"""foxprint preview"""

import time
from contextlib import closing, suppress

import click

from foxprint.checking.check import Choices
from foxprint.cli.helpers.browser import browser_options, open_browser
from foxprint.cli.helpers.options import card_options
from foxprint.cli.helpers.problems import tally
from foxprint.model.problem import CallError, shown_path
from foxprint.model.wording import counted
from foxprint.source.files.discovery import find_decks
from foxprint.studio.showing.live import LiveDeck
from foxprint.studio.showing.pictures import Pictures
from foxprint.studio.showing.proofing import Proof
from foxprint.studio.web.page_routes import page_routes
from foxprint.studio.web.server import PREVIEW_PORT, finish, listen, serve, sleep


@click.command("preview")
@click.argument("deck", required=False)
@browser_options(PREVIEW_PORT)
@card_options
def command(deck: str | None, port: int | None, no_open: bool, choices: Choices) -> None:
    """Show a deck's cards in the browser as they will print, and again each time a file is saved."""
    folder, *others = find_decks([deck] if deck else [])
    if others:
        names = ", ".join(map(shown_path, (folder, *others)))
        raise CallError(f"the preview shows one deck: name one of {names}")
    live = LiveDeck(folder, choices, Pictures())
    live.report = _report
    with listen(port, PREVIEW_PORT) as listener, closing(live):
        live.follow()
        address = serve(listener, page_routes(lambda asked: live, live.pictures, {"isStudio": False}))
        with suppress(KeyboardInterrupt):  # the usual way to end it
            click.echo(address)
            click.echo(f"Showing {shown_path(folder)} at that address. Ctrl+C ends it.", err=True)
            _report(live.proof)
            if not no_open:
                open_browser(address)
            sleep()
    finish()


def _report(proof: Proof) -> None:
    summary = f"{counted(len(proof.cards), 'card')}, {tally(proof.all_problems)}"
    click.echo(f"{time.strftime('%H:%M:%S')} {summary}", err=True)
