"""foxprint find"""

import json
from collections.abc import Sequence
from typing import Any

import click

from foxprint.model import limits
from foxprint.model.problem import CallError, has_errors, shown_path
from foxprint.model.wording import counted
from foxprint.source.discovery import find_decks
from foxprint.workflows.finding import Match, find_in, ranked
from foxprint.workflows.load import load


@click.command("find")
@click.argument("text")
@click.argument("decks", metavar="[DECK]...", nargs=-1)
@click.option("--limit", type=click.IntRange(0), default=20, metavar="N", help="Show N matches; 0 for all.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="The output.")
def command(text: str, decks: tuple[str, ...], limit: int, form: str) -> None:
    """Look for TEXT on the cards, whatever its inflection, word order and typos. Put it in quotes."""
    if not text.strip() or len(text) > limits.TEXT_LENGTH:
        raise CallError(f"give a text to look for, within the limit of {limits.TEXT_LENGTH:,} characters")
    loaded = [load(folder) for folder in find_decks(decks, or_bundled=True)]
    matches = ranked(match for deck, game, _ in loaded for match in find_in(deck, game.authoring(), text))
    shown = matches[: limit or None]
    if form == "json":
        click.echo(json.dumps([_record(match) for match in shown], ensure_ascii=False, indent=2))
    else:
        click.echo("".join(f"{_line(match)}\n" for match in shown), nl=False)
    if len(shown) < len(matches):
        click.echo(f"… and {len(matches) - len(shown):,} more; --limit 0 shows all.", err=True)
    click.echo(_verdict(matches, ", ".join(each.deck.name for each in loaded)), err=True)
    if broken := [each.deck.name for each in loaded if has_errors(each.problems)]:
        click.echo(
            f"Some cards of {', '.join(broken)} can't be read and may hold it too: run lint.", err=True
        )
        raise click.exceptions.Exit(1)


def _line(match: Match) -> str:
    card, text, key, unique = match.found
    place = f"{shown_path(text.location.file)}:{text.location.line}"
    label = "" if unique else f"{key}: "
    return f"{match.kind:<8}  {match.deck.name} {card.id}  {label}{' '.join(text.split())}  ({place})"


def _record(match: Match) -> dict[str, Any]:
    card, text, key, _ = match.found
    return {
        "match": match.kind,
        "score": round(match.score, 2),
        "deck": match.deck.name,
        "id": card.id,
        "category": card.category,
        "key": key,
        "text": text,
        "file": shown_path(text.location.file),
        "line": text.location.line,
    }


def _verdict(matches: Sequence[Match], searched: str) -> str:
    if not matches:
        return f"Nothing like it in {searched}."
    best = matches[0]
    if best.found.unique and best.kind in ("same", "variant"):
        verdict = "Taken" if best.kind == "same" else "Probably taken, in other words"
        return f"{verdict}: card {best.found.card.id} of {best.deck.name}."
    found = f"{counted(len(matches), 'match', 'matches')} in {searched}"
    return f"{found}, but none is this very phrase." if best.found.unique else f"{found}."
