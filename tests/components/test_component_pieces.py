"""Figures, chips, tokens and the track follow deck.yaml, and work once they are cut out."""

import re
from collections import Counter
from itertools import combinations, cycle, islice, pairwise
from math import dist, hypot

import pytest
from components.lettering import letters, within, without_text
from components.sample_decks import phrase_deck, variant
from components.scissors import area, bounds, built, cropped, extent, nets
from PIL import ImageChops, ImageStat

from pdf_reading import page_texts, rendered

DPI = 127  # five pixels to the millimetre
COLORS = {"painting": (0x45, 0xC1, 0xC0), "tongue-twister": (0xFA, 0xD5, 0x2E)}


def figures(path):
    """Each one's page, and its panels from the top: tab, back, front and base."""
    found = [(index, net) for index, page in enumerate(nets(path)) for net in page if len(net.panels) == 4]
    return [(index, sorted(net.panels, key=lambda panel: bounds(panel)[0][1])) for index, net in found]


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), other.convert("L"))).mean[0]


@pytest.mark.parametrize("options", [(), ("--ink-saver",)])
def test_figures_stand_and_differ_in_shape_and_in_greyscale(bundled_components, options):
    path = bundled_components("phrasenfuchs", *options)
    image, coats, shapes = rendered(path, dpi=DPI), [], set()
    for _, (tab, back, front, base) in figures(path):
        (width, height), (left, top) = extent(front), bounds(front)[0]
        assert extent(back) == pytest.approx([width, height], abs=0.01)
        assert extent(base)[0] == pytest.approx(width, abs=0.01)
        assert extent(tab)[1] < extent(base)[1] > height / 3
        coats.append(cropped(image, (left + 4, top + 15.5), (left + 12, top + 23.5), DPI))
        shapes.add(tuple(sorted((round(x - left), round(y - top)) for x, y in front)))
    assert len(shapes) == 8
    assert min(difference(*pair) for pair in combinations(coats, 2)) > 30


def test_the_figures_are_as_many_as_the_deck_says(tmp_path):
    path, _ = built(phrase_deck(tmp_path, "rules: {figures: 23}"), tmp_path / "out")
    text = letters(path)
    numbers = [within(text[page], *bounds(panels[2])) for page, panels in figures(path)]
    assert numbers == [str(number) for number in range(1, 24)]


@pytest.mark.parametrize("options", [(), ("--ink-saver",)])
def test_chips_show_their_values_and_hide_them_from_behind(tmp_path, options):
    path, _ = built(phrase_deck(tmp_path, "rules: {chips: [0, 7, 42]}"), tmp_path / "out", *options)
    page, image = nets(path)[0], rendered(path, dpi=DPI)
    (strip,) = [net for net in page if len(net.panels) == 3]
    chips = [net.bounds for net in page if len(net.panels) == 1]
    assert [within(letters(path)[0], *chip) for chip in chips] == ["0", "7", "42"]
    upper, lower = sorted(min(fold)[1] for fold in strip.folds)
    backs = []
    for (left, top), (right, bottom) in chips:
        top, bottom = 2 * lower - bottom, 2 * lower - top  # where it lies once the strip is folded
        backs.append(cropped(image, (left - 1, top - 1), (right + 1, bottom + 1), DPI))
        inside = cropped(image, (left, 2 * upper - bottom), (right, 2 * upper - top), DPI)
        assert ImageStat.Stat(inside.convert("L")).mean[0] < 60
    assert max(difference(*pair) for pair in combinations(backs, 2)) < 0.5
    assert ImageStat.Stat(backs[0].convert("L")).stddev[0] > 10


def token_values(path):
    """What the fronts show. Each back, upside down beyond the fold, must show the same."""
    values = []
    for page, text in zip(nets(path), letters(path), strict=True):
        for strip in (net for net in page if len(net.panels) == 2):
            (left, top), (right, bottom) = strip.bounds
            for x in range(round(left), round(right) - 1, 24):
                back = within(text, (x, top), (x + 24, top + 24))
                values.append(within(text, (x, bottom - 24), (x + 24, bottom)))
                assert sorted(back) == sorted(values[-1])
    return Counter(values)


def test_the_forest_has_its_seventeen_tokens(bundled_components):
    assert token_values(bundled_components("forest")) == {"1": 8, "3": 4, "6": 5}


@pytest.mark.quick
def test_a_forest_variant_shows_its_tokens_target_and_scoring(tmp_path):
    rules = """rules:
      target: 37
      tokens: [{value: 1, count: 30}, {value: 2, count: 0}, {value: 250, count: 1}, {value: 1, count: 11}]
      scoring: [{tricks: 0-6, points: 4}, {tricks: 7-13, points: 19}]
    """
    path, _ = built(variant(tmp_path, "forest", rules), tmp_path / "out")
    assert token_values(path) == {"1": 41, "250": 1}
    text = " ".join(page_texts(path))
    assert "37 points" in text and "0–6 4 7–13 19" in text and "42 score tokens" in text


def test_tokens_beyond_the_limit_are_left_out_aloud(tmp_path):
    rules = "rules: {tokens: [{value: 1, count: 999}, {value: 2, count: 999}]}"
    path, result = built(variant(tmp_path, "forest", rules), tmp_path / "out")
    assert "1,998 tokens are left out" in result.err and not token_values(path)


def spaces(page):
    """The labels on a track, with where each stands."""
    found, previous = [], None
    for letter in page:
        if previous and dist((letter.x, letter.y), (previous.x, previous.y)) < 5:
            found[-1].append(letter)
        else:
            found.append([letter])
        previous = letter
    labels = {"".join(each.text for each in run): run for run in found}
    return {
        text: (sum(each.x for each in run) / len(run), run[0].y)
        for text, run in labels.items()
        if re.fullmatch(r"\d+|START|ZIEL", text)
    }


@pytest.mark.parametrize(("length", "paper"), [(1, "a4"), (3, "a4"), (25, "a4"), (60, "letter")])
def test_both_tracks_show_each_space_in_its_colour(tmp_path, length, paper):
    track = list(
        islice(cycle(["painting", "tongue-twister", "tongue-twister", "painting", "painting"]), length)
    )
    path, _ = built(phrase_deck(tmp_path, f"rules: {{track: {track}}}"), tmp_path / "out", "--paper", paper)
    blank, names = (
        without_text(path, tmp_path / "blank.pdf"),
        ["START", *map(str, range(1, length + 1)), "ZIEL"],
    )
    for page in (1, 2):
        places, image = spaces(letters(path)[page]), rendered(blank, page, DPI)
        assert places.keys() == set(names)
        shown = [image.getpixel(tuple(round(value * 5) for value in places[name])) for name in names[1:-1]]
        assert shown == [COLORS[key] for key in track]
        assert min(dist(a, b) for a, b in combinations(places.values(), 2)) > 17.5
    board = spaces(letters(path)[1])
    assert min(dist(a, b) for a, b in combinations(board.values(), 2)) > hypot(16, 12)
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(board[name] for name in names)]
    assert all(abs(down) < 2 or (down > 0 and abs(across) < 2) for across, down in steps)


def test_the_track_runs_around_the_lids_edge(bundled_components):
    path = bundled_components("phrasenfuchs")
    ((lid,), places) = nets(path)[2], spaces(letters(path)[2])
    (left, top), (right, bottom) = bounds(max(lid.panels, key=area))
    ring = [places[name] for name in ("START", *map(str, range(1, 25)), "ZIEL")]
    assert all(min(x - left, right - x, y - top, bottom - y) < 24 for x, y in ring)
    assert all(20 < dist(here, ring[index - 1]) < 30 for index, here in enumerate(ring))


def test_a_very_long_track_spreads_over_boards_and_leaves_the_box_out(tmp_path):
    path, result = built(phrase_deck(tmp_path, f"rules: {{track: {['painting'] * 150}}}"), tmp_path / "out")
    assert "flat board only" in result.err and "Spielschachtel" not in " ".join(page_texts(path))
    names = [name for page in letters(path)[1:4] for name in spaces(page)]
    assert sorted(names) == sorted(["START", *map(str, range(1, 151)), "ZIEL"])


def test_a_category_brings_its_own_title_and_colour(tmp_path):
    settings = 'categories: {painting: {title: Kritzeln, color: "#123456"}}'
    path, _ = built(phrase_deck(tmp_path, settings), tmp_path / "out")
    assert "Kritzeln" in page_texts(path)[1]
    assert (0x12, 0x34, 0x56) in {color for _, color in rendered(path, 1).getcolors(1 << 20)}
