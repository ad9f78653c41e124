"""Rows, columns and boxes that take their content's size, measured in the PDF."""

import json
import random

import pdfplumber
import pytest

from pdf_reading import page_texts

pytestmark = pytest.mark.quick

MM = 72 / 25.4
LONG = "Draw two cards, keep one, and put the other under the pile of the player to your left."


def drawn(designer, keys, *children, box="width: 50, height: 60"):
    """Each filled child's left, top, width and height in mm within the parent; and the letters' sizes."""
    listed = ", ".join(f'c{n}: {{fill: "#ff0", {each}}}' for n, each in enumerate(children))
    designer.element(f'box: {{left: 6, top: 6, {box}}}, fill: "#0ff", {keys}, elements: {{{listed}}}')
    with pdfplumber.open(designer.printed()) as pdf:
        page = pdf.pages[0]
        (outer,) = (each for each in page.rects if each["non_stroking_color"] == (0, 1, 1))
        boxes = [
            [side / MM for side in (r["x0"] - outer["x0"], r["top"] - outer["top"], r["width"], r["height"])]
            for r in [outer, *(each for each in page.rects if each["non_stroking_color"] == (1, 1, 0))]
        ]
        inside = page.crop((outer["x0"], outer["top"], outer["x1"], outer["bottom"]))
        return [[round(side, 1) for side in box] for box in boxes], {
            round(c["size"], 2) for c in inside.chars
        }


A, B = "box: {width: 10, height: 5}", "box: {width: 20, height: 15}"


@pytest.mark.parametrize(
    ("keys", "children", "boxes"),
    [
        (
            "flex_direction: column, gap: 2, padding: 1 3",
            ["box: {height: 5}", B],
            [[3, 1, 44, 5], [15, 8, 20, 15]],
        ),
        ("flex_direction: column, gap: 2", [A, f"when: false, {B}", A], [[20, 0, 10, 5], [20, 7, 10, 5]]),
        (
            "flex_direction: column, justify_content: end, align_items: end",
            [A, B],
            [[40, 40, 10, 5], [30, 45, 20, 15]],
        ),
        (
            "flex_direction: column",
            [A, "flex: 1", "flex: 4"],
            [[20, 0, 10, 5], [0, 5, 50, 11], [0, 16, 50, 44]],
        ),
        (
            "flex_direction: column",
            ["box: {top: 2, bottom: 3, left: 4, height: 5}", A],
            [[4, 2, 46, 5], [20, 10, 10, 5]],
        ),
        (
            "flex_direction: column",
            ["box: {aspect: 2}", "art: art/suits/moon.svg, box: {width: 8}"],
            [[0, 0, 50, 25], [21, 25, 8, 8]],
        ),
        (
            "flex_direction: row, gap: 1, align_items: start",
            [f"each: 2, {A}", B],
            [[0, 0, 10, 5], [11, 0, 10, 5], [22, 0, 20, 15]],
        ),
        (
            "flex_direction: row, justify_content: space-between",
            [A, "box: {width: 20}"],
            [[0, 27.5, 10, 5], [30, 0, 20, 60]],
        ),
        (
            "flex_direction: row, justify_content: space-around, align_items: end",
            [A, B],
            [[5, 55, 10, 5], [25, 45, 20, 15]],
        ),
        (
            "flex_direction: row, gap: 2",
            ["flex: 1, text: a", "flex: 1, text: Draw two cards and keep one"],
            [[0, 0, 24, 60], [26, 0, 24, 60]],
        ),
        (
            "flex_direction: row, flex_wrap: wrap, gap: 2",
            [f"each: 3, {B}"],
            [[0, 0, 20, 15], [22, 0, 20, 15], [0, 17, 20, 15]],
        ),
    ],
)
def test_elements_follow_one_another(designer, keys, children, boxes):
    assert drawn(designer, keys, *children)[0][1:] == boxes


def test_a_box_takes_its_contents_size(designer):
    keys = "flex_direction: column, gap: 1, padding: 2"
    (outer, *_), _ = drawn(designer, keys, A, B, box="width: auto, height: auto")
    assert outer[2:] == [24, 25]
    (outer, short, long), sizes = drawn(
        designer, keys, "text: Owl", f'text: "{LONG}"', box="width: 50, height: auto"
    )
    assert sizes == {10}
    assert long[3] - short[3] == pytest.approx(2 * 11.5 / MM, abs=0.1)  # two more lines
    assert outer[3] == pytest.approx(2 + short[3] + 1 + long[3] + 2, abs=0.1)


def test_it_grows_from_its_side_within_its_bounds(designer):
    texts = (
        ("bottom: 0, height: auto", "Owl"),
        ("top: 0, height: auto, min_height: 9", "Owl"),
        ("height: auto, max_height: 10", LONG),
    )
    (_, low, least, most), sizes = drawn(
        designer, "padding: 0", *(f'box: {{{box}}}, text: "{text}"' for box, text in texts)
    )
    assert low[1] + low[3] == pytest.approx(60, abs=0.1) and low[3] < 5
    assert least[1::2] == [0, 9] and 8 < most[3] <= 10 and 7.5 <= min(sizes) < 10


def test_texts_shrink_alike_where_room_is_short(designer):
    boxes, sizes = drawn(
        designer, "flex_direction: column", A, f'each: 2, text: "{LONG}"', box="width: 50, height: 26"
    )
    assert len(sizes) == 1 and 7.5 < min(sizes) < 10
    assert boxes[1][3] == 5 and boxes[-1][1] + boxes[-1][3] <= 26


def test_each_card_gets_its_own_sizes(designer):
    inner = 'a: {text: "{{ name }}"}, b: {when: more, text: More}, c: {text: Last}'
    designer.element(f"box: 6, flex_direction: column, elements: {{{inner}}}")
    path = designer.cards("name: Owl", "name: Owl, more: true", f'name: "{LONG}"').printed()
    assert page_texts(path)[0].count("More") == 1
    with pdfplumber.open(path) as pdf:
        tops = sorted(
            (word["x0"], word["top"]) for word in pdf.pages[0].extract_words() if word["text"] == "Last"
        )
    assert tops[0][1] < tops[1][1] < tops[2][1]


def test_what_cannot_fit_is_an_error_at_its_cause(designer):
    designer.element(
        "box: {width: 50, height: 20}, flex_direction: column, "
        'elements: {a: {text: Owl}, b: {text: "{{ name }}"}}'
    )
    assert (
        designer.cards(f'name: "{LONG * 5}"')
        .problem()
        .startswith("cards/a.yaml:2 text-overflow: this text is too long")
    )
    designer.element(
        f"box: {{width: 50, height: 20}}, flex_direction: row, elements: {{a: {{each: 3, {B}}}}}"
    )
    assert designer.problem().startswith(
        "front.yaml:3 text-overflow: the elements in this row are 10.0 mm wider"
    )


def random_element(chance, depth):
    options = {
        "padding": [1, "0 2"],
        "flex": [1, 2],
        "box": [{"width": 9}, {"height": 4}, {"left": 1, "top": 2}],
    }
    element = {key: chance.choice(values) for key, values in options.items() if chance.random() < 0.3}
    if not depth or chance.random() < 0.3:
        return element | {"text": " ".join(chance.sample(LONG.split(), chance.randint(1, 5)))}
    element.pop("box", None)
    return element | {
        "flex_direction": chance.choice(["row", "column"]),
        "justify_content": chance.choice(["start", "center", "space-between"]),
        "align_items": chance.choice(["stretch", "center", "end"]),
        "gap": 1,
        "elements": {f"e{n}": random_element(chance, depth - 1) for n in range(chance.randint(1, 3))},
    }


def test_texts_that_flow_never_meet_or_leave_their_box(designer):
    found = []
    for seed in range(25):
        root = {"flex_direction": "column", "elements": {"a": random_element(random.Random(seed), 2)}}
        designer.layout(f"area: safe\nelements: {json.dumps({'root': root})}")
        found.append({problem["rule"] for problem in designer.problems()})
    assert set.union(*found) <= {"text-overflow"} and found.count(set()) > 15
