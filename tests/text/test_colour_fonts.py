"""Emoji and other fonts in colour."""

import io
import subprocess

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph
from fontTools.ttLib.tables.S_V_G_ import SVGDocument
from pdfminer.high_level import extract_text
from PIL import Image, ImageChops

from pdf_reading import page_texts, rendered
from support import ROOT

RED, BLUE, TEXTS_COLOUR = 0, 1, 0xFFFF
FADE = {
    "Format": 4,
    "ColorLine": {"ColorStop": [(0, RED), (1, BLUE)]},
    "x0": 0,
    "y0": 700,
    "x1": 0,
    "y1": 0,
    "x2": 99,
    "y2": 700,
}


def house(**tables):
    font = TTFont(ROOT / "templates/fonts/AlegreyaSans-Black.ttf", recalcBBoxes=False)
    font["CPAL"] = buildCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    for tag, table in tables.items():
        font[tag] = table
    return font


def files(font):
    font.save(file := io.BytesIO())
    return {"a.ttf": file.getvalue()}


def front(compositor):
    return Image.open(next((compositor.build("--for", "png") / "png/fronts").iterdir())).convert("RGB")


def where(picture, channel):
    """The box around the pixels in which this channel clearly leads."""
    bands = list(picture.convert("RGB").split())
    lead = ImageChops.subtract(bands.pop(channel), ImageChops.lighter(*bands))
    return lead.point(lambda level: 255 * (level > 120)).getbbox()


def test_layers_lie_where_their_outlines_would(compositor):
    plain = front(compositor.set("Fox", font="a.ttf", files=files(house()), size=60, color="#ff0000"))
    layers = buildCOLR({"F": [("F", RED)], "o": [("o", TEXTS_COLOUR)]})
    coloured = front(
        compositor.set("Fox", font="a.ttf", files=files(house(COLR=layers)), size=60, color="#008000")
    )
    assert where(coloured, 0)[:2] == pytest.approx(where(plain, 0)[:2], abs=1)
    assert where(coloured, 1)[2:] == pytest.approx(where(plain, 0)[2:], abs=1)
    assert where(coloured, 1)[0] == pytest.approx(where(coloured, 0)[2], abs=30)


def test_a_gradient_is_upright(compositor):
    font = house(COLR=buildCOLR({"I": {"Format": 10, "Glyph": "I", "Paint": FADE}}))
    picture = front(compositor.set("I", font="a.ttf", files=files(font), size=90))
    assert where(picture, 0)[3] < where(picture, 2)[1]


def test_a_glyph_that_exists_only_as_svg_never_prints_blank(compositor):
    font = house()
    font["glyf"]["A"], font["SVG "], number = Glyph(), newTable("SVG "), font.getGlyphID("A")
    font["SVG "].docList = [SVGDocument("<svg/>", number, number)]
    assert "lacks `A`" in compositor.set("BA", font="a.ttf", files=files(font)).problem()


def test_emoji_join_and_read_back(compositor):
    text = "Owl👨\u200d👩\u200d👧👍🏽🇩🇪💡"
    path = compositor.set(text, deck={"fallback_fonts": compositor.copy("emoji")}).printed()
    assert text in page_texts(path)[0] and text in extract_text(path)
    assert path.read_bytes().count(b"/SMask") == 4


@pytest.mark.parametrize(("text", "is_red"), [("♥\ufe0f", True), ("♥", False)])
def test_a_selector_chooses_colour(compositor, text, is_red):
    fonts = compositor.copy("symbols", "emoji")[:: 1 if is_red else -1]
    assert bool(where(front(compositor.set(text, deck={"fallback_fonts": fonts})), 0)) == is_red


def test_emoji_reach_the_rule_sheet_and_its_footer(compositor):
    deck = {"fallback_fonts": compositor.copy("emoji"), "rule_sheet": "r.md"}
    compositor.set("Owl", deck=deck, files={"r.md": "# Go 🟩\n\nTake a 🟥."})
    page = rendered(next(compositor.build("--part", "rules").glob("rules*.pdf")), dpi=100).convert("RGB")
    assert where(page, 0)
    assert any(
        g > r + 30 and g > b + 60
        for _, (r, g, b) in page.crop((0, page.height * 9 // 10, *page.size)).getcolors(1 << 24)
    )


@pytest.mark.parametrize("shop", ["drivethrucards", "meinspiel"])
def test_emoji_reach_the_shops(compositor, program, shop):
    compositor.set("Gain 🟥", deck={"fallback_fonts": compositor.copy("emoji")}, box=8)
    paths = list((compositor.build("--for", shop) / shop).glob("*.pdf"))
    for path in paths:
        subprocess.run([program("qpdf"), "--check", path], check=True, capture_output=True)
        strict = ["-q", "-dPDFSTOPONERROR", "-dPDFSTOPONWARNING", "-sDEVICE=png16m", "-r100"]
        subprocess.run([program("gs"), *strict, "-o", f"{path}-%d.png", path], check=True)
    assert any("Gain 🟥" in extract_text(path) for path in paths)
    assert any(where(Image.open(page), 0) for page in paths[0].parent.glob("*.png"))
