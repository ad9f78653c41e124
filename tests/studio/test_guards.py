"""No stranger gets into the studio, and it writes only inside its folder."""

import io
import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from studio_support import cards_in, drop, go_to, open_card, phrase_deck, read, saved, typed
from support import ROOT, foxprint, snapshot

LIST = b"Nur Bahnhof verstehen\nSchwein haben\nPech haben\n"
CHANGES = {
    "write": {
        "key": "\tsettings",
        "changes": [{"field": '["title"]', "value": "X", "settles": True}],
        "final": True,
    },
    "add": {"category": "painting"},
    "remove": {"keys": ["pa-01"]},
    "duplicate": {"keys": ["pa-01"]},
    "move": {"keys": ["pa-01"], "category": "tongue-twister"},
    "undo": {},
}
needs_links = pytest.mark.skipif(os.name != "posix", reason="it makes links")


@pytest.fixture(scope="module")
def running(start, tmp_path_factory):
    """Its folder holds one deck, and another lies beside that folder."""
    outer = tmp_path_factory.mktemp("guards")
    phrase_deck(outer)
    return start(phrase_deck(outer / "mine").parent, name="studio")


@pytest.fixture
def unchanged(running):
    before = snapshot(running.folder.parent)
    yield
    assert snapshot(running.folder.parent) == before


def png():
    Image.new("RGB", (8, 8)).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def test_its_address_has_a_secret(running):
    assert re.fullmatch(rf"http://127\.0\.0\.1:{running.port}/[0-9a-f]{{32}}/", running.url)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's table of sockets")
def test_it_listens_on_the_loopback_address_only(running):
    rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{running.port:04X}")]
    assert listening == [f"0100007F:{running.port:04X}"]


def test_nothing_is_answered_without_the_whole_secret(running, unchanged, page):
    removal = json.dumps({"deck": "deck", **CHANGES["remove"]})
    for root in ("", running.root[:-1], f"{running.root}0", "/" + "0" * 32, "/%C3%A4"):
        assert [running.get(f"{root}/{name}").status for name in ("", "decks", "page.js")] == [403] * 3
        assert running.get(f"{root}/remove", "POST", removal).status == 403
    page.goto(f"http://127.0.0.1:{running.port}/")
    expect(page.locator("body")).to_contain_text("Open the studio at the whole address")
    page.goto(running.url.rstrip("/"))
    expect(page.get_by_role("link", name="Probe")).to_be_visible()


@pytest.mark.parametrize(
    "headers",
    [
        *({"Host": host} for host in ("cards.example", "127.0.0.1.cards.example", "")),
        *({"Origin": origin} for origin in ("http://cards.example", "null", "http://127.0.0.1:1")),
    ],
)
def test_another_host_or_origin_is_refused_though_it_has_the_secret(running, unchanged, headers):
    removal = json.dumps({"deck": "deck", **CHANGES["remove"]})
    assert running.get(f"{running.root}/remove", "POST", removal, **headers).status == 403
    assert running.get(f"{running.root}/decks", **headers).status == 403


def test_a_page_of_another_origin_changes_nothing(running, unchanged, page):
    other = running.url.replace("127.0.0.1", "localhost")
    page.route("**/elsewhere", lambda route: route.fulfill(body="<p>Another site", content_type="text/html"))
    page.goto(f"http://127.0.0.1:{running.port}/elsewhere")
    sending = "([url, body]) => fetch(url, { method: 'POST', mode: 'no-cors', body }).catch(() => {})"
    page.evaluate(sending, [f"{other}remove", json.dumps({"deck": "deck", **CHANGES["remove"]})])
    page.asked.remove(f"{other}remove")


@pytest.mark.parametrize("key", ["../deck", "{outer}/deck", "deck/../../deck", "/../tests", "deck/cards"])
def test_a_deck_outside_its_folder_is_not_there(running, unchanged, key):
    key = key.format(outer=running.folder.parent)
    assert {running.post(name, deck=key, **values).status for name, values in CHANGES.items()} == {404}
    assert running.put("list", LIST, deck=key, accept=1).status == 404
    assert running.post("start", title="X", base=key).status == 404


def test_a_bundled_deck_is_never_written(running, unchanged):
    before = snapshot(ROOT / "decks")
    answers = [running.post(name, deck="/phrasenfuchs", **values) for name, values in CHANGES.items()]
    answers += [running.put("picture", png(), deck="/phrasenfuchs", name="a.png")]
    answers += [running.put("list", LIST, deck="/phrasenfuchs", accept=1)]
    assert all(each.status == 400 and b"extend it instead" in each.body for each in answers)
    assert snapshot(ROOT / "decks") == before


def test_no_name_leads_out_of_the_folder(studio, tmp_path):
    running = studio(phrase_deck(tmp_path / "mine").parent)
    assert json.loads(running.post("start", title="../../Out", game="custom").body) == "out"
    for name in ("../../../a.png", "..\\..\\a.exe", "/a.png"):
        assert json.loads(running.put("picture", png(), deck="deck", name=name).body) == "art/a.png"
    assert json.loads(running.put("list", LIST, name="../l.txt", title="../..", accept=1).body) == {
        "deck": "deck-2"
    }
    assert running.get(f"{running.root}/file?deck=deck&name=../../deck/deck.yaml").status == 404
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


@needs_links
@pytest.mark.parametrize(
    "link", ["linked", "deck/art", "deck/cards", "deck/.foxprint", "deck/deck.yaml", "build"]
)
def test_no_link_leads_out_of_the_folder(studio, tmp_path, link):
    outside, inside = phrase_deck(tmp_path), phrase_deck(tmp_path / "mine").parent
    if (inside / link).exists():
        (inside / link).rename(inside / ".away")
    (inside / link).symlink_to(target if (target := tmp_path / link).exists() else outside)
    before, running = snapshot(outside), studio(inside)
    key = "linked" if link == "linked" else "deck"
    answers = [
        running.put("picture", png(), deck=key, name="a.png"),
        running.put("list", LIST, deck=key, accept=1),
    ]
    answers += [running.post(name, deck=key, **values) for name, values in CHANGES.items() if name != "undo"]
    running.post("print", deck=key, parts=["cards"])
    while (job := running.get(f"{running.root}/job?deck={key}")).status == 200 and not json.loads(job.body)[
        "done"
    ]:
        pass
    assert {each.status for each in (*answers, job)} & {400, 404, 422}
    assert max(each.status for each in answers) < 500 and snapshot(outside) == before


def test_uploads_are_limited_and_must_be_what_they_claim(running, unchanged, page):
    huge = {"Content-Length": str(1 << 30)}
    for method, path in (("PUT", "picture"), ("PUT", "list"), ("POST", "write")):
        assert running.get(f"{running.root}/{path}?deck=deck", method, **huge).status == 413
    for body in (b"[", b"[]", b'{"keys": 3}', b'{"keys": ["\\ud800"]}'):
        assert running.get(f"{running.root}/remove?deck=deck", "POST", body).status == 400
    page.goto(f"{running.url}#deck=deck&screen=settings")
    drop(page.locator(".drop"), "holiday.jpg", b"#!/bin/sh\n")
    expect(page.locator("dialog")).to_contain_text("is no picture that foxprint prints")
    page.goto(f"{running.url}#deck=deck&screen=list")
    drop(page.locator(".list-result"), "list.xlsx", png())
    expect(page.locator(".failure")).to_contain_text("picture")


def test_an_author_s_text_stays_text(page, studio, tmp_path):
    markup, yaml = "<img src=x onerror=alert(1)>", "*a: &b # {c} [d]"
    page.goto(studio(deck := phrase_deck(tmp_path)).url)
    open_card(page, "pa-01")
    typed(page, 1).fill(markup)
    typed(page, 2).fill(markup)
    expect(page.locator(".problem q").first).to_have_text(markup)
    typed(page, 2).fill(yaml)
    saved(page)
    go_to(page, "settings")
    page.get_by_label("Title").fill(markup)
    expect(page.locator("h1")).to_have_text(markup)
    assert cards_in(deck)["pa-01"]["phrases"][:2] == [markup, yaml]
    assert read(deck / "deck.yaml")["title"] == markup and page.locator("img[src=x]").count() == 0


def test_a_german_author_s_variant_prints_in_german(studio, tmp_path):
    assert studio(tmp_path).post("start", title="Herbst", game="forest", spoken="de").status == 200
    assert read(tmp_path / "herbst/deck.yaml")["language"] == "de"


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_it_ends_on_ctrl_c_and_has_written_only_its_address(studio, tmp_path):
    running = studio(phrase_deck(tmp_path))
    assert running.state()["writable"]
    running.process.send_signal(signal.SIGINT)
    assert running.process.communicate(timeout=60)[0] == "" and running.process.returncode == 0


def test_it_needs_a_folder(tmp_path):
    result = foxprint("studio", "nowhere", "--no-open", cwd=tmp_path)
    assert result.code == 2 and "there is no folder nowhere" in result.err
