"""A drifting printer prints the calibration sheet; what a user reads from it must make the backs meet."""

import re
from math import dist

import pytest
from components.lettering import letters, within
from components.sample_decks import custom_deck
from components.scissors import built, lines

from pdf_reading import page_count, page_sizes, page_texts, words
from support import foxprint

DOT = "format: 1\nelements:\n  mark: {text: o, align: center}\n"


def seen_from_behind(point, page, backs):
    """Where a point of the front shows, with the back's text upright."""
    (x, y), (width, height) = point, page
    return (x, height - y) if backs == "short-edge" else (width - x, y)


def middle(line):
    return tuple(sum(pair) / 2 for pair in zip(*line.ends, strict=True))


def is_upright(line):
    return line.ends[0][0] == line.ends[1][0]


def read_off(path, backs, drift):
    """X and Y from the ladders. The printer puts all of the back `drift` too far right and down."""
    front, back = lines(path)[-2:]
    text, readings = letters(path)[-1], []
    for axis, upright in ((0, True), (1, False)):
        (line,) = [line for line in front if line.width == 1 and is_upright(line) == upright]
        shows = seen_from_behind(middle(line), page_sizes(path)[0], backs)
        rungs = [middle(rung) for rung in back if rung.width == 0.7 and is_upright(rung) == upright]
        x, y = rung = min(rungs, key=lambda rung: abs(rung[axis] + drift[axis] - shows[axis]))
        assert abs(rung[1 - axis] + drift[1 - axis] - shows[1 - axis]) < dist(*line.ends) / 2
        beside = ((x - 10, y - 1.8), (x, y + 1.8)) if upright else ((x - 3.6, y), (x + 3.6, y + 5))
        readings.append(within(text, *beside))
    return ",".join(readings)


def misfit(deck, out, backs, drift, *options):
    """How far the first card's back lands from its front."""
    assert foxprint("build", deck, "--part", "cards", "--out", out, "--backs", backs, *options).code == 0
    files = sorted((out / "probe").glob("*s.pdf"), key=lambda path: path.name != "cards.pdf")
    pages = [page for path in files if path.name != "components.pdf" for page in letters(path)]
    front, back = (page[0] for page in pages)
    shows = seen_from_behind((front.x, front.y), page_sizes(files[0])[0], backs)
    return [shows[0] - back.x - drift[0], shows[1] - back.y - drift[1]]


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "separate"])
@pytest.mark.parametrize(("paper", "drift"), [("a4", (1.5, -2.5)), ("letter", (-3, 1))])
def test_the_reading_cancels_the_drift(tmp_path, paper, backs, drift):
    deck, out, options = custom_deck(tmp_path, 1), tmp_path / "out", ("--paper", paper)
    for name in ("a.yaml", "b.yaml"):
        (deck / name).write_text(DOT)
    reading = read_off(built(deck, out, "--backs", backs, *options)[0], backs, drift)
    assert dist(misfit(deck, out, backs, drift, *options), (0, 0)) > 2
    # The letter isn't quite in its card's middle.
    assert dist(misfit(deck, out, backs, drift, *options, "--back-offset", reading), (0, 0)) < 0.7


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_a_sheet_made_with_an_offset_reads_the_whole_offset(tmp_path, backs):
    path, _ = built(custom_deck(tmp_path, 1), tmp_path / "out", "--backs", backs, "--back-offset", "-5,2.25")
    assert read_off(path, backs, (6.5, -1.25)) == "-6.5,1.25"
    assert read_off(path, backs, (5, -2.25)) == "-5,2.25"


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_a_pin_through_the_cross_reads_the_same(tmp_path, backs):
    path, _ = built(custom_deck(tmp_path, 1), tmp_path / "out", "--backs", backs)
    front, back = lines(path)[-2:]
    cross = next(line for line in front if line.width == 0.5)
    x, y = seen_from_behind(middle(cross), page_sizes(path)[0], backs)
    x, y = x + 5, y - 5  # on a back that drifted left and down
    upright, level = (
        next(line for line in back if line.width == 0.5 and is_upright(line) == wanted and near(middle(line)))
        for wanted, near in (
            (True, lambda at: abs(at[0] - x) < 0.01),
            (False, lambda at: abs(at[1] - y) < 0.01),
        )
    )
    text, top, left = letters(path)[-1], min(upright.ends)[1], min(level.ends)[0]
    assert within(text, (x - 2, top - 3), (x + 3, top)) == "5"
    assert within(text, (left - 5, y - 1.5), (left, y + 1.5)) == "-5"


@pytest.mark.parametrize(
    ("backs", "says"),
    [
        ("long-edge", "pages 2 and 3, two-sided, flipped on the long edge"),
        ("short-edge", "pages 2 and 3, two-sided, flipped on the short edge"),
        ("separate", "Print only page 2. Put the sheet back in"),
    ],
)
def test_each_page_says_how_it_is_printed(tmp_path, backs, says):
    path, result = built(custom_deck(tmp_path, 1), tmp_path / "out", "--backs", backs)
    box, front, back = (re.sub(r"\s+([,.])", r"\1", text) for text in page_texts(path))
    assert "print one-sided" in box and "print two-sided" in front and "print two-sided" in back
    assert says in front and "reverse-backs" in front
    assert ("opposite edges" in back) == (backs == "short-edge")
    assert "print page 1 one-sided on card, and pages 2–3 on both sides" in result.err
    assert "--backs" in [word.text for word in words(path)[1]]


@pytest.mark.parametrize("backs", ["fold", "none"])
def test_one_sided_cards_need_no_calibration(tmp_path, backs):
    assert page_count(built(custom_deck(tmp_path, 1), tmp_path / "out", "--backs", backs)[0]) == 1
