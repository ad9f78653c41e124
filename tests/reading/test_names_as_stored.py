"""A file is found by the name that the author sees, however the disk stores it."""

import os
import sys

import pytest

from pdf_reading import page_texts
from support import CUSTOM_DECK, PAINTING, ROOT, foxprint, write_deck

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
EXPANSION = "format: 1\ntitle: Mehr\nextends: phrasenfuchs\n"
DECOMPOSED = "Wu\u0308rze"
FROM_A_ZIP = pytest.param(
    b"W\x81rze".decode(errors="surrogateescape"),
    "W?rze",
    id="not UTF-8",
    marks=pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names"),
)
NAMES = [(DECOMPOSED, "Würze"), ("Shot 9.41\u202fAM", "Shot 9.41 AM"), FROM_A_ZIP]


@pytest.mark.parametrize(("stored", "typed"), [*NAMES, (DECOMPOSED, DECOMPOSED)])
def test_a_layout_and_its_picture(tmp_path, stored, typed):
    files = {
        "deck.yaml": f"{CUSTOM_DECK}layout: {typed}.yaml\n",
        f"{stored}.yaml": f"format: 1\nelements:\n  a:\n    art: {typed}/{typed}.svg\n"
        "  b: {box: 9, text: Mine}\n",
        f"{stored}/{stored}.svg": SQUARE,
        "cards/a.yaml": "cards: [{id: a}]\n",
    }
    result = foxprint("build", write_deck(tmp_path / "deck", files), "--part", "cards", cwd=tmp_path)
    assert (result.code, "warning" in result.err) == (0, False), result.text
    assert "Mine" in page_texts(tmp_path / "build/deck/cards.pdf")[0]


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_under_such_a_name_does_not_leave_the_deck(tmp_path):
    (tmp_path / "outside.yaml").write_text("format: 1\nelements:\n  a: {text: Secret}\n")
    files = {"deck.yaml": f"{CUSTOM_DECK}layout: Würze.yaml\n", "cards/a.yaml": "cards: [{id: a}]\n"}
    (write_deck(tmp_path / "deck", files) / f"{DECOMPOSED}.yaml").symlink_to(tmp_path / "outside.yaml")
    assert foxprint("lint", tmp_path / "deck").code == 1


@pytest.mark.parametrize(("stored", "typed"), NAMES)
def test_a_base(tmp_path, stored, typed):
    write_deck(tmp_path / stored, {"cards/a.yaml": PAINTING})
    assert foxprint("new", "more", "--extends", stored, cwd=tmp_path).code == 0
    assert f"extends: ../{typed}" in (tmp_path / "more/deck.yaml").read_text(encoding="utf-8")
    assert foxprint("find", "Eulen nach Athen tragen", "more", cwd=tmp_path).out.count("pa-01") == 1


@pytest.mark.parametrize(("stored", "typed"), NAMES)
def test_an_expansion_prints_its_folders_name_and_reads_its_pdf_again(tmp_path, stored, typed):
    cards = PAINTING.replace("pa-01", "x-1")
    write_deck(tmp_path / stored, {"deck.yaml": EXPANSION, "cards/a.yaml": cards})
    assert foxprint("build", stored, "--part", "cards", cwd=tmp_path).code == 0
    printed = tmp_path / "build" / stored / "cards.pdf"
    again = foxprint("build", stored, "--changed-since", printed, cwd=tmp_path)
    assert (again.code, "no card to print" in again.err) == (0, True)
    assert typed in page_texts(printed.rename(tmp_path / "cards.pdf"))[0]


def test_a_presets_profile(tmp_path):
    presets = ROOT / "templates/presets"
    preset = (presets / "meinspiel.yaml").read_text(encoding="utf-8") + "  profile: Würze.icc\n"
    profile = (presets / "profiles/FOGRA39L_coated.icc").read_bytes()
    write_deck(tmp_path, {"cards/a.yaml": PAINTING, "shop.yaml": preset, f"{DECOMPOSED}.icc": profile})
    assert foxprint("lint", "--for", "shop.yaml", "--size", "skat", cwd=tmp_path).code == 0
