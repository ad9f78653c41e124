"""What a layout prints, read back from the PDF."""

import io

import pdfplumber
import pytest
from PIL import Image

from pdf_reading import fonts, page_texts, rendered, underlined, words

DOT = '<svg viewBox="0 0 2 2"><rect width="2" height="2" fill="currentColor"/></svg>'
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
CORNER = (9.75, 15.15)  # of the first poker card on A4


def colors_at(path, *points):
    """The points are in mm on the first card."""
    page = rendered(path, dpi=127)
    return [page.getpixel((int((CORNER[0] + x) * 5), int((CORNER[1] + y) * 5))) for x, y in points]


def word(path, text):
    return next(each for each in words(path)[0] if each.text == text)


def png(size, color):
    Image.new("RGBA", size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("keys", "left", "top", "right", "bottom"),
    [
        ("box: 10", 10, 10, 53.5, 78.9),
        ("box: {left: 5, top: 8, width: 20, height: 10}", 5, 8, 25, 18),
        ("box: {right: 5, bottom: 8, width: 20, aspect: 2}", 38.5, 70.9, 58.5, 80.9),
        ("box: {width: 50%, height: 50% - 4.45}", 15.9, 24.45, 47.6, 64.45),
        ("box: {center: 20, middle: 30, width: 10, height: 20}", 15, 20, 25, 40),
        ("box: 2, area: safe", 5, 5, 58.5, 83.9),
        ("box: {left: 5, top: 8, width: 20, height: 10}, rotate: 90", 5, 8, 25, 18),
        ('box: {left: 5, top: 5, height: 5, width: "{{ cost * 10 }}"}', 5, 5, 35, 10),
    ],
)
def test_a_box_lies_where_it_says(designer, keys, left, top, right, bottom):
    path = designer.cards("cost: 3").element(f'{keys}, fill: "#F00"').printed()
    x, y = (left + right) / 2, (top + bottom) / 2
    inside = (left + 0.4, y), (right - 0.4, y), (x, top + 0.4), (x, bottom - 0.4)
    outside = (left - 0.4, y), (right + 0.4, y), (x, top - 0.4), (x, bottom + 0.4)
    assert colors_at(path, *inside, *outside) == [RED] * 4 + [WHITE] * 4


@pytest.mark.parametrize("keys", ["shape: ellipse", "shape: polygon", "radius: 10"])
def test_shapes_leave_the_corners_of_their_box(designer, keys):
    path = designer.element(f'box: 10, fill: "#F00", {keys}').printed()
    assert colors_at(path, (11, 11), (31.75, 12), (31, 44)) == [WHITE, RED, RED]


def test_each_cuts_its_box_and_when_picks(designer):
    designer.cards("paints: ['#F00', none, '#00F']")
    path = designer.element(
        "box: {left: 5, top: 5, width: 34, height: 10}, each: paints, as: paint, direction: right, gap: 2,"
        'when: "paint != \'none\'", fill: "{{ paint }}"'
    ).printed()
    assert colors_at(path, (6, 9), (20.5, 9), (22, 9), (23.5, 9), (38, 9)) == [RED, RED, WHITE, BLUE, BLUE]


@pytest.mark.parametrize(("fit", "corner"), [("contain", WHITE), ("cover", BLUE)])
def test_a_picture_shows_whole_or_fills_its_box(designer, fit, corner):
    designer.element(f"box: {{left: 5, top: 5, width: 10, height: 30}}, art: a.png, fit: {fit}")
    path = designer.write({"a.png": png((400, 400), BLUE)}).printed()
    assert colors_at(path, (10, 20), (6, 6), (17, 20)) == [BLUE, corner, WHITE]


def test_a_transparent_png_shows_what_lies_beneath(designer):
    designer.element('box: 25, fill: "#F00", art: a.png', {"a.png": png((200, 200), (0, 0, 0, 0))})
    assert colors_at(designer.printed(), (31, 44)) == [RED]


def test_marks_and_icons_in_a_field(designer):
    layout = """
        icons: {dot: dot.svg}
        elements:
          one: {box: {left: 5, top: 5, height: 20}, text: "{{ text }}", color: "#00F", size: 20, valign: top}
    """
    path = designer.layout(layout, {"dot.svg": DOT}).cards('text: "{dot} **a** *b* _cc_ {{d}}"').printed()
    assert colors_at(path, (9, 9)) == [BLUE]
    assert [each.text for each in words(path)[0][:4]] == ["a", "b", "cc", "{d}"] and underlined(path) == [
        "cc"
    ]
    assert {"Bold", "Italic"} <= {name.rpartition("-")[2] for name in fonts(path)}


def test_a_value_is_never_a_template(designer):
    path = designer.cards('name: "{% if 1 %} <b>&amp; {{{{ 7 * 7 }}}}"').printed()
    assert "{% if 1 %} <b>&amp; {{ 7 * 7 }}" in page_texts(path)[0]


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ tags | join('/') | upper }} {{ tags[1:] | length }} {{ stats.hp - 1 }}", "B/A 1 4"),
        (
            "{% for t in tags | sort %}{{ loop.index }}{{ t }}{{ '.' if loop is defined }}{% endfor %}",
            "1a.2b.",
        ),
        ("{% for a, b in [(1, 2)] %}{{ a ~ b }}{% endfor %} {{ {'x': 'ex'}['x'] }}", "12 ex"),
        ("{{ nothing | default('none') }} {{ 'a' in tags }} {{ (7 / 2) | round(1) }}", "none true 3.5"),
        ("a{{ 'b' if stats.hp > 9 }}{{ 'c' if stats.hp > 1 }}", "ac"),
        ("{{ deck.title }} {{ id }} {{ language }} {{ tags | reverse | first }}", "Birds c1 en a"),
    ],
)
def test_templates(designer, template, expected):
    designer.cards("tags: [b, a], stats: {hp: 5}").element(f'box: 6, text: "{template}"')
    assert expected in page_texts(designer.printed())[0]


def test_text_shrinks_to_fit_and_scales_with_the_card(designer):
    designer.element('box: 6, text: "{{ name }}", size: 30, min_size: 8')
    assert word(designer.printed(), "Owl").size == 30
    assert word(designer.printed("--size", "mini"), "Owl").size == pytest.approx(21, abs=0.05)
    long = word(designer.cards("name: Nachtschwalbenschwanz").printed(), "Nachtschwalbenschwanz")
    assert long.size < 20 and 49 < long.width <= 51.5


def test_a_layout_extends_another(designer):
    base = (
        "format: 1\nstyles: {s: {size: 9}}\nelements:\n  a: {box: 6, text: Kept, style: s}\n  b: {text: Gone}"
    )
    layout = "extends: base.yaml\nstyles: {s: {size: 14}}\nelements: {b: {when: false}}"
    path = designer.layout(layout, {"base.yaml": base}).printed()
    assert word(path, "Kept").size == 14 and "Gone" not in page_texts(path)[0]


def test_counts_and_a_card_s_own_layout(designer):
    cards = """\
        cards:
          - {id: a, count: 3, fields: {name: Owl}}
          - {id: b, count: 0, fields: {name: Dodo}}
          - {id: c, layout: event.yaml}
    """
    designer.write({"cards/a.yaml": cards, "event.yaml": "format: 1\nelements: {a: {box: 6, text: Storm}}"})
    text = page_texts(designer.printed())[0]
    assert [text.count(name) for name in ("Owl", "Dodo", "Storm")] == [3, 0, 1]


def test_a_field_called_look_is_content_too(designer):
    manifest = designer.element('box: 6, text: "{{ look }}"').cards("look: Stern").printed()
    before = manifest.with_name("manifest.json").read_text()
    assert designer.cards("look: Mild").printed().with_name("manifest.json").read_text() != before


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ('box: 6, text: "{{ nmae }}"', "unknown-field: there is no field `nmae` | did you mean `name`?"),
        ("when: cots > 1, fill: red", "unknown-field: there is no field `cots`"),
        ("art: owl.png", "missing-file: there is no picture `owl.png` | did you mean `owls.png`?"),
        ("box: {width: 25.4}, art: owls.png", "low-resolution: `owls.png` prints at 299 dpi"),
        ("box: {width: 9, height: 2}, text: Owl", "text-overflow: this text is too long"),
        ("box: {width: 9}, text: Waldohreule", "text-overflow: `Waldohreule` is too wide"),
        ("box: 1, text: Owl", "outside-safe-area"),
        ("box: {left: -2}, text: Owl", "text-overflow: this text reaches past the card's edge"),
        ("box: {top: 2, height: 9}, rotate: 45, size: 20, text: Waldohreule", "text-overflow"),
        ("box: 6, text: Owl, color: yellow", "low-contrast"),
        ("fill: gren", "unknown-name: there is no colour `gren` | did you mean `green`?"),
        ('box: 6, text: "{coin}"', "unknown-name: there is no icon `coin`"),
        ("box: 6, text: Owl, font: serif", "unknown-name: there is no font `serif`"),
        ("box: 6, text: 猫", "missing-glyph: the font Alegreya Sans lacks `猫`"),
        ("box: 40", "invalid-value: this box has no room"),
        ("box: {left: 1, right: 1, width: 9}", "invalid-value: this box has `left`, `right` and `width`"),
        ("box: 1px", "invalid-value: `1px` is no length"),
        ("colour: red", "unknown-key: unknown key `colour` | did you mean `color`?"),
        ('text: "{{ name }"', "template: faulty template"),
        ('text: "{{ name / 2 }}"', "template: this template can't be worked out"),
        ('text: "{{ 3 | reverse }}"', "template: this template can't be worked out"),
        ('text: "{{ [name, nmae] }}"', "unknown-field: there is no field `nmae`"),
        ("text: {{ name }}", "yaml-syntax"),
    ],
)
def test_a_fault_in_a_layout_is_named_at_its_line(designer, keys, expected):
    problem = designer.element(keys, {"owls.png": png((299, 299), BLUE)}).problem()
    assert problem.startswith(f"front.yaml:3 {expected}")


def test_300_dpi_is_enough(designer):
    designer.element("box: {width: 25.4}, art: a.png", {"a.png": png((300, 300), BLUE)})
    assert designer.problems() == []


@pytest.mark.parametrize(
    ("keys", "second", "expected"),
    [
        ('box: 6, text: "{{ name }}"', "cost: 1", "unknown-field: this card has no `name`"),
        ('art: "{{ name }}.svg"', "name: Kite", "missing-file: there is no picture `Kite.svg`"),
        ('box: 25, text: "{{ name }}"', f"name: {'hoot ' * 99}", "text-overflow: this text is too long"),
        ("box: 6, text: x, when: name", "naem: Kite", "misspelt-field: no layout prints `naem`"),
    ],
)
def test_a_fault_in_a_card_is_named_at_that_card(designer, keys, second, expected):
    designer.element(keys, {"Owl.svg": DOT}).cards("name: Owl, notes: unprinted", second)
    assert designer.problem().startswith(f"cards/a.yaml:3 {expected}")


@pytest.mark.parametrize(
    "inside",
    [
        '<rect width="9" height="9" class="b a"/><style>/* x */ .a, p {fill: red} .b {fill: #00f}</style>',
        '<style>#r {fill: #00f} rect {fill: red}</style><rect id="r" width="9" height="9"/>',
        '<symbol id="s" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></symbol><use href="#s" fill="#00f"/>',
        '<rect width="9" height="9" fill="currentcolor"/><symbol><rect width="9" height="9"/></symbol>',
        '<rect width="9" height="9" fill="#00f"/><g style="display: none"><text>draft</text></g>',
        '<g clip-path="url(#c)" fill="#00f"><path d="M0 0h9v9H0z" fill="inherit"/></g>'
        '<defs><clipPath id="c"><rect width="9" height="9"/></clipPath></defs>',
    ],
)
def test_svg_as_drawing_programs_save_it(designer, inside):
    svg = f'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>'
    path = designer.element('box: {width: 20}, art: a.svg, color: "#00F"', {"a.svg": svg}).printed()
    assert colors_at(path, (23, 36), (41, 53), (20, 44)) == [BLUE, BLUE, WHITE]


@pytest.mark.parametrize("key", ["when", "each"])
@pytest.mark.parametrize(
    "expression", ["{{ a }} and {{ b }}", "{{ a }} and b", "a }} and b", "{{ a }} > 2", "name == '{{ b }}'"]
)
def test_braces_around_parts_of_an_expression_are_refused(designer, key, expression):
    designer.cards("name: Owl, a: 1, b: false").element(f'box: 6, text: x, {key}: "{expression}"')
    assert "front.yaml:3 template" in (problem := designer.problem()) and "leave the braces out" in problem


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ("cost", "123"),
        ("{{ cost }}", "123"),
        ("stats.power", "123"),
        ("not  cost", ""),
        ("tags | length", ""),
        ("{{ cost * 2 }}", ""),
        ("loop.index % 2", "13"),
        ("loop.index0", "23"),
        ("not loop.index0", "1"),
        ("{'a': {'b': 2}}.a.b == item", "2"),
    ],
)
def test_only_a_fields_own_zero_holds(designer, condition, shown):
    designer.cards("cost: 0, tags: [], stats: {power: 0}")
    designer.element(f'box: 6, each: 3, direction: down, when: "{condition}", text: "#{{{{ item }}}}"')
    assert "".join(each.text[1] for each in words(designer.printed())[0] if each.text[0] == "#") == shown


TRIANGLE = "shape: polygon, points: [[50, 0], [100, 100], [0, 100]]"


@pytest.mark.parametrize(
    ("shape", "x", "y", "ink"),
    [
        (TRIANGLE, 15, 15, 0),
        (TRIANGLE, 30, 40, 1),
        ("shape: polygon, points: [[0, 0], [100, 0], [50, 150]]", 30, 55, 1),
        ("shape: ellipse", 13, 13, 0),
        ("shape: ellipse", 19, 19, 1),
        ("shape: line", 30, 30, 0),
        ("radius: 20", 13, 13, 0),
        ("rotate: 45", 13, 13, 0),
        ("rotate: 45", 30, 8, 1),
        (f"{TRIANGLE}, rotate: 180", 15, 45, 0),
    ],
)
def test_automatic_colour_sees_the_shape_and_not_its_box(designer, shape, x, y, ink):
    designer.layout(f"""
        elements:
          dark: {{box: {{left: 10, top: 10, width: 40, height: 40}}, fill: black, {shape}}}
          word: {{box: {{center: {x}, middle: {y}, width: 6, height: 6}}, text: Q, align: center}}
    """)
    with pdfplumber.open(designer.printed()) as pdf:
        (letter,) = (char for char in pdf.pages[0].chars if char["text"] == "Q")
    assert round(letter["non_stroking_color"][0]) == ink


def with_square(designer, outer, own):
    square = f'<rect x="10" y="10" width="20" height="20" fill="red" stroke="blue" stroke-width="8" {own}/>'
    svg = f'<svg viewBox="0 0 40 40"><g {outer}>{square}</g></svg>'
    return designer.element("box: {left: 0, top: 0, width: 40, height: 40}, art: a.svg", {"a.svg": svg})


@pytest.mark.parametrize(
    ("outer", "own", "overlap"),
    [
        ("", 'paint-order="stroke"', RED),
        ('style="paint-order: markers stroke fill"', "", RED),
        ('paint-order="stroke"', 'paint-order="normal"', BLUE),
        ("", 'paint-order="fill stroke"', BLUE),
        ("", 'transform-origin="center" stroke-dashoffset="3"', BLUE),
        ('transform="translate(0.1)" transform-origin="center"', "", BLUE),
        ('transform="scale(1.01)" transform-origin="0px 0px"', "", BLUE),
        ("", 'stroke-dasharray="100 1" stroke-dashoffset="0.0"', BLUE),
    ],
)
def test_an_svgs_stroke_lies_over_or_under_its_fill(designer, outer, own, overlap):
    assert colors_at(with_square(designer, outer, own).printed(), (8, 20), (12, 20)) == [BLUE, overlap]
