"""Small decks for the shops' tests, and readers for what they give."""

import json
import subprocess
from io import BytesIO

from PIL import Image, ImageMath

from support import foxprint, write_deck

DECK = "format: 1\ngame: custom\ntitle: Probe\nlayout: front.yaml\nback: back.yaml\n"
FRONT = """\
format: 1
area: safe
elements:
  ground: {area: bleed, fill: "{{ tone }}"}
  label: {box: {top: 0, height: 14}, fill: white, text: "Front {{ id }}", size: 9, align: center}
"""
BACK = """\
format: 1
area: safe
elements:
  ground: {area: bleed, fill: pine}
  label: {box: {top: 0, height: 14}, text: "Back {{ category }}", size: 9, align: center}
"""


def tone(number):
    """Each card's ground, by which its picture is known."""
    return 250, 3 * number, 200 - 2 * number


def cards(ids, category="all", counts=None, first=0):
    entries = [
        {
            "id": name,
            "count": (counts or {}).get(name, 1),
            "fields": {"tone": f"#{bytes(tone(number)).hex()}"},
        }
        for number, name in enumerate(ids, first)
    ]
    return json.dumps({"category": category, "cards": entries}, ensure_ascii=False)


def deck(root, files=None):
    plain = {
        "deck.yaml": DECK,
        "front.yaml": FRONT,
        "back.yaml": BACK,
        "cards/a.yaml": cards(["owl", "kite"]),
    }
    return write_deck(root / "deck", plain | (files or {}))


def build(root, target, *options, code=0):
    result = foxprint("build", "deck", "--for", target, *options, cwd=root)
    assert result.code == code, result.text
    return result


def built(root, target, *options):
    build(root, target, *options)
    return root / "build/deck" / target.rpartition("/")[2].removesuffix(".yaml")


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def note(folder):
    return " ".join((folder / "README.txt").read_text(encoding="utf-8").split())


def encoded(image, kind="PNG", **options):
    image.save(saved := BytesIO(), kind, **options)
    return saved.getvalue()


def plates(gs, path, dpi=36):
    """Each page's four inks as Ghostscript separates them."""
    target = path.with_suffix(".tif")
    options = ["-q", "-dBATCH", "-dNOPAUSE", "-dPDFSTOPONERROR", "-sDEVICE=tiff32nc"]
    done = subprocess.run([gs, *options, f"-r{dpi}", f"-sOutputFile={target}", path], capture_output=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, b"")
    with Image.open(target) as pages:
        return [pages.seek(index) or pages.copy() for index in range(pages.n_frames)]


def most_ink(plate):
    inks = dict(zip("cmyk", plate.split(), strict=True))
    return (
        ImageMath.lambda_eval(lambda x: x["c"] + x["m"] + x["y"] + x["k"], **inks).getextrema()[1] * 100 / 255
    )


def inks_at(plate, x, y):
    """In per cent, at these shares of the page's width and height."""
    return [round(ink / 2.55) for ink in plate.getpixel((int(x * plate.width), int(y * plate.height)))]
