"""foxprint referee: check, simulate, play and replay."""

import json
from math import isnan
from pathlib import Path
from typing import Any

import click

from foxprint.cli.helpers.streams import format_option, read_stdin
from foxprint.model.problem import CallError, has_errors, shown_path
from foxprint.model.wording import counted


class _Number(click.FloatRange):
    """Takes a decimal comma too, and refuses `nan`, which lies in every range."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        value = str(value).replace(",", ".")
        number = float(super().convert(value, param, ctx))
        return self.fail(f"{value} is not a number.", param, ctx) if isnan(number) else number


@click.group("referee")
def command() -> None:
    """Check, simulate and replay games by a deck's own rules."""


@command.command()
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@format_option
def check(decks: tuple[str, ...], form: str) -> None:
    """Say whether decks can be played, and what was checked."""
    from foxprint.cli.helpers.problems import tally
    from foxprint.lint.reports import Report, render
    from foxprint.referee.review import checklist_lines, review
    from foxprint.source.files.discovery import find_decks

    reviews = []
    for folder in find_decks(decks):
        if (reviewed := review(folder)) is None:
            click.echo(
                f"{folder.name}: not checked, since the referee doesn't know this game's rules.", err=True
            )
            continue
        reviews.append(reviewed)
        if form == "text":
            click.echo("\n".join(checklist_lines(reviewed)) + "\n")
            click.echo(render(Report(reviewed.problems), "text"), nl=False)
    if not reviews:
        raise CallError("there is nothing to check: name a phrasenfuchs or forest deck")
    problems = list(dict.fromkeys(problem for reviewed in reviews for problem in reviewed.problems))
    if form == "json":
        click.echo(render(Report(problems), "json"), nl=False)
    click.echo(f"Checked {counted(len(reviews), 'deck')}: {tally(problems)}.", err=True)
    raise click.exceptions.Exit(int(has_errors(problems)))


@command.command()
@click.argument("deck")
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    default=1000,
    show_default=True,
    metavar="N",
    help="Games for each line-up.",
)
@click.option(
    "--seed", type=int, default=0, show_default=True, metavar="S", help="The same seed gives the same result."
)
@click.option("--players", type=int, metavar="N", help="Only this number of players, with every seat.")
@click.option("--against", metavar="DECK", help="Play this deck too, and show what differs.")
@click.option(
    "--solve-chance", type=_Number(0, 1), help="Phrase decks: that a task is solved.  [default: 0.8]"
)
@click.option(
    "--tie-chance", type=_Number(0, 1), help="Phrase decks: that two call an answer at once.  [default: 0.1]"
)
@click.option(
    "--card-seconds", type=_Number(1, 3600), help="Phrase decks: how long a card takes.  [default: 75]"
)
@format_option
@click.option(
    "--report", type=click.Path(path_type=Path), metavar="FILE.pdf", help="Also write a PDF with plots."
)
def simulate(
    deck: str, games: int, seed: int, against: str | None, form: str, report: Path | None, **asked: Any
) -> None:
    """Let bots play a deck, and measure the game."""
    from foxprint.cli.helpers.progress import progress
    from foxprint.referee.planning import plan
    from foxprint.referee.results import as_json, as_text
    from foxprint.source.files.discovery import find_deck

    if report:
        from foxprint.referee.report_file import check_report_path, write_report

        check_report_path(report)
    conditions = {name: value for name, value in asked.items() if value is not None}
    planned = plan([find_deck(name) for name in (deck, against) if name is not None], conditions, games)
    with progress("Playing", planned.total) as advance:
        simulation = planned.run(seed, advance)
    click.echo(
        json.dumps(as_json(simulation), indent=2) if form == "json" else "\n".join(as_text(simulation))
    )
    if report:
        write_report(simulation, report)
        click.echo(f"Wrote {shown_path(report)}.", err=True)


@command.command()
@click.argument("deck")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same deals.")
@click.option(
    "--record",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Add the game to this file, which `referee replay` reads.",
)
def play(deck: str, seed: int | None, record: Path | None) -> None:
    """Play a deck against the bot, by numbered choices."""
    from random import randrange

    from foxprint.cli.helpers.console import Terminal
    from foxprint.referee.playing import add_record, duel_with, earlier_records
    from foxprint.source.files.discovery import find_deck

    duel = duel_with(find_deck(deck))
    if record:
        earlier_records(record)  # a file that can't take the game is refused before it is played
    seed = randrange(1_000_000) if seed is None else seed
    click.echo(f"Seed {seed}. Answer with a number, or q to stop.")
    played = duel(seed, Terminal())
    if record and played:
        add_record(played, record)
        click.echo(f"Added the game to {shown_path(record)}.", err=True)
    elif record:
        click.echo("Nothing was recorded, since no round was played to its end.", err=True)


@command.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option("--deck", metavar="DECK", help="Judge by this deck's rules, not the bundled deck's.")
@format_option
def replay(file: Path, deck: str | None, form: str) -> None:
    """Judge recorded play: JSON Lines from FILE, or - for the standard input."""
    from foxprint.referee.replay import replay as judged
    from foxprint.source.files.decoding import read_bytes
    from foxprint.source.files.discovery import find_deck

    folder = None if deck is None else find_deck(deck)
    records = illegal = 0
    for verdict in judged(read_stdin() if str(file) == "-" else read_bytes(file), file, folder):
        click.echo(
            json.dumps(verdict.values) if form == "json" else f"line {verdict.line}: {verdict.sentence}"
        )
        records, illegal = records + 1, illegal + (not verdict.legal)
    if not records:
        raise CallError(f"{file} holds no record: write one JSON object on each line")
    click.echo(f"{counted(records, 'record')}: {records - illegal:,} legal, {illegal:,} illegal.", err=True)
    raise click.exceptions.Exit(int(illegal > 0))
