"""foxprint build"""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from foxprint.checking.check import HOME, Choices
from foxprint.cli.helpers.options import card_options
from foxprint.cli.helpers.problems import echo_problems
from foxprint.cli.helpers.progress import progress
from foxprint.cli.helpers.targets import refuse_misplaced, sheets_url
from foxprint.model.problem import ContentError, shown_path
from foxprint.model.units import MM, PAPERS, Paper, distance, paper_named
from foxprint.outputs.build import build
from foxprint.outputs.home.imposition import BACKS, MARKS, Printing
from foxprint.outputs.manifest import read_manifest
from foxprint.outputs.order import EXTRA_PARTS, PARTS, Order, Output
from foxprint.outputs.selection import Selection
from foxprint.source.files.discovery import find_decks

_NUMBER = r" *([+-]?\d*[.]?\d+) *(?:mm)? *"
_FARTHEST_OFFSET = 15  # mm
_LARGEST_DECK = 1000


class _Millimetres(click.ParamType[float]):
    name = "mm"

    def __init__(self, most: float, least: float = 0) -> None:
        self.most, self.least = most, least

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        length = distance(str(value))
        if length is None or not self.least * MM <= length <= self.most * MM:
            self.fail(f"give millimetres from {self.least} to {self.most}, or inches like 0.05in", param, ctx)
        return length


def _paper(ctx: click.Context, param: click.Parameter, value: str) -> Paper:
    try:
        return paper_named(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _offset(ctx: click.Context, param: click.Parameter, value: str) -> tuple[float, float]:
    match = re.fullmatch(f"{_NUMBER},{_NUMBER}", value)
    if not match or any(abs(float(number)) > _FARTHEST_OFFSET for number in match.groups()):
        raise click.BadParameter(f"give two distances of at most {_FARTHEST_OFFSET} mm, like 0.5,-1")
    return float(match[1]) * MM, float(match[2]) * MM


def _choice(name: str, values: Any, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    choice = click.Choice(list(values), case_sensitive=False)
    return click.option(name, type=choice, default=next(iter(values)), show_default=True, help=help)


@click.command("build")
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@click.option(
    "--out", type=Path, default="build", show_default=True, metavar="DIR", help="Gets a folder per deck."
)
@card_options
@click.option(
    "--part",
    "parts",
    type=click.Choice(["all", *PARTS, *EXTRA_PARTS]),
    multiple=True,
    help="Only this part; repeatable. `all` leaves out the worksheets.",
)
@click.option(
    "--paper",
    metavar="PAPER",
    default="a4",
    show_default=True,
    callback=_paper,
    help=f"{', '.join(PAPERS)}, or like 102x152 or 4x6in.",
)
@_choice("--backs", BACKS, "How the backs get onto the cards.")
@click.option(
    "--reverse-backs", is_flag=True, help="With --backs separate: the last sheet's backs come first."
)
@_choice("--marks", MARKS, "Where to show the cuts.")
@_choice("--marks-on", ("fronts", "backs", "both"), "The side that carries the marks.")
@click.option(
    "--gap", type=_Millimetres(50), default="0", show_default=True, help="Bare paper between cards."
)
@click.option(
    "--bleed", type=_Millimetres(10), default="0", show_default=True, help="Art beyond each card's edge."
)
@_choice("--bleed-on", ("all", "backs", "outer"), "Bleed on the backs alone, or around the block of cards.")
@click.option(
    "--margin", type=_Millimetres(100), default="5", show_default=True, help="Paper kept free of cards."
)
@click.option(
    "--back-offset",
    metavar="X,Y",
    default="0,0",
    callback=_offset,
    help="Moves the backs right and down, in mm.",
)
@click.option(
    "--thickness",
    type=_Millimetres(2, least=0.05),
    help="Of the paper, which sizes the boxes. [default: the deck's, or 0.3]",
)
@click.option("--ink-saver", is_flag=True, help="Outlines instead of coloured areas.")
@click.option(
    "--meanings/--no-meanings", default=None, help="Each meaning small on its card. [default: the deck's]"
)
@click.option(
    "--copies", type=click.IntRange(1, 99), default=1, metavar="N", help="So many sets of cards, for groups."
)
@click.option("--with-base", is_flag=True, help="Print an expansion's base cards too.")
@click.option(
    "--only", metavar="ID-OR-CATEGORY", multiple=True, help="Only these cards; repeatable, * for any text."
)
@click.option(
    "--changed-since", type=Path, metavar="FILE", help="Only cards changed since this manifest or card PDF."
)
@click.option("--proof", is_flag=True, help="Only one sheet, to try the printer.")
@click.option("--draft", is_flag=True, help="Print in spite of errors, with each faulty card marked.")
@click.option(
    "--deck-size",
    type=click.IntRange(1, _LARGEST_DECK),
    metavar="N",
    help="With a shop: decks of exactly so many cards, filled up with white ones.",
)
@click.option(
    "--sheets-url",
    metavar="URL",
    callback=sheets_url,
    help="With --for tts: where you will host the pictures.",
)
def command(
    decks: tuple[str, ...], out: Path, choices: Choices, parts: tuple[str, ...], **given: Any
) -> None:
    """Lint decks, then print them into PDFs.

    A DECK is a folder, a file in it, or a bundled deck's name. Any error stops the build, and the
    earlier output stays whole.
    """
    printing = Printing(**{name: given[name] for name in Printing.__dataclass_fields__})
    since = given["changed_since"] and read_manifest(given["changed_since"])
    order = Order(
        out=out,
        choices=replace(
            choices,
            bleed=printing.bleed,
            **{name: given[name] for name in ("ink_saver", "with_base", "meanings")},
        ),
        printing=printing,
        selection=Selection(given["only"], since, given["proof"], given["copies"]),
        parts=(*PARTS, *(p for p in EXTRA_PARTS if p in parts)) if not parts or "all" in parts else parts,
        progress=progress,
        thickness=given["thickness"],
        atlases_url=given["sheets_url"],
        deck_size=given["deck_size"] or 0,
        draft=given["draft"],
    )
    refuse_misplaced(order)
    _refuse_contradictions(order)
    try:
        outputs = build(find_decks(decks, or_bundled=True), order, echo_problems)
    except ContentError as error:
        echo_problems(error.problems)
        can_draft = choices.target == HOME and "cards" in order.parts and not order.draft
        if can_draft and any(problem.card for problem in error.problems):
            click.echo("To try the cards out as they are, add --draft.", err=True)
        raise click.exceptions.Exit(1) from None
    _summarise(outputs)
    if any(output.is_faulty for output in outputs):
        raise click.exceptions.Exit(1)


def _refuse_contradictions(order: Order) -> None:
    printing = order.printing
    if printing.reverse_backs and printing.backs != "separate":
        raise click.UsageError("--reverse-backs goes with --backs separate")
    if any(printing.back_offset) and printing.backs == "fold":
        raise click.UsageError(
            "--back-offset is for two-sided printing; on a fold sheet it would shift the backs"
        )
    if printing.bleed_on != "all" and not printing.bleed:
        raise click.UsageError("--bleed-on says where the bleed goes: add one, like --bleed 3")
    if printing.marks_on != "fronts" and printing.marks == "none":
        raise click.UsageError("--marks-on says where the marks go: leave out --marks none")
    if printing.backs == "none" and (printing.bleed_on == "backs" or printing.marks_on != "fronts"):
        option = "--bleed-on" if printing.bleed_on == "backs" else "--marks-on"
        raise click.UsageError(f"--backs none prints no backs: leave out {option}")
    if order.draft and order.parts != PARTS and set(order.parts) != {"cards"}:
        raise click.UsageError("--draft prints only cards: leave out --part")
    if order.selection.sets > 1 and (order.selection.proof or "cards" not in order.parts):
        other = "--proof" if order.selection.proof else "--part"
        raise click.UsageError(f"--copies prints all the cards several times: leave out {other}")
    choosable = {"cards"} if order.selection.proof else {"cards", "worksheets"}
    if order.selection.is_partial and not choosable.intersection(order.parts):
        raise click.UsageError("--only, --changed-since and --proof choose cards: leave out --part")


def _summarise(outputs: list[Output]) -> None:
    for output in outputs:
        for name, details in output.details.items():
            click.echo(f"Wrote {shown_path(output.folder / name)}: {details}", err=True)
        for name in output.outdated[:3]:
            click.echo(f"Removed the outdated {shown_path(output.folder / name)}", err=True)
        if len(output.outdated) > 3:
            click.echo(f"… and {len(output.outdated) - 3:,} more", err=True)
    for note in dict.fromkeys(note for output in outputs for note in output.notes):
        click.echo(note, err=True)
