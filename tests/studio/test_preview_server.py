"""The preview's command and what it serves, without a browser."""

import io
import json
import os
import shutil
import signal
import socket
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from pdf_reading import rendered
from studio_support import phrase_deck
from support import ROOT, foxprint, snapshot, write_deck

EXAMPLE = ROOT / "docs/example"


def sides(state):
    return {card["id"]: card["sides"] for card in state["cards"]}


def outdated(state):
    return [card["id"] for card in state["cards"] if card["outdated"]]


@pytest.fixture(scope="module")
def still(start, tmp_path_factory):
    """For the tests that change no file."""
    return start(phrase_deck(tmp_path_factory.mktemp("still")))


@pytest.mark.parametrize(
    "host", ["cards.example", "127.0.0.1.cards.example", "localhost.", "a@localhost", ""]
)
@pytest.mark.parametrize("path", ["/", "/state"])
def test_other_host_names_are_refused(still, host, path):
    response = still.get(path, Host=host)
    assert response.status == 403 and b"Probe" not in response.body


def test_it_answers_to_its_own_names(still):
    assert still.url == f"http://127.0.0.1:{still.port}/"
    assert [still.get("/", Host=f"{name}:{still.port}").status for name in ("127.0.0.1", "localhost")] == [
        200
    ] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's table of sockets")
def test_it_listens_on_the_loopback_address_only(still):
    rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{still.port:04X}")]
    assert listening == [f"0100007F:{still.port:04X}"]


@pytest.mark.parametrize(
    "path",
    [
        *("/deck.yaml", "/cards/painting.yaml", "/../deck/deck.yaml", "/%2e%2e/palette.yaml", "/index.html"),
        *("/sides/../deck.yaml", "/sides/00-150.png", "/page.js/../../palette.yaml", "/{folder}/deck.yaml"),
    ],
)
def test_no_file_is_served_by_its_path(still, path):
    assert still.get(path.format(folder=still.folder)).status == 404


def test_it_only_shows(still):
    before = snapshot(still.folder)
    assert [still.get("/state", method).status for method in ("POST", "PUT", "DELETE")] == [501] * 3
    assert still.get(f"/sides/{sides(still.state())['pa-01'][0]}-9999.png").status == 404
    assert "default-src 'self'" in still.get("/").headers["Content-Security-Policy"]
    assert snapshot(still.folder) == before


def test_a_side_is_the_built_pdf_s_pixels(still, tmp_path):
    assert foxprint("build", still.folder, "--part", "cards", "--marks", "none", "--out", tmp_path).code == 0
    sheet = rendered(tmp_path / "deck/cards.pdf", dpi=300)

    def difference(card):
        side = Image.open(io.BytesIO(still.get(f"/sides/{sides(still.state())[card][0]}-300.png").body))
        assert side.size == (825, 1125)
        shown = side.convert("RGB").crop((48, 48, 778, 1078))
        printed = sheet.crop((126, 189, 856, 1219))  # the sheet's first card, less 0.9 mm
        soft = (image.filter(ImageFilter.BoxBlur(3)) for image in (shown, printed))  # the grids differ
        return ImageStat.Stat(ImageChops.difference(*soft).convert("L").point(lambda gap: gap > 64)).sum[0]

    assert difference("tw-01") == 0
    assert difference("pa-01") > 10_000


def test_a_save_changes_only_the_side_that_it_touches(start, tmp_path):
    preview = start(phrase_deck(tmp_path))
    before, after = sides(preview.state()), sides(preview.save("cards/painting.yaml", "Augen", "Ohren"))
    assert after["pa-01"][0] != before["pa-01"][0]
    assert (after["pa-01"][1], after["tw-01"]) == (before["pa-01"][1], before["tw-01"])
    assert sides(preview.save("cards/painting.yaml", "Ohren", "Augen")) == before


def test_what_cannot_be_read_stays_as_it_last_was(start, tmp_path):
    preview = start(phrase_deck(tmp_path))
    good = preview.state()
    state = preview.save("cards/two-words.yaml", "cards:", "cards: [")
    assert (list(sides(state).items()), outdated(state)) == (list(sides(good).items()), ["tw-01"])
    assert state["problems"][0]["place"].startswith("deck/cards/two-words.yaml:")
    assert "Ohren" in preview.save("cards/painting.yaml", "Augen", "Ohren")["cards"][1]["words"]
    assert outdated(preview.save("cards/two-words.yaml", "cards: [", "cards:")) == []

    state = preview.save("cards/painting.yaml", "phrases:", "frases:")
    assert (outdated(state), state["problems"]) == (["pa-01"], [])
    assert [problem["rule"] for problem in state["cards"][1]["problems"]] == ["unknown-key"]
    preview.save("cards/painting.yaml", "frases:", "phrases:")

    for old, new in (("game: ", "game: x"), ("game: x", "size: huge\ngame: ")):
        state = preview.save("deck.yaml", old, new)
        assert (outdated(state), state["size"]) == (["tw-01", "pa-01"], good["size"])
    assert state["problems"][0]["line"] == "size: huge"
    version = preview.save("deck.yaml", "huge", "mini")["version"]
    (preview.folder / "cards/two-words.yaml").unlink()
    assert list(sides(state := preview.state(version))) == ["pa-01"]
    (preview.folder / "deck.yaml").unlink()
    assert "deck.yaml" in preview.state(state["version"])["problems"][0]["message"]


def test_it_starts_on_a_broken_deck_and_follows_its_base(start, tmp_path):
    write_deck(tmp_path / "base", {"deck.yaml": "format: 1\ngame: forest\ntitle: [\n"})
    preview = start(write_deck(tmp_path / "deck", {"deck.yaml": "format: 1\ntitle: Mine\nextends: ../base"}))
    assert (preview.state()["cards"], preview.state()["errors"]) == ([], 1)
    cards = preview.save("../base/deck.yaml", "[", "Base")["cards"]
    assert len(cards) == 35 and (cards[0]["topic"], cards[0]["questions"][0]["clue"]) == ("Bells", "1 Swan")


def test_a_layout_a_picture_and_a_font_are_followed(start, tmp_path):
    preview = start(shutil.copytree(EXAMPLE, tmp_path / "deck"))
    seen = [preview.state(), preview.save("front.yaml", "size: 16", "size: 15")]
    seen.append(preview.save("art/crab.svg", "#", '#000000" data-was="#'))
    Image.new("RGB", (900, 900)).save(tmp_path / "other.jpg")
    house = ROOT / "templates/fonts/AlegreyaSans-Bold.ttf"
    for new, old in ((tmp_path / "other.jpg", "art/sand.jpg"), (house, "fonts/Marcellus-Regular.ttf")):
        Path(shutil.copy(new, tmp_path / "new")).replace(preview.folder / old)
        seen.append(preview.state(seen[-1]["version"]))
    assert len({json.dumps(sides(state)) for state in seen}) == 5
    assert [state["errors"] for state in seen] == [0] * 5
    (question,) = seen[0]["cards"][0]["questions"]
    assert question["clue"] == "Scallop" and "scores 1{shell} more" in question["answer"]
    broken = preview.save("front.yaml", "elements:", "elements: [")
    assert sides(broken) == sides(seen[-1]) and outdated(broken)


def test_each_category_gives_its_own_clue(start):
    cards = start(ROOT / "decks/phrasenfuchs").state()["cards"]
    exported = {card["id"]: card for card in cards}
    assert len(exported) == 300 and len({card["topic"] for card in cards}) == 6
    for card in cards:
        assert len(card["questions"]) == 3
        assert not any(each["answer"].rpartition(": ")[2] in each["clue"] for each in card["questions"])
    assert " · " in exported["tw-01"]["questions"][0]["clue"]
    assert exported["ls-01"]["questions"][0]["clue"] in exported["ls-01"]["words"]


def test_size_language_and_shop_are_taken(start):
    state = start(ROOT / "decks/forest", "--lang", "de", "--size", "skat", "--for", "meinspiel").state()
    assert (state["size"], state["cards"][0]["topic"]) == ("59 × 91 mm", "Glocken")
    assert state["stage"]["safe"] == pytest.approx(4 * 72 / 25.4)


def test_a_taken_port(still):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = foxprint("preview", still.folder, "--no-open", "--port", port)
    assert result.code == 2 and f"port {port}: another program uses it" in result.err


def test_it_needs_one_deck(tmp_path):
    assert foxprint("preview", "--no-open", cwd=tmp_path).code == 2
    result = foxprint("preview", "--no-open")
    assert result.code == 2 and "name one of decks/forest, decks/phrasefox" in result.err


@pytest.mark.skipif(os.name != "posix", reason="it uses a shell script and a signal")
def test_it_opens_the_browser_and_ends_on_ctrl_c(start, still, tmp_path):
    os.mkfifo(opened := tmp_path / "opened")
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    preview = start(still.folder, usual=("--port", 0), env={"BROWSER": str(browser)})
    assert opened.read_text().strip() == preview.url
    preview.process.send_signal(signal.SIGINT)
    assert "2 cards, " in preview.process.communicate(timeout=60)[1] and preview.process.returncode == 0
