"""One row for each card of a custom deck."""

import pytest

from sheet_support import Runs, cards_of, write_csv, write_xlsx
from support import foxprint, snapshot, write_deck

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
    assert sorted(snapshot(deck)) == ["cards/a.yaml", "cards/big-spells.yaml", "deck.yaml"]
    assert cards_of(deck)["pow"]["category"] == "../Big Spells"


def test_formatting_inside_a_cell_becomes_marks(deck):
    text = Runs(
        ["Draw ", ({"bold": 1}, "two "), "cards, ", ({"italic": 1}, "then"), " ", ({"underline": 1}, "stop")]
    )
    file = write_xlsx(deck.parent / "list.xlsx", Cards=[["id", "name"], [({"bold": 1}, "owl"), text]])
    assert foxprint("import", file, deck).code == 0
    assert cards_of(deck)["owl"]["fields"]["name"] == "Draw **two** cards, *then* _stop_"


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
