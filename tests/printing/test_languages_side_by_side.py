"""A build says when it replaces another language's files."""

import shlex

import pytest

from pdf_reading import page_texts
from support import succeeded, write_deck

DECK = {
    "deck.yaml": "format: 1\ngame: custom\ntitle: Owls\n",
    "cards/a.yaml": "cards: [{id: owl, fields: {name: {en: Owl, de: Eule}}}]",
}


def built(tmp_path, *options):
    result = succeeded("build", write_deck(tmp_path / "d", DECK), *options, cwd=tmp_path)
    return result.err


@pytest.mark.parametrize(
    "options", ["", "--part components", "--only owl", "--draft", "--for png", "--for meinspiel"]
)
def test_it_says_so_once(tmp_path, options):
    said = [
        "replaced" in built(tmp_path, "--lang", code, *options.split()) for code in ("de", "de", "en", "en")
    ]
    assert said == [False, False, True, False]


def test_its_advice_keeps_both(tmp_path):
    built(tmp_path, "--lang", "de")
    (note,) = (line for line in built(tmp_path).splitlines() if "replaced" in line)
    built(tmp_path, *shlex.split(note.partition("build again with")[2]))
    assert "Owl" in page_texts(tmp_path / "build/d/cards.pdf")[0]
    assert "Eule" in page_texts(tmp_path / "build/de/d/cards.pdf")[0]
