"""Which of build's options go with which target."""

import re

import click
from click.core import ParameterSource

from foxprint.checking.check import HOME
from foxprint.outputs.home.imposition import Printing
from foxprint.outputs.order import PARTS, Order


def sheets_url(ctx: click.Context, param: click.Parameter, value: str | None) -> str:
    """File names get appended, which a query or a fragment would swallow."""
    if value is not None and not re.fullmatch(
        r"https?://[^\s/?#]+(/[^\s?#]*)?", value.strip(), re.IGNORECASE
    ):
        raise click.BadParameter("give a folder's address without ? or #, like https://example.org/cards/")
    return (value or "").strip()


def refuse_misplaced(order: Order) -> None:
    target, context = order.choices.target, click.get_current_context()
    if target == HOME:
        if order.atlases_url:
            raise click.UsageError("--sheets-url is for Tabletop Simulator: add --for tts, or leave it out")
        if order.deck_size:
            raise click.UsageError("--deck-size is for a print shop: add one, like --for meinspiel")
        return
    for name in Printing.__dataclass_fields__:
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            raise click.UsageError(
                f"--{name.replace('_', '-')} is for sheets printed at home. "
                f"With --for {target} the preset decides how the cards are laid out: leave it out"
            )
    if order.draft:
        raise click.UsageError(
            f"a draft is for printing at home, not for {target}: leave out --draft or --for"
        )
    if order.selection.sets > 1:
        raise click.UsageError(
            f"--for {target} makes one set, to order as often as you like: leave out --copies"
        )
    if order.parts != PARTS and set(order.parts) != {"cards"}:
        raise click.UsageError(f"--for {target} makes only cards: build the other parts without --for")
