import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from foxprint import bundled

from support import PAINTING, PHRASE_DECK, ROOT, foxprint, snapshot, write_deck

BEFORE = """\
# Omas  "Sammlung" ,
category:   two-words
cards:

    -   id: a  # the  first
        phrases:
        -   text: Den  _LÃ¶ffel_ "_abgeben_" !   # keep  "this"
            meaning: &shared 'So geht''s , sagt  man.'
        -   {text: "Da _steppt_ der _Bär,_ sagt \\"er\\"",   meaning: *shared}
        -   text: _Eulen_ nach _Athen_ tragen
            meaning: >-  # "folded"
                Etwas  tun,was
                keiner braucht."""
AFTER = """\
# Omas  "Sammlung" ,
category:   two-words
cards:

    -   id: a  # the  first
        phrases:
        -   text: Den _Löffel_ „_abgeben_“!   # keep  "this"
            meaning: &shared 'So geht’s, sagt man.'
        -   {text: "Da _steppt_ der _Bär_, sagt „er“",   meaning: *shared}
        -   text: _Eulen_ nach _Athen_ tragen
            meaning: >-  # "folded"
                Etwas tun, was
                keiner braucht."""


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_fix_changes_the_faulty_values_and_nothing_else(encoding, newline, tmp_path):
    write_deck(tmp_path, {"cards/a.yaml": BEFORE.replace("\n", newline).encode(encoding)})
    assert foxprint("lint", tmp_path, "--fix", "--strict").code == 0
    fixed = snapshot(tmp_path)
    assert fixed["cards/a.yaml"] == AFTER.replace("\n", newline).encode(encoding)
    assert "Nothing to fix" in foxprint("lint", tmp_path, "--fix").err
    assert snapshot(tmp_path) == fixed


@pytest.mark.parametrize("options", [("--diff",), ("--fix", "--diff")])
def test_diff_shows_the_fixes_and_writes_nothing(options, tmp_path):
    before = snapshot(write_deck(tmp_path, {"cards/a.yaml": PAINTING.replace("nach", "nach ")}))
    result = foxprint("lint", *options, cwd=tmp_path)
    assert (result.code, snapshot(tmp_path)) == (1, before)
    assert [line for line in result.out.splitlines() if line[0] in "+-"] == [
        "--- a/cards/a.yaml",
        "+++ b/cards/a.yaml",
        "-      - Eulen nach  Athen tragen",
        "+      - Eulen nach Athen tragen",
    ]


def test_quotes_follow_the_language(tmp_path):
    write_deck(tmp_path, {"deck.yaml": PHRASE_DECK.replace("Probe", '{de: Der "Rest", en: The "rest"}')})
    foxprint("lint", tmp_path, "--fix")
    assert "{de: Der „Rest“, en: The “rest”}" in (tmp_path / "deck.yaml").read_text("utf-8")


@pytest.mark.parametrize("phrase", ['Eine 7" Platte', "Ein 'halbes' Ding", "Ein Ende,", '"Ein \\x20Raum"'])
def test_what_is_unclear_or_would_not_read_back_stays(phrase, tmp_path):
    cards = PAINTING.replace("Eulen nach Athen tragen", phrase)
    before = snapshot(write_deck(tmp_path, {"cards/a.yaml": cards}))
    assert foxprint("lint", tmp_path, "--fix", "--strict").code == 1
    assert snapshot(tmp_path) == before


def test_a_rule_that_is_off_fixes_nothing(tmp_path):
    deck = PHRASE_DECK + "lint:\n  rules: {doubled-space: off}\n"
    before = snapshot(
        write_deck(tmp_path, {"deck.yaml": deck, "cards/a.yaml": PAINTING.replace("nach", "nach ")})
    )
    foxprint("lint", tmp_path, "--fix")
    assert snapshot(tmp_path) == before


def test_an_installed_deck_is_left_alone(tmp_path, monkeypatch):
    before = snapshot(write_deck(tmp_path / "deck", {"cards/a.yaml": PAINTING.replace("nach", "nach ")}))
    monkeypatch.setattr(bundled, "INSTALLED", True)
    monkeypatch.setattr(bundled, "DECKS", tmp_path.resolve())
    assert foxprint("lint", tmp_path / "deck", "--fix").code == 2
    assert snapshot(tmp_path / "deck") == before


PIECES = st.sampled_from(["Bär", "s", " ", "  ", '"', "'", ",", " ,", " :", "!", "_", " #", "\n", "\\", "😀"])


@settings(max_examples=20)
@given(
    st.lists(st.lists(PIECES, max_size=12).map("".join), min_size=3, max_size=3),
    st.sampled_from([None, "'", '"', ">"]),
)
def test_fixing_keeps_the_words_and_is_done_after_one_run(endings, style):
    cards = {"category": "painting", "cards": [{"id": "a", "phrases": [f"Wort {end}" for end in endings]}]}
    with TemporaryDirectory() as name:
        folder = write_deck(
            Path(name), {"cards/a.yaml": yaml.dump(cards, default_style=style, allow_unicode=True).encode()}
        )
        foxprint("lint", folder, "--fix")
        fixed = snapshot(folder)
        assert foxprint("lint", folder, "--diff").out == ""
    phrases = yaml.safe_load(fixed["cards/a.yaml"])["cards"][0]["phrases"]
    words = [
        [re.findall(r"[^\W_]+", text) for text in each] for each in (phrases, cards["cards"][0]["phrases"])
    ]
    assert words[0] == words[1]


def test_a_pasted_no_break_space_is_fixed_like_a_space(tmp_path):
    write_deck(tmp_path, {"cards/a.yaml": PAINTING.replace("Athen tragen", "Athen\xa0 tragen\xa0!")})
    assert foxprint("lint", tmp_path, "--fix", "--strict").code == 0
    assert (tmp_path / "cards/a.yaml").read_text("utf-8") == PAINTING.replace("tragen", "tragen!")


@pytest.mark.parametrize(
    ("value", "image"), [("art/{}.svg", "{{ art }}"), ("{}", "art/{{ art }}.svg")], ids=["path", "stem"]
)
@pytest.mark.parametrize("name", ["dragon's-lair", "fire,ice", "two  spaces", "LÃ¶we"])
def test_fix_leaves_a_pictures_name_and_a_web_address_alone(name, value, image, tmp_path):
    fields = {"art": value.format(name), "link": "https://example.org/it's,here", "name": "Dragon's Lair"}
    files = {
        "deck.yaml": "format: 1\ngame: custom\ntitle: T\nlayout: front.yaml\n",
        "front.yaml": yaml.safe_dump({"format": 1, "elements": {"art": {"art": image}}}),
        "cards/a.yaml": yaml.safe_dump({"cards": [{"id": "a", "fields": fields}]}, allow_unicode=True),
        f"art/{name}.svg": (ROOT / "templates/art/suits/moon.svg").read_bytes(),
    }
    result = foxprint("lint", write_deck(tmp_path, files), "--fix")
    assert (result.code, result.out) == (0, "")
    [card] = yaml.safe_load((tmp_path / "cards/a.yaml").read_bytes())["cards"]
    assert card["fields"] == {**fields, "name": "Dragon’s Lair"}
