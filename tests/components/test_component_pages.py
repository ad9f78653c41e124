"""What holds on every page of components.pdf, and its place in a build."""

import json
from string import Formatter

import pikepdf
import pytest
import yaml
from components.lettering import contrast, letters, without_text
from components.sample_decks import custom_deck, phrase_deck
from components.scissors import above_legend, built, lines
from PIL import ImageOps, ImageStat

from pdf_reading import fonts, page_count, page_sizes, page_texts, rendered
from support import ROOT, foxprint, foxprint_process, snapshot

BUILDS = [
    ("phrasenfuchs",),
    ("phrasenfuchs", "--paper", "letter", "--lang", "en"),
    ("phrasenfuchs", "--ink-saver"),
    ("forest",),
    ("forest", "--paper", "letter", "--lang", "de", "--size", "mini"),
]
DPI = 101.6  # four pixels to the millimetre


def assert_clear_margin(path, margin):
    for index, (width, height) in enumerate(page_sizes(path)):
        ink = ImageOps.invert(rendered(path, index, DPI)).getbbox()
        left, top, right, bottom = (side / 4 for side in ink)
        assert min(left, top, width - right, height - bottom) >= margin - 0.3, index


@pytest.mark.parametrize("build", BUILDS, ids=" ".join)
def test_all_text_is_legible_and_the_margin_is_clear(bundled_components, tmp_path, build):
    path = bundled_components(*build)
    blank = without_text(path, tmp_path / "blank.pdf")
    assert not any(page_texts(blank)) and all(fonts(path).values())
    for index, page in enumerate(letters(path)):
        ground = rendered(blank, index, DPI)
        assert min(letter.size for letter in page) > 5.99
        for letter in page:
            beneath = ground.getpixel((int(letter.x * 4), int(letter.y * 4)))
            assert contrast(letter.color, beneath) >= 4.5, (index, letter)
    assert_clear_margin(path, 5)


@pytest.mark.parametrize(
    ("margin", "options"),
    [(20, ("--paper", "letter", "--back-offset", "15,15")), (24, ("--back-offset", "-15,-15")), (34, ())],
)
def test_a_wide_margin_stays_clear(tmp_path, margin, options):
    assert_clear_margin(
        built(phrase_deck(tmp_path), tmp_path / "out", "--margin", margin, *options)[0], margin
    )


def test_a_margin_that_leaves_no_room_costs_the_components_and_not_the_cards(tmp_path):
    deck = custom_deck(tmp_path, 1)
    assert foxprint("build", deck, cwd=tmp_path).code == 0
    result = foxprint("build", deck, "--margin", "60", cwd=tmp_path)
    assert result.code == 0 and "components.pdf doesn't fit on A4" in result.err
    assert sorted(snapshot(tmp_path / "build/probe")) == ["cards.pdf", "manifest.json"]


@pytest.mark.parametrize(
    ("build", "legend"),
    [(BUILDS[0], "schneiden rillen, nach hinten falten"), (BUILDS[3], "cut score and fold")],
)
def test_each_page_to_cut_has_a_legend_of_its_lines(bundled_components, build, legend):
    path = bundled_components(*build)
    for drawn, text in list(zip(lines(path), page_texts(path), strict=True))[:-2]:
        styles = {(line.width, line.is_dashed) for line in above_legend(drawn)}
        shown = {(line.width, line.is_dashed) for line in set(drawn) - set(above_legend(drawn))}
        assert legend in text and styles and styles <= shown


def test_the_ink_saver_saves_most_of_the_ink(bundled_components):
    def ink(path):
        pages = (ImageOps.invert(rendered(path, index, 72).convert("L")) for index in range(page_count(path)))
        return sum(ImageStat.Stat(page).mean[0] for page in pages)

    assert ink(bundled_components(*BUILDS[2])) < 0.3 * ink(bundled_components(*BUILDS[0]))


def test_the_file_is_in_the_manifest_repeatable_and_set_to_one_side(tmp_path):
    deck = custom_deck(tmp_path, 5)
    assert foxprint("build", deck, cwd=tmp_path).code == 0
    assert foxprint_process("build", deck, "--out", "again", cwd=tmp_path).code == 0
    files = snapshot(tmp_path / "build/probe")
    assert "components.pdf" in json.loads(files["manifest.json"])["files"]
    assert files == snapshot(tmp_path / "again/probe")
    with pikepdf.open(tmp_path / "build/probe/components.pdf") as pdf:
        assert dict(pdf.Root.ViewerPreferences) == {"/Duplex": "/Simplex", "/PrintScaling": "/None"}


def test_printing_cards_alone_loads_nothing_of_the_components(tmp_path):
    options = {"cwd": tmp_path, "env": {"PYTHONPROFILEIMPORTTIME": "1"}}
    result = foxprint_process("build", custom_deck(tmp_path, 1), "--part", "cards", **options)
    assert "foxprint.outputs.home.sheets" in result.err and ".components" not in result.err


def test_another_language_gets_english_and_a_note(tmp_path):
    path, result = built(custom_deck(tmp_path, 1, "language: fr"), tmp_path / "out")
    assert "no `fr` texts" in result.err and "Tuck box" in page_texts(path)[0]
    path, result = built(custom_deck(tmp_path, 1, "language: de-AT"), tmp_path / "out")
    assert "texts" not in result.err and "Kartenschachtel" in page_texts(path)[0]


def test_a_fault_that_only_the_track_shows_is_named_and_spares_the_cards(tmp_path):
    settings = """\
rules: {track: [painting, two-words]}
categories: {two-words: {color: ornge}}
lint: {rules: {track-without-cards: off}}
"""
    result = foxprint(
        "build", phrase_deck(tmp_path, settings), "--part=cards", "--part=components", cwd=tmp_path
    )
    assert result.code == 0 and "there is no colour `ornge` (probe/deck.yaml:5:" in result.err
    assert sorted(snapshot(tmp_path / "build/probe")) == ["cards.pdf", "manifest.json"]


def test_both_languages_have_every_text_with_the_same_gaps():
    texts = yaml.safe_load((ROOT / "templates/components/words.yaml").read_bytes())
    for key, versions in texts.items():
        english, german = (
            {gap for _, gap, _, _ in Formatter().parse(versions[code])} for code in ("en", "de")
        )
        assert english - {None} == german - {None}, key
