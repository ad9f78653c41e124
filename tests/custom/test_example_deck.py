"""The example deck and the layout samples in docs/."""

import runpy
import shutil

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

from pdf_reading import fonts, page_count, page_texts
from support import ROOT, foxprint, snapshot

EXAMPLE = ROOT / "docs/example"


@pytest.mark.parametrize("options", [(), ("--size", "bridge"), ("--for", "meinspiel")])
@pytest.mark.quick
def test_it_lints_clean(options):
    result = foxprint("lint", EXAMPLE, "--strict", *options)
    assert result.code == 0, result.text


def test_it_prints_with_its_own_font_pictures_and_rules(tmp_path):
    assert foxprint("build", EXAMPLE, "--out", tmp_path).code == 0
    cards, rules = tmp_path / "example/cards.pdf", tmp_path / "example/rules-en.pdf"
    pages = page_texts(cards)
    fronts, backs = " ".join(pages[::2]), " ".join(pages[1::2])
    assert [fronts.count(name) for name in ("Sea Glass", "Starfish", "Oyster", "Wave")] == [5, 4, 1, 6]
    assert backs.count("Low Tide") == 27 and "{" not in fronts and "*" not in fronts
    embedded = {name.partition("+")[2] for name, is_embedded in fonts(cards).items() if is_embedded}
    assert {"Marcellus-Regular", "AlegreyaSans-Bold", "AlegreyaSans-Italic"} <= embedded
    with pikepdf.open(cards) as pdf:
        images = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
        kinds = {(str(image.Filter), "/SMask" in image) for image in images}
    assert {("/DCTDecode", False), ("/FlateDecode", True)} <= kinds
    assert page_count(rules) == 1 and "Shuffle the 27 cards" in page_texts(rules)[0]


@pytest.mark.parametrize("sheet", ["cards.csv", "cards.xlsx"])
def test_a_round_trip_keeps_the_typed_fields(tmp_path, sheet):
    deck = shutil.copytree(EXAMPLE, tmp_path / "deck")
    assert foxprint("export", deck, tmp_path / sheet).code == 0
    assert foxprint("import", tmp_path / sheet, deck).code == 0
    assert snapshot(deck) == snapshot(EXAMPLE)


def test_the_layout_samples_print_their_pictures():
    drawn = dict(runpy.run_path(ROOT / "docs/draw_layout_pictures.py")["sample_pictures"]())
    assert {ROOT / "docs" / name for name in drawn} == set((ROOT / "docs/pictures/layouts").iterdir())
    for name, picture in drawn.items():
        gaps = ImageChops.difference(picture, Image.open(ROOT / "docs" / name).convert("RGB"))
        assert max(ImageStat.Stat(gaps).mean) < 2, f"{name} is out of date: run `make pictures`"
