"""Cards are found on the paper, and each back is judged as someone holding the cut card would."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from foxprint.model.problem import CallError
from foxprint.model.units import MM, millimetres, paper_named
from foxprint.outputs.home.imposition import Printing, behind, grid

from pdf_reading import page_count, page_sizes, page_texts, rendered, words
from support import foxprint, succeeded, write_deck

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
MORE_PAPERS = {"legal": (215.9, 355.6), "a5": (148, 210), "152x102": (102, 152), "8x10in": (203.2, 254)}
FLIPS = ["long-edge", "short-edge", "separate", "fold"]
WIDTH, HEIGHT = 63.5, 88.9
# The mark stands off both middle lines, so no turn or mirror maps it onto itself.
SIDE = """\
format: 1
elements:
  ground: {fill: %s}
  mark: {box: {left: 7, top: 9, height: 8}, valign: top, text: "%s{{ id }}"}
"""


# Those from 100 are tokens and those from 200 lie on their side. Their own layouts are not scaled.
OWN_SIZES = {1: (30, 40), 2: (HEIGHT, WIDTH)}


def marked_deck(folder, count, others=0):
    cards = "".join(f"\n  - id: {number}" for number in range(count))
    files = {
        f"cards/size-{hundred}.yaml": f"size: {width}x{height}\ncards:\n"
        + "".join(
            f"  - {{id: {100 * hundred + n}, layout: front.yaml, back: back.yaml}}\n" for n in range(others)
        )
        for hundred, (width, height) in OWN_SIZES.items()
        if others
    }
    files |= {
        "deck.yaml": "format: 1\ngame: custom\ntitle: Marks\nlayout: front.yaml\nback: back.yaml\n",
        "front.yaml": SIDE % ("sky", "F#"),
        "back.yaml": SIDE % ("sand", "B#"),
        "cards/all.yaml": f"cards:{cards}\n",
    }
    return write_deck(folder / "marks", files)


def build(tmp_path, count, *options, others=0):
    succeeded("build", marked_deck(tmp_path, count, others), "--part", "cards", *options, cwd=tmp_path)
    return tmp_path / "build/marks"


def size_of(number):
    return OWN_SIZES.get(number // 100, (WIDTH, HEIGHT))


def cards_on(page, prefix):
    """By number: the card's centre, and the way its top edge points on the page."""
    found = {}
    for word in (word for word in page if word.text.startswith(prefix)):
        up = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}[word.turn]
        right = (-up[1], up[0])
        width, height = size_of(int(word.text[2:]))
        across, down = width / 2 - 7, height / 2 - 9 - 0.841 * 10 / MM
        center = (word.x + right[0] * across - up[0] * down, word.y + right[1] * across - up[1] * down)
        found[int(word.text[2:])] = center, up
    return found


def sheets_of(folder, backs):
    pages = words(folder / "cards.pdf")
    if backs == "separate":
        return list(zip(pages, words(folder / "backs.pdf"), strict=True))
    return (
        [(page, page) for page in pages]
        if backs == "fold"
        else list(zip(pages[::2], pages[1::2], strict=True))
    )


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("backs", FLIPS)
@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_own_front_the_right_way_up(tmp_path, paper, backs, bleed):
    count = 19  # a prime, so the last sheet is part-filled whatever the grid
    folder = build(tmp_path, count, "--paper", paper, "--backs", backs, "--bleed", bleed)
    assert cut_out(folder, PAPERS[paper], backs, bleed) == list(range(count))


@pytest.mark.parametrize("backs", FLIPS)
@pytest.mark.parametrize(
    ("paper", "gap", "bleed", "bleed_on"),
    [
        ("a4", 0, 0, "all"),
        ("a4", 2, 0, "all"),
        ("letter", 3, 2, "all"),
        ("a4", 0, 3, "outer"),
        ("legal", 1, 3, "backs"),
        ("a5", 4, 0, "all"),
        ("152x102", 1.5, 0, "all"),
        ("8x10in", 0, 1, "all"),
    ],
)
def test_so_it_does_with_gaps_on_any_paper_and_in_mixed_sizes(tmp_path, paper, gap, bleed, bleed_on, backs):
    options = ["--paper", paper, "--backs", backs, "--gap", gap, "--bleed", bleed, "--bleed-on", bleed_on]
    if (paper, backs) == ("152x102", "fold"):
        result = foxprint("build", marked_deck(tmp_path, 11, 5), *options, cwd=tmp_path)
        assert result.code == 2 and "doesn't fit on half a sheet of 102 × 152 mm" in result.err
        return
    folder = build(tmp_path, 11, *options, others=5)
    seen = cut_out(folder, (PAPERS | MORE_PAPERS)[paper], backs, 0 if bleed_on == "outer" else bleed, gap)
    assert seen == [*range(11), *range(100, 105), *range(200, 205)]


def cut_out(folder, paper, backs, bleed, gap=0):
    """The cards' numbers in order, once each is found with its own back behind it, in its own place."""
    width, height = paper
    assert set(page_sizes(folder / "cards.pdf")) == {(width, height)}
    seen = []
    for front_page, back_page in sheets_of(folder, backs):
        fronts, rears = cards_on(front_page, "F#"), cards_on(back_page, "B#")
        assert fronts.keys() == rears.keys()
        assert len(set(map(size_of, fronts))) == 1
        for number, (center, up) in fronts.items():
            (x, y), (up_x, up_y) = rears[number]
            if backs == "short-edge":  # where the back's ink lies, seen through the paper from the front
                through, through_up = (x, height - y), (up_x, -up_y)
            else:
                through, through_up = (width - x, y), (-up_x, up_y)
            assert through == pytest.approx(center, abs=0.05)
            assert through_up == up
            reach = [side / 2 + bleed for side in size_of(number)][:: 1 if up[1] else -1]
            assert all(
                c - r >= 4.99 and c + r <= side - 4.99
                for c, r, side in zip(center, reach, (width, height), strict=True)
            )
        for axis in (0, 1):
            lines = sorted({round(center[axis], 1) for center, _ in fronts.values()})
            assert all(b - a == pytest.approx(2 * reach[axis] + gap, abs=0.11) for a, b in pairwise(lines))
        seen += fronts
    return seen


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("bleed", [0, 3])
def test_no_backs_are_printed_where_none_are_wanted(tmp_path, paper, bleed):
    pages = words(build(tmp_path, 19, "--paper", paper, "--backs", "none", "--bleed", bleed) / "cards.pdf")
    assert [number for page in pages for number in cards_on(page, "F#")] == list(range(19))
    assert not any(cards_on(page, "B#") for page in pages)


def inked_size(path, dpi=1200):
    image = rendered(path, dpi=dpi).convert("L")
    image = image.crop((0, 0, image.width, image.height * 2 // 5))  # without the note at the foot
    left, top, right, bottom = ImageChops.invert(image).point(lambda value: 255 * (value > 16)).getbbox()
    return (right - left) * 25.4 / dpi, (bottom - top) * 25.4 / dpi


@pytest.mark.parametrize(
    ("size", "sides"),
    [
        ("poker", (WIDTH, HEIGHT)),
        ("60,5x85.25", (60.5, 85.25)),
        ("2x3in", (50.8, 76.2)),
        ('2" x 3.25"', (50.8, 82.55)),
    ],
)
def test_a_card_measures_its_size_on_paper(tmp_path, size, sides):
    folder = build(tmp_path, 1, "--marks", "none", "--size", size)
    assert sorted(inked_size(folder / "cards.pdf")) == pytest.approx(sides, abs=0.05)


def test_art_fills_the_bleed(tmp_path):
    folder = build(tmp_path, 1, "--marks", "none", "--bleed", 4, "--size", "60x60")
    assert inked_size(folder / "cards.pdf", 300) == pytest.approx((68, 68), abs=0.2)


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (8, 1), (9, 1), (10, 2), (18, 2)])
@pytest.mark.quick
def test_no_page_is_lost_or_blank(tmp_path, count, sheets):
    assert page_count(build(tmp_path, count) / "cards.pdf") == 2 * sheets
    folder = build(tmp_path, count, "--backs", "separate")
    assert page_count(folder / "cards.pdf") == page_count(folder / "backs.pdf") == sheets


def test_no_cards_give_no_pdf(tmp_path):
    result = foxprint("build", marked_deck(tmp_path, 0), "--part", "cards", cwd=tmp_path)
    assert "no card" in result.err
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize(
    ("options", "per_sheet", "turned"),
    [
        ((), 9, False),
        (("--paper", "letter"), 9, False),
        (("--bleed", 3), 8, True),
        (("--paper", "a3"), 18, True),
    ],
)
def test_cards_turn_only_where_more_fit(tmp_path, options, per_sheet, turned):
    fronts = cards_on(words(build(tmp_path, 19, *options) / "cards.pdf")[0], "F#")
    assert len(fronts) == per_sheet
    assert {up for _, up in fronts.values()} == {(1, 0) if turned else (0, -1)}


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_back_offset_moves_backs_right_and_down_and_fronts_not_at_all(tmp_path, backs):
    before = words(build(tmp_path, 2, "--backs", backs) / "cards.pdf")
    after = words(build(tmp_path, 2, "--backs", backs, "--back-offset", "1.5,-0.5") / "cards.pdf")
    (x, y), _ = cards_on(before[1], "B#")[1]
    assert cards_on(after[1], "B#")[1][0] == pytest.approx((x + 1.5, y - 0.5), abs=0.01)
    assert cards_on(after[0], "F#") == cards_on(before[0], "F#")


def test_reversed_backs_start_with_the_last_sheet(tmp_path):
    pages = words(build(tmp_path, 10, "--backs", "separate", "--reverse-backs") / "backs.pdf")
    assert [sorted(cards_on(page, "B#")) for page in pages] == [[9], list(range(9))]


@pytest.mark.parametrize(
    ("marks", "in_margin", "at_corner", "along_edge"),
    [("outside", 1, 0, 0), ("corners", 1, 1, 0), ("lines", 1, 1, 1), ("none", 0, 0, 0)],
)
def test_marks_lie_on_the_cuts(tmp_path, marks, in_margin, at_corner, along_edge):
    image = rendered(build(tmp_path, 9, "--marks", marks) / "cards.pdf", dpi=508).convert("L")
    x, top = 9.75 + WIDTH, 15.15
    spots = [(x, top - 2), (x, top + HEIGHT + 1), (x, top + 40)]
    assert [image.getpixel((round(x * 20), round(y * 20))) < 170 for x, y in spots] == [
        in_margin,
        at_corner,
        along_edge,
    ]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_edge_names_the_sheet_and_the_settings(tmp_path, paper):
    pages = words(
        build(tmp_path, 10, "--paper", paper, "--backs", "short-edge", "--size", "skat") / "cards.pdf"
    )
    note = " ".join(word.text for word in pages[0])
    assert all(part in note for part in ("Sheet 1 of", paper.title(), "100 %", "short edge", "50 mm"))


@pytest.mark.quick
def test_the_ruler_is_true(tmp_path):
    image = rendered(build(tmp_path, 1) / "cards.pdf", dpi=508).convert("L")
    left, _, right, _ = ImageChops.invert(image.crop((149 * 20, 289 * 20, 210 * 20, 297 * 20))).getbbox()
    assert (right - left) / 20 == pytest.approx(50, abs=0.3)


def test_a_card_too_large_for_the_paper_is_refused(tmp_path):
    result = foxprint("build", marked_deck(tmp_path, 1), "--size", "250x350", "--part", "cards", cwd=tmp_path)
    assert result.code == 2
    assert "doesn't fit on A4" in result.err


@given(
    st.floats(20, 200),
    st.floats(20, 200),
    st.sampled_from([*PAPERS, *MORE_PAPERS]),
    st.sampled_from(["long-edge", "short-edge", "fold"]),
    st.floats(0, 10),
    st.floats(0, 30),
    st.floats(0, 20),
)
def test_slots_never_overlap_or_enter_the_margin(width, height, paper, backs, bleed, margin, gap):
    printing = Printing(paper_named(paper), backs, bleed=bleed * MM, margin=margin * MM, gap=gap * MM)
    page_width, page_height = (PAPERS | MORE_PAPERS)[paper]
    room = (page_width / 2 - margin if backs == "fold" else page_width - 2 * margin, page_height - 2 * margin)
    try:
        slots = grid(millimetres(width, height), printing).slots
    except CallError:
        assert any(
            card + 2 * bleed > side for card, side in zip(sorted((width, height)), sorted(room), strict=True)
        )
        return
    rears = [behind(slot, printing) for slot in slots]
    cells = [slot.trim.inset(-bleed * MM + 1e-4) for slot in (slots + rears if backs == "fold" else rears)]
    for index, cell in enumerate(cells):
        assert margin * MM <= cell.x and cell.right <= (page_width - margin) * MM
        assert margin * MM <= cell.y and cell.bottom <= (page_height - margin) * MM
        assert all(
            o.right < cell.x or cell.right < o.x or o.bottom < cell.y or cell.bottom < o.y
            for o in cells[:index]
        )


@pytest.mark.parametrize(
    ("paper", "offset"),
    [("letter", "-7,0"), ("letter", "7,0"), ("a4", "0,9"), ("a4", "0,-9"), ("a4", "-7,0")],
)
def test_the_sheets_note_keeps_clear_of_moved_backs(tmp_path, paper, offset):
    page = words(build(tmp_path, 9, "--paper", paper, f"--back-offset={offset}") / "cards.pdf")[1]
    (note,) = (word for word in page if word.text in ("back", "Rückseite"))
    for (x, y), _ in cards_on(page, "B#").values():
        assert abs(note.x - x) > WIDTH / 2 + 2.5 or abs(note.y - y) > HEIGHT / 2 + 2.5


@pytest.mark.parametrize(
    ("count", "options", "code", "said"),
    [
        (9, "0,1", 0, ""),
        (9, "0,2", 0, "into the margin, to 4.35 mm"),
        (9, "0,6.35", 0, "into the margin, to 0.00 mm"),
        (9, "0,7", 2, "0.65 mm off the paper"),
        (9, "-13,0 --backs separate", 2, "0.30 mm off the paper"),
        (3, "0,7", 0, ""),
        (3, "0,7 --backs short-edge", 2, "off the paper"),
        (9, "0,7 --backs none", 0, ""),
    ],
)
def test_backs_may_move_into_the_margin_but_not_off_the_paper(tmp_path, count, options, code, said):
    call = f"--part cards --paper letter --back-offset={options}".split()
    result = foxprint("build", marked_deck(tmp_path, count), *call, cwd=tmp_path)
    assert (result.code, "--back-offset" in result.err) == (code, bool(said)) and said in result.err
    assert (tmp_path / "build").exists() == (code == 0)


def is_inked(image, x, y):
    return image.getpixel((round(x * 10), round(y * 10))) != (255, 255, 255)


@pytest.mark.parametrize(
    ("options", "pitch", "on_front", "on_back"),
    [
        ("--gap 3", 3, (0, 0), (1, 1)),  # a back fills the gap, to forgive the printer's drift
        ("--bleed 3", 6, (1, 1), (1, 1)),
        ("--bleed 3 --bleed-on backs", 6, (0, 0), (1, 1)),
        ("--bleed 3 --bleed-on outer --gap 6", 6, (1, 0), (1, 1)),
    ],
)
def test_bleed_lies_where_it_is_asked_for(tmp_path, options, pitch, on_front, on_back):
    path = (
        build(tmp_path, 2, "--marks", "none", "--paper", "a3", "--margin", 30, *options.split()) / "cards.pdf"
    )
    for page, prefix, expected in ((0, "F#", on_front), (1, "B#", on_back)):
        (one, up), (other, _) = sorted(cards_on(words(path)[page], prefix).values())
        half, image = (WIDTH if up[1] else HEIGHT) / 2, rendered(path, page, dpi=254)
        assert other[0] - one[0] == pytest.approx(2 * half + pitch, abs=0.05)
        assert tuple(is_inked(image, one[0] + side * (half + 1.2), one[1]) for side in (-1, 1)) == expected


def test_an_outer_bleed_keeps_nine_on_a_sheet_and_covers_no_card(tmp_path):
    plain = rendered(build(tmp_path, 8, "--marks", "none") / "cards.pdf", dpi=254)
    bled = rendered(
        build(tmp_path, 8, "--marks", "none", "--bleed", 3, "--bleed-on", "outer") / "cards.pdf", dpi=254
    )
    cards = (99, 153, 99 + 1268, 153 + 2664)
    assert ImageChops.difference(plain.crop(cards), bled.crop(cards)).convert("L").getextrema()[1] < 32
    around = [
        (9.75 - 2.8, 100),
        (100, 15.15 - 2.8),
        (9.75 + 2 * WIDTH + 2.8, 250),
        (170, 15.15 + 2 * HEIGHT + 2.8),
    ]
    assert [(is_inked(plain, *spot), is_inked(bled, *spot)) for spot in around] == [(False, True)] * 4


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("side", "marked"), [("fronts", [1, 0]), ("backs", [0, 1]), ("both", [1, 1])])
def test_the_backs_marks_move_with_the_backs(tmp_path, backs, side, marked):
    path = build(tmp_path, 9, "--marks-on", side, "--backs", backs, "--back-offset", "1.5,1") / "cards.pdf"
    spots = [(9.75 + WIDTH, 15.15 - 3.5), (9.75 + WIDTH + 1.5, 15.15 - 2.5)]
    assert [is_inked(rendered(path, page, dpi=254), *spot) for page, spot in enumerate(spots)] == marked


@pytest.mark.parametrize("paper", ["a5", "a6", "4x6in"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_edge_note_shortens_to_fit_small_paper(tmp_path, paper, language):
    path = build(tmp_path, 1, "--paper", paper, "--lang", language) / "cards.pdf"
    note = [word for word in words(path)[0] if word.size == 7]
    assert " ".join(word.text for word in note).endswith("50 mm")
    assert all(one.x + one.width < other.x for one, other in pairwise(note))


def test_rule_sheets_and_boxes_go_on_a4_where_the_paper_is_too_small(tmp_path):
    result = foxprint("build", "forest", "--paper", "4x6in", cwd=tmp_path)
    assert result.code == 0 and "is too small for rules-" in result.err and "print these on A4" in result.err
    sizes = {path.name: set(page_sizes(path)) for path in tmp_path.glob("build/forest/*.pdf")}
    assert sizes.pop("cards.pdf") == {(101.6, 152.4)}
    assert len(sizes) == 3 and all(each == {(210, 297)} for each in sizes.values())


def test_reversed_backs_of_mixed_sizes_start_with_the_very_last_sheet(tmp_path):
    folder = build(tmp_path, 10, "--backs", "separate", "--reverse-backs", others=1)
    assert [min(cards_on(page, "B#")) for page in words(folder / "backs.pdf")] == [200, 100, 9, 0]
    assert "Sheet 3 of 4 · 30 × 40 mm" in page_texts(folder / "cards.pdf")[2]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--paper 4x6", "in inches like 4x6in"),
        ("--paper huge", "legal"),
        ("--size 2.5x3.5", "in inches like 2.5x3.5in"),
        ("--gap=-1", "from 0 to 50"),
        ("--bleed-on outer", "--bleed 3"),
        ("--marks-on both --backs none", "prints no backs"),
        ("--marks-on backs --marks none", "leave out --marks none"),
        ("--gap 2 --for png", "for sheets printed at home"),
    ],
)
def test_a_wrong_call_says_how_to_mend_it(tmp_path, options, said):
    result = foxprint("build", "forest", *options.split(), cwd=tmp_path)
    assert result.code == 2 and said in result.err
