"""The option that names the language of a new deck's phrases."""

import re

import click

from foxprint.language import known_languages

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]+))?", re.IGNORECASE)


def _code(ctx: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    if named := next((each for each in known_languages() if each.name.lower() == typed.lower()), None):
        return named.code
    if not (match := _CODE.fullmatch(typed)):
        raise click.BadParameter(f"`{typed}` is no language code like de, en or fr")
    return "-".join(filter(None, (match[1].lower(), match[2])))


phrase_language_option = click.option(
    "--phrase-language",
    metavar="CODE",
    callback=_code,
    help="The language of a new deck's phrases: de, en, or another code like fr.",
)
