"""Tokens and cards on their side in one deck: boxes, reprints, counts and edits."""

import json

import pytest

from pdf_reading import page_texts
from support import foxprint, write_deck

FRONT = "format: 1\narea: safe\nelements:\n  name: {text: '{{ name }}', size: 14}\n"


def file_of(name, count, size=""):
    return (
        f"{size and f'size: {size}'}\ncards:\n  - {{id: {name}, count: {count}, fields: {{name: {name}}}}}\n"
    )


@pytest.fixture
def run(tmp_path):
    files = {
        "deck.yaml": "format: 1\ngame: custom\ntitle: Owls\nlayout: front.yaml\n",
        "front.yaml": FRONT,
        "cards/a.yaml": file_of("Upright", 10),
        "cards/b.yaml": file_of("Wide", 3, "3.5x2.5in"),
        "cards/c.yaml": file_of("Small", 20, "mini"),
        "cards/d.yaml": file_of("Coin", 70, "30x30"),
    }
    write_deck(tmp_path / "d", files)

    def run(command, *options, code=0):
        result = foxprint(command, "d", *options, cwd=tmp_path)
        assert result.code == code, result.text
        return result

    return run


def fronts(path):
    return [(page.split()[0], page.count(page.split()[0])) for page in page_texts(path)[::2]]


def test_cards_on_their_side_share_a_box_and_other_sizes_get_their_own(run, tmp_path):
    run("build")
    text = " ".join(page_texts(tmp_path / "build/d/components.pdf"))
    assert all(
        part in text
        for part in ("3 tuck boxes", "13 cards", "20 cards · 44.45 × 63.5", "70 tokens · 30 × 30")
    )


def test_a_proof_has_a_sheet_of_each_size(run, tmp_path):
    run("build", "--proof")
    assert fronts(tmp_path / "build/d/cards-partial.pdf") == [
        ("Upright", 9),
        ("Wide", 3),
        ("Small", 18),
        ("Coin", 54),
    ]


def test_another_size_for_the_deck_takes_the_cards_on_their_side_along(run):
    said = run("build", "--size", "bridge", "--part", "cards").err
    assert "10 cards of 57.15 × 88.9 mm, 3 cards of 88.9 × 57.15 mm, 20 cards of 44.45 × 63.5 mm" in said
    assert "--size leaves the cards of 44.45 × 63.5 mm and 30 × 30 mm" in said


def test_a_card_whose_own_size_changes_is_printed_again(run, tmp_path):
    run("build", "--part", "cards")
    (tmp_path / "d/cards/d.yaml").write_text(file_of("Coin", 70, "20x20"))
    run("build", "--changed-since", "build/d/cards.pdf")
    assert fronts(tmp_path / "build/d/cards-partial.pdf") == [("Coin", 70)]


def test_stats_counts_the_sheets_that_a_build_prints(run, tmp_path):
    run("build", "--part", "cards")
    (stats,) = run("stats", "--format", "json").json()
    assert stats["sheets"]["a4"]["sheets"] == len(fronts(tmp_path / "build/d/cards.pdf")) == 7
    assert stats["sizes"]["30 × 30 mm"] == 70


def test_a_new_card_does_not_become_a_token(run, tmp_path):
    run("add", "--field", "name=Heron")
    assert "Heron" in (tmp_path / "d/cards/a.yaml").read_text()


@pytest.mark.parametrize("size", ["huge", "5x5", "[30, 30]", "30"])
def test_a_wrong_size_is_one_error_at_its_line(run, tmp_path, size):
    (tmp_path / "d/cards/d.yaml").write_text(file_of("Coin", 70, size))
    (problem,) = run("lint", "--format", "json", code=1).json()
    assert (problem["file"], problem["line"]) == ("d/cards/d.yaml", 1)


def test_a_text_that_a_token_has_no_room_for_points_at_the_size(run, tmp_path):
    (tmp_path / "d/cards/d.yaml").write_text(
        "size: 20x20\ncards: [{id: a, fields: {name: %s}}]" % ("word " * 90)
    )
    assert "these cards are 20 × 20 mm" in run("lint", code=1).out


def sizes_of(deck):
    assert foxprint("export", deck, deck / "cards.json", "--force").code == 0
    return {card["id"]: card.get("size") for card in json.loads((deck / "cards.json").read_text())["cards"]}


SIZES = {"Upright": None, "Wide": "88.9x63.5", "Small": "mini", "Coin": "30x30"}


@pytest.mark.parametrize("sheet", ["all.csv", "all.xlsx"])
def test_a_sheet_carries_the_sizes_into_another_deck(run, tmp_path, sheet):
    (tmp_path / "d/cards/d.yaml").write_text(file_of("Coin", 70, "1.0625x1.125in"))
    run("export", sheet)
    assert "0 changed, 4 unchanged" in foxprint("import", sheet, "d", cwd=tmp_path).err
    other = write_deck(
        tmp_path / "e", {name: (tmp_path / "d" / name).read_text() for name in ("deck.yaml", "front.yaml")}
    )
    assert "size: mini" in foxprint("import", sheet, "e", cwd=tmp_path).out
    assert sizes_of(other) == SIZES | {"Coin": "26.9875x28.575"}
    run("build", "--part", "cards")
    assert (
        "none has changed" in foxprint("build", "e", "--changed-since", "build/d/cards.pdf", cwd=tmp_path).err
    )


@pytest.mark.parametrize(
    ("sheet", "changed"),
    [
        ("id,category\nCoin,Money\nUpright,Money\n", {}),
        ("id,card.size\nCoin,\nUpright,3 x 3 cm\n", {"Coin": None, "Upright": "30x30"}),
        ("id,card.size,name\nGem,20x20,Gem\nOwl,,Owl\n", {"Gem": "20x20", "Owl": None}),
    ],
)
def test_only_its_column_changes_a_size(run, tmp_path, sheet, changed):
    (tmp_path / "s.csv").write_text(sheet)
    assert foxprint("import", "s.csv", "d", cwd=tmp_path).code == 0
    assert sizes_of(tmp_path / "d") == SIZES | changed
    run("undo")
    assert sizes_of(tmp_path / "d") == SIZES


def test_an_older_workbook_leaves_a_later_size(run, tmp_path):
    run("export", "all.xlsx")
    (tmp_path / "d/cards/d.yaml").write_text(file_of("Coin", 70, "25x25"))
    assert "Later edits in the deck stay" in foxprint("import", "all.xlsx", "d", cwd=tmp_path).err
    assert sizes_of(tmp_path / "d")["Coin"] == "25x25"


def test_sizes_under_another_heading_are_pointed_out_and_a_wrong_one_is_refused(run, tmp_path):
    (tmp_path / "s.csv").write_text("id,Size\nCoin,25x25\n")
    assert '--column "card.size=Size"' in foxprint("import", "s.csv", "d", "--dry-run", cwd=tmp_path).err
    assert foxprint("import", "s.csv", "d", "--column", "card.size=Size", cwd=tmp_path).code == 0
    (tmp_path / "s.csv").write_text("id,card.size\nCoin,huge\n")
    assert "`huge` is no size" in foxprint("import", "s.csv", "d", cwd=tmp_path).err
    assert sizes_of(tmp_path / "d")["Coin"] == "25x25"


def test_a_refused_row_is_not_pointed_to_a_file_that_was_never_written(run, tmp_path):
    (tmp_path / "s.csv").write_text("id,card.size,name\nGem,20x20," + "word " * 90)
    said = foxprint("import", "s.csv", "d", cwd=tmp_path).err
    assert "text-overflow" in said and "20x20.yaml" not in said


def test_a_column_carries_a_cards_excuses(run, tmp_path):
    (tmp_path / "s.csv").write_text("id,card.ignore\nCoin,straight-quotes; spelling\n")
    assert foxprint("import", "s.csv", "d", cwd=tmp_path).code == 0
    run("export", "all.csv")
    assert '"straight-quotes, spelling"' in (tmp_path / "all.csv").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("size", ["20x20", "40x40", "50x25"])
def test_a_token_needs_no_layout(run, tmp_path, size):
    files = {"deck.yaml": "format: 1\ngame: custom\ntitle: Owls\n", "cards/d.yaml": file_of("Coin", 2, size)}
    write_deck(tmp_path / "d", files)
    run("build", "--only", "Coin")
    assert [page.count("Coin") for page in page_texts(tmp_path / "build/d/cards-partial.pdf")] == [2, 2]
