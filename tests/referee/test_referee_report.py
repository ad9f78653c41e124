"""`referee simulate --report`, read back from the PDF."""

import pdfplumber
import pikepdf
import pytest
from referee.tabletop import forest, phrases

from pdf_reading import fonts
from support import foxprint, snapshot, succeeded, write_deck


def report(tmp_path, *arguments):
    path = tmp_path / "report.pdf"
    result = succeeded("referee", "simulate", *arguments, "--format", "json", "--report", path)
    return path, result.json()["measures"]


def text_of(path):
    """Also holds that there are one or two pages, with no word outside the margins or on another."""
    with pdfplumber.open(path) as pdf:
        assert len(pdf.pages) in (1, 2)
        for page in pdf.pages:
            boxes = [(word["x0"], word["top"], word["x1"], word["bottom"]) for word in page.extract_words()]
            for index, (left, top, right, bottom) in enumerate(boxes):
                assert left > 40 and right < page.width - 40 and top > 35 and bottom < page.height - 30
                assert not any(
                    min(right, other[2]) - max(left, other[0]) > 0.5
                    and min(bottom, other[3]) - max(top, other[1]) > 1
                    for other in boxes[:index]
                )
        return " ".join(page.extract_text(x_tolerance=1) for page in pdf.pages)


@pytest.mark.parametrize("deck", ["forest", "phrasenfuchs"])
def test_the_report_shows_every_figure_in_embedded_fonts(tmp_path, deck):
    path, measures = report(tmp_path, deck, "--games", 30)
    text = text_of(path)
    # Trick counts stand in for the table's rows only where two decks are compared.
    for measure in (each for key, each in measures.items() if not key.startswith("tricks-")):
        assert measure["label"] in text and measure["section"] in text
        if measure["unit"] == "number":
            assert f"{measure['value']:.2f}" in text
    assert set(fonts(path).values()) == {True}


def test_bars_are_as_long_as_their_figures(tmp_path):
    path, measures = report(tmp_path, "forest", "--games", 30)
    with pdfplumber.open(path) as pdf:
        page = pdf.pages[0]

        def bar(words):
            (found,) = page.search(words, x_tolerance=1)
            middle = (found["top"] + found["bottom"]) / 2
            beside = [
                rect
                for rect in page.rects
                if rect["top"] < middle < rect["bottom"] and rect["x0"] > found["x0"]
            ]
            return min(beside, key=lambda rect: rect["x0"])["width"]

        ratio = measures["winning-score"]["value"] / measures["losing-score"]["value"]
        assert bar("winner") / bar("loser") == pytest.approx(ratio, rel=0.01)


def test_a_long_table_and_an_odd_title_stay_on_two_pages(tmp_path):
    ranks = "ranks: [" + ", ".join(f"{{rank: {rank}, text: Hm}}" for rank in range(12, 30)) + "]\n"
    deck = forest(tmp_path / "long", ranks, hand=40, scoring={tricks: tricks for tricks in range(41)})
    text = (deck / "deck.yaml").read_text().replace("Variant", "<b>Füchse</b> & 狐 " + "sehr " * 40)
    write_deck(deck, {"deck.yaml": text})
    printed = text_of(report(tmp_path, deck, "--against", "forest", "--games", 3)[0])
    assert "<b>Füchse</b> & ? sehr" in printed and "output has 25 more" in printed


def test_the_widest_comparison_and_a_single_game_fit(tmp_path):
    deck = phrases(tmp_path / "crowd", {"painting": 2}, players="9-40", figures=40)
    assert "Seat 1 of 9" in text_of(report(tmp_path, deck, "--against", "phrasenfuchs", "--games", 1)[0])


def test_the_same_seed_gives_the_same_file(tmp_path):
    first = report(tmp_path, "forest", "--games", 5)[0].read_bytes()
    assert report(tmp_path, "forest", "--games", 5)[0].read_bytes() == first


def test_a_report_that_cannot_be_written_leaves_the_figures(tmp_path):
    (tmp_path / "taken.pdf").mkdir()
    result = foxprint("referee", "simulate", "forest", "--games", 2, "--report", tmp_path / "taken.pdf")
    assert result.code == 2 and "can't write" in result.err and "Rounds per game" in result.out


def test_a_report_replaces_an_earlier_one(tmp_path):
    first = report(tmp_path, "phrasenfuchs", "--games", 2)[0].read_bytes()
    assert report(tmp_path, "forest", "--games", 2)[0].read_bytes() != first


def test_a_report_replaces_no_other_file(tmp_path):
    assert foxprint("build", "forest", "--proof", "--out", tmp_path).code == 0
    (tmp_path / "notes.pdf").write_text("foxprint 1.0 · referee", encoding="utf-8")
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(tmp_path / "thesis.pdf")
    before = snapshot(tmp_path)
    for name in ("forest/cards-partial.pdf", "notes.pdf", "thesis.pdf"):
        result = foxprint("referee", "simulate", "forest", "--games", 2, "--report", name, cwd=tmp_path)
        assert (result.code, result.out) == (2, "") and f"{name} is there already" in result.err
    assert snapshot(tmp_path) == before
