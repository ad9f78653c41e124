"""The boxes, cut out along the PDF's own lines and folded."""

import re
from itertools import combinations, product

import pytest
from components.lettering import letters, within
from components.sample_decks import custom_deck, phrase_deck, variant
from components.scissors import Net, area, built, cross, extent, nets, tuck_boxes, walls

from pdf_reading import page_texts, rendered
from support import foxprint

SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "skat": (59, 91),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "88x63": (88, 63),
    "20x20": (20, 20),
}


def assert_holds(box, cards, size=SIZES["poker"], card=0.3, paper=0.3):
    """The box closes, and the stack fits with some play but doesn't rattle."""
    sides, filled = walls(box)
    assert filled == 6
    front = max((panel for panel in box.panels if len(panel) > 4), key=area)  # it has the thumb's notch
    width, height = sorted(extent(front))
    depth = sum(sides) - width - height
    assert 1 < width - paper - min(size) < 2 and 1 < height - paper - max(size) < 2
    assert cards * card + 3 * paper < depth < max(cards * card * 1.1 + 3 * paper + 4, 6.1)


@pytest.mark.parametrize(("size", "paper"), [*product(SIZES, ["a4"]), ("tarot", "letter"), ("poker", "a3")])
def test_a_tuck_box_closes_around_cards_of_any_size(tmp_path, size, paper):
    path, _ = built(custom_deck(tmp_path, 54), tmp_path / "out", "--size", size, "--paper", paper)
    (box,) = tuck_boxes(path)
    assert_holds(box, 54, SIZES[size])


def test_folding_notices_a_side_that_is_too_wide(tmp_path):
    (box,) = tuck_boxes(built(custom_deck(tmp_path, 54), tmp_path / "out")[0])
    last = box.bounds[1][0]

    def widened(point):
        return (point[0] + 0.5 * (point[0] == last), point[1])

    panels = [list(map(widened, panel)) for panel in box.panels]
    assert walls(Net(panels, {frozenset(map(widened, fold)) for fold in box.folds}, set()))[1] < 6


@pytest.mark.parametrize(
    ("cards", "settings", "options", "card", "paper"),
    [
        (1, "", [], 0.3, 0.3),
        (60, "thickness: 0.15", [], 0.15, 0.15),
        (60, "thickness: 0.15", ["--thickness", "0,5"], 0.5, 0.5),
        (60, "", ["--backs", "fold", "--thickness", "0.2"], 0.4, 0.2),
    ],
)
def test_the_depth_follows_the_count_and_the_paper(tmp_path, cards, settings, options, card, paper):
    (box,) = tuck_boxes(built(custom_deck(tmp_path, cards, settings), tmp_path / "out", *options)[0])
    assert_holds(box, cards, card=card, paper=paper)


@pytest.mark.parametrize("thickness", ["0", "250", "thick"])
def test_an_impossible_thickness_is_refused(tmp_path, thickness):
    result = foxprint("build", custom_deck(tmp_path, 1), "--thickness", thickness, cwd=tmp_path)
    assert result.code == 2 and "millimetres from 0.05 to 2" in result.err
    result = foxprint("build", custom_deck(tmp_path, 1, f"thickness: {thickness}"), cwd=tmp_path)
    assert result.code == 1 and "deck.yaml:6:12" in result.text


@pytest.mark.parametrize("options", [(), ("--paper", "letter", "--lang", "en")])
def test_the_thick_deck_gets_a_box_for_each_category(bundled_components, options):
    path = bundled_components("phrasenfuchs", *options)
    boxes = tuck_boxes(path)
    assert len(boxes) == 6
    for box in boxes:
        assert_holds(box, 50)
    text = " ".join(page_texts(path))
    assert len(re.findall(r"\b50 (Karten|cards)", text)) == 6


def test_nets_that_share_a_page_keep_clear_of_each_other(bundled_components):
    pages = nets(bundled_components("phrasenfuchs"))
    assert [len(page) for page in pages[5:8]] == [2, 2, 2]
    for one, other in (pair for page in pages for pair in combinations(page, 2)):
        assert not any(cross(a, b) for a in one.cuts for b in other.cuts)


def test_the_forest_box_has_room_for_its_tokens(bundled_components):
    path = bundled_components("forest")
    (box,) = tuck_boxes(path)
    assert_holds(box, 35 + 3 * 2)  # three layers of tokens, each of two sheets
    assert "35 cards · 17 score tokens" in " ".join(page_texts(path))


def test_a_category_too_thick_for_one_box_is_shared_out(tmp_path):
    path, _ = built(custom_deck(tmp_path, {"Loot": 301, "Rooms": 20}), tmp_path / "out")
    counts = [int(count) for count in re.findall(r"(\d+) cards", " ".join(page_texts(path)))]
    assert counts == [101, 100, 100, 20]
    for box, count in zip(tuck_boxes(path), counts, strict=True):
        assert_holds(box, count)
    assert "box 3 of 3" in page_texts(path)[2] and "Rooms" in page_texts(path)[3]


def test_thousands_of_cards_get_one_page_to_repeat(tmp_path):
    path, result = built(custom_deck(tmp_path, 5000), tmp_path / "out")
    (box,), text = tuck_boxes(path), page_texts(path)[0]
    times, each = int(re.search(r"(\d+) times", text)[1]), int(re.search(r"Up to (\d+)", text)[1])
    assert (times - 1) * each < 5000 <= times * each and f"{times} equal tuck boxes" in result.err
    assert_holds(box, each)


def test_cards_too_large_for_a_box_still_print(tmp_path):
    deck = custom_deck(tmp_path, 9, "size: 140x200")
    result = foxprint("build", deck, cwd=tmp_path)
    assert result.code == 0 and "tuck box for cards of 140 × 200 mm doesn't fit on A4" in result.err
    assert (tmp_path / "build/probe/cards.pdf").exists()
    assert tuck_boxes(tmp_path / "build/probe/components.pdf") == []
    (box,) = tuck_boxes(built(deck, tmp_path / "a3", "--paper", "a3")[0])
    assert_holds(box, 9, (140, 200))


def test_a_custom_box_wears_the_cards_back_and_its_colour(tmp_path):
    path, _ = built(custom_deck(tmp_path, 54), tmp_path / "out")
    colors = sorted(rendered(path, dpi=30).getcolors(1 << 20), reverse=True)
    assert [color for _, color in colors[:2]] == [(255, 255, 255), (0x6B, 0x3A, 0x78)]


def test_an_expansion_boxes_its_own_cards_unless_the_base_prints_too(tmp_path):
    custom_deck(tmp_path / "base", 40)
    deck = variant(tmp_path, "../base/probe")
    (deck / "cards").mkdir()
    (deck / "cards/more.yaml").write_text("cards:\n  - {id: more, count: 30}\n")
    for options, count in (([], 30), (["--with-base"], 70)):
        (box,) = tuck_boxes(built(deck, tmp_path / "out", *options)[0])
        assert_holds(box, count)


def game_box(path):
    """The sides of the lid and of the base, each from short to long."""
    pages = zip(nets(path), page_texts(path), strict=True)
    lid, *base = [net for page, text in pages if re.search("Game box|Spielschachtel", text) for net in page][
        :6
    ]
    assert walls(lid)[1] == 5
    if len(base[0].panels) == 9:
        assert walls(base[0])[1] == 5
        return walls(lid)[0], walls(base[0])[0]
    floor, *strips = [sorted(extent(max(net.panels, key=area))) for net in base]
    assert sorted(length for _, length in strips) == pytest.approx(sorted(floor * 2), abs=0.01)
    assert [height for height, _ in strips] == pytest.approx([strips[0][0]] * 4, abs=0.01)
    return walls(lid)[0], [strips[0][0], *floor]


@pytest.mark.parametrize(
    "options", [(), ("--paper", "letter", "--lang", "en"), ("--paper", "a3"), ("--size", "tarot")]
)
def test_the_lid_fits_on_the_base_and_the_tuck_boxes_fit_inside(bundled_components, options):
    path = bundled_components("phrasenfuchs", *options)
    (skirt, *top), (depth, *floor) = game_box(path)
    assert all(1 < outer - inner < 2.5 for outer, inner in zip(top, floor, strict=True)) and skirt < depth
    boxes = tuck_boxes(path)
    thick, *face = (side + 0.3 for side in walls(boxes[0])[0])
    per_layer = max((floor[0] - 0.9) // a * ((floor[1] - 0.9) // b) for a, b in (face, face[::-1]))
    assert per_layer * (depth // thick) >= len(boxes)


def test_a_variants_game_box_holds_the_cards_that_it_inherits(tmp_path, bundled_components):
    path, _ = built(variant(tmp_path, "phrasenfuchs"), tmp_path / "out")
    assert tuck_boxes(path) == []
    assert game_box(path) == game_box(bundled_components("phrasenfuchs"))


def test_cards_that_no_base_holds_leave_the_lid_alone(tmp_path):
    path, result = built(phrase_deck(tmp_path, "size: 140x200"), tmp_path / "out", "--lang", "en")
    text = " ".join(page_texts(path))
    assert "has no base" in result.err and "lid with the score track" in text and "box: base" not in text


@pytest.mark.parametrize(
    ("title", "printed", "note"),
    [
        ("Fox 🦊 Tales", "FoxTales", "lacks U+1F98A"),
        ("Fox 狐 Tales", "", "so that text is left off"),
        ("Rock & <Roll>", "Rock&<Roll>", ""),
        ("Mississippi" * 30, "MississippiMississippi", "is shortened"),
    ],
)
def test_any_title_gets_a_box_and_never_a_wrong_one(tmp_path, title, printed, note):
    path, result = built(custom_deck(tmp_path, 54, title=title), tmp_path / "out")
    (box,) = tuck_boxes(path)
    text = within(letters(path)[0], *box.bounds)
    assert note in result.err and (text.count(printed) >= 5 if printed else "Fox" not in text)


def test_a_small_box_shows_its_scoring_table_whole_or_not_at_all(tmp_path, bundled_components):
    text = " ".join(page_texts(bundled_components("forest")))
    assert "Tricks Points 0–3 6 4 1 5 2 6 3 7–9 6 10–13 0" in text
    rows = ", ".join(f"{{tricks: {tricks}, points: 1}}" for tricks in ("0-3", *range(4, 10), "10-13"))
    path, _ = built(
        variant(tmp_path, "forest", f"size: mini\nrules: {{scoring: [{rows}]}}"), tmp_path / "out"
    )
    text = " ".join(page_texts(path))
    assert "21 points" in text and "0–3" not in text and "Tricks" not in text
