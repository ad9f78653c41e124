"""foxprint studio"""

import os
import secrets
from contextlib import closing, suppress
from pathlib import Path

import click

from foxprint.cli.helpers.browser import browser_options, open_browser
from foxprint.model.problem import CallError, shown_path
from foxprint.source.files.discovery import find_deck, is_installed
from foxprint.studio.shelf import Shelf
from foxprint.studio.web.server import STUDIO_PORT, finish, listen, serve, sleep
from foxprint.studio.web.studio_routes import studio_routes


@click.command("studio")
@click.argument("folder", required=False, default=".", metavar="[FOLDER]")
@browser_options(STUDIO_PORT)
def command(folder: str, port: int | None, no_open: bool) -> None:
    """Write, check and print decks in the browser.

    FOLDER is a deck or a folder of decks, by default the current one. The studio writes only inside it.
    """
    shelf = Shelf(_folder(folder))
    with listen(port, STUDIO_PORT) as listener, closing(shelf):
        address = serve(listener, studio_routes(shelf), secrets.token_hex(16))
        with suppress(KeyboardInterrupt):  # the usual way to end it
            click.echo(address)
            click.echo("The studio is at that address. Leave this window open; Ctrl+C ends it.", err=True)
            if not no_open:
                open_browser(address)
            sleep()
    finish()


def _folder(name: str) -> Path:
    folder = Path(os.path.abspath(name))  # noqa: PTH100 (a link keeps its own name)
    if os.path.isfile(folder):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        folder = find_deck(name)
    if not os.path.isdir(folder):  # noqa: PTH112
        raise CallError(
            f"there is no folder {shown_path(folder)}: make it first, or leave FOLDER out. "
            "The bundled decks are in every studio"
        )
    if is_installed(folder):
        raise CallError(
            "the studio never writes among the decks that came with foxprint: choose another folder"
        )
    return folder
