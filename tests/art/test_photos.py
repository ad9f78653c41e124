"""Photos take no more room than the print can show, and finished cards keep their frames."""

import json
import random
import subprocess

import pikepdf
import pytest
from PIL import Image, ImageDraw

from foxprint.model import spilling
from foxprint.typeset.graphics import art

from pdf_reading import rendered
from shop_support import build, built, deck, encoded, most_ink, plates
from support import PAINTING, PHRASE_DECK, foxprint, snapshot, write_deck

NAVY, GOLD = (0, 0, 128), (255, 215, 0)


def noise(size, grain=8):
    small = size[0] // grain, size[1] // grain
    return Image.frombytes("RGB", small, random.Random(1).randbytes(3 * small[0] * small[1])).resize(size)


def picture_deck(root, name, content, keys="fit: cover"):
    return deck(root, {"front.yaml": f"format: 1\nelements: {{a: {{art: {name}, {keys}}}}}", name: content})


def images(path):
    with pikepdf.open(path) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        return [
            (each.Width, each.Height, each.Filter) for each in streams if each.get("/Subtype") == "/Image"
        ]


@pytest.mark.parametrize(
    ("kind", "options", "side", "stored"),
    [
        ("JPEG", {}, 440, (440, 440, "/DCTDecode")),
        ("JPEG", {}, 1600, (360, 360, "/DCTDecode")),
        ("WEBP", {}, 800, (360, 360, "/DCTDecode")),
        ("WEBP", {"lossless": True}, 400, (400, 400, "/FlateDecode")),
        ("PNG", {}, 1200, (600, 600, "/FlateDecode")),
    ],
)
def test_a_picture_is_reduced_to_what_paper_shows(tmp_path, kind, options, side, stored):
    content = encoded(noise((side, side)), kind, **options)
    picture_deck(tmp_path, f"a.{kind.lower()}", content, "box: {width: 25.4, height: 25.4}")
    assert foxprint("build", "deck", "--part", "cards", cwd=tmp_path).code == 0
    assert images(tmp_path / "build/deck/cards.pdf") == [stored]


def framed(size, margin):
    image = Image.new("RGB", size, NAVY)
    ImageDraw.Draw(image).rectangle(
        (margin, margin, size[0] - margin - 1, size[1] - margin - 1), None, GOLD, 10
    )
    return encoded(image)


FINISHED_SVG = """<svg viewBox="0 0 750 1050"><path d="M0 0h750v1050H0z" fill="navy"/>
<path d="M20 20h710v1010H20z" fill="none" stroke="gold" stroke-width="10"/></svg>"""


@pytest.mark.parametrize(
    ("name", "content", "keys"),
    [
        ("trim.png", framed((750, 1050), 15), "fit: cover"),
        ("trim.png", framed((750, 1050), 15), "fit: contain"),
        ("bled.png", framed((825, 1125), 52), "fit: cover"),
        ("trim.svg", FINISHED_SVG, "fit: cover"),
    ],
    ids=["cover", "contain", "with its own bleed", "svg"],
)
def test_a_finished_card_lies_on_the_trim_and_has_a_bleed(tmp_path, name, content, keys):
    picture_deck(tmp_path, name, content, keys)
    card = Image.open(next(built(tmp_path, "gamecrafter").glob("fronts/*.png")))
    for line in (card.crop((0, 500, 100, 501)), card.crop((400, 1025, 401, 1125)).rotate(180)):
        red = line.getchannel("R").tobytes()
        assert max(red[:50] + red[65:]) < 9 and min(red[55:60]) > 245
    assert {card.getpixel((x, y)) for x in (0, 37, 824) for y in (0, 37, 1124)} == {NAVY}


@pytest.mark.parametrize(("shop", "limit"), [("meinspiel", 300), ("drivethrucards", 240)])
def test_a_harsh_photo_keeps_the_ink_limit_in_every_pixel(tmp_path, program, shop, limit):
    harsh = noise((800, 1000), 2).point(lambda level: 255 * (level > 170))
    picture_deck(tmp_path, "a.jpg", encoded(harsh, "JPEG", quality=95))
    path = max(built(tmp_path, shop).glob("*.pdf"))
    assert subprocess.run([program("qpdf"), "--check", path], capture_output=True).returncode == 0
    assert limit - 30 < most_ink(plates(program("gs"), path, 400)[-1]) <= limit


@pytest.mark.parametrize("target", ["home", "meinspiel", "png", "tts"])
def test_what_waits_on_the_disk_gives_the_same_files(tmp_path, monkeypatch, target):
    picture_deck(tmp_path, "a.jpg", encoded(noise((900, 1100)), "JPEG"))
    build(tmp_path, target, "--part", "cards")
    held = snapshot(tmp_path / "build")
    monkeypatch.setattr(spilling, "IN_MEMORY", 1000)
    monkeypatch.setattr(art, "_HELD_BYTES", 0)
    build(tmp_path, target, "--part", "cards")
    assert snapshot(tmp_path / "build") == held


def cover_deck(root, size):
    photo = Image.new("RGB", size, "#f0f")
    photo.paste("#0ff", (0, 0, size[0], size[1] // 20))
    files = {"deck.yaml": f"{PHRASE_DECK}cover: us.png\n", "cards/a.yaml": PAINTING, "us.png": encoded(photo)}
    return write_deck(root / "deck", files)


def test_a_cover_shows_whole_on_the_boxes_and_the_rule_sheet(tmp_path):
    cover_deck(tmp_path, (900, 1200))
    assert foxprint("build", "deck", cwd=tmp_path).code == 0

    def pages_with_it(name):
        with pikepdf.open(path := tmp_path / "build/deck" / name) as pdf:
            pages = [rendered(path, index).convert("RGB") for index in range(len(pdf.pages))]
        colors = ({color for _, color in page.getcolors(1 << 20)} for page in pages)
        return sum({(255, 0, 255), (0, 255, 255)} <= each for each in colors)

    assert (pages_with_it("components.pdf"), pages_with_it("rules-de.pdf")) == (2, 1)


def test_lint_finds_a_blurred_or_missing_cover(tmp_path):
    def about_the_cover():
        found = json.loads(foxprint("lint", "--format", "json", cwd=folder).out)
        return [each["rule"] for each in found if (each["file"], each["line"]) == ("deck.yaml", 4)]

    folder = cover_deck(tmp_path, (400, 300))
    assert about_the_cover() == ["low-resolution"]
    (folder / "us.png").unlink()
    assert about_the_cover() == ["missing-file"]


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_what_is_clear_leaves_no_dark_fringe(tmp_path, name):
    disc = Image.new("RGBA", (900, 900))
    ImageDraw.Draw(disc).ellipse((90, 90, 810, 810), "white")
    soft = '<svg viewBox="-5 -5 10 10"><circle r="4" fill="white" opacity=".9"/></svg>'
    picture_deck(tmp_path, name, encoded(disc) if name == "a.png" else soft, "box: {width: 33}")
    assert Image.open(next(built(tmp_path, "png").glob("fronts/*.png"))).convert("L").getextrema()[0] > 250


def test_a_phones_fifty_megapixels_print(tmp_path):
    picture_deck(tmp_path, "a.jpg", encoded(Image.new("L", (6144, 8160), 60), "JPEG"))
    assert Image.open(next(built(tmp_path, "png").glob("fronts/*.png"))).getpixel((375, 525)) == (60, 60, 60)
