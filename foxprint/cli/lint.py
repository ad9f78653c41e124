"""foxprint lint"""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from foxprint.checking.check import Choices
from foxprint.checking.checked import Checked
from foxprint.checking.lint import Linted, lint
from foxprint.cli.helpers.options import card_options
from foxprint.cli.helpers.problems import tally
from foxprint.lint.reports import FORMATS, Report, render
from foxprint.model.problem import CallError, Problem
from foxprint.model.wording import counted
from foxprint.source.files.discovery import decks_below, find_deck, find_decks


@click.command("lint")
@click.argument("decks", metavar="[DECK]...", nargs=-1)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS),
    help="How to report. The default is text, and github inside GitHub Actions.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--fix", is_flag=True, help="Make the safe fixes, then report what is left.")
@click.option("--diff", is_flag=True, help="Show the safe fixes and change nothing; fail if there are any.")
@click.option("--spelling", is_flag=True, help="Check the spelling of German texts and English phrases.")
@click.option("--phrasebook", is_flag=True, help="Find garbled idioms, and clues with a second answer.")
@click.option("--together", is_flag=True, help="Compare the phrases across the decks.")
@click.option(
    "--recursive", is_flag=True, help="Check every deck in the current or named folders, at any depth."
)
@click.option(
    "--skip-other-files", is_flag=True, help="Pass over named files that are in no deck, as a hook must."
)
@card_options
def command(
    decks: tuple[str, ...],
    format_name: str | None,
    strict: bool,
    fix: bool,
    diff: bool,
    spelling: bool,
    phrasebook: bool,
    together: bool,
    recursive: bool,
    skip_other_files: bool,
    choices: Choices,
) -> None:
    """Check decks for all that would print or play wrong.

    A DECK is a folder, any file in it, or a bundled deck's name. Without one, the current folder is
    taken, or else the decks in ./decks.
    """
    if diff and format_name not in (None, "text"):
        raise click.UsageError(f"--diff prints a diff, so it doesn't go with --format {format_name}")
    find = decks_below if recursive else _decks_among if skip_other_files and decks else find_decks
    folders = find(decks)
    has_fixes = _run_fixes(folders, save=not diff) if fix or diff else False
    linted = lint(
        folders, choices, spelling=spelling, phrasebook=phrasebook, together=together, preflight=_preflight
    )
    report = Report(linted.problems, linted.files, strict=strict)
    if not diff:
        _echo_report(
            report, format_name or ("github" if os.environ.get("GITHUB_ACTIONS") == "true" else "text")
        )
    for note in linted.notes:
        click.echo(note, err=True)
    click.echo(_summary(linted, len(folders), offer_fix=not fix or diff), err=True)
    if any(map(report.fails, linted.problems)) or (diff and has_fixes):
        raise click.exceptions.Exit(1)


def _preflight(checked: Checked, choices: Choices) -> list[Problem]:
    from foxprint.outputs.shops.output import preflight_problems

    return preflight_problems(checked, choices)


def _decks_among(names: Sequence[str]) -> list[Path]:
    folders = []
    for name in names:
        try:
            folders.append(find_deck(name))
        except CallError:
            if not Path(name).is_file():
                raise
    return list(dict.fromkeys(folders))


def _run_fixes(folders: list[Path], *, save: bool) -> bool:
    from foxprint.authoring.fix import fix_decks
    from foxprint.cli.helpers.changes import echo_build_hint

    fixes = fix_decks(folders, save=save)
    if not save:
        click.echo(fixes.diff().encode(), nl=False)
    extent = f"{counted(fixes.mended, 'problem')} in {counted(len(fixes.changes), 'file')}"
    click.echo(
        f"{'Fixed' if save else 'Would fix'} {extent}." if fixes.changes else "Nothing to fix.", err=True
    )
    for folder in folders:
        if save and any(change.path.is_relative_to(folder) for change in fixes.changes):
            echo_build_hint(folder)
    return bool(fixes.changes)


def _echo_report(report: Report, format_name: str) -> None:
    if format_name == "sarif":
        from foxprint.checking.rulebook import all_rules

        report = report._replace(rules=list(all_rules().values()))
    click.echo(render(report, format_name), nl=False)


def _summary(linted: Linted, decks: int, *, offer_fix: bool) -> str:
    summary = (
        f"Checked {counted(linted.cards, 'card')} in {counted(decks, 'deck')}: {tally(linted.problems)}."
    )
    if offer_fix and (fixable := sum(problem.mend is not None for problem in linted.problems)):
        summary += f" --fix can mend {fixable:,}."
    return summary + (" `foxprint explain RULE` says more." if linted.problems else "")
