"""A shop's decks have fixed counts and sizes: filling up, splitting, and cards of several sizes."""

import json

import pytest
from PIL import Image

from pdf_reading import page_sizes, page_texts, rendered
from shop_support import DECK, build, built, cards, deck, names, note, tone
from support import foxprint


def sized(size, ids, category="all"):
    return json.dumps({"size": size, **json.loads(cards(ids, category, first=20))})


MIXED = {
    "cards/b.yaml": sized("88.9x63.5", ["wide"]),
    "cards/c.yaml": sized("mini", ["small"], "minis"),
    "cards/d.yaml": sized("40x40", ["coin"], "coins"),
}


def test_a_deck_is_filled_up_with_white_pages(tmp_path):
    deck(tmp_path)
    said, folder = build(tmp_path, "meinspiel", "--deck-size", 33).err, tmp_path / "build/deck/meinspiel"
    assert page_texts(folder / "fronts.pdf") == ["Front owl", "Front kite"] + [""] * 31
    assert page_texts(folder / "backs.pdf") == ["Back all"] * 2 + [""] * 31
    for name in ("fronts.pdf", "backs.pdf"):
        assert set(page_sizes(folder / name)) == {(65, 97)}
        assert rendered(folder / name, 32).getextrema() == ((255, 255),) * 3
    assert "33: your 2, and 31 left white" in note(folder) and "would refuse" not in said + note(folder)


@pytest.mark.parametrize(("count", "advice"), [(32, 33), (33, None), (35, 55), (55, None), (120, 55)])
def test_a_count_that_the_shop_would_refuse_is_named(tmp_path, count, advice):
    deck(tmp_path, {"cards/a.yaml": cards(["owl"], counts={"owl": count})})
    for text in (build(tmp_path, "meinspiel").err, note(tmp_path / "build/deck/meinspiel")):
        assert (f"would refuse {count}. Build again with --deck-size {advice}," in text) == bool(advice)
        assert ("--deck-size" in text) == bool(advice)


def test_a_large_deck_is_split_and_the_whole_ones_files_go(tmp_path):
    deck(tmp_path, {"cards/a.yaml": cards(["owl", "kite", "wren"], counts={"kite": 5})})
    built(tmp_path, "meinspiel")
    folder = built(tmp_path, "meinspiel", "--deck-size", 3)
    assert [name for name in names(folder) if name.endswith(".pdf")] == [
        f"{side}-{number}.pdf" for side in ("backs", "fronts") for number in (1, 2, 3)
    ]
    fronts = [[page[6:] for page in page_texts(folder / f"fronts-{number}.pdf")] for number in (1, 2, 3)]
    assert fronts == [["owl", "kite", "kite"], ["kite"] * 3, ["wren", "", ""]]
    assert page_texts(folder / "backs-3.pdf") == ["Back all", "", ""]
    assert "Order 3 of 3" in note(folder) and "Upload fronts-2.pdf as the fronts" in note(folder)
    assert "Make sure that MeinSpiel sells a deck of 3 cards" in note(folder)


def test_one_file_and_images_are_filled_up_too(tmp_path):
    deck(tmp_path)
    pages = page_texts(built(tmp_path, "drivethrucards", "--deck-size", 3) / "cards.pdf")
    assert pages == ["Back all", "Front owl", "Back all", "Front kite", "", ""]
    folder = built(tmp_path, "gamecrafter", "--deck-size", 18)
    assert names(folder / "fronts")[2:] == ["003-blank.x16-front.png"]
    with Image.open(folder / "fronts/003-blank.x16-front.png") as blank:
        assert (blank.size, blank.getextrema()) == ((825, 1125), ((255, 255),) * 3)


@pytest.mark.parametrize(("target", "said"), [("home", "for a print shop"), ("tts", "any number of cards")])
def test_only_a_shop_has_deck_sizes(tmp_path, target, said):
    deck(tmp_path)
    assert said in build(tmp_path, target, "--deck-size", 55, code=2).err


@pytest.mark.parametrize(("size", "page"), [("63x88", (69, 94)), ("70x120", (76, 126))])
def test_a_size_on_request_needs_the_option(tmp_path, size, page):
    deck(tmp_path, {"deck.yaml": f"{DECK}size: {size}\n"})
    folder = built(tmp_path, "meinspiel")
    assert page_sizes(folder / "fronts.pdf")[0] != page and f"add --size {size}." in note(folder)
    built(tmp_path, "meinspiel", "--size", size)
    assert set(page_sizes(folder / "fronts.pdf")) == {page} and "second-hand" in note(folder)


def test_a_card_on_its_side_joins_the_deck_and_other_sizes_are_left_out_aloud(tmp_path):
    deck(tmp_path, MIXED)
    said, folder = build(tmp_path, "meinspiel").err, tmp_path / "build/deck/meinspiel"
    assert page_texts(folder / "fronts.pdf") == ["Front owl", "Front kite", "Front wide"]
    assert set(page_sizes(folder / "fronts.pdf")) == {(65, 97)}
    for text in (said, note(folder)):
        assert "Left out: 1 card of 40 × 40 mm from d.yaml" in text and "44.45 × 63.5 mm from c.yaml" in text
    rest = foxprint(
        "build", "deck", "--changed-since", folder / "manifest.json", "--backs", "none", cwd=tmp_path
    )
    assert [page.split()[1] for page in page_texts(tmp_path / "build/deck/cards-partial.pdf")] == [
        "small",
        "coin",
    ]
    assert rest.code == foxprint("lint", "deck", "--for", "meinspiel", cwd=tmp_path).code == 0
    assert "preset has no such size" in build(tmp_path, "meinspiel", "--only", "coins", code=2).err


@pytest.mark.parametrize(
    ("target", "sizes"),
    [
        ("gamecrafter", {"fronts": [(825, 1125)] * 3, "fronts-mini": [(600, 825)]}),
        (
            "png",
            {
                "fronts": [(750, 1050)] * 2,
                "fronts-88.9x63.5": [(1050, 750)],
                "fronts-mini": [(525, 750)],
                "fronts-40x40": [(472, 472)],
            },
        ),
    ],
)
def test_each_size_gets_images_of_its_own(tmp_path, target, sizes):
    deck(tmp_path, MIXED)
    folders = built(tmp_path, target).glob("fronts*")
    assert {folder.name: [Image.open(path).size for path in folder.iterdir()] for folder in folders} == sizes


def test_on_the_table_each_size_is_a_pile_in_its_own_proportions(tmp_path):
    deck(tmp_path, MIXED)
    folder = built(tmp_path, "tts")
    piles = json.loads((folder / "deck-cards.json").read_bytes())["ObjectStates"]
    sizes = [(63.5, 88.9), (88.9, 63.5), (44.45, 63.5), (40, 40)]
    for number, (pile, (width, height)) in enumerate(zip(piles, sizes, strict=True), 1):
        entry = pile["CustomDeck"][str(number)]
        with Image.open(folder / "sheets" / entry["FaceURL"].rpartition("/")[2]) as atlas:
            across, down = atlas.width / entry["NumWidth"], atlas.height / entry["NumHeight"]
            assert atlas.getpixel((1, int(down) - 2)) == tone(0 if number == 1 else 20)
        assert across / down == pytest.approx(width / height, rel=0.01)
        assert pile["Transform"]["scaleX"] == pytest.approx(height / 88.9, abs=0.001)


def nicknames(path):
    piles = json.loads(path.read_bytes())["ObjectStates"]
    return [card["Nickname"] for pile in piles for card in pile.get("ContainedObjects", [pile])]


def test_a_tabletop_card_has_its_name_in_the_language_of_the_print(tmp_path):
    fields = [
        {"cost": 3, "text": "Hoots", "Name": "**Barn** [b]Owl"},
        {"picture": "art/forest/fox.svg", "term": {"en": "Red Fox", "de": "Rotfuchs"}},
        {"cost": 3},
    ]
    entries = [{"id": f"c{n}", "fields": {"tone": "#ffffff", **own}} for n, own in enumerate(fields)]
    deck(tmp_path, {"cards/a.yaml": json.dumps({"cards": entries})})
    assert nicknames(built(tmp_path, "tts", "--lang", "de") / "deck-cards.json") == [
        "Barn (b)Owl",
        "Rotfuchs",
        "c2",
    ]


def test_the_bundled_games_cards_have_names_too(tmp_path):
    for name, only in (("forest", "B[23]"), ("phrasenfuchs", "pa-01")):
        assert foxprint("build", name, "--for", "tts", "--only", only, cwd=tmp_path).code == 0
    found = [
        name for path in sorted(tmp_path.glob("build/*/tts/partial/*-cards.json")) for name in nicknames(path)
    ]
    assert found == ["Bells 2", "Bells 3: Fox", "Malen nach Phrasen (pa-01)"]
