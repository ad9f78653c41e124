"""An older workbook, and a list without ids, into a deck that has their cards."""

import shutil
from random import Random

import openpyxl
import pytest

from sheet_support import IDIOMS, cards_of, write_csv
from support import CUSTOM_DECK, PAINTING, foxprint, snapshot, write_deck

BIRDS = (
    "cards:\n  - id: owl\n    fields: {name: Owl, cost: 1}\n  - id: jay\n    fields: {name: Jay, cost: 4}\n"
)
TIT = "  - id: tit\n    fields: {name: Tit}\n"


def run(deck, *args):
    return foxprint(*args, cwd=deck.parent)


def read(deck, *options, name="old.xlsx"):
    return run(deck, "import", name, deck.name, *options)


def exported(tmp_path, files):
    deck = write_deck(tmp_path / "d", files)
    assert run(deck, "export", "d", "old.xlsx").code == 0
    return deck


@pytest.fixture
def deck(tmp_path):
    return exported(tmp_path, {"deck.yaml": CUSTOM_DECK, "cards/a.yaml": BIRDS})


def type_in(deck, name="old.xlsx", **cells):
    book = openpyxl.load_workbook(deck.parent / name)
    for place, value in cells.items():
        book.worksheets[0][place] = value
    book.save(deck.parent / name)


def by_hand(deck, old, new):
    text = (deck / "cards/a.yaml").read_text(encoding="utf-8")
    assert old in text
    (deck / "cards/a.yaml").write_text(text.replace(old, new), encoding="utf-8")


def fields(deck, card="owl"):
    return cards_of(deck)[card]["fields"]


def test_both_sides_changes_stay(deck):
    type_in(deck, C2="Barn owl", C4="Emu")
    by_hand(deck, "cost: 1", "cost: 9, note: later")
    run(deck, "remove", "d", "jay")
    result = read(deck)
    assert (fields(deck), list(cards_of(deck))) == (
        {"name": "Barn owl", "cost": 9, "note": "later"},
        ["owl", "emu"],
    )
    assert "stay, on 1 card (owl)" in result.err and "not brought back: 1 card (jay)" in result.err
    assert read(deck, "--force").code == 0
    assert (fields(deck)["cost"], "jay" in cards_of(deck)) == (1, True)


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_the_baseline_survives_libreoffice(deck, saved_by_libreoffice, suffix):
    type_in(deck, C2="Barn owl")
    saved = saved_by_libreoffice(deck.parent / "old.xlsx", suffix)
    by_hand(deck, "cost: 1", "cost: 9")
    result = read(deck, name=saved)
    assert (result.code, "warning" in result.err, fields(deck)) == (0, False, {"name": "Barn owl", "cost": 9})


@pytest.mark.parametrize(
    ("cells", "old", "new", "said"),
    [
        ({"D2": 2}, "cost: 1", "cost: 9", "row 2, column D: the `cost` of card owl was changed in both"),
        ({"D2": None}, "cost: 1", "cost: 9", "the sheet has nothing, the deck `9`"),
        ({"D2": 2}, ", cost: 1", "", "the sheet has `2`, the deck nothing"),
        ({"D2": 2}, "id: owl", "id: uhu", "changed in the sheet, but removed from the deck"),
        ({"A4": "tit", "C4": "Blue tit"}, "cost: 4}\n", "cost: 4}\n" + TIT, "`name` of card tit"),
    ],
)
def test_where_both_changed_one_value_nothing_is_written(deck, cells, old, new, said):
    type_in(deck, C3="Blue jay", **cells)
    by_hand(deck, old, new)
    before, result = snapshot(deck), read(deck)
    assert (result.code, snapshot(deck)) == (1, before) and said in result.err


def test_one_workbook_can_be_edited_and_imported_again_and_again(deck):
    for cost in (2, 3, 1, 5):
        type_in(deck, D2=cost)
        assert (read(deck).code, fields(deck)["cost"]) == (0, cost)
    run(deck, "undo", "d")
    assert (read(deck).code, fields(deck)["cost"]) == (0, 5)
    by_hand(deck, "cost: 5", "cost: 9")
    assert (read(deck).code, fields(deck)["cost"]) == (0, 9)


def test_two_peoples_copies_both_count(deck):
    shutil.copy(deck.parent / "old.xlsx", deck.parent / "theirs.xlsx")
    type_in(deck, D2=2)
    type_in(deck, "theirs.xlsx", D3=7)
    assert [read(deck, name=name).code for name in ("old.xlsx", "theirs.xlsx", "old.xlsx")] == [0, 0, 0]
    assert (fields(deck)["cost"], fields(deck, "jay")["cost"]) == (2, 7)


def test_prune_takes_only_what_left_the_sheet(deck):
    type_in(deck, A3=None, B3=None, C3=None, D3=None)
    by_hand(deck, "cost: 4}\n", "cost: 5}\n" + TIT)
    refused = read(deck, "--prune")
    assert refused.code == 1 and "taken out of the sheet, but changed in the deck" in refused.err
    by_hand(deck, "cost: 5", "cost: 4")
    assert "not pruned: 1 card (tit)" in read(deck, "--prune").err
    assert list(cards_of(deck)) == ["owl", "tit"]
    type_in(deck, A3="jay", C3="Jay", D3=4)
    assert read(deck).code == 0 and "jay" in cards_of(deck)


def test_phrases_merge_one_by_one_in_the_decks_new_order(tmp_path):
    deck = exported(tmp_path, {"cards/a.yaml": PAINTING})
    type_in(deck, G2="Nichts merken", D3="Rot sehen")
    first, second, third = cards_of(deck)["pa-01"]["phrases"]
    moved = f"[{{text: {third}, meaning: Ratlos}}, {first}, {second}]"
    text = f"category: tongue-twister\ncards:\n  - id: pa-01\n    phrases: {moved}\n"
    (deck / "cards/a.yaml").write_text(text)
    assert read(deck).code == 0
    phrases = [{"text": third, "meaning": "Ratlos"}, {"text": first, "meaning": "Nichts merken"}, "Rot sehen"]
    assert cards_of(deck) == {"pa-01": {"id": "pa-01", "category": "tongue-twister", "phrases": phrases}}


def test_a_starters_workbook_knows_what_it_brought(tmp_path):
    deck, name = tmp_path / "d", "d/cards.xlsx"
    run(deck, "new", "d")
    type_in(deck, name, B30="painting", D30="Leine ziehen", D31="Blau machen", D32="Rot sehen", G32="Wütend")
    assert read(deck, name=name).code == 0
    file = deck / "cards/painting.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("Wütend", "Zornig"), encoding="utf-8")
    type_in(deck, name, G30="Sterben")
    assert read(deck, name=name).code == 0
    phrases = cards_of(deck)["pa-02"]["phrases"]
    assert (phrases[0]["meaning"], phrases[2]["meaning"]) == ("Sterben", "Zornig")


def test_a_sheet_that_cannot_tell_names_undo(deck):
    run(deck, "export", "d", "old.csv")
    book = openpyxl.load_workbook(deck.parent / "old.xlsx")
    book["foxprint"]["A2"] = "fp1:spoilt"
    book.save(deck.parent / "old.xlsx")
    by_hand(deck, "cost: 1", "cost: 9")
    for name in ("old.csv", "old.xlsx"):
        assert (
            "If it overwrote one: foxprint undo d" in read(deck, name=name).err and fields(deck)["cost"] == 1
        )
        assert run(deck, "undo", "d").code == 0 and fields(deck)["cost"] == 9


def test_export_writes_through_a_link(deck):
    (deck.parent / "link.csv").symlink_to(write_csv(deck.parent / "real.csv", [["old"]]))
    assert run(deck, "export", "d", "link.csv", "--force").code == 0
    assert "Owl" in (deck.parent / "real.csv").read_text(encoding="utf-8")


TWELVE = [
    *IDIOMS,
    "Rot sehen",
    "Schwein haben",
    "Ins Gras beißen",
    "Blau machen",
    "Kohldampf schieben",
    "Leine ziehen",
]


def read_list(deck, phrases, *options):
    write_csv(deck.parent / "list.csv", [["text"], *([each] for each in phrases)])
    return read(deck, *(options or ("--category", "painting")), name="list.csv")


@pytest.fixture
def listed(tmp_path):
    assert read_list(tmp_path / "d", TWELVE).code == 0
    return tmp_path / "d"


@pytest.mark.parametrize("order", [sorted, reversed, lambda rows: Random(1).sample(rows, len(rows))])
def test_a_sorted_list_keeps_its_cards(listed, order):
    before = snapshot(listed)
    assert (read_list(listed, order(TWELVE)).code, snapshot(listed)) == (0, before)


@pytest.mark.parametrize("order", [list, sorted])
@pytest.mark.parametrize("index", [0, 4, 11])
def test_one_replaced_row_changes_one_card(listed, order, index):
    before = cards_of(listed)
    assert read_list(listed, order([*TWELVE[:index], *TWELVE[index + 1 :], "Die Lunte riechen"])).code == 0
    changed = [card for name, card in cards_of(listed).items() if card != before[name]]
    kept = set(before[changed[0]["id"]]["phrases"]) - {TWELVE[index]}
    assert [set(card["phrases"]) for card in changed] == [{*kept, "Die Lunte riechen"}]


def test_new_rows_between_the_old_make_a_new_card(listed):
    before, new = cards_of(listed), ["Die Lunte riechen", "Fersengeld geben", "Süßholz raspeln"]
    mended = [each.replace("Löffel", "Loeffel") for each in TWELVE]
    assert read_list(listed, sorted(mended + new)).code == 0
    before["pa-01"]["phrases"][1] = "Den Loeffel abgeben"
    assert cards_of(listed) == {**before, "pa-05": {"id": "pa-05", "category": "painting", "phrases": new}}


def test_another_list_that_shares_two_phrases_replaces_nothing(listed):
    before = snapshot(listed)
    other = [
        TWELVE[0],
        "Die Lunte riechen",
        "Fersengeld geben",
        "Süßholz raspeln",
        "Farbe bekennen",
        TWELVE[1],
    ]
    assert (read_list(listed, other).code, snapshot(listed)) == (1, before)


def test_another_category_warns_that_the_cards_move(listed):
    result = read_list(listed, sorted(TWELVE), "--category", "tongue-twister")
    assert result.err.count("warning[moved-card]") == 1 and "foxprint undo" in result.err
    assert [card["category"] for card in cards_of(listed).values()] == ["tongue-twister"] * 4
