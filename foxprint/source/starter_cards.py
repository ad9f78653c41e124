"""A hidden copy of the cards that a deck was started with, which tells them from the author's own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from foxprint.model.contracts.game import Game
from foxprint.model.deck import Card, CardFile, Deck
from foxprint.model.problem import CallError, ContentError
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.yaml.located_yaml import read_nodes

_FOLDER = ".examples"
_SUFFIX = ".example"  # not .yaml, so that nobody takes the copy for the deck's file


def example_copies(folder: Path, texts: Mapping[Path, str]) -> dict[Path, str]:
    return {
        folder / _FOLDER / f"{path.stem}{_SUFFIX}": text
        for path, text in texts.items()
        if path.parent == folder / "cards"
    }


def read_examples(folder: Path, deck: Deck, game: Game) -> tuple[Card, ...]:
    """The examples that `new` wrote into this folder, as far as they suit the deck's game."""
    files = list(_files(folder, game.card_schema)) if game.card_schema else []
    return tuple(sorted(game.build_cards(deck.settings, files), key=game.card_order)) if files else ()


def _files(folder: Path, schema_name: str) -> Iterator[CardFile]:
    schema = bundled_schema(schema_name)
    for path in sorted((folder / _FOLDER).glob(f"*{_SUFFIX}")):
        if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            with suppress(CallError, ContentError):  # a spoilt copy must not stop a sound deck
                document = schema.typed(read_nodes(path)[0])
                if not schema.faults(document):
                    yield CardFile(document, frozenset())
