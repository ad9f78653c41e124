"""A starter's examples never overwrite an author's cards, come back, or print unannounced."""

import pytest

from sheet_support import cards_of, read_sheet, write_csv, write_xlsx
from support import foxprint, replace_in, snapshot

MINE = ["Opa sucht die Brille", "Oma backt Kuchen", "Papa mäht den Rasen"]
MARKED = ["Opa sucht die _Brille_", "Oma backt _Kuchen_", "Papa mäht den _Rasen_"]
ADD = ["add", ".", "--category", "painting", *(part for text in MINE for part in ("--phrase", text))]
IMPORT = ["import", "cards.xlsx", "."]
BUILD = ["build", ".", "--part", "cards"]


def started(tmp_path, *options):
    assert foxprint("new", "deck", *options, cwd=tmp_path).code == 0
    return tmp_path / "deck"


@pytest.fixture
def expansion(tmp_path):
    return started(tmp_path, "--extends", "phrasenfuchs")


@pytest.fixture
def deck(tmp_path):
    return started(tmp_path)


def type_over(deck, card_id, **columns):
    """From the card's first row on."""
    header, *rows = read_sheet(deck / "cards.xlsx")
    own = [row for row in rows if row[0] == card_id]
    for key, texts in columns.items():
        for row, text in zip(own, texts, strict=False):
            row[header.index(key)] = text
    write_xlsx(deck / "cards.xlsx", Cards=[header, *rows])


@pytest.mark.parametrize("options", [[], ["--id", "pa-51"]])
def test_a_deleted_example_neither_overwrites_nor_comes_back(expansion, options):
    (expansion / "cards/painting.yaml").unlink()
    assert foxprint(*ADD, *options, cwd=expansion).code == 0
    before = snapshot(expansion)
    result = foxprint(*IMPORT, cwd=expansion)
    assert (result.code, snapshot(expansion)) == (0, before)
    assert "Skipped the untouched rows of 1 example card: pa-51" in result.err


def test_an_added_card_does_not_get_an_id_of_the_workbook(expansion):
    (expansion / "cards/painting.yaml").unlink()
    assert foxprint(*ADD, cwd=expansion).out.startswith("+ pa-52")


def test_another_decks_workbook_overwrites_nothing(expansion):
    foxprint("new", "../other", "--extends", "phrasenfuchs", cwd=expansion)
    replace_in(expansion / "cards/painting.yaml", "Eulen nach Athen tragen", MINE[0])
    (expansion / ".examples/painting.example").unlink()
    assert foxprint("import", "../other/cards.xlsx", ".", cwd=expansion).out == ""


def test_an_edit_in_the_file_outlives_the_untouched_rows(expansion):
    replace_in(expansion / "cards/painting.yaml", "Den Kopf in den Sand stecken", MINE[1])
    replace_in(expansion / "cards/painting.yaml", "Nicht zur Sache kommen.", "Schwafeln.")
    assert foxprint(*IMPORT, cwd=expansion).out == ""
    type_over(expansion, "pa-51", text=MINE[:1], meaning=["Täglich."])
    assert f"keeps `{MINE[1]}`" in foxprint(*IMPORT, cwd=expansion).err
    first, second, third = cards_of(expansion)["pa-51"]["phrases"]
    assert (first["text"], second["text"], third["meaning"]) == (*MINE[:2], "Schwafeln.")
    type_over(expansion, "pa-51", meaning=["Täglich.", "Wegsehen."])
    assert foxprint(*IMPORT, cwd=expansion).code == 1


def test_part_of_a_deleted_example_does_not_come_back_unless_it_gets_another_id(expansion):
    (expansion / "cards/painting.yaml").unlink()
    type_over(expansion, "pa-51", text=MINE[:1], meaning=[""])
    result = foxprint(*IMPORT, cwd=expansion)
    assert result.code == 1 and "rows 3, 4, column D: this is still the example's phrase" in result.err
    type_over(expansion, "pa-51", card=["mine"] * 3)
    assert foxprint(*IMPORT, cwd=expansion).code == 0


def test_a_custom_example_neither_overwrites_nor_comes_back(tmp_path):
    deck = started(tmp_path, "--game", "custom")
    replace_in(deck / "cards/cards.yaml", "Lucky Find", "Mine")
    replace_in(deck / "cards/cards.yaml", "id: grand-feast", "id: feast")
    type_over(deck, "night-watch", name=["Day Watch"])
    result = foxprint(*IMPORT, cwd=deck)
    assert result.out.splitlines() == ["~ night-watch", "    name: Night Watch -> Day Watch"]


def test_an_export_may_change_all_of_a_card(expansion):
    for texts in (MINE, ["Mama lacht laut", "Der Hund schnarcht", "Wir fahren ans Meer"]):
        assert foxprint("export", ".", "cards.xlsx", "--force", cwd=expansion).code == 0
        type_over(expansion, "pa-51", text=texts, meaning="ABC")
        result = foxprint(*IMPORT, cwd=expansion)
        assert [phrase["text"] for phrase in cards_of(expansion)["pa-51"]["phrases"]] == texts
        assert ("warning" in result.err) == (texts != MINE)


def test_typed_over_phrases_lose_the_examples_meanings_and_foxes(deck):
    type_over(deck, "sw-01", text=MARKED, meaning=["Täglich."])
    result = foxprint(*IMPORT, cwd=deck)
    assert "warning[example-left]" in result.err and "replaced-card" not in result.err
    phrases = cards_of(deck)["sw-01"]["phrases"]
    assert [phrase.get("meaning") for phrase in phrases] == ["Täglich.", None, None]
    assert phrases[0]["fox"].startswith("Opa sucht") and result.out.count("(proposed)") == 3
    assert foxprint(*IMPORT, cwd=deck).out == ""


def test_a_sheet_without_meanings_does_not_inherit_the_examples(deck):
    write_csv(deck / "list.csv", [["card", "text"], *(["pa-01", text] for text in MINE)])
    assert "warning" not in foxprint("import", "list.csv", ".", cwd=deck).err
    assert cards_of(deck)["pa-01"]["phrases"] == [{"text": text} for text in MINE]


@pytest.mark.parametrize(
    ("card_id", "texts", "key"), [("ls-01", MINE, "english"), ("ow-01", MARKED, "theme")]
)
def test_a_needed_value_must_be_typed_over_too(deck, card_id, texts, key):
    type_over(deck, card_id, text=texts)
    result = foxprint(*IMPORT, cwd=deck)
    assert result.code == 1 and f"this `{key}` is still the example's" in result.err
    type_over(deck, card_id, **{key: ["Grandpa", "Granny", "Dad"] if key == "english" else ["Familie"] * 3})
    assert foxprint(*IMPORT, cwd=deck).code == 0


def test_a_build_names_an_examples_meaning_beside_a_new_phrase(expansion):
    replace_in(expansion / "cards/painting.yaml", "Um den heißen Brei herumreden", MINE[0])
    assert f"`{MINE[0]}` still has the example's meaning" in foxprint(*BUILD, cwd=expansion).err


def test_examples_are_announced_once_the_deck_has_other_cards(deck):
    assert "example" not in foxprint(*BUILD, cwd=deck).err
    for result in (foxprint(*ADD, cwd=deck), foxprint(*BUILD, cwd=deck)):
        assert "still has 6 example cards" in result.err and "foxprint remove . --examples" in result.err
    assert "still has 6" in foxprint(*BUILD, "--for", "png", cwd=deck).err
    assert "Removed 6 cards" in foxprint("remove", ".", "--examples", cwd=deck).err
    assert list(cards_of(deck)) == ["pa-02"] and foxprint("lint", "--strict", cwd=deck).code == 0
    assert "example" not in foxprint(*BUILD, cwd=deck).err


def test_a_spoilt_copy_of_the_examples_stops_nothing(deck):
    (deck / ".examples/painting.example").write_text("cards: [")
    (deck / ".examples/two-words.example").write_text("cards: 3")
    (deck / ".examples/other-words.example").write_text("")
    assert "still has 3 example cards" in foxprint(*ADD, cwd=deck).err


def test_a_clash_with_an_example_says_how_to_be_rid_of_it(deck):
    rows = [["sw-01", text] for text in ("Jemandem auf den _Keks_ gehen", *MARKED[:2])]
    write_csv(deck / "list.csv", [["card", "text"], *rows])
    message = foxprint("import", "list.csv", ".", cwd=deck).err
    assert "is on card ls-01 already" in message
    assert "card ls-01 is only an example: delete it with `foxprint remove . ls-01`" in message
    assert "only an example" in foxprint("add", ".", cwd=deck, input="5\nPi mal Daumen\n").err
    assert foxprint("remove", ".", "ls-01", cwd=deck).code == 0
    assert "still has 4 example cards" in foxprint("import", "list.csv", ".", cwd=deck).err
