"""Options that several commands share."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from foxprint.checking.check import HOME, Choices
from foxprint.model.units import CARD_SIZES, Size, card_size


class _TargetOption(click.Option):
    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        from foxprint.source.presets import preset_names  # which a home build need not import

        self.help = f"{', '.join([HOME, *preset_names()])}, or a preset's file."
        return super().get_help_record(ctx)


def _size(ctx: click.Context, param: click.Parameter, value: str | None) -> Size | None:
    try:
        return None if value is None else card_size(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _language(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    if not (match := re.fullmatch("([A-Za-z]{2,3})(-[A-Za-z]+)?", value)):
        raise click.BadParameter("give a language code like de or en")
    return match[1].lower() + (match[2] or "")


def card_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --size, --lang and --for, and passes them on as `choices`."""

    @click.option(
        "--for",
        "target",
        default=HOME,
        show_default=True,
        metavar="TARGET",
        cls=_TargetOption,
    )
    @click.option(
        "--size", metavar="SIZE", callback=_size, help=f"{', '.join(CARD_SIZES)}, or like 63x88 or 2.5x3.5in."
    )
    @click.option(
        "--lang", metavar="CODE", callback=_language, help="The language of the cards, like de or en."
    )
    @wraps(command)
    def with_choices(*args: Any, size: Size | None, lang: str | None, target: str, **others: Any) -> None:
        target = HOME if target.casefold() == HOME else target
        command(*args, choices=Choices(size, lang, target), **others)

    return with_choices
