import json
import re

import jsonschema
import pytest
import yaml

from sheet_support import IDIOMS, cards_of, read_sheet, write_csv
from support import foxprint, snapshot

STARTERS = {
    "phrases": [[]],
    "expansion": [["--extends", "phrasenfuchs"]],
    "variant": [["--game", "forest"]],
    "custom": [["--game", "custom"]],
    "own-expansion": [[], ["--extends", "deck0"]],
    "custom-expansion": [["--game", "custom"], ["--extends", "deck0/deck.yaml", "--game", "custom"]],
    "variant-of-a-variant": [["--extends", "forest"], ["--extends", "deck0"]],
}


def started(folder, kind):
    for number, options in enumerate(STARTERS[kind]):
        assert foxprint("new", f"deck{number}", *options, cwd=folder).code == 0
    return folder / f"deck{number}"


def assert_lints_clean(deck):
    result = foxprint("lint", deck, "--strict", "--format", "json")
    assert (result.code, result.json()) == (0, [])


def assert_completes_in_an_editor(deck):
    for path in deck.rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        schema = (path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]).resolve()
        assert schema.is_relative_to(deck)
        jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_bytes()))


@pytest.mark.parametrize("kind", STARTERS)
def test_a_starter_lints_clean_builds_and_completes(tmp_path, kind):
    deck = started(tmp_path, kind)
    assert_lints_clean(deck)
    assert_completes_in_an_editor(deck)
    assert foxprint("build", deck, "--part", "cards", cwd=tmp_path).code == 0
    assert (tmp_path / "build" / deck.name / "cards.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("kind", ["phrases", "expansion", "variant"])
def test_the_settings_in_comments_work(tmp_path, kind):
    file = started(tmp_path, kind) / "deck.yaml"
    text, count = re.subn(r"(?m)^# (?= |[a-z_]+:)", "", file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8")
    assert count
    assert_lints_clean(file.parent)


@pytest.mark.parametrize(("kind", "rows"), [("phrases", 19), ("expansion", 4), ("custom", 4)])
def test_the_workbook_holds_the_example_cards(tmp_path, kind, rows):
    deck = started(tmp_path, kind)
    result = foxprint("import", "cards.xlsx", ".", cwd=deck)
    assert (result.code, result.out, len(read_sheet(deck / "cards.xlsx"))) == (0, "", rows)


def test_a_deck_that_an_import_makes_completes_too(tmp_path):
    write_csv(tmp_path / "list.csv", [["text"], *([text] for text in IDIOMS)])
    assert foxprint("import", "list.csv", ".", "--category", "painting", cwd=tmp_path).code == 0
    assert len(cards_of(tmp_path)) == 2
    assert_completes_in_an_editor(tmp_path)


@pytest.mark.parametrize(
    ("name", "title"), [("klasse-7b", "Klasse 7b"), ("2025", "2025"), ("no", "No"), ("# 🦊", "Deck")]
)
def test_any_folder_name_gives_a_title(tmp_path, name, title):
    assert foxprint("new", name, cwd=tmp_path).code == 0
    assert yaml.safe_load((tmp_path / name / "deck.yaml").read_bytes())["title"] == title


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["full"], "not an empty folder"),
        (["full/notes.txt"], "not an empty folder"),
        (["x", "--extends", "forrest"], "did you mean `forest`"),
        (["x", "--extends", "forest", "--game", "custom"], "leave --game out"),
    ],
)
def test_wrong_calls_write_nothing(tmp_path, arguments, expected):
    (tmp_path / "full").mkdir()
    (tmp_path / "full/notes.txt").write_text("mine")
    result = foxprint("new", *arguments, cwd=tmp_path)
    assert (result.code, snapshot(tmp_path)) == (2, {"full/notes.txt": b"mine"}) and expected in result.err


def test_the_variants_commented_suit_is_a_new_one(tmp_path):
    deck = started(tmp_path, "variant")
    text = (deck / "deck.yaml").read_text(encoding="utf-8")
    (deck / "deck.yaml").write_text(re.sub(r"(?m)^# (?= |[a-z_]+:)", "", text), encoding="utf-8")
    assert foxprint("export", deck, tmp_path / "all.csv").code == 0
    assert {"A1", "B1", "K1", "M1"} <= {row[0] for row in read_sheet(tmp_path / "all.csv")}
    assert "(B, K, M)" in text and foxprint("referee", "check", deck).code == 0


@pytest.mark.parametrize("target", ["home", "meinspiel", "drivethrucards", "makeplayingcards", "gamecrafter"])
def test_the_custom_starter_suits_each_shop_with_its_commented_lines_too(tmp_path, target):
    deck = started(tmp_path, "custom")
    (deck / "rules.md").write_text("# Rules\n\nDraw a card.\n")
    for file in (deck / "deck.yaml", deck / "front.yaml"):
        text, count = re.subn(r"(?m)^# (?= |rule_sheet:)", "", file.read_text(encoding="utf-8"))
        file.write_text(text, encoding="utf-8")
        assert count == 1
    assert foxprint("lint", deck, "--strict", "--for", target).code == 0


def test_the_custom_layout_needs_only_a_name(tmp_path):
    deck = started(tmp_path, "custom")
    rows = [["id", "cost", "picture", "text", "flavor"], *([card_id] for card_id in cards_of(deck))]
    assert foxprint("import", write_csv(tmp_path / "bare.csv", rows), deck).code == 0
    assert {name for card in cards_of(deck).values() for name in card["fields"]} == {"name"}
    assert_lints_clean(deck)
