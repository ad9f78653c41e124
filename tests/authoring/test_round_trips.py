"""Export, and import again."""

import json
import shutil

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sheet_support import cards_of, read_sheet, write_xlsx
from support import CUSTOM_DECK, PAINTING, ROOT, foxprint, snapshot, write_deck

BUNDLED = ROOT / "decks/phrasenfuchs"
BLANK_LAYOUT = "format: 1\nelements:\n  frame: {box: 5, stroke: black}\n"
PIECES = [
    *"=+-@'\",;#:|*&![]{}\\ä„ \n",
    "'=",
    "no",
    "null",
    "007",
    "1.50",
    "12",
    "true",
    "text",
    "_x0041_",
    "#N/A",
    "sep=;",
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).map(str.strip).filter(bool)
suffixes = st.sampled_from(["csv", "tsv", "xlsx"])


def round_trip(deck, suffix, empty):
    """Into the deck itself, which must not change, and into an empty one, which must become its equal."""
    file, before = deck.parent / f"all.{suffix}", snapshot(deck)
    assert foxprint("export", deck, file).code == 0
    again = foxprint("import", file, deck)
    assert (again.code, again.out, snapshot(deck)) == (0, "", before), again.text
    fresh = foxprint("import", file, empty)
    assert fresh.code == 0, fresh.text
    return file


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_the_300_cards(tmp_path, suffix):
    deck = shutil.copytree(BUNDLED, tmp_path / "deck")
    rows = read_sheet(round_trip(deck, suffix, tmp_path / "copy"))
    assert rows[0] == ["card", "category", "theme", "text", "fox", "english", "meaning"] and len(rows) == 901
    without_excuses = {key: {**card, "ignore": None} for key, card in cards_of(BUNDLED).items()}
    assert {
        key: {**card, "ignore": None} for key, card in cards_of(tmp_path / "copy").items()
    } == without_excuses


@settings(max_examples=15)
@given(
    st.lists(texts.map(lambda text: " ".join(text.replace("_", "").split())), min_size=3, max_size=3),
    suffixes,
)
def test_any_meanings(tmp_path_factory, meanings, suffix):
    content = yaml.safe_load(PAINTING)
    card = content["cards"][0]
    card["phrases"] = [
        {"text": text, "meaning": each} for text, each in zip(card["phrases"], meanings, strict=True)
    ]
    folder = tmp_path_factory.mktemp("trip")
    deck = write_deck(folder / "deck", {"cards/painting.yaml": yaml.safe_dump(content).encode()})
    round_trip(deck, suffix, folder / "copy")
    assert cards_of(folder / "copy") == cards_of(deck)


names = st.sampled_from(["name", "HP", "count", "id", "Mana Cost", "karte", "text"])
values = texts | st.integers(-5, 5) | st.sampled_from([True, 2.5, ["a, b", 1], {"x": [{"y": "z"}]}])


def as_text(value):
    """A cell does not tell the text `12` from the number."""
    return value if isinstance(value, str) else json.dumps(value)


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(st.integers(1, 3), st.dictionaries(names, values, min_size=1)), min_size=1, max_size=3
    ),
    suffixes,
)
def test_any_custom_cards(tmp_path_factory, entries, suffix):
    folder = tmp_path_factory.mktemp("trip")
    cards = [{"id": f"0{n}", "count": count, "fields": fields} for n, (count, fields) in enumerate(entries)]
    files = {"deck.yaml": CUSTOM_DECK + "layout: blank.yaml\nback: blank.yaml\n", "blank.yaml": BLANK_LAYOUT}
    dumped = yaml.safe_dump({"cards": cards[:1]}), yaml.safe_dump({"category": "a: b", "cards": cards[1:]})
    deck = write_deck(
        folder / "deck", files | {"cards/z.yaml": dumped[0].encode(), "cards/a.yaml": dumped[1].encode()}
    )
    round_trip(deck, suffix, write_deck(folder / "copy", files))
    old, new = (
        {
            key: (c.get("category"), c.get("count", 1), {k: as_text(v) for k, v in c["fields"].items()})
            for key, c in cards_of(each).items()
        }
        for each in (deck, folder / "copy")
    )
    assert new == old


def test_text_that_looks_like_a_formula_stays_text(tmp_path):
    risky = ["=1+1", "+49", "-x", "@all"]
    cards = [{"id": f"c{n}", "fields": {"name": text, "cost": -1}} for n, text in enumerate(risky)]
    deck = write_deck(
        tmp_path / "deck", {"deck.yaml": CUSTOM_DECK, "cards/a.yaml": json.dumps({"cards": cards})}
    )
    for name in ("a.csv", "a.xlsx"):
        assert foxprint("export", deck, name, cwd=tmp_path).code == 0
    assert [row[2:] for row in read_sheet(tmp_path / "a.csv")[1:]] == [
        ["-1", f"'{text}"][::-1] for text in risky
    ]
    assert [row[2:] for row in read_sheet(tmp_path / "a.xlsx")[1:]] == [[text, -1] for text in risky]
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active["C"][1:5]
    assert [(cell.data_type, cell.quotePrefix) for cell in cells] == [("s", True)] * 4
    saved_as_workbook = write_xlsx(tmp_path / "b.xlsx", Cards=read_sheet(tmp_path / "a.csv"))
    assert "4 unchanged" in foxprint("import", saved_as_workbook, deck).err


def test_json(tmp_path):
    for name in ("phrasenfuchs", "forest"):
        assert foxprint("export", name, f"{name}.json", cwd=tmp_path).code == 0
    phrases, forest = (json.loads((tmp_path / f"{n}.json").read_bytes()) for n in ("phrasenfuchs", "forest"))
    first, source = phrases["cards"][0]["phrases"][0], cards_of(BUNDLED)["sw-01"]["phrases"][0]
    assert (phrases["format"], phrases["game"], len(phrases["cards"])) == (1, "phrasenfuchs", 300)
    assert first == {
        **source,
        "plain": source["text"].replace("_", ""),
        "underlined": [source["text"].split("_")[1]],
    }
    assert len(forest["cards"]) == 35
    assert {"id": "B1", "suit": "Bells", "rank": 1, "ability": "swan"}.items() <= forest["cards"][0].items()


def test_export_replaces_a_file_only_with_force(tmp_path):
    (tmp_path / "a.csv").write_text("mine")
    result = foxprint("export", "forest", "a.csv", cwd=tmp_path)
    assert (result.code, snapshot(tmp_path)) == (2, {"a.csv": b"mine"}) and "--force" in result.err
    assert foxprint("export", "forest", "a.csv", "--force", cwd=tmp_path).code == 0
    assert len(read_sheet(tmp_path / "a.csv")) == 36
    assert foxprint("export", "forest", "a.ods", cwd=tmp_path).code == 2
