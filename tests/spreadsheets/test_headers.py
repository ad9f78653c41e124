"""Which row is the header, what its columns mean, and which sheets hold cards."""

import pytest

from sheet_support import IDIOMS, cards_of, write_xlsx
from support import foxprint, write_deck


@pytest.mark.parametrize(
    ("text", "first", "count"),
    [
        ("Monster,Strength\nOrc,3\nImp,1\n", {"monster": "Orc", "strength": 3}, 2),
        (
            "Frage;Antwort\nWer, wenn nicht wir?;Ihr\nName, Titel, Ort;Nein\n",
            {"frage": "Wer, wenn nicht wir?", "antwort": "Ihr"},
            2,
        ),
        (
            "My game\n\nBeast;Home;Legs\nOwl;Tree;2\nElk;Wood;4\n",
            {"beast": "Owl", "home": "Tree", "legs": 2},
            2,
        ),
        (
            "Version,3\nBeast,Home,Food,Legs\nOwl,Tree,Mice,2\n",
            {"beast": "Owl", "home": "Tree", "food": "Mice", "legs": 2},
            1,
        ),
        (",Stats,,\nBeast,Bite,Hide,Legs\nOwl,1,2,2\n", {"beast": "Owl", "bite": 1, "hide": 2, "legs": 2}, 1),
        ("Prompt\nSing, loudly\nHop, skip\nSit\n", {"prompt": "Sing, loudly"}, 3),
        ("Prompt\nSing, loudly\nHop, skip\nSit, stay\n", {"prompt": "Sing, loudly"}, 3),
        (
            "Deutsch,Englisch\nTitel,title\nKarte,card\nAnzahl,count\n",
            {"deutsch": "Titel", "englisch": "title"},
            3,
        ),
        ("Polski,Angielski\nimię,name\nkot,cat\nplecy,back\n", {"polski": "imię", "angielski": "name"}, 3),
        ("Word\ncat\nname\ndog\n", {"word": "cat"}, 3),
        (
            "Word,Taboo 1,Taboo 2,Taboo 3\nBook,title,read,page\nPassport,name,id,card\n",
            {"word": "Book", "taboo_1": "title", "taboo_2": "read", "taboo_3": "page"},
            2,
        ),
        ('Nr;"Card\nName";Cost\n1;Owl;2\n2;Elk;3\n', {"nr": 1, "card_name": "Owl", "cost": 2}, 2),
        ("Level,1,2\nEasy,3,4\n", {"level": "Easy", "1": 3, "2": 4}, 1),
        ("Birds of the wood\nname\nOwl\n", {"name": "Owl"}, 1),
        ("Beast,Home,,\nOwl,Tree,2,x\nElk,Wood,4,y\n", {"beast": "Owl", "home": "Tree"}, 2),
    ],
)
def test_any_headings_make_a_header(read, text, first, count):
    read(text)
    assert (read.fields[0], len(read.cards)) == (first, count)


@pytest.mark.parametrize(
    "text", ["Owl,1,Draw\nElk,2,Pass\n", "Owl,Bird\nJay,Bird\n", "Sing a short song.\nHop on one leg.\n"]
)
def test_a_card_is_never_taken_for_the_header(read, text):
    assert "without a header, --column name=A" in read(text, code=1).err
    read(text, "--column", "name=A")
    assert len(read.cards) == 2


def test_a_row_that_may_be_either_is_named(read):
    assert "`Hund`, `dog` is taken for the header" in read("Hund,dog\nKatze,cat\n").err


@pytest.mark.parametrize(
    "heading", ["Card Count", "# of cards", "Copies in deck", "CardQty", "Cantidad", "No. of Cards"]
)
def test_counts_under_other_headings(read, heading):
    read(f"Name,{heading}\nOwl,10\nElk,3x\n")
    assert [(card["count"], *card["fields"]) for card in read.cards] == [(10, "name"), (3, "name")]


@pytest.mark.parametrize(("heading", "warnings"), [("#", 0), ("Number", 0), ("Amount", 1), ("Menge", 1)])
def test_an_amount_is_no_running_number(read, heading, warnings):
    said = read(f"Name,{heading}\nOwl,1\nElk,2\n", "--dry-run").err
    assert said.count("does not say how many copies print") == warnings


@pytest.mark.parametrize("heading", ["#", "Frequency", "Amount", "Number"])
def test_a_number_that_may_be_the_count_is_named(read, heading):
    assert "does not say how many copies print" in read(f"Name,{heading}\nOwl,4\nElk,4\n", "--dry-run").err
    read(f"Name,{heading}\nOwl,4\nElk,4\n", "--column", f"count={heading}")
    assert [card["count"] for card in read.cards] == [4, 4]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Card,Effect\nOwl,Draw\n", {"id": "owl", "fields": {"name": "Owl", "effect": "Draw"}}),
        ("Card,Effect\nc-1,Draw\n", {"id": "c-1", "fields": {"effect": "Draw"}}),
        ("ID,Card\n7,Barn Owl\n", {"id": "7", "fields": {"name": "Barn Owl"}}),
        ("Card,Name\nSpell,Zap\nSpell,Pow\n", {"id": "zap", "fields": {"card": "Spell", "name": "Zap"}}),
        ("ID,Name\nA,Zap\nA,Pow\n", {"id": "zap", "fields": {"id": "A", "name": "Zap"}}),
        ("Front,Back\nHund,dog\n", {"id": "hund", "fields": {"front": "Hund", "back": "dog"}}),
        ("Name,Layout\nZap,wide\n", {"id": "zap", "fields": {"name": "Zap", "layout": "wide"}}),
        (
            "Name,Back\nZap,layouts/plain-back.yaml\n",
            {"id": "zap", "back": "layouts/plain-back.yaml", "fields": {"name": "Zap"}},
        ),
    ],
)
def test_the_values_say_whether_a_column_is_a_field(read, text, first):
    read(text)
    assert read.cards[0] == first
    assert read(text).out == ""
    assert foxprint("export", read.deck, read.folder / "all.xlsx").code == 0
    assert read(read.folder / "all.xlsx", "--force").out == ""


def test_column_wins_over_a_heading(read):
    read("Name,Nick\nSam,Owl\n", "--column", "name=nick", "--column", "author=Name")
    assert read.fields == [{"author": "Sam", "name": "Owl"}]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--column", "name=Nmae"], "did you mean `Name`?"),
        (["--column", "name"], "KEY=HEADING"),
        (["--column", "name=Z"], "column Z is empty"),
        (["--column", "a=Name", "--column", "b=Name"], "twice"),
        (["--sheet", "Cards"], "has no sheets"),
        (["--encoding", "rot13"], "is no encoding"),
    ],
)
def test_a_wrong_option(read, options, expected):
    assert expected in read("Name\nOwl\n", *options, code=2).err


@pytest.mark.parametrize(
    ("top", "options"), [("Wendung;Sinn\n", ["text=Wendung", "meaning=Sinn"]), ("", ["text=A", "meaning=B"])]
)
def test_columns_of_a_phrase_list(tmp_path, top, options):
    (tmp_path / "list.csv").write_text(top + "".join(f"{text};Sinn.\n" for text in IDIOMS[:3]), "utf-8")
    columns = [f"--column={option}" for option in options]
    result = foxprint("import", "list.csv", "deck", "--category", "painting", *columns, cwd=tmp_path)
    assert result.code == 0, result.text
    assert cards_of(tmp_path / "deck")["pa-01"]["phrases"] == [
        {"text": t, "meaning": "Sinn."} for t in IDIOMS[:3]
    ]


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Owl,2,1\nElk,3,1\nTotal cards:,5,", ["Owl", "Elk"]),
        ("Owl,2,1\nElk,3,1\n,5,2", ["Owl", "Elk"]),
        ("Owl,2,1\nSubtotal,2,\nElk,3,1\nJay,1,1\nSubtotal,4,\nSumme,6,", ["Owl", "Elk", "Jay"]),
        ("Owl,2,1\nElk,3,1\nTotal,9,", ["Owl", "Elk"]),
        ("Owl,2,1\nElk,3,1\nTotal War,1,7", ["Owl", "Elk", "Total War"]),
        ("Owl,1,1\nTotal War,1,7", ["Owl", "Total War"]),
        ("Owl,2,1\nSum,1,7\nElk,3,1", ["Owl", "Sum", "Elk"]),
    ],
)
def test_a_row_of_totals(read, rows, names):
    result = read(f"name,count,cost\n{rows}\n")
    assert read.column("name") == names
    assert ("holds totals" in result.err) == (len(names) <= rows.count("\n"))


BIRDS = [["Name", "Cost", "Text"], ["Owl", 1, "Draw"]]


def test_side_sheets_stop_nothing_and_are_named(read):
    file = write_xlsx(
        read.folder / "list.xlsx",
        Stats=[["Name", "Count"], ["Wood", 1.5]],
        Birds=BIRDS,
        Spells=[["Name", "Cost", "Range", "Target"], ["Zap", 2, 3, "One"]],
        Curve=[["Name", "Sum", "Sum"], ["Wood", 1, 2]],
        Sheet5=[["Type", "Count", "Share"], ["Bird", 2.5, 0.5]],
        Ideas=[["More owls."], ["Fewer elks."]],
    )
    result = read(file)
    assert read.column("name") == ["Owl", "Zap"]
    assert (
        "read: `Birds` (1 row), `Spells` (1 row). Left out: `Stats`, `Curve`, `Sheet5`, `Ideas`."
        in result.err
    )
    assert "--prune would remove" in read(file, "--prune", code=1).err
    assert "1 removed" in read(file, "--prune", "--sheet", "birds").err
    assert "did you mean `Birds`?" in read(file, "--sheet", "Bird", code=2).err
    assert "`More owls.` is taken for the header" in read(file, "--sheet", "Ideas").err


def test_a_sheet_of_phrases_without_a_header_is_named(tmp_path):
    rows = [[text] for text in IDIOMS]
    write_xlsx(tmp_path / "list.xlsx", Painting=[["text"], *rows[:3]], Zungenbrecher=rows[3:])
    result = foxprint("import", "list.xlsx", "deck", cwd=tmp_path)
    assert "sheet `Zungenbrecher`, row 1: this sheet has no header" in result.err


def test_a_count_heading_that_the_deck_has_as_a_field_stays_one(read):
    write_deck(
        read.deck,
        {
            "deck.yaml": (read.deck / "deck.yaml").read_text(),
            "cards/a.yaml": "cards:\n  - {id: a, fields: {name: Owl, card_count: 1}}\n",
        },
    )
    read("Name,Card Count\nOwl,3\n")
    assert read.cards == [{"id": "a", "fields": {"name": "Owl", "card_count": 3}}]
