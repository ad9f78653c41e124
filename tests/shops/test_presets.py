import json
import subprocess
import sys

import pikepdf
import pytest

from pdf_reading import page_sizes, page_texts
from shop_support import DECK, build, built, cards, deck, names, note
from support import ROOT, foxprint, snapshot

TARGETS = ["meinspiel", "drivethrucards", "makeplayingcards", "gamecrafter", "tts", "png"]
PROFILE = (ROOT / "templates/presets/profiles/FOGRA39L_coated.icc").read_bytes()
OWN = """\
format: 1
name: Corner Print
sizes:
  - {size: 60x90, with_bleed: 70x100 mm, product: linen cards}
bleed: 5 mm
safe: 4
pdf:
  standard: PDF/X-1a:2003
  pages: front-first
  ink_limit: 280
"""


def test_a_users_own_preset_is_followed(tmp_path):
    own = OWN + "  profile: press.icc\n  condition: Corner press\n"
    deck(tmp_path, {"shops/corner.yaml": own, "shops/press.icc": PROFILE})
    folder = built(tmp_path, "deck/shops/corner.yaml")
    assert page_texts(folder / "cards.pdf") == ["Front owl", "Back all", "Front kite", "Back all"]
    assert set(page_sizes(folder / "cards.pdf")) == {(70, 100)}
    assert "for Corner Print Product: linen cards Size: 60 × 90 mm" in note(folder)
    with pikepdf.open(folder / "cards.pdf") as pdf:
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "Corner press"


@pytest.mark.parametrize("bleed", ["5", "5mm", "5,0 MM", "0.19685 in"])
def test_a_length_may_be_written_in_several_ways(bleed, tmp_path):
    deck(tmp_path, {"shops/corner.yaml": OWN.replace("5 mm", bleed)})
    assert set(page_sizes(built(tmp_path, "deck/shops/corner.yaml") / "cards.pdf")) == {(70, 100)}


@pytest.mark.parametrize(
    ("right", "wrong", "line", "said"),
    [
        ("70x100", "66x96", 4, "the card with its bleed on each side is 70 × 100 mm"),
        ("60x90", "pocker", 4, "is no card size"),
        ("5 mm", "5 cm", 5, "is no measure"),
        ("5 mm", "0.125", 5, "give the unit"),
        ("5 mm", "36 px", 5, "only a preset for `images`"),
        ("safe", "save", 6, "did you mean `safe`?"),
        ("X-1a:2003", "X-3", 8, "PDF/X-4"),
        ("280", "2.8", 10, "100"),
        ("format: 1", "format: 2", 1, "upgrade foxprint"),
        ("280\n", "280\nimages: {dpi: 300}\n", 11, "exactly one of"),
        (OWN[OWN.index("pdf:") :], "", 1, "exactly one of"),
        (
            OWN[OWN.index("pdf:") :],
            "tabletop: {columns: 2, rows: 2, longest_side: 999}",
            5,
            "a bleed would show",
        ),
        ("280\n", "280\n  profile: gone.icc\n", 11, "there is no file `gone.icc`"),
        ("280\n", "280\n  profile: corner.yaml\n", 11, "no ICC profile of a CMYK press"),
        ("280\n", "280\n  profile: new.icc\n", 11, "ICC version 4"),
        ("280\n", "280\n  condition: FOGRA51\n", 11, "a profile for FOGRA39 only"),
    ],
)
def test_a_faulty_preset_is_refused_at_its_line(right, wrong, line, said, tmp_path):
    newer = PROFILE[:8] + b"\4" + PROFILE[9:]
    deck(tmp_path, {"shops/corner.yaml": OWN.replace(right, wrong), "shops/new.icc": newer})
    result = build(tmp_path, "deck/shops/corner.yaml", code=1)
    assert f"deck/shops/corner.yaml:{line}:" in result.err and said in result.err
    assert names(tmp_path) == ["deck"]


@pytest.mark.parametrize(
    ("name", "folder"), [("CON.yaml", "con-shop"), ("...yaml", "shop"), ("Müller & Co.yml", "mueller-co")]
)
def test_a_presets_folder_has_a_harmless_name(name, folder, tmp_path):
    deck(tmp_path, {f"shops/{name}": OWN})
    build(tmp_path, f"deck/shops/{name}")
    assert names(tmp_path / "build/deck") == [folder]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("meinspeil", "did you mean `meinspiel`?"),
        ("shop.yaml", "there is no preset file shop.yaml"),
        ("drivethrucards --size tarot", "foxprint's preset has no such size; use --size poker"),
        ("meinspiel --size poker", "use --size skat or 62x100"),
        ("meinspiel --paper a4", "--paper is for sheets printed at home"),
        ("png --backs none", "--backs is for"),
        ("png --bleed 3", "--bleed is for"),
        ("png --margin 3", "--margin is for"),
        ("png --marks none", "--marks is for"),
        ("png --back-offset 1,1", "--back-offset is for"),
        ("png --reverse-backs", "--reverse-backs is for"),
        ("png --part rules", "makes only cards"),
        ("png --part cards --part rules", "makes only cards"),
        ("png --only nobody", "matches no card"),
        ("png --sheets-url https://example.org", "add --for tts"),
        ("home --sheets-url https://example.org", "add --for tts"),
        ("tts --sheets-url example.org", "like https://"),
        ("tts --sheets-url https://example.org/share?id=1", "without ? or #"),
    ],
)
def test_a_call_that_makes_no_sense_is_refused(call, said, tmp_path):
    deck(tmp_path)
    assert said in build(tmp_path, *call.split(), code=2).err
    assert names(tmp_path) == ["deck"]


@pytest.mark.parametrize(("size", "page"), [("poker", (65, 97)), ("tarot", (68, 106)), ("62x100", (68, 106))])
def test_the_decks_size_gives_way_to_the_shops_nearest_and_says_so(size, page, tmp_path):
    deck(tmp_path, {"deck.yaml": f"{DECK}size: {size}\n"})
    said, folder = build(tmp_path, "MeinSpiel", "--part", "cards").err, tmp_path / "build/deck/meinspiel"
    assert set(page_sizes(folder / "fronts.pdf")) == {page}
    assert (
        ("preset has no such size" in said)
        == ("preset has no such size" in note(folder))
        == (size != "62x100")
    )


@pytest.mark.parametrize("target", TARGETS)
def test_without_a_card_nothing_is_written(target, tmp_path):
    deck(tmp_path, {"cards/a.yaml": cards(["owl"], counts={"owl": 0})})
    assert "no card to print" in build(tmp_path, target).err
    assert names(tmp_path) == ["deck"]


def test_chosen_cards_go_into_a_folder_of_their_own(tmp_path):
    deck(tmp_path)
    folder = built(tmp_path, "meinspiel")
    whole, since = snapshot(folder), ("--changed-since", folder / "fronts.pdf")
    assert "none has changed" in build(tmp_path, "meinspiel", *since).err
    deck(tmp_path, {"cards/a.yaml": cards(["owl", "kite", "hawk"], counts={"owl": 2})})
    build(tmp_path, "meinspiel", *since)
    assert page_texts(folder / "partial/fronts.pdf") == ["Front owl", "Front hawk"]
    assert "not the whole deck" in note(folder / "partial")
    assert {name: content for name, content in snapshot(folder).items() if "partial" not in name} == whole


def test_the_manifest_lists_the_cards_and_every_other_file(tmp_path):
    deck(tmp_path)
    folder = built(tmp_path, "png")
    manifest = json.loads((folder / "manifest.json").read_bytes())
    assert [card["id"] for card in manifest["cards"]] == ["owl", "kite"]
    assert {*manifest["files"], "manifest.json"} == snapshot(folder).keys()


@pytest.mark.parametrize("target", ["meinspiel", "gamecrafter"])
def test_the_custom_starter_builds_for_a_shop(target, tmp_path):
    assert foxprint("new", "deck", "--game", "custom", cwd=tmp_path).code == 0
    assert "warning" not in build(tmp_path, target).err


def test_a_home_build_imports_nothing_of_the_shops(tmp_path):
    deck(tmp_path)
    script = (
        "import sys, foxprint.cli as c; c.main(['build', 'deck'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).split()
    assert "foxprint.outputs.home.output" in loaded
    parts = (
        "outputs.shops",
        "pdf.pdfx",
        "pdf.separation",
        "pdf.rendering",
        "shop_stage",
        "preflight",
        "source.presets",
        "model.preset",
    )
    assert [name for name in loaded if any(part in name for part in parts)] == []


def test_the_manuals_preset_builds(tmp_path):
    example = (ROOT / "docs/shops.md").read_text(encoding="utf-8").split("```yaml")[1].split("```")[0]
    deck(tmp_path, {"shops/corner.yaml": example})
    assert set(page_sizes(built(tmp_path, "deck/shops/corner.yaml") / "fronts.pdf")) == {(66, 96)}


def test_the_help_lists_the_presets_that_are_there(tmp_path, monkeypatch):
    (tmp_path / "cornershop.yaml").touch()
    monkeypatch.setattr("foxprint.source.presets.PRESETS", tmp_path)
    assert "home, cornershop, or a preset's file" in " ".join(foxprint("build", "--help").out.split())
