"""The command line. A command's module is imported only when that command runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from foxprint import __version__

_OBJECTS_BETWEEN_COLLECTIONS = 5_000_000
# Each is `command` in the module of that name.
COMMANDS = {
    "studio": "Write, check and print decks in the browser.",
    "build": "Lint decks, then print them into PDFs.",
    "lint": "Check decks for all that would print or play wrong.",
    "explain": "Say why a lint rule exists.",
    "preview": "Show a deck in the browser while you edit it.",
    "referee": "Check, simulate and replay games by a deck's own rules.",
    "new": "Start a deck, an expansion or a variant.",
    "compose": "Make a game of a bare list of phrases.",
    "add": "Add a card, by questions or by options.",
    "remove": "Take cards out of a deck.",
    "undo": "Take back the last change to a deck.",
    "find": "Look a phrase up: is it taken?",
    "suggest": "List well-known phrases that a deck lacks.",
    "stats": "Show what a deck holds and lacks.",
    "import": "Read a spreadsheet into a deck.",
    "export": "Write a deck's cards to a spreadsheet or JSON.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"foxprint.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a terminal that lacks a character must not stop us
                # A report in a file or a pipe is UTF-8, not in whatever code page the system has.
                is_saved = stream is sys.stdout and not stream.isatty()
                stream.reconfigure(encoding="utf-8" if is_saved else None, errors="replace")
        # A deck is millions of small values that live to the end: looking for garbage among them is waste.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)  # and so is looking once more as Python ends
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError, EOFError):
            raise
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(130)
        except Exception as error:
            from foxprint.cli.helpers.failures import report_failure

            ctx.exit(report_failure(error, debug=bool(os.environ.get("FOXPRINT_DEBUG"))))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="foxprint", message="%(prog)s %(version)s")
def main() -> None:
    """Turns decks of YAML files into print-ready cards and rule sheets."""
