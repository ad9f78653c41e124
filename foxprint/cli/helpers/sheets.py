"""The argument and the options of the commands that read a spreadsheet."""

import codecs
import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from foxprint.authoring.spreadsheets.grids import SheetFile, SheetOptions

_ALIASES = {"ansi": "cp1252", "mac": "mac-roman", "dos": "cp850"}


def is_address(argument: str) -> bool:
    return argument.lower().startswith(("http://", "https://"))


def sheet_file(argument: str) -> SheetFile:
    """A path, or a web address, which only the person at the command line may give."""
    if not is_address(argument):
        return SheetFile.at(Path(argument))
    from foxprint.authoring.spreadsheets.addresses import fetch

    return fetch(argument)


def _columns(
    ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    columns = []
    for pair in pairs:
        key, _, heading = (part.strip() for part in pair.partition("="))
        if not (key and heading):
            raise click.BadParameter(f"write KEY=HEADING, like text=Wendung; found `{pair}`")
        columns.append((key, heading))
    return tuple(columns)


def _encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    if name is None:
        return None
    try:
        codec = codecs.lookup(_ALIASES.get(name.lower(), name)).name
        is_for_files = "a,\\\n".encode(codec).decode(codec) and not re.search("escape|idna|punycode", codec)
    except (LookupError, ValueError):
        is_for_files = False
    if not is_for_files:
        raise click.BadParameter(
            f"`{name}` is no encoding like utf-8, cp1250, cp1251, mac-roman or shift_jis"
        )
    return codec


def sheet_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --sheet, --column, --skip-column and --encoding, and passes them on as `options`."""

    @click.option("--sheet", multiple=True, metavar="NAME", help="Read only this sheet. Repeatable.")
    @click.option(
        "--column",
        multiple=True,
        metavar="KEY=HEADING",
        callback=_columns,
        help="Say what a column holds, like text=Wendung, or text=A if there is no header. Repeatable.",
    )
    @click.option("--skip-column", multiple=True, metavar="HEADING", help="Leave a column out. Repeatable.")
    @click.option("--encoding", metavar="NAME", callback=_encoding, help="A text file's, such as cp1250.")
    @wraps(command)
    def with_options(
        sheet: tuple[str, ...],
        column: tuple[tuple[str, str], ...],
        skip_column: tuple[str, ...],
        encoding: str | None,
        **others: Any,
    ) -> None:
        command(options=SheetOptions(sheet, column, encoding, skip_column), **others)

    return with_options
