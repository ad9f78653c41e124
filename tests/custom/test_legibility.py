"""Lint and `color: auto` go by what a reader sees."""

import pdfplumber
import pytest
from PIL import Image, ImageDraw

from foxprint.typeset.graphics.photos import Photo

from shop_support import encoded

NAME = 'box: {left: 6, right: 6, top: 8, height: 10}, text: "{{ name }}", size: 16'
GEM = '<svg viewBox="0 0 10 10"><path d="M5 0 10 5 5 10 0 5z" fill="%s"/></svg>'


def picture(ground, box=None, color=None):
    image = Image.new("RGBA", (900, 1300), ground)
    if box:
        ImageDraw.Draw(image).rectangle(box, color)
    return encoded(image)


FILES = {
    "night.png": picture("#101018"),
    "day.png": picture("#f0f0e8"),
    "dusk.png": picture("#f0f0e8", (0, 0, 900, 500), "#101018"),
    "window.png": picture("#705020", (90, 90, 810, 1210), (0, 0, 0, 0)),
    "blot.png": picture((0, 0, 0, 0), (300, 500, 600, 800), "black"),
    "gem.svg": GEM % "black",
    "tinted.svg": GEM % "currentColor",
}


def lay(designer, *elements):
    lines = "".join(f"  e{number}: {{{each}}}\n" for number, each in enumerate(elements))
    icons = "icons: {gem: gem.svg, tinted: tinted.svg, blot: blot.png}\n"
    return designer.layout(f"elements:\n{lines}{icons}", FILES).cards("name: Barn Owl")


def cover(name):
    return f'art: "{name}", fit: cover'


def colors(designer, letter="B"):
    with pdfplumber.open(designer.printed()) as pdf:
        found = sorted(
            (c["x0"], c["top"], c["non_stroking_color"]) for c in pdf.pages[0].chars if c["text"] == letter
        )
    return ["white" if color[0] else "black" for *_, color in found]


@pytest.mark.parametrize(
    ("ground", "color"),
    [
        (cover("night.png"), "white"),
        (f"fill: black, {cover('day.png')}", "black"),
        (cover("dusk.png"), "white"),
        (f"{cover('dusk.png')}, flip: vertical", "black"),
        (f"{cover('dusk.png')}, rotate: 180", "black"),
        (f"{cover('night.png')}, opacity: 0.2", "black"),
        (f"fill: black, {cover('window.png')}", "white"),
        ("art: night.png, tile: 20", "white"),
        ('fill: "linear-gradient(black, white)"', "white"),
        ('fill: "linear-gradient(white, black)"', "black"),
        ("fill: black / 80%", "white"),
        ("box: {left: 0, width: 29}, fill: black", "white"),  # under the letters, not under the box's centre
    ],
)
def test_auto_goes_by_what_lies_under_the_letters(designer, ground, color):
    assert lay(designer, ground, NAME).problems() == []
    assert colors(designer) == [color]


@pytest.mark.parametrize("text", ["{{ name }}", "Barn"])
def test_each_card_goes_by_its_own_picture(designer, text):
    lay(designer, cover("{{ sky }}.png"), NAME.replace("{{ name }}", text))
    designer.cards(*(f"name: Barn, sky: {sky}" for sky in ("night", "day", "night")))
    assert colors(designer) == ["white", "black", "white"]


@pytest.mark.quick
def test_each_paragraph_goes_by_its_own_ground(designer):
    lay(designer, cover("dusk.png"), "box: 6, stack: [{text: Barn}, {text: Barn, space_before: 50}]")
    assert colors(designer) == ["white", "black"]


@pytest.mark.parametrize(
    ("elements", "said"),
    [
        (
            [cover("night.png"), f"{NAME}, color: black"],
            "4 low-contrast: letters of this text have a contrast below 3 : 1 with `night.png`",
        ),
        (["box: {left: 0, width: 10}, fill: black", f"{NAME}, color: black"], "4 low-contrast"),
        (['fill: "linear-gradient(white, black)"', f"{NAME}, color: white"], "4 low-contrast"),
        ([f"{NAME}, opacity: 0.2"], "3 low-contrast"),
        ([f"{NAME}, color: white, text_stroke: 1 cream"], "3 low-contrast"),
        (
            [NAME, "box: {top: 0, height: 20}, fill: pine"],
            "3 hidden-text: letters of this text are hidden by a shape",
        ),
        (
            [NAME, "box: {left: 22, top: 5, width: 16, aspect: 1}, shape: ellipse, fill: gold"],
            "3 hidden-text",
        ),
        ([NAME, cover("day.png")], "3 hidden-text: letters of this text are hidden by `day.png`"),
        ([NAME, "box: 7, stroke: black, stroke_width: 14"], "3 hidden-text"),
        ([NAME.replace("{{ name }}", "Owl"), "when: name, fill: pine"], "3 hidden-text"),
        ([NAME, "box: {left: 9, top: 9, height: 10}, text: Draw two, size: 14"], "4 overlapping-text"),
        (
            [NAME, "box: {left: 8, top: 4, width: 8, height: 30}, rotate: 90, text: Draw two cards"],
            "4 overlapping-text",
        ),
        (['box: 6, fill: black, text: "Pay {gem}"'], "3 invisible-icon: the icon `{gem}`"),
        ([cover("night.png"), 'box: 6, text: "{blot}"'], "4 invisible-icon: the icon `{blot}`"),
        (["box: 6, fill: black, art: gem.svg"], "3 invisible-icon: `gem.svg`"),
        ([cover("night.png"), "box: {width: 9}, art: blot.png"], "4 invisible-icon: `blot.png`"),
        (["box: 6, art: tinted.svg, color: white"], "3 invisible-icon"),
        (["box: {left: -30, width: 20}, art: gem.svg"], "3 art-off-card"),
    ],
)
def test_what_nobody_can_see_is_reported(designer, elements, said):
    assert lay(designer, *elements).problem().startswith(f"front.yaml:{said}")


@pytest.mark.parametrize(
    "elements",
    [
        [NAME.replace("left: 6", "left: 9"), cover("window.png")],
        [NAME, "box: 4, stroke: black, stroke_width: 4"],
        [NAME, "fill: white / 20%"],
        [NAME, "box: {right: 6, top: 8, width: 10, aspect: 1}, fill: gold"],
        [NAME, "box: {left: 6, right: 6, top: 8, height: 10}, text: Rare, align: right"],
        [NAME, NAME.replace("top: 8", "top: 13")],
        [f"{NAME}, color: grey", NAME.replace("top: 8", "top: 7.7")],
        ["box: 6, text: ♥, size: 90, color: '#d21', align: center", "box: 6, text: 7, align: center"],
        [cover("day.png"), f"{NAME}, color: white, text_stroke: 0.8 black"],
        [cover("day.png"), f'{NAME}, color: white, text_shadow: "0 0 1 black"'],
        [cover("night.png"), 'box: 6, text: "Pay {tinted}"', "box: {top: 6, height: 9}, art: tinted.svg"],
        ["box: 6, art: tinted.svg, color: cream"],
        ["box: {left: -10, width: 20}, art: gem.svg"],
    ],
)
def test_what_reads_well_is_not(designer, elements):
    assert lay(designer, *elements).problems() == []


def test_a_picture_is_read_only_if_letters_lie_on_it_and_then_once(designer, monkeypatch):
    read, pixels = [], Photo.pixels
    monkeypatch.setattr(Photo, "pixels", lambda self, size: read.append(size) or pixels(self, size))
    for plate, count in ((", fill: white", 0), ("", 1)):
        lay(designer, cover("own.png"), NAME + plate).write({"own.png": picture("#123457")})
        assert designer.cards("name: Owl", "name: Kite").problems() == []
        assert len(read) == count
    assert max(read[0]) == 128
