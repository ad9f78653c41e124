"""Opacity, gradients, outlines, shadows, corners, flips and crops, read back from what is built."""

import json
import subprocess

import pytest
from PIL import Image, ImageChops

from pdf_reading import page_texts
from shop_support import encoded, inks_at, most_ink, plates
from support import foxprint, succeeded

GRADIENTS = [
    "linear-gradient(#f00, #00f)",
    "linear-gradient(to top right, #fc3, #139 40%, #fff)",
    "linear-gradient(110deg, #f00 10% 30%, #0f0 30%, #000, #00f 120%)",
    "linear-gradient(0.75turn, rgb(0 90 0 / 80%), #ff000080 50%, transparent)",
    "radial-gradient(#fff, #000)",
    "radial-gradient(circle at 30% 20%, #fff, #c22 40%, #000)",
    "radial-gradient(closest-side at 25% 40%, #000, #fff)",
    "radial-gradient(circle farthest-side at bottom, #139 20%, transparent)",
]
EVERYTHING = """\
area: safe
colors: {deep: {rgb: "#12384F", cmyk: [92, 58, 28, 52]}}
icons: {moon: art/suits/moon.svg}
elements:
  low: {area: card, fill: deep}
  sky:
    area: card
    box: {top: 0, height: 50%}
    fill: "linear-gradient(gold, #10103a 50%, deep 90%)"
    ink_saver: hide
  fox: {box: {top: 14, height: 20}, radius: 6 0, art: art/forest/fox.svg, fit: cover, flip: horizontal}
  mist: {box: {top: 14, height: 20}, fill: "radial-gradient(transparent 40%, black / 80%)"}
  title:
    box: {top: 0, height: 12}
    text: "{{ name }} {moon}"
    size: 22
    text_stroke: 1 black
    text_shadow: 0.5 0.5 1 black, 1 1 red / 50%
  panel:
    box: {bottom: 0, height: auto}
    flex_direction: column
    padding: 0.1in
    fill: white / 85%
    box_shadow: 0 1 2 black
    ink_saver: {box_shadow: none, fill: white}
    elements:
      rule: {text: Draw two cards}
      faint: {text: At dusk, opacity: 0.8}
"""


def fronts(designer, target="png"):
    succeeded("build", "birds", "--for", target, cwd=designer.home)
    return [
        Image.open(path).convert("RGB") for path in sorted(designer.home.glob(f"build/*/{target}/fronts/*"))
    ]


def at(picture, x, y):
    """In mm, at 300 dpi."""
    return picture.getpixel((round(x * 300 / 25.4), round(y * 300 / 25.4)))


def inked(picture, color=None):
    """Left, top, right and bottom in mm, of all that isn't white or of one colour."""
    apart = ImageChops.difference(picture, Image.new("RGB", picture.size, color or "white")).convert("L")
    box = apart.point(lambda level: 255 * ((level < 8) == bool(color))).getbbox()
    return [side * 25.4 / 300 for side in box]


def test_gradients_print_as_a_browser_draws_them(designer, program):
    designer.element('fill: "{{ paint }}"').cards(*(f'paint: "{each}"' for each in GRADIENTS))
    boxes = "".join(
        f'<div style="flex:none;width:150px;height:210px;background:{each}"></div>' for each in GRADIENTS
    )
    page, shot = designer.home / "page.html", designer.home / "shot.png"
    page.write_text(f'<body style="margin:0;display:flex">{boxes}')
    options = [
        "--headless",
        "--no-sandbox",
        f"--user-data-dir={designer.home / 'profile'}",
        "--window-size=1300,400",
    ]
    subprocess.run(
        [program("chromium"), *options, f"--screenshot={shot}", page.as_uri()],
        capture_output=True,
        check=True,
    )
    for index, (gradient, card) in enumerate(zip(GRADIENTS, fronts(designer), strict=True)):
        drawn = Image.open(shot).convert("RGB").crop((150 * index, 0, 150 * index + 150, 210))
        levels = ImageChops.difference(card.reduce(5), drawn).convert("L").histogram()
        assert sum(levels[6:]) < 0.01 * sum(levels), gradient


@pytest.mark.parametrize("keys", ["fill: black, opacity: 0.5", "fill: black / 50%", 'fill: "#00000080"'])
def test_half_black_is_grey(designer, keys):
    assert at(fronts(designer.element(keys))[0], 30, 40) == pytest.approx((127,) * 3, abs=2)


def test_an_element_fades_as_a_whole(designer):
    designer.element('fill: "#f00", opacity: 50%, elements: {a: {box: 20, fill: "#00f"}}')
    assert at(fronts(designer)[0], 30, 40) == pytest.approx((127, 127, 255), abs=2)


def test_each_corner_has_its_radius_and_lengths_take_units(designer):
    designer.element(
        "box: {left: 0.5in, top: 1cm, width: 1in + 2, height: 72pt}, fill: black, radius: [0, 0.2in, 10, 0]"
    )
    (card,) = fronts(designer)
    assert inked(card) == pytest.approx([12.7, 10, 40.1, 35.4], abs=0.15)
    corners = [(13, 10.3), (39, 11.1), (38, 12), (38, 33.3), (36.5, 32), (13, 35.1)]
    assert [at(card, *corner)[0] < 99 for corner in corners] == [True, False, True, False, True, True]


def test_square_corners_bleed_and_round_ones_stay(designer):
    (card,) = fronts(
        designer.element("box: {top: 0, height: 20}, radius: 0 0 8 8, fill: black"), "gamecrafter"
    )
    assert [at(card, x, y)[0] < 99 for x, y in [(0.2, 0.2), (0.2, 14), (4.5, 22), (11, 22.5)]] == [1, 1, 0, 1]


def test_an_outline_lies_outside_the_letters_and_a_shadow_beside_them(designer):
    keys = 'box: 9, text: "H", size: 60, color: "#00f", text_stroke: "{{ line }}", text_shadow: "{{ shade }}"'
    designer.element(keys).cards(
        "line: none, shade: none",
        "line: 2.835 red, shade: none",
        "line: none, shade: 2 3 black",
        "line: none, shade: 0 0 2 black",
    )
    plain, outlined, sharp, soft = fronts(designer)
    left, top, right, bottom = inked(plain)
    assert inked(outlined) == pytest.approx([left - 1, top - 1, right + 1, bottom + 1], abs=0.15)
    assert inked(outlined, "#00f") == pytest.approx(inked(plain, "#00f"), abs=0.1)
    assert inked(sharp) == pytest.approx([left, top, right + 2, bottom + 3], abs=0.15)
    greys = [at(soft, left - away, (top + bottom) / 2)[0] for away in (0.3, 1, 3.2)]
    assert 120 < greys[0] < greys[1] < greys[2] == 255
    assert page_texts(designer.printed())[0].count("H") == 4


@pytest.mark.parametrize(
    "shape",
    ["rect", "ellipse", "rect, radius: 3 0", "polygon, points: [[0, 0], [0, 100], [100, 100], [100, 0]]"],
)
def test_a_shadow_does_not_show_through_its_shape(designer, shape):
    keys = f"box: {{left: 10, top: 10, width: 20, height: 20}}, shape: {shape}, fill: white / 50%"
    (card,) = fronts(designer.element(f"{keys}, box_shadow: 4 0 black"))
    assert [at(card, x, 20) for x in (20, 32)] == [(255, 255, 255), (0, 0, 0)]


def quarters():
    picture = Image.new("RGB", (600, 600), "#f00")
    for corner, color in [((300, 0), "#0f0"), ((0, 300), "#00f"), ((300, 300), "#000")]:
        picture.paste(Image.new("RGB", (300, 300), color), corner)
    return {"a.png": encoded(picture)}


def test_art_flips(designer):
    designer.element(
        'box: {left: 0, top: 0, width: 40, height: 40}, art: a.png, flip: "{{ way }}"', quarters()
    )
    cards = fronts(designer.cards("way: none", "way: horizontal", "way: vertical", "way: both"))
    assert [at(card, 5, 5) for card in cards] == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)]


def test_flipped_text_changes_places_and_stays_readable(designer):
    inner = "elements: {a: {box: {left: 6.35, width: 20.32}, text: Fjord, size: 20}}"
    plain, flipped = fronts(
        designer.element(f'flip: "{{{{ way }}}}", {inner}').cards("way: none", "way: horizontal")
    )
    assert max(ImageChops.difference(ImageChops.offset(plain, 360, 0), flipped).reduce(8).tobytes()) < 40


def test_a_flipped_band_bleeds_at_the_cards_edge(designer):
    (card,) = fronts(
        designer.element("box: {left: 0, width: 10}, fill: black, flip: horizontal"), "gamecrafter"
    )
    assert inked(card)[::2] == pytest.approx([0, 13.175], abs=0.15)


@pytest.mark.parametrize(("box", "places", "colors"), [
    ("width: 40, height: 15", ["top", "50% 100%"], [(255, 0, 0), (0, 0, 255)]),
    ("width: 15, height: 40", ["bottom left", "right"], [(255, 0, 0), (0, 255, 0)]),
])  # fmt: skip
def test_a_crop_keeps_its_focus(designer, box, places, colors):
    designer.element(
        f'box: {{left: 5, top: 5, {box}}}, art: a.png, fit: cover, object_position: "{{{{ at }}}}"',
        quarters(),
    )
    cards = fronts(designer.cards(*(f"at: {place}" for place in places)))
    assert [[at(card, 6, 6), at(card, 19, 19)] for card in cards] == [[color] * 2 for color in colors]


@pytest.mark.parametrize(
    ("shop", "file", "limit"), [("drivethrucards", "cards", 240), ("meinspiel", "fronts", 300)]
)
def test_all_of_it_reaches_the_shops(designer, program, shop, file, limit):
    result = foxprint("build", "birds", "--for", shop, cwd=designer.layout(EVERYTHING).home)
    assert result.code == 0 and "warning" not in result.text, result.text
    path = designer.home / f"build/birds/{shop}/{file}.pdf"
    assert subprocess.run([program("qpdf"), "--check", path], capture_output=True).returncode == 0
    front = shop == "drivethrucards"
    assert (b"/SMask" in path.read_bytes()) != front
    plate = plates(program("gs"), path, 100)[front]
    assert most_ink(plate) <= limit
    assert inks_at(plate, 0.5, 0.49) == inks_at(plate, 0.5, 0.55) == [92, 58, 28, 52]  # no seam
    assert all(words in page_texts(path)[front] for words in ("Owl", "Draw two cards", "At dusk"))


def hashes(designer, *options):
    manifest = json.loads(designer.printed(*options).with_name("manifest.json").read_bytes())
    return [card["hash"] for card in manifest["cards"]]


def test_saving_ink_takes_the_new_keys_and_keeps_the_hash(designer):
    full = hashes(designer.layout(EVERYTHING))
    size = designer.printed().stat().st_size
    assert hashes(designer, "--ink-saver") == full
    assert designer.printed("--ink-saver").stat().st_size < size


@pytest.mark.parametrize(("keys", "one", "other"), [
    ('opacity: "{{ x }}"', 1, 0.9),
    ('flip: "{{ x }}"', "none", "both"),
    ('object_position: "{{ x }}"', "top", "left"),
    ('fill: "linear-gradient(white, {{ x }})"', "sand", "sky"),
    ('text_stroke: "1 {{ x }}"', "white", "sky"),
    ('text_shadow: "1 1 {{ x }}"', "white", "sky"),
    ('box_shadow: "1 1 {{ x }}"', "white", "sky"),
    ('radius: [0, "{{ x }}"]', 1, 2),
    ('flex_direction: row, elements: {a: {flex: "{{ x }}"}}', 1, 2),
])  # fmt: skip
def test_a_field_that_a_new_key_reads_is_in_the_hash(designer, keys, one, other):
    designer.element(f"box: 8, art: art/suits/moon.svg, text: Owl, valign: top, {keys}")
    first, same, changed = hashes(designer.cards(f"x: {one}", f"x: {one}", f"x: {other}"))
    assert first == same != changed


@pytest.mark.parametrize(("keys", "said"), [
    ("opacity: 50", "`50` is no share from 0 to 1 | write one like 0.5 or 50%"),
    ("opacity: nan", "is no share"),
    ("flip: x", "use one of: none, horizontal"),
    ("radius: 1 2 3 4 5", "up to four lengths"),
    ("padding: 1 2px", "`2px` is no length"),
    ("art: art/suits/moon.svg, object_position: left right", "is no position"),
    ("object_position: top", "give the element `art`"),
    ('fill: "linear-gradient(red)"', "gradient of 2 to 32 colours"),
    ('fill: "linear-gradient(red, blue"', "write it in quotes"),
    ('fill: "conic-gradient(red, blue)"', "is no linear-gradient or radial-gradient"),
    ('fill: "linear-gradient(to up, red, blue)"', "`to up` is no direction"),
    ('fill: "linear-gradient(red, bleu)"', "did you mean `blue`?"),
    ('fill: "linear-gradient(red,, blue)"', "is no colour with its place"),
    ('fill: "radial-gradient(circle 5, red, blue)"', "is no gradient's shape"),
    ("fill: red / 200%", "is no share"),
    ('text: a, color: "linear-gradient(red, blue)"', "only `fill` takes a gradient"),
    ("text: a, text_stroke: black", "its width in points and a colour"),
    ("text: a, text_shadow: 1 black", "how far right, down and blurred"),
    ("text: a, text_shadow: 1 1", "then a colour, in quotes"),
    ("box_shadow: 1 1 -1 red", "is no shadow of 0 to 30 mm"),
    ("justify_content: center", "add `flex_direction"),
    ("flex: 1", "give the element around it a `flex_direction`"),
    ("flex_direction: row, elements: {a: {each: 2, direction: right}}", "remove `direction`"),
])  # fmt: skip
def test_a_bad_value_is_named_at_its_line(designer, keys, said):
    problem = designer.element(f"box: 8, {keys}").problem()
    assert problem.startswith("front.yaml:3 ") and said in problem, problem
