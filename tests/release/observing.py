"""What can be seen of foxprint from outside. The recorder and the tests both look through this."""

import ctypes
import json
import os
import re
import shlex
import shutil
import subprocess
import unicodedata
from collections import defaultdict
from contextlib import contextmanager
from math import degrees
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pypdfium2
from pypdfium2 import raw

from pdf_reading import MM
from support import command, foxprint, snapshot

FIXTURES = Path(__file__).parent / "fixtures"
DECKS = sorted(deck.parent.name for deck in FIXTURES.glob("decks/*/deck.yaml"))
PICTURE_DPI = 150
# Poker cards on A4: three by three, centred.
_WIDTH, _HEIGHT = 63.5 * MM, 88.9 * MM
_LEFT, _TOP = (210 * MM - 3 * _WIDTH) / 2, (297 * MM - 3 * _HEIGHT) / 2


def recorded(name):
    return json.loads((FIXTURES / name).read_bytes())


def copied(folder):
    """The fixtures where a command may write."""
    return shutil.copytree(FIXTURES, folder / "copy", ignore=shutil.ignore_patterns("pictures"))


def built(deck, out):
    """The folder with the deck's cards.pdf and manifest.json."""
    result = foxprint("build", FIXTURES / "decks" / deck, "--part", "cards", "--out", out)
    assert result.code == 0, result.text
    return out / deck


def _places(folder):
    """Page, column and row of each side, by names like `B7 front`."""
    places, position = {}, 0
    for card in json.loads((folder / "manifest.json").read_bytes())["cards"]:
        if copies := card.get("count", 1):
            sheet, row, column = position // 9, position % 9 // 3, position % 3
            places[f"{card['id']} front"] = 2 * sheet, column, row
            places[f"{card['id']} back"] = 2 * sheet + 1, 2 - column, row
        position += copies
    return places


def lines(folder):
    """The lines of text on each side, as PDFium finds them. Without spaces, which need not be glyphs."""
    letters = defaultdict(list)
    with pypdfium2.PdfDocument(folder / "cards.pdf") as pdf:
        for number, page in enumerate(pdf):
            for x, y, turn, letter in _letters(page):
                along, down = {0: (x, y), 90: (y, -x), 180: (-x, -y), 270: (-y, x)}[turn]
                cell = number, (x - _LEFT) // _WIDTH, (y - _TOP) // _HEIGHT
                letters[cell].append((turn, down, along, letter))
    return {side: _joined(letters[place]) for side, place in _places(folder).items()}


def _letters(page):
    text, x, y = page.get_textpage(), ctypes.c_double(), ctypes.c_double()
    for index in range(text.count_chars()):
        letter = "-" if raw.FPDFText_IsHyphen(text, index) else chr(raw.FPDFText_GetUnicode(text, index))
        if not letter.isspace():
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            turn = round(degrees(raw.FPDFText_GetCharAngle(text, index)) / 90) % 4 * 90
            yield x.value, page.get_height() - y.value, turn, unicodedata.normalize("NFKC", letter)


def _joined(letters):
    rows, last = [], None
    for turn, down, along, letter in sorted(letters, key=lambda each: each[:2]):
        if last is None or turn != last[0] or down - last[1] > 0.1:
            rows.append([])
        rows[-1].append((along, letter))
        last = turn, down
    return ["".join(letter for _, letter in sorted(row, key=lambda each: each[0])) for row in rows]


def picture(folder, side, **options):
    """One side, cut from the sheet."""
    page, column, row = _places(folder)[side]
    left, top = _LEFT + column * _WIDTH, _TOP + row * _HEIGHT
    with pypdfium2.PdfDocument(folder / "cards.pdf") as pdf:
        width, height = pdf[page].get_size()
        crop = left, height - top - _HEIGHT, width - left - _WIDTH, top
        return pdf[page].render(scale=PICTURE_DPI / 72, crop=crop, **options).to_pil().convert("RGB")


def keys(value, path=""):
    """Every key at any depth, like `.cards[].id`. A number, as in a histogram, is data and no name."""
    if isinstance(value, list):
        return {key for item in value for key in keys(item, f"{path}[]")}
    if not isinstance(value, dict):
        return set()
    items = [(f"{path}.{'N' if name.isdigit() else name}", item) for name, item in value.items()]
    return {key for name, item in items for key in (name, *keys(item, name))}


def _keys_of_json(text):
    """Of JSON or JSON Lines; none of any other text."""
    for documents in ([text], text.splitlines()):
        try:
            return {key for document in documents for key in keys(json.loads(document))}
        except ValueError:
            continue
    return set()


def outcome(call, folder):
    """A call's exit status, the files that it writes, and the JSON keys in them and on stdout."""
    before = snapshot(folder)
    result = foxprint(*shlex.split(call), cwd=folder)
    written = {name: content for name, content in snapshot(folder).items() if before.get(name) != content}
    found = _keys_of_json(result.out)
    for name in written:
        if name.endswith(".json") and ".schemas/" not in name:
            found |= {Path(name).name + ":" + key for key in _keys_of_json(written[name].decode())}
    # Tabletop Simulator's sheets are named after their bytes, which any library may change.
    files = [re.sub(r"-[0-9a-f]{8}\.png$", "-DIGEST.png", name) for name in written]
    return {"status": result.code, "files": sorted(files), "keys": sorted(found)}


def options(name):
    """Those that a command's help lists."""
    result = foxprint(*name.split(), "--help")
    assert result.code == 0, result.text
    return re.findall(r"(?:^  |(?<=^  -\w), )(--?[\w-]+)", result.out, re.MULTILINE)


def rules():
    return re.findall(r"^  ([a-z][\w-]+) ", foxprint("explain").out, re.MULTILINE)


@contextmanager
def preview(deck):
    """Yields a function that gets a route's media type and body."""
    call = command("preview", deck, "--no-open", "--port", 0)
    env = {**os.environ, "PYTHONSAFEPATH": "1"}
    with subprocess.Popen(
        call, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:

        def get(route):
            with build_opener(ProxyHandler({})).open(address + route, timeout=60) as response:
                return response.headers.get_content_type(), response.read()

        try:
            address = server.stdout.readline().strip().removesuffix("/")
            yield get
        finally:
            server.terminate()


def served(routes):
    """Each route's media type, and the keys of the state. KEY stands for a side's key."""
    with preview(FIXTURES / "inputs/faulty") as get:
        state = json.loads(get("/state")[1])
        side = state["cards"][0]["sides"][0]
        types = {route: get(route.replace("KEY", side))[0] for route in routes}
    return {"routes": types, "keys": sorted(keys(state))}
