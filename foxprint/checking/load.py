"""Loads a deck with its game."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from foxprint.games import GAMES
from foxprint.model.contracts.game import Game
from foxprint.model.deck import Deck
from foxprint.model.problem import ContentError, Problem, has_errors
from foxprint.source.card_reader import CardReader
from foxprint.source.deck_reader import read_deck
from foxprint.source.history.journal import read_whole


class Loaded(NamedTuple):
    deck: Deck
    game: Game
    problems: list[Problem]  # what the reader found


def load(
    folder: Path, unsaved: Mapping[Path, str] | None = None, readers: dict[Path, CardReader] | None = None
) -> Loaded:
    """The deck as far as it can be read; a ContentError if deck.yaml is beyond that."""
    deck, problems = read_whole(folder, lambda: read_deck(folder, GAMES, unsaved, readers))
    return Loaded(deck, GAMES[deck.game], problems)


def load_whole(folder: Path) -> Loaded:
    """The deck, or a ContentError if any of it can't be read."""
    loaded = load(folder)
    if has_errors(loaded.problems):
        raise ContentError(*loaded.problems)
    return loaded
