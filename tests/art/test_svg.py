"""SVG files print as Chromium draws them."""

import base64
import gzip
import json
import random

import pikepdf
import pytest
from PIL import Image, ImageChops
from playwright.sync_api import sync_playwright

from foxprint.typeset.graphics.svg import rasters

from shop_support import encoded
from support import ROOT, foxprint, write_deck

SIDE = 300  # pixels of a card one inch wide
SQUARE = 'x="25" y="25" width="50" height="30"'
LINE = 'fill="none" stroke="blue" stroke-width="8"'
FONT = (ROOT / "templates/fonts/AlegreyaSans-Black.ttf").read_bytes()


def svg(inside, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{inside}</svg>'


def address(kind, content):
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def turned_photo():
    image, exif = Image.new("RGB", (400, 200), "navy"), Image.Exif()
    image.paste("orange", (0, 0, 150, 100))
    exif[0x0112] = 6
    return encoded(image, "JPEG", exif=exif)


def scribble(seed):
    """Every command, in both cases, under any transform."""
    rng = random.Random(seed)
    counts = {"l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0}
    data = "M50 50"
    for command in rng.sample(list(counts), len(counts)):
        is_relative = rng.random() < 0.5
        numbers = [rng.randint(15, 85) - 50 * is_relative for _ in range(counts[command])]
        numbers[3:5] = rng.choices((0, 1), k=2) if command == "a" else numbers[3:5]
        data += (command if is_relative else command.upper()) + " ".join(map(str, numbers)).replace(" -", "-")
    moved = f"rotate({rng.randint(0, 90)} 50 50) skewX({rng.randint(-20, 20)})"
    return svg(f'<path d="{data}" transform="{moved}" fill="teal" fill-rule="evenodd"/>')


VECTORS = {
    **{f"scribble {seed}": scribble(seed) for seed in range(8)},
    "packed arcs": svg('<path d="M20 50a30 20 20 1130.5.5 9 9 0 00-9-9z"/>'),
    "stretched pen": svg(f'<ellipse cx="15" cy="50" rx="8" ry="30" {LINE} transform="scale(3 1)"/>'),
    "mitres": svg(
        f'<path d="M10 95 18 40 26 95" {LINE}/><path d="M62 95 70 40 78 95" {LINE} stroke-miterlimit="9"/>'
    ),
    "dashes": svg(f'<rect {SQUARE} rx="9" {LINE} stroke-dasharray="3mm 5%,4" stroke-dashoffset="-7"/>'),
    "path length": svg(f'<circle cx="50" cy="50" r="40" {LINE} pathLength="4" stroke-dasharray="3 1"/>'),
    "line without area": svg('<path d="M0 9h99"/><line x2="99" y2="99"/><circle cx="50" cy="20" r="9"/>'),
    "tiny units": svg('<circle cx=".005" cy=".005" r=".004"/>', 'viewBox="0 0 .01 .01"'),
    "letterbox": svg('<circle r="60"/>', 'viewBox="0 0 100 50" width="2in" height="144pt"'),
    "background": svg(f'<rect {SQUARE} fill="#fff"/>', 'viewBox="0 0 100 100" style="background:teal"'),
    "colours": svg(
        "".join(
            f'<rect y="{at * 14}" width="100" height="14" fill="{fill}"/>'
            for at, fill in enumerate(
                "rgb(255 128 0)|hwb(200 10% 10%)|oklch(.6 .15 30)|lab(50 -30 20)|RebeccaPurple|nonsense|"
                "color(display-p3 .2 .7 .3)".split("|")
            )
        )
    ),
    "cascade": svg(
        "<style>g>rect:not(.b){fill:red!important} [x]{fill:teal} @media print{rect{display:none}}"
        "@media (prefers-color-scheme:light){.b{stroke:gold;stroke-width:9px}} a:hover{x:1}</style>"
        f'<g><rect {SQUARE} style="fill:blue"/><rect class="b" x="9" y="70" width="50" height="20"/></g>'
    ),
    "variables": svg(
        '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1.2" fill="var(--ink, red)"/></symbol>'
        '<use href="#s" width="50" height="50"/><use href="#s" x="50" width="50" style="--ink:teal"/>'
    ),
    "css geometry": svg("""<circle style="r:20px;cx:30%;cy:30px"/><path style="d:path('M50 50h40v40z')"/>"""),
    "css turn": svg(f'<rect {SQUARE} style="transform:rotate(.1turn);transform-origin:center"/>'),
    "own box": svg(
        '<g style="rotate:30deg;scale:1.2 .8;transform-box:fill-box;transform-origin:top">'
        f"<rect {SQUARE}/></g>"
    ),
    "fixed pen": svg(
        f'<circle cx="9" cy="25" r="6" {LINE} transform="scale(5 2)" vector-effect="non-scaling-stroke"/>',
        f'viewBox="0 0 100 100" width="{SIDE}" height="{SIDE}"',
    ),
    "clip": svg(f'<clipPath id="c"><circle r="60"/></clipPath><rect {SQUARE} clip-path="url(\'#c\')"/>'),
    "dangling": svg(f'<rect {SQUARE} clip-path="url(#no)" mask="url(#no)" filter="url(#no)"/>'),
    "entities": '<!DOCTYPE svg [<!ENTITY st "fill:red">]>' + svg(f'<rect {SQUARE} style="&st;"/>'),
}
PIXELS = {
    "gradient": svg(
        '<radialGradient id="g"><stop style="stop-color:hsl(0 90% 50% / .5)"/><stop offset="1"/>'
        f'</radialGradient><rect {SQUARE} fill="url(#g)"/>'
    ),
    "blend": svg(f'<rect {SQUARE} fill="cyan"/><circle r="60" fill="gold" style="mix-blend-mode:multiply"/>'),
    "shadow": svg(f'<rect {SQUARE} fill="gold" style="filter:drop-shadow(9px 9px 2px rgb(0 0 90 / 80%))"/>'),
    "shadow filter": svg(
        '<filter id="f" width="2" height="2" color-interpolation-filters="sRGB">'
        '<feDropShadow dx="9" dy="12" flood-color="#246"/></filter>'
        f'<rect {SQUARE} fill="red" filter="url(#f)"/>'
    ),
    "mask": svg(f'<mask id="m"><circle r="70" fill="grey"/></mask><rect {SQUARE} mask="url(#m)"/>'),
    "marker": svg(
        '<marker id="m" overflow="visible" orient="auto"><path d="M0-2 3 0 0 2z" fill="context-stroke"/>'
        f'</marker><path d="M9 9 60 60" {LINE} marker-end="url(#m)"/>'
    ),
    "dots": svg(f'<path d="M9 50h90M50 9z" {LINE} stroke-linecap="round" stroke-dasharray="0 15"/>'),
    "even-odd clip": svg(
        '<g clip-rule="evenodd"><clipPath id="c"><path d="M0 0h90v90H0zM30 30h30v30H30z"/></clipPath></g>'
        '<circle r="99" clip-path="url(#c)"/>'
    ),
    "turned photo": svg(f'<image width="100" height="100" href="{address("image/jpeg", turned_photo())}"/>'),
    "inner svg": svg(f'<image {SQUARE} href="{address("image/svg+xml", VECTORS["colours"].encode())}"/>'),
    "own font": svg(
        f"<style>@font-face{{font-family:Mine;src:url({address('font/ttf', FONT)})}}</style>"
        '<text x="50" y="60" text-anchor="middle" style="font:40px Mine;text-transform:uppercase">Owl</text>'
    ),
}


def deck(home, files, arts):
    cards = [{"id": f"c{at}", "fields": {"art": art}} for at, art in enumerate(arts)]
    return write_deck(
        home / "deck",
        {
            "deck.yaml": "format: 1\ngame: custom\ntitle: Art\nlayout: a.yaml\nback: b.yaml\nsize: 25.4x25.4",
            "a.yaml": "format: 1\nelements: {a: {art: '{{ art }}', bleed: false, color: black}}",
            "b.yaml": "format: 1\nelements: {a: {fill: pine}}",
            "cards/a.yaml": json.dumps({"cards": cards}, indent=1),
            **files,
        },
    )


def fronts(home, files, arts):
    deck(home, files, arts)
    result = foxprint("build", "deck", "--for", "png", cwd=home)
    assert result.code == 0 and "warning" not in result.text, result.text
    return [Image.open(path) for path in sorted(home.glob("build/deck/png/fronts/*.png"))]


def apart(one, other):
    """The share of the pixels that differ clearly."""
    difference = ImageChops.difference(one.convert("RGB").reduce(5), other.convert("RGB").reduce(5))
    return sum(count for count, color in difference.getcolors(1 << 16) if max(color) > 50) / (SIDE / 5) ** 2


@pytest.fixture(scope="module")
def drawings(tmp_path_factory, program):
    """foxprint's and Chromium's, by name."""
    home, cases = tmp_path_factory.mktemp("svg"), VECTORS | PIXELS
    files = {f"{at}.svg": content for at, content in enumerate(cases.values())}
    ours = fronts(home, files, files)
    style = f"display:block;width:{SIDE}px;height:{SIDE}px;object-fit:contain"
    pictures = "".join(f'<img src="deck/{name}" style="{style}">' for name in files)
    (home / "all.html").write_text(f'<!doctype html><body style="margin:0">{pictures}')
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE * len(files)})
        page.goto((home / "all.html").as_uri())
        page.screenshot(path=home / "all.png")
        browser.close()
    strip = Image.open(home / "all.png")
    return {
        name: (ours[at], strip.crop((0, at * SIDE, SIDE, (at + 1) * SIDE))) for at, name in enumerate(cases)
    }


@pytest.mark.parametrize("name", VECTORS | PIXELS)
def test_it_prints_as_chromium_draws_it(drawings, name):
    ours, browsers = drawings[name]
    assert apart(browsers, Image.new("RGB", browsers.size, "white")) > 0.02
    assert apart(ours, browsers) < 0.004


def image_sizes(home):
    assert foxprint("build", "deck", "--part", "cards", cwd=home).code == 0
    with pikepdf.open(home / "build/deck/cards.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        return {(each.Width, each.Height) for each in streams if each.get("/Subtype") == "/Image"}


def test_flat_art_and_all_bundled_art_stay_vectors(tmp_path):
    files = {f"{at}.svg": content for at, content in enumerate(VECTORS.values())}
    bundled = [path.relative_to(ROOT / "templates").as_posix() for path in ROOT.glob("templates/art/*/*.svg")]
    deck(tmp_path, files, [*files, *bundled])
    assert image_sizes(tmp_path) == set()


def test_the_rest_has_600_dpi(tmp_path):
    deck(tmp_path, {"a.svg": PIXELS["gradient"]}, ["a.svg"])
    assert image_sizes(tmp_path) == {(600, 600)}


def test_one_icon_of_a_sheet(tmp_path):
    disc = '<circle cx="5" cy="5" r="5"/>'
    sheet = svg(
        '<linearGradient id="g"><stop stop-color="blue"/></linearGradient><rect width="900" height="90"/>'
        f'<g fill="blue" transform="scale(2)"><g id="group" transform="translate(70)">{disc}</g></g>'
        f'<symbol id="symbol" viewBox="0 0 10 10" fill="url(#g)">{disc}</symbol>'
        '<defs><circle id="hidden" r="0.5" fill="blue"/></defs>'
        f'<g fill="blue" transform="translate(0 95)">{disc}</g><view id="view" viewBox="0 95 10 10"/>',
        'viewBox="0 0 900 110"',
    )
    alone = svg(disc, 'viewBox="0 0 10 10" fill="blue"')
    arts = ["alone.svgz", *(f"all.svg#{name}" for name in ("group", "symbol", "hidden", "view"))]
    whole, *icons = fronts(tmp_path, {"all.svg": sheet, "alone.svgz": gzip.compress(alone.encode())}, arts)
    assert [apart(whole, icon) < 0.004 for icon in icons] == [True] * 4
    (problem,) = foxprint("lint", "--format", "json", cwd=deck(tmp_path, {}, ["all.svg#simbol"])).json()
    assert "`simbol`" in problem["message"] and "`symbol`" in problem["help"]


def test_a_linked_picture_prints_and_counts_for_the_hash(tmp_path):
    hashes = set()
    for color in ((255, 0, 0), (0, 0, 255)):
        files = {
            "art/a.svg": svg('<image href="my%20owl.png" width="100" height="100"/>'),
            "art/my owl.png": encoded(Image.new("RGB", (9, 9), color)),
        }
        assert fronts(tmp_path, files, ["art/a.svg"])[0].getpixel((150, 150)) == color
        hashes.add(json.loads((tmp_path / "build/deck/png/manifest.json").read_bytes())["cards"][0]["hash"])
    assert len(hashes) == 2


def test_text_takes_the_decks_font_or_says_so(tmp_path):
    text = '<text y="60" font-size="50" {}>Owl</text>'
    named = svg(text.format('font-family="Missing, AlegreyaSans-Black"'))
    weighted = svg(text.format('font-family="sans-serif" font-weight="900"'))
    one, other, light = fronts(
        tmp_path,
        {"a.svg": named, "b.svg": weighted, "c.svg": weighted.replace("900", "400")},
        ["a.svg", "b.svg", "c.svg"],
    )
    assert apart(one, other) == 0 < apart(one, light)
    folder = deck(tmp_path, {"a.svg": svg(text.format('font-family="Papyrus, sans-serif"'))}, ["a.svg"])
    (problem,) = foxprint("lint", "--format", "json", cwd=folder).json()
    assert problem["rule"] == "svg-text" and "no font `Papyrus`" in problem["message"]


def test_a_filter_that_takes_too_long_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(rasters, "SECONDS", 0.5)
    slow = '<filter id="f">' + '<feMorphology radius="40"/>' * 500 + "</filter>"
    files = {"a.svg": svg(f'{slow}<circle r="99" filter="url(#f)"/>'), "b.svg": PIXELS["mask"] + " "}
    (problem,) = foxprint("lint", "--format", "json", cwd=deck(tmp_path, files, ["a.svg", "b.svg"])).json()
    assert "`a.svg` can't be printed: drawing it takes more than" in problem["message"]
