"""foxprint find"""

import json
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

import click

from foxprint import bundled
from foxprint.authoring.finding import Match, find_in, ranked
from foxprint.checking.load import load
from foxprint.cli.helpers.streams import format_option
from foxprint.model import limits
from foxprint.model.problem import CallError, has_errors, shown_path
from foxprint.model.wording import counted
from foxprint.source.files.discovery import find_deck, find_decks


@click.command("find")
@click.argument("text")
@click.argument("decks", metavar="[DECK]...", nargs=-1)
@click.option("--limit", type=click.IntRange(0), default=20, metavar="N", help="Show N matches; 0 for all.")
@format_option
def command(text: str, decks: tuple[str, ...], limit: int, form: str) -> None:
    """Look for TEXT on the cards, whatever its inflection, word order and typos. Put it in quotes."""
    if not text.strip() or len(text) > limits.TEXT_LENGTH:
        raise CallError(f"give a text to look for, within the limit of {limits.TEXT_LENGTH:,} characters")
    loaded = [load(folder) for folder in _folders(text, decks)]
    matches = ranked(match for deck, game, _ in loaded for match in find_in(deck, game.authoring(), text))
    shown = matches[: limit or None]
    if form == "json":
        click.echo(json.dumps([_record(match) for match in shown], indent=2))
    else:
        click.echo("".join(f"{_line(match)}\n" for match in shown), nl=False)
    if len(shown) < len(matches):
        click.echo(f"… and {len(matches) - len(shown):,} more; --limit 0 shows all.", err=True)
    click.echo(_verdict(matches, ", ".join(each.deck.name for each in loaded)), err=True)
    if not matches and not decks and all(each.deck.folder.parent == bundled.DECKS for each in loaded):
        click.echo(f'To search a deck of your own, name its folder: foxprint find "{text}" DECK', err=True)
    if broken := [each.deck.name for each in loaded if has_errors(each.problems)]:
        click.echo(
            f"Some cards of {', '.join(broken)} can't be read and may hold it too: run lint.", err=True
        )
        raise click.exceptions.Exit(1)


def _folders(text: str, decks: Sequence[str]) -> list[Path]:
    try:
        return find_decks(decks, or_bundled=True)
    except CallError as error:
        words = list(takewhile(lambda name: not _is_deck(name), decks))
        if not words or " " in text.strip() or any("/" in word or "\\" in word for word in words):
            raise
        call = " ".join([f'"{" ".join([text, *words])}"', *decks[len(words) :]])
        raise CallError(
            f"{error}\nTo look for several words, put them in quotes: foxprint find {call}"
        ) from None


def _is_deck(name: str) -> bool:
    try:
        find_deck(name)
    except CallError:
        return False
    return True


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
