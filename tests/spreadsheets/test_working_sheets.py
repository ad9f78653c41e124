"""A designer's sheet holds more than cards."""

import pytest
import xlsxwriter

from sheet_support import write_xlsx
from support import foxprint

OWL, ELK = "Owl,2,Draw\n", "Elk,3,Pass\n"


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (f"BIRDS,,\n{OWL}MAMMALS,,\n{ELK}", "rows 2, 4: this row is a heading"),
        (f"Birds,,\n{OWL},,\nMammals,,\n{ELK}Ant,1,Dig\n", "rows 2, 5: this row is a heading"),
        (f"# birds\n{OWL}{ELK}// more to come\n", "rows 2, 5: this row is a heading"),
        (f"string,int,string\n{OWL}{ELK}", "row 2: this row only"),
        (f"---,---,---\n{OWL}{ELK}", "row 2: this row only"),
        (f"{OWL}{ELK},0,FALSE\n,0,FALSE\n", "rows 4, 5: this row has only what was filled down"),
        (f"Total,5,\n{OWL}{ELK}", "row 2: this row holds totals"),
        (f"{OWL}{ELK}Total,5,\nAverage,2.5,\nSheets needed:,1,\n", "rows 4–6: this row holds totals"),
    ],
)
def test_rows_that_are_no_cards(read, rows, said):
    assert said in read(f"name,count,text\n{rows}").err
    assert [name for name in read.column("name") if name != "Ant"] == ["Owl", "Elk"]


@pytest.mark.parametrize(
    "text",
    [
        f"name,count,text\n{OWL}Blank,,\n{ELK}",
        "name,count,text\nOWL,2,Draw\nBLANK,,\nELK,3,Pass\n",
        "name,count,text\nOwl,2,Draw\n\nBlank,,\n\nElk,3,Pass\n",
        "value,text\n0,Wild\n1,\n2,\n",
        "value,bonus\n2,1\n1,0\n0,0\n",
    ],
)
def test_a_sparse_card_is_a_card(read, text):
    assert "left-out" not in read(text).err and len(read.cards) == 3


def test_ids_that_were_numbered_ahead(read):
    read("# My game\nID,Name\n1,Owl\n2,Elk\n3,\n4,\n")
    assert [card["id"] for card in read.cards] == ["1", "2"]


def test_a_heading_twice_gives_two_fields_each_time(read):
    text = "Name,Icon,Icon,Gold+,Gold-\nOwl,a,b,1,2\n"
    assert "becomes `icon_2`" in read(text).err
    assert read.fields == [{"name": "Owl", "icon": "a", "icon_2": "b", "gold": 1, "gold_2": 2}]
    assert "warning" not in read(text).err
    assert "error[duplicate-column]" in read("Name,Name\nOwl,Eule\n", code=1).err


def test_the_names_under_an_empty_corner(read):
    assert "taken for the names" in read(",cost,text\nOwl,1,Draw\nElk,2,Pass\n").err
    assert read.column("name") == ["Owl", "Elk"]


def test_a_column_is_skipped(read):
    text = "Name,Qty,Copies,Ratio\nOwl,2,3,#DIV/0!\n"
    assert "--skip-column" in read(text, code=1).err
    assert "did you mean `Ratio`?" in read(text, "--skip-column", "Ration", code=2).err
    read(text, "--skip-column", "qty", "--skip-column", "Ratio")
    assert (read.cards[0]["count"], read.fields) == (3, [{"name": "Owl"}])


def test_a_thousand_copies_are_never_one_silently(read):
    assert "`1.000` is taken as 1" in read("name;count\nOwl;1.000\n").err


def test_a_column_that_seems_to_switch_cards_off_is_named(read):
    assert "print whatever it says" in read("Name,Print?\nOwl,yes\nElk,no\n").err


def test_cards_may_come_before_their_icons(read):
    text = "name,count,text\nOwl,2,Gain {coin}.\n"
    assert "give --unfinished" in read(text, code=1).err
    assert "--unfinished" not in read(text + "Elk,many,Pass\n", "--unfinished", code=1).err
    assert "can't be printed yet" in read(text, "--unfinished").err
    assert read.column("text") == ["Gain {coin}."]
    assert foxprint("build", read.deck, cwd=read.folder).code == 1


@pytest.mark.parametrize("heading", ["Card Name", "Question", "Front"])
def test_a_list_without_ids_or_names_keeps_its_cards(read, heading):
    read(f"Level,{heading},Answer\n1,Owl,Hoot\n1,Elk,Roar\n2,Cat,Purr\n")
    result = read(f"Level,{heading},Answer\n2,Cat,Mew\n1,Elk,Roar\n1,Owl,Hoot\n")
    assert "0 cards added, 1 changed, 2 unchanged" in result.err
    assert read.column("answer") == ["Hoot", "Roar", "Mew"]


def test_another_word_list_overwrites_no_namesake(read):
    read("Front,Back\nBank,bench\nHund,dog\n")
    read("Front,Back\nBank,bank\nGeld,money\nZins,interest\n")
    assert read.column("back") == ["bench", "dog", "bank", "money", "interest"]


def test_a_header_of_two_rows(read):
    read("Beast,Cost,,Gain,,Effect\n,Wood,Gold,Wood,Gold,\nOwl,1,2,3,4,Draw\n")
    costs = {"cost_wood": 1, "cost_gold": 2, "gain_wood": 3, "gain_gold": 4}
    assert read.fields == [{"beast": "Owl", **costs, "effect": "Draw"}]


def test_a_header_that_is_merged_over_two_rows(read):
    with xlsxwriter.Workbook(file := read.folder / "list.xlsx") as book:
        sheet = book.add_worksheet()
        for place, text in {"A1:D1": "Zoo", "A2:A3": "Beast", "B2:C2": "Cost", "D2:D3": "# in deck"}.items():
            sheet.merge_range(place, text)
        sheet.write_row("B3", ["Wood", "Gold"])
        sheet.write_row("A4", ["Owl", 1, 2, 3])
    assert "warning" not in read(file).err
    assert (read.fields, read.cards[0]["count"]) == ([{"beast": "Owl", "wood": 1, "gold": 2}], 3)


def test_the_cards_are_found_among_rules_and_choices(read):
    file = write_xlsx(
        read.folder / "list.xlsx",
        Rules=[["How to play"], ["Draw five cards."]],
        Data=[["Type", "Rarity"], ["Bird", "Rare"]],
        Zoo=[["Beast", "Cost", "Effect"], ["Owl", 1, "Draw"]],
        Shop=[["Item", "Cost", "Effect"], ["Hat", 2, "Hide"]],
    )
    assert "read: `Zoo` (1 row), `Shop` (1 row). Left out: `Rules`, `Data`." in read(file).err


def test_a_column_for_each_card_is_noticed(read):
    sideways = "Name,Owl,Fox,Elk\nCost,1,2,3\nText,Sees all.,Steals.,Waits.\n"
    assert "run down the first column" in read(sideways).err


def test_a_word_list_of_usual_headings_is_not_sideways(read):
    assert "warning" not in read("English,German\nname,Name\ncolour,Farbe\npicture,Bild\n").err
