import json

import pypdfium2
import pytest

from support import PHRASE_DECK, foxprint, succeeded, write_deck

CARDS = {
    "cards/painting.yaml": """\
        category: painting
        cards:
          - id: pa-01
            phrases:
              - {text: Den Faden verlieren, meaning: Nicht weiterwissen.}
              - Den Braten riechen
              - {text: Im Dunkeln tappen, meaning: Ratlos sein.}
          - id: pa-02
            phrases: [Eulen nach Athen tragen, Den Löffel abgeben, Auf Granit beißen]
        """
}


def built(tmp_path, *options, settings="", files=CARDS):
    write_deck(tmp_path / "d", {"deck.yaml": PHRASE_DECK + settings, **files})
    result = succeeded("build", "d", "--part", "cards", *options, cwd=tmp_path)
    pages = pypdfium2.PdfDocument((tmp_path / "build/d/cards.pdf").read_bytes())
    manifest = json.loads((tmp_path / "build/d/manifest.json").read_text(encoding="utf-8"))
    text = " ".join(page.get_textpage().get_text_range() for page in pages)
    return text, [card["hash"] for card in manifest["cards"]], result.err


def test_meanings_print_when_asked_for_and_change_only_their_cards(tmp_path):
    plain, before, _ = built(tmp_path)
    text, after, _ = built(tmp_path, "--meanings")
    assert "Ratlos" not in plain and "Ratlos sein." in text
    assert (before[0] == after[0], before[1] == after[1]) == (False, True)
    assert built(tmp_path, settings="meanings: true\n")[:2] == (text, after)
    assert built(tmp_path, "--no-meanings", settings="meanings: true\n")[:2] == (plain, before)


@pytest.mark.parametrize("field", ["{{ phrase.meaning }}", "{{ phrase.meaning | trim }}"])
def test_an_own_layout_has_the_meaning_unasked(tmp_path, field):
    layout = f"format: 1\nelements:\n  all:\n    each: phrases\n    as: phrase\n    text: '{field}'\n"
    settings = "categories: {painting: {layout: own.yaml}}\n"
    assert "Ratlos" in built(tmp_path, settings=settings, files={**CARDS, "own.yaml": layout})[0]


def test_meanings_that_are_not_there_are_mentioned(tmp_path):
    bare = {"cards/painting.yaml": "category: painting\ncards:\n  - {id: a, phrases: [Eins, Zwei, Drei]}\n"}
    assert "--meanings adds nothing" in built(tmp_path, "--meanings", files=bare)[2]


def test_copies_are_whole_sets_in_a_row(tmp_path):
    text, hashes, _ = built(tmp_path, "--copies", 3, "--backs", "none")
    assert [word for word in text.split() if word.startswith("pa-")] == ["pa-01", "pa-02"] * 3
    assert hashes == built(tmp_path)[1]


@pytest.mark.parametrize("other", [["--proof"], ["--part", "rules"], ["--for", "png"]])
def test_copies_are_refused_where_they_would_do_nothing(tmp_path, other):
    result = foxprint("build", write_deck(tmp_path, CARDS), "--copies", 2, *other, cwd=tmp_path)
    assert result.code == 2 and "--copies" in result.err


def test_spaces_set_the_length_of_the_track(tmp_path):
    write_deck(tmp_path, {"deck.yaml": PHRASE_DECK + "rules: {spaces: 5}\n", **CARDS})
    assert "FINISH, on space 6, can be reached" in foxprint("referee", "check", tmp_path).text
