"""PDF/X-1a has no transparency. Its pages must print as those of PDF/X-4 do, which Ghostscript blends."""

import subprocess

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageDraw

from foxprint.model.color import BLACK, WHITE, hex_color
from foxprint.model.preset import X1A
from foxprint.model.units import Size
from foxprint.pdf.document import Page, write_pdf
from foxprint.pdf.pdfx import as_pdfx
from foxprint.pdf.separation import Separation
from foxprint.source.presets import find_preset, read_preset
from foxprint.typeset.drawing import ellipse, label, rectangle, turn
from foxprint.typeset.steps import Box, Group, Shape, Stamp, Stroke

from shop_support import FRONT, built, deck, encoded, most_ink, plates
from support import ROOT

RED, BLUE, GOLD = map(hex_color, ("#c22", "#139", "#fc3"))
GROUND = Shape(rectangle(Box(0, 0, 120, 120)), GOLD)
DISC = Shape(ellipse(Box(10, 10, 60, 60)), BLUE, Stroke(RED, 4))
BAR = Shape(rectangle(Box(30, 25, 80, 30), 6), RED)
WORD = label("Barn Owl", (12, 48), 24, BLACK)
PAGES = {
    "on paper": [Group((DISC, WORD), opacity=0.5)],
    "on a flat ground": [GROUND, Group((DISC, BAR, WORD), opacity=0.4)],
    "over shapes": [GROUND, DISC, Group((BAR,), opacity=0.5), WORD],
    "as one layer": [GROUND, DISC, Group((DISC._replace(fill=WHITE), BAR), opacity=0.5), WORD],
    "over text": [GROUND, WORD, Group((DISC,), opacity=0.5)],
    "over all of a text": [
        GROUND,
        WORD._replace(color=BLUE),
        Group((GROUND._replace(fill=WHITE),), opacity=0.5),
    ],
    "text over shapes": [GROUND, DISC, Group((WORD._replace(color=WHITE),), opacity=0.6)],
    "nested and turned": [
        Stamp((GROUND, DISC), Box(0, 0, 100, 100)),
        Group((Group((BAR, Group((WORD,), opacity=0.7)), opacity=0.7),), turn(30, (60, 60))),
    ],
    "under and over": [
        GROUND,
        Group((DISC,), opacity=0.5),
        WORD,
        BAR,
        Group((DISC,), turn(90, (60, 60)), (), 0.3),
    ],
}


def assert_alike(flat, live, program):
    assert subprocess.run([program("qpdf"), "--check", flat], capture_output=True).returncode == 0
    assert subprocess.run([program("qpdf"), "--check", live], capture_output=True).returncode == 0
    assert not any(word in flat.read_bytes() for word in (b"/SMask", b"/ca", b"/Transparency"))
    one, other = (plates(program("gs"), path, 600)[-1] for path in (flat, live))
    assert most_ink(one) <= 240
    apart = ImageChops.difference(one.reduce(12), other.reduce(12))
    assert max(most for _, most in apart.getextrema()) < 45  # an edge may move by a pixel
    assert sum(apart.tobytes()) / len(apart.tobytes()) < 1


def letters(path):
    with pdfplumber.open(path) as pdf:
        return "".join(char["text"] for char in pdf.pages[-1].chars)


@pytest.mark.parametrize("name", PAGES)
def test_opacity_prints_the_same_and_text_stays_text(name, tmp_path, program):
    flat = read_preset(find_preset("drivethrucards")).files
    assert flat.standard == X1A
    for files, path in ((flat, "flat.pdf"), (flat._replace(standard="PDF/X-4"), "live.pdf")):
        pdf = write_pdf([Page(Size(120, 120), PAGES[name])], "Probe", inks=Separation(files).inks)
        (tmp_path / path).write_bytes(as_pdfx(pdf, files))
    assert_alike(tmp_path / "flat.pdf", tmp_path / "live.pdf", program)
    assert letters(tmp_path / "flat.pdf") == "Barn Owl"
    assert (b"/Subtype /Image" in (tmp_path / "flat.pdf").read_bytes()) != name.startswith("on ")


def test_a_soft_picture_over_art_and_text(tmp_path, program):
    mist = Image.new("RGBA", (900, 900), "#204080")
    mist.putalpha(Image.linear_gradient("L").resize(mist.size).rotate(90))
    ImageDraw.Draw(mist).ellipse((300, 300, 600, 600), (0, 0, 0, 0))
    front = FRONT + "  moon: {box: 10, art: art/suits/moon.svg}\n  mist: {art: mist.png, fit: cover}\n"
    preset = (ROOT / "templates/presets/drivethrucards.yaml").read_text(encoding="utf-8")
    (tmp_path / "live.yaml").write_text(preset.replace(X1A, "PDF/X-4"), encoding="utf-8")
    deck(tmp_path, {"front.yaml": front, "mist.png": encoded(mist)})
    flat, live = (built(tmp_path, target) / "cards.pdf" for target in ("drivethrucards", "./live.yaml"))
    assert_alike(flat, live, program)
    assert letters(flat) == "Front kite"
