"""Judges recorded play."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from foxprint import bundled
from foxprint.games import GAMES
from foxprint.model.contracts.engine import IllegalAction
from foxprint.model.contracts.record import Record, Ruling, wrong_value
from foxprint.model.problem import ContentError
from foxprint.referee.decks import playable
from foxprint.referee.replay import Judge, Verdict, verdicts
from foxprint.source.files.decoding import decode


def replay(content: bytes, path: Path, folder: Path | None) -> Iterator[Verdict]:
    """Judges by this deck, or else by the bundled deck of each record's game."""
    try:
        text = decode(content, path).text
    except ContentError:  # one garbled line must not stop the others
        text = content.decode("utf-8", "replace")
    given = _judge_of(folder) if folder else None
    bundled_judge = cache(lambda game: _judge_of(bundled.DECKS / game))
    known = [name for name, game in GAMES.items() if game.referee]

    def judge(record: Record) -> Ruling:
        stated = record.get("game", given and given[0])
        if stated not in known:
            raise wrong_value(stated, "`game`", " or ".join(f'"{name}"' for name in known))
        game, by_the_rules = given or bundled_judge(stated)
        if stated != game:
            raise IllegalAction(f"this is a record of {stated}, but --deck names a {game} deck")
        return by_the_rules(record)

    return verdicts(text, judge)


def _judge_of(folder: Path) -> tuple[str, Judge]:
    deck, referee = playable(folder, lambda rule: rule.mandatory)
    return deck.game, referee.judge(deck)
