from dataclasses import dataclass
from textwrap import dedent

import pytest

from support import foxprint, succeeded, write_deck

DECK = "format: 1\ngame: custom\ntitle: Birds\nlayout: front.yaml\n"


@dataclass
class Designer:
    """A one-card custom deck in a folder of its own, changed piece by piece."""

    home: object

    @property
    def folder(self):
        return self.home / "birds"

    def write(self, files):
        write_deck(self.folder, {"deck.yaml": DECK, **files})
        return self

    def layout(self, text, files=None):
        return self.write({"front.yaml": "format: 1\n" + dedent(text).lstrip("\n"), **(files or {})})

    def element(self, keys, files=None):
        """The layout's only element, on its line 3."""
        return self.layout(f"elements:\n  one: {{{keys}}}\n", files)

    def cards(self, *fields):
        """The first is on line 2 of its file."""
        lines = [f"  - {{id: c{number}, fields: {{{each}}}}}\n" for number, each in enumerate(fields, 1)]
        return self.write({"cards/a.yaml": "cards:\n" + "".join(lines)})

    def schema(self, text, name="fields.yaml", files=None):
        return self.write({"deck.yaml": f"{DECK}schema: {name}\n", name: text, **(files or {})})

    def problems(self, *options):
        result = foxprint("lint", "--format", "json", *options, cwd=self.folder)
        found = result.json()
        assert result.code == any(problem["severity"] == "error" for problem in found)
        return found

    def problem(self, *options):
        """The only one, as `file:line rule: message | help`."""
        (found,) = self.problems(*options)
        return "{file}:{line} {rule}: {message} | {help}".format(**found)

    def printed(self, *options):
        succeeded("build", "birds", "--part", "cards", "--backs", "none", *options, cwd=self.home)
        return self.home / "build/birds/cards.pdf"


@pytest.fixture
def designer(tmp_path):
    return Designer(tmp_path).element('box: 6, text: "{{ name }}"').cards("name: Owl")
