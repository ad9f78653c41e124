"""foxprint stats"""

import json
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import click

from foxprint.authoring.counting import deck_stats
from foxprint.cli.helpers.streams import format_option
from foxprint.model.wording import counted
from foxprint.source.files.discovery import find_decks

_IN_HEADING = ("deck", "folder", "title", "game", "extends", "size")
_MOST_LISTED = 10
_MOST_IN_A_TABLE = 8
_WIDTH = 100


@click.command("stats")
@click.argument("decks", metavar="[DECK]...", nargs=-1)
@format_option
def command(decks: tuple[str, ...], form: str) -> None:
    """Show what each deck holds and lacks, and how many sheets it takes to print."""
    found = [deck_stats(folder) for folder in find_decks(decks, or_bundled=True)]
    if form == "json":
        click.echo(json.dumps(found, indent=2))
    else:
        click.echo("\n\n".join("\n".join(_lines(stats)) for stats in found))


def _lines(stats: Mapping[str, Any]) -> Iterator[str]:
    kind = f"extends {stats['extends']}" if "extends" in stats else stats["game"]
    yield f"{stats['title']} ({stats['deck']}): {kind}, {stats['size']}"
    for key, value in stats.items():
        label = key.replace("_", " ").capitalize()
        if key == "sheets":
            yield "Sheets, printed on both sides:"
            yield from (_sheet_line(paper, **numbers) for paper, numbers in value.items())
        elif isinstance(value, int):
            yield f"{label}: {value:,}"
        elif key not in _IN_HEADING:
            yield f"{label}:" + (" none" if not value else f" {len(value):,}" * isinstance(value, list))
            yield from _names(value) if isinstance(value, list) else _counts(value)


def _sheet_line(paper: str, sheets: int, cards_per_sheet: int, free: int, for_other_sizes: int = 0) -> str:
    room = f"; room for {free} more" if free else ""
    usual = f"{counted(sheets - for_other_sizes, 'sheet')} of {counted(cards_per_sheet, 'card')}{room}"
    return f"  {paper.title():<7}{usual}" + f"; {for_other_sizes:,} for other sizes" * bool(for_other_sizes)


def _names(names: list[str]) -> Iterator[str]:
    yield from (f"  {name}" for name in names[:_MOST_LISTED])
    if len(names) > _MOST_LISTED:
        yield f"  … and {len(names) - _MOST_LISTED:,} more; --format json lists all"


def _counts(counts: Mapping[str, int]) -> Iterator[str]:
    if len(counts) > _MOST_IN_A_TABLE:
        listed = ", ".join(name + f" ({count:,})" * (count != 1) for name, count in counts.items())
        yield from textwrap.wrap(listed, _WIDTH, initial_indent="  ", subsequent_indent="  ")
    else:
        width = max(map(len, counts), default=0)
        yield from (f"  {name:<{width}} {count:>6,}" for name, count in counts.items())
