"""foxprint suggest"""

import json

import click

from foxprint.checking.load import load_whole
from foxprint.cli.helpers.streams import format_option
from foxprint.model.contracts.authoring import Suggestion
from foxprint.model.problem import CallError
from foxprint.source.files.decoding import clean
from foxprint.source.files.discovery import find_deck


@click.command("suggest")
@click.argument("name", metavar="DECK")
@click.option("--category", metavar="KEY", help="Only phrases that suit this category, such as painting.")
@click.option("--about", metavar="WORD", help="Only phrases that have this word, or mean it.")
@click.option("--count", type=click.IntRange(1), default=12, metavar="N", show_default=True, help="How many.")
@format_option
def command(name: str, category: str | None, about: str | None, count: int, form: str) -> None:
    """List well-known phrases that DECK and its bases lack, with their meanings."""
    deck, game, _ = load_whole(find_deck(name))
    if not (suggestions := game.authoring().suggestions):
        raise CallError(f"{deck.name} is a {deck.game} deck, and foxprint has nothing to suggest for those")
    found = suggestions(deck, category, about and clean(about))
    shown = found[:count]
    if form == "json":
        records = [{"text": each.text, "meaning": each.meaning, **each.details} for each in shown]
        click.echo(json.dumps(records, indent=2))
    else:
        click.echo("".join(f"{_line(each)}\n" for each in shown), nl=False)
    if len(found) > count:
        click.echo(f"… and {len(found) - count:,} more; --count N shows them.", err=True)
    elif len(found) < count:
        click.echo(
            f"The phrasebook has no {'more' if found else 'such phrase'} that {deck.name} lacks.", err=True
        )


def _line(suggestion: Suggestion) -> str:
    text, meaning, details, shown = suggestion
    return f"{text} – {meaning}" + (f"  [{details[shown]}]" if shown else "")
