"""One row for each card of a custom deck."""

import pytest

from pdf_reading import page_texts
from sheet_support import Runs, cards_of, write_csv, write_xlsx
from support import foxprint, snapshot, succeeded, write_deck

CARDS = """\
cards:
  - id: owl
    count: 2  # rare
    fields:
      name: Owl
      cost: 3
      tags: [bird, night]
"""


@pytest.fixture
def deck(tmp_path):
    return write_deck(
        tmp_path / "deck", {"deck.yaml": "format: 1\ngame: custom\ntitle: T\n", "cards/a.yaml": CARDS}
    )


def run(deck, *rows):
    return foxprint("import", write_csv(deck.parent / "list.csv", rows), deck)


def printed(deck):
    succeeded("build", deck, "--part", "cards", cwd=deck.parent)
    return page_texts(deck.parent / "build/deck/cards.pdf")[0]


def test_cards_match_by_name_and_keep_what_the_sheet_lacks(deck):
    rows = (
        ["My game"],
        ["Name", "COST", "Anzahl"],
        ["Owl", "4", "2"],
        ["Old Fox", "007", ""],
        ["Old Fox", "-1", "3.0"],
    )
    assert run(deck, *rows).code == 0
    assert (deck / "cards/a.yaml").read_text().startswith(CARDS.replace("3", "4"))
    assert list(cards_of(deck).values())[1:] == [
        {"id": "old-fox", "fields": {"name": "Old Fox", "cost": "007"}},
        {"id": "old-fox-2", "count": 3, "fields": {"name": "Old Fox", "cost": -1}},
    ]
    assert run(deck, *rows).out == ""


def test_a_number_in_the_id_column_is_no_count(deck):
    assert run(deck, ["id", "name", "tags"], ["12", "Two\r\nlines", '["a"]']).code == 0
    assert cards_of(deck)["12"] == {"id": "12", "fields": {"name": "Two\nlines", "tags": ["a"]}}


def test_a_category_gets_its_own_file_inside_the_deck(deck):
    assert run(deck, ["category", "name"], ["../Big Spells", "Zap"], ["", "Pow"]).code == 0
    assert sorted(name for name in snapshot(deck) if not name.startswith(".foxprint/")) == [
        "cards/a.yaml",
        "cards/big-spells.yaml",
        "deck.yaml",
    ]
    assert cards_of(deck)["pow"]["category"] == "../Big Spells"


def test_formatting_inside_a_cell_becomes_marks(deck):
    text = Runs(
        ["Draw ", ({"bold": 1}, "two "), "cards, ", ({"italic": 1}, "then"), " ", ({"underline": 1}, "stop")]
    )
    file = write_xlsx(deck.parent / "list.xlsx", Cards=[["id", "name"], [({"bold": 1}, "owl"), text]])
    assert foxprint("import", file, deck).code == 0
    assert cards_of(deck)["owl"]["fields"]["name"] == "Draw **two** cards, *then* _stop_"


@pytest.mark.parametrize(
    ("runs", "text", "warns"),
    [
        ([({"italic": 1}, "Fire"), "ball, ", ({"bold": 1}, "now"), "!"], "*Fireball,* **now**!", True),
        (["A Fire", ({"underline": 1}, "ball")], "A _Fireball_", True),
        ([({"bold": 1}, "Fire"), "ball"], "**Fire**ball", False),
        (["Fireball ", ({"underline": 1}, "a_b")], "Fireball a_b", True),
    ],
)
def test_formatting_inside_a_word_prints_no_marks(deck, runs, text, warns):
    file = write_xlsx(deck.parent / "list.xlsx", Cards=[["id", "name"], ["owl", Runs(runs)]])
    result = foxprint("import", file, deck)
    assert cards_of(deck)["owl"]["fields"]["name"] == text
    assert ("warning[cell-format]: row 2, column B: " in result.err) == warns
    assert "Fireball" in (page := printed(deck)) and "*" not in page


def test_marks_run_over_a_line_break(deck):
    assert run(deck, ["id", "name"], ["owl", "**Draw two\ncards** or *take\none*"]).code == 0
    assert "Draw two cards or take one" in printed(deck)


def test_a_mistyped_heading_is_pointed_out(deck):
    assert "did you mean `cost`?" in run(deck, ["id", "cots"], ["owl", "1"]).err


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["fox", "zwei", "Fox"]], "row 2, column B: "),
        (
            [["fox", "1", "x", "[" * 29 + "]" * 29]],
            "row 2, column D: the nesting is deeper than the limit of 32",
        ),
        ([["fox", "1", "x", '["\\ud800"]']], "row 2, column D: the cell holds the unprintable character"),
        ([["fox", "-1", "Fox"]], "row 2, column B: "),
        ([["fox", "1", "Fox"], ["fox", "1", "Vixen"]], "row 3, column A: row 2 has the id `fox` too"),
        (
            [["fox", "99998", "Fox"], ["elk", "", "Elk"]],
            "row 3: with this card the deck passes the limit of 100,000",
        ),
        ([["fox", "1", "word " * 390]], "error[text-overflow]: row 2, column C: "),
    ],
)
def test_faults_are_named_by_row_and_column(deck, rows, expected):
    before = snapshot(deck)
    result = run(deck, ["id", "count", "name", "tags"], *rows)
    assert (result.code, snapshot(deck)) == (1, before) and expected in result.err, result.text


TYPED = """\
properties:
  cost: {type: integer}
  weight: {type: number}
  flies: {type: boolean}
  rarity: {enum: [common, very-rare]}
  sizes: {type: array, items: {type: integer}}
"""


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        ("cost", "3.0", 3),
        ("cost", "03", 3),
        ("cost", "+3", 3),
        ("weight", "1.50", 1.5),
        ("weight", "0.000010", 0.00001),
        ("flies", "Yes", True),
        ("rarity", "Very Rare", "very-rare"),
        ("sizes", "[1.0, 2]", [1, 2]),
    ],
)
def test_a_value_is_read_by_the_decks_schema(deck, field, typed, value):
    settings = "format: 1\ngame: custom\ntitle: T\nschema: fields.yaml\n"
    write_deck(deck, {"deck.yaml": settings, "fields.yaml": TYPED})
    rows = ["id", "name", field], ["owl", "Owl", typed], ["jay", "Jay", typed]
    result = run(deck, *rows)
    assert result.code == 0, result.text
    assert [repr(card["fields"][field]) for card in cards_of(deck).values()] == [repr(value)] * 2
    before, again = snapshot(deck), run(deck, *rows)
    assert (again.code, again.out, snapshot(deck)) == (0, "", before)
    nameless = ["count", field], ["1", typed]
    assert (run(deck, *nameless).code, len(cards_of(deck))) == (0, 2)


def test_a_german_spreadsheets_truth_values(deck):
    assert run(deck, ["id", "flies", "answer"], ["owl", "true", "Ja"]).code == 0
    assert (
        run(deck, ["id", "flies", "answer"], ["owl", "WAHR", "Wahr"], ["emu", "FALSCH", "Falsch"]).code == 0
    )
    fields = [card["fields"] for card in cards_of(deck).values()]
    assert [(each["flies"], each["answer"]) for each in fields] == [(True, "Wahr"), (False, "Falsch")]


def test_a_category_in_other_letter_case_is_the_same(deck):
    assert run(deck, ["name", "category"], ["Jay", "birds"], ["Emu", "Birds"]).code == 0
    assert run(deck, ["name", "category"], ["Tit", "BIRDS"]).code == 0
    assert [cards_of(deck)[name]["category"] for name in ("jay", "emu", "tit")] == ["birds"] * 3


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("True", "True"), ("TRUE", "TRUE"), ("true", "true"), ("[1,2]", "1, 2"), ('{"a":1.0}', "a: 1.0")],
)
def test_a_nameless_card_is_added_once_and_prints_as_typed(deck, typed, shown):
    rows = ["question", "answer", "count"], ["Sky is blue", typed, "1"]
    assert run(deck, *rows).code == 0
    before, again = snapshot(deck), run(deck, *rows)
    assert (again.code, again.out, snapshot(deck)) == (0, "", before)
    assert f"answer: {shown}" in printed(deck)


def test_a_spreadsheets_false_is_a_truth_value_beside_others_or_else_text(deck):
    assert run(deck, ["id", "flies", "swims"], ["owl", "true", "FALSE"]).code == 0
    assert cards_of(deck)["owl"]["fields"]["swims"] == "FALSE"
    assert run(deck, ["id", "flies"], ["emu", "FALSE"]).code == 0
    assert cards_of(deck)["emu"]["fields"]["flies"] is False


def aces(deck):
    cards = [card for card in cards_of(deck).values() if card["fields"]["name"] == "Ace"]
    return {card["category"]: card["fields"]["cost"] for card in cards}


@pytest.mark.parametrize("cost", [1, 11])
def test_a_namesake_in_another_category_is_another_card(deck, cost):
    header = ["category", "name", "cost"]
    run(deck, header, ["hearts", "Ace", 11])
    assert run(deck, header, ["spades", "Ace", cost]).code == 0
    assert aces(deck) == {"hearts": 11, "spades": cost}
    assert run(deck, header, ["Spades", "Ace", 2], ["hearts", "Ace", 3]).code == 0
    assert aces(deck) == {"hearts": 3, "spades": 2}
    result = run(deck, header[1:], ["Ace", 4])
    assert (result.code, aces(deck)) == (1, {"hearts": 3, "spades": 2})
    assert "row 2: both `hearts` and `spades` have such a card" in result.err


def test_a_card_without_a_category_gets_its_rows(deck):
    assert run(deck, ["category", "name"], ["birds", "Owl"]).code == 0
    assert [card["category"] for card in cards_of(deck).values()] == ["birds"]
    assert run(deck, ["name", "cost"], ["Owl", 4]).out.startswith("~ owl (birds)")


def test_a_card_that_names_some_columns_is_no_header(deck):
    assert run(deck, ["name", "fire", "water", "weak"], ["Fire", 1, 2, "Water"]).code == 0
    assert cards_of(deck)["fire"]["fields"]["weak"] == "Water"
