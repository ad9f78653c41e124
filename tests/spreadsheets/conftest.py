import pytest

from sheet_support import cards_of
from support import foxprint, write_deck


class Importer:
    """Imports into an empty custom deck."""

    def __init__(self, folder):
        self.folder = folder
        self.deck = write_deck(folder / "deck", {"deck.yaml": "format: 1\ngame: custom\ntitle: T\n"})

    def __call__(self, source, *options, code=0):
        """`source` is a file, or a text file's content."""
        if isinstance(source, str | bytes):
            content, source = source, self.folder / "list.csv"
            source.write_bytes(content.encode() if isinstance(content, str) else content)
        result = foxprint("import", source, self.deck, *options, cwd=self.folder)
        assert result.code == code, result.text
        return result

    @property
    def cards(self):
        return list(cards_of(self.deck).values())

    @property
    def fields(self):
        return [card.get("fields", {}) for card in self.cards]

    def column(self, name):
        return [fields.get(name) for fields in self.fields]


@pytest.fixture
def read(tmp_path):
    return Importer(tmp_path)
