"""Decks, manifests and exports of the release work as they did."""

import json
from functools import cache

import pytest
from PIL import Image, ImageChops, ImageFilter

from pdf_reading import page_texts
from release import observing
from release.observing import DECKS, FIXTURES, recorded
from support import foxprint, snapshot

TOLERANCE = 40  # of 255
LINE = (60, 400, 315, 422)  # of the text on K3, in pixels


def fixtures(*patterns):
    found = sorted(path for pattern in patterns for path in FIXTURES.glob(pattern))
    assert found
    return [pytest.param(path, id=f"{path.parent.name}/{path.name}") for path in found]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return cache(lambda deck: observing.built(deck, tmp_path_factory.mktemp("built")))


@pytest.mark.parametrize("deck", DECKS)
def test_it_lints_clean(deck):
    result = foxprint("lint", "--strict", FIXTURES / "decks" / deck)
    assert (result.code, result.out) == (0, "")


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.quick
def test_it_keeps_its_cards_and_hashes(deck, built):
    cards = json.loads((built(deck) / "manifest.json").read_bytes())["cards"]
    assert pinned(cards) == pinned(recorded(f"built/{deck}/manifest.json")["cards"])


def pinned(cards):
    return [(card["id"], card["hash"], card.get("count", 1)) for card in cards]


@pytest.mark.parametrize("earlier", fixtures("built/*/manifest.json", "built/*/cards.pdf"))
def test_nothing_has_changed_since(earlier, tmp_path):
    deck = FIXTURES / "decks" / earlier.parent.name
    result = foxprint("build", deck, "--changed-since", earlier, cwd=tmp_path)
    assert result.code == 0, result.text
    assert snapshot(tmp_path) == {}


def test_an_edited_card_alone_has_changed_since(tmp_path):
    folder = observing.copied(tmp_path)
    cards = folder / "decks/values/cards/cards.yaml"
    cards.write_bytes(cards.read_bytes().replace(b"First line", b"Other line"))
    assert (
        foxprint("build", "decks/values", "--changed-since", "built/values/cards.pdf", cwd=folder).code == 0
    )
    printed = " ".join(page_texts(folder / "build/values/cards-partial.pdf"))
    assert printed.count("Other line") == 3 and "well-known" not in printed


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.quick
def test_it_keeps_its_line_breaks(deck, built):
    assert observing.lines(built(deck)) == recorded(f"built/{deck}/lines.json")


def test_the_recorded_lines_are_those_of_the_released_pdf():
    lines = observing.lines(FIXTURES / "built/values")
    assert lines == recorded("built/values/lines.json")
    assert lines["lines front"][1] == "Firstline,1984."


@pytest.mark.parametrize("sheet", fixtures("exports/*sv", "exports/*.xlsx", "decks/*/cards.xlsx"))
@pytest.mark.quick
def test_a_sheet_imports_without_change(sheet, tmp_path):
    deck = sheet.stem if sheet.parent.name == "exports" else sheet.parent.name
    decks = observing.copied(tmp_path) / "decks"
    before = snapshot(decks)
    result = foxprint("import", sheet, decks / deck)
    assert result.code == 0, result.text
    assert {name: content for name, content in snapshot(decks).items() if name in before} == before
    assert {path.name for path in (decks / deck).glob("cards/*")} == {
        path.name for path in FIXTURES.glob(f"decks/{deck}/cards/*")
    }


@pytest.mark.parametrize("export", fixtures("exports/*.json"))
def test_a_json_export_says_all_that_it_said(export, tmp_path):
    assert foxprint("export", FIXTURES / "decks" / export.stem, tmp_path / "now.json").code == 0
    released = json.loads(export.read_bytes())
    assert without_additions(json.loads((tmp_path / "now.json").read_bytes()), released) == released


def without_additions(now, released):
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: without_additions(now[key], released[key]) for key in now if key in released}
    if isinstance(now, list) and isinstance(released, list):
        return [without_additions(*pair) for pair in zip(now, released, strict=True)]
    return now


def differing_pixels(one, other):
    """A blur evens out anti-aliasing, but not ink that lies elsewhere."""
    assert one.size == other.size
    blurred = (picture.convert("RGB").filter(ImageFilter.GaussianBlur(1.5)) for picture in (one, other))
    return max(sum(band.histogram()[TOLERANCE:]) for band in ImageChops.difference(*blurred).split())


@pytest.mark.parametrize("reference", fixtures("pictures/*/*.png"))
@pytest.mark.quick
def test_a_card_looks_as_it_did(reference, built, tmp_path):
    picture = observing.picture(built(reference.parent.name), reference.stem.replace(".", " "))
    picture.save(tmp_path / "now.png")
    with Image.open(reference) as released:
        assert differing_pixels(picture, released) == 0, f"compare {tmp_path / 'now.png'} with {reference}"


def test_the_comparison_forgives_anti_aliasing_but_not_a_moved_line(built):
    picture = observing.picture(built("forest"), "K3 front")
    assert differing_pixels(picture, observing.picture(built("forest"), "K3 front", optimize_mode="lcd")) == 0
    moved = picture.copy()
    moved.paste(picture.crop(LINE), (LINE[0] + 2, LINE[1]))  # a third of a millimetre
    assert differing_pixels(picture, moved) > 0
