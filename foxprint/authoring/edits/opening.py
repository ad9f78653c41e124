"""A deck together with the very bytes that it was read from."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from foxprint.checking.load import Loaded, load
from foxprint.model.contracts.game import Game
from foxprint.model.deck import Deck
from foxprint.model.problem import Problem
from foxprint.source.files.decoding import Decoded, decode
from foxprint.source.files.discovery import card_paths, deck_file
from foxprint.source.history.journal import Stale, content_of, recover

TRIES = 5  # how often work is done afresh because an editor saved meanwhile


class Opened(NamedTuple):
    deck: Deck
    game: Game
    problems: list[Problem]  # what the reader found
    contents: Mapping[Path, bytes | None]  # of deck.yaml and the card files
    founding: Mapping[Path, str]  # the files of a deck that is not there yet

    def text(self, path: Path) -> Decoded:
        if path in self.founding:
            return Decoded(self.founding[path])
        return decode(self.contents.get(path) or b"", path)

    def refuse_stale(self) -> None:
        now = _contents(self.deck.folder)
        for path in (*now, *self.contents):
            if now.get(path) != self.contents.get(path):
                raise Stale(path)


def open_deck(
    folder: Path,
    founding: Mapping[Path, str] | None = None,
    load: Callable[[Path, Mapping[Path, str] | None], Loaded] = load,
) -> Opened:
    """Faulty cards are no hindrance. Raises a ContentError only if deck.yaml is beyond reading."""
    for _ in range(TRIES):
        recover(folder)
        contents = _contents(folder)
        deck, game, problems = load(folder, founding)
        if contents == _contents(folder):
            return Opened(deck, game, problems, contents, founding or {})
    raise Stale(folder)


def _contents(folder: Path) -> dict[Path, bytes | None]:
    inside = folder.resolve()
    paths = (path for path in (deck_file(folder), *card_paths(folder)) if path and path.is_file())
    return {path: content_of(path) for path in paths if path.resolve().is_relative_to(inside)}
