"""A running studio or preview, and what a user does on its page."""

import json
import mimetypes
import os
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
import yaml
from playwright.sync_api import expect

from support import PAINTING, command, write_deck

expect.set_options(timeout=45_000)
TWO_WORDS = """\
category: two-words
cards:
  - id: tw-01
    phrases:
      - Die _Katze_ im _Sack_ kaufen
      - Die _Kirche_ im _Dorf_ lassen
      - Den _Kopf_ in den _Sand_ stecken
"""
# Drops a file as a file manager would.
_DROP = """(target, [name, bytes, type]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def phrase_deck(folder, **more):
    files = {"cards/painting.yaml": PAINTING, "cards/two-words.yaml": TWO_WORDS}
    return write_deck(folder / "deck", files | {f"cards/{name}.yaml": text for name, text in more.items()})


class Server:
    def __init__(self, name, folder, options, env):
        self.process = subprocess.Popen(
            command(name, folder.name, *options),
            cwd=folder.parent,
            env={**os.environ, "PYTHONUTF8": "1", **env},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.folder, self.url = folder, self.process.stdout.readline().strip()
        assert self.url, self.process.stderr.read()
        self.port, self.root = urlsplit(self.url).port, urlsplit(self.url).path.rstrip("/")
        self._deck = "&deck=." if name == "studio" else ""

    def get(self, path, method="GET", body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path, body, headers=headers)
        with connection.getresponse() as response:
            response.body = response.read()
        connection.close()
        return response

    def post(self, name, **values):
        return self.get(f"{self.root}/{name}", "POST", json.dumps(values))

    def put(self, path, content, **values):
        return self.get(f"{self.root}/{path}?{urlencode(values)}", "PUT", content)

    def state(self, after=""):
        for _ in range(6):
            if (response := self.get(f"{self.root}/state?after={after}{self._deck}")).status == 200:
                return json.loads(response.body)
        pytest.fail("the server saw no change")

    def save(self, name, old, new):
        """Replaces text as editors do, by way of another file. Gives the state after that."""
        version, path = self.state()["version"], self.folder / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        (draft := path.with_name(".draft")).write_text(text.replace(old, new, 1), encoding="utf-8")
        draft.replace(path)
        return self.state(version)

    def stop(self):
        self.process.kill()
        return self.process.communicate()[1]


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def cards_in(deck):
    """By id, each with its category."""
    files = map(read, sorted(deck.glob("cards/*.yaml")))
    return {
        card["id"]: {**card, "category": file.get("category")}
        for file in files
        for card in file["cards"] or ()
    }


def card(page, card_id):
    return page.locator(f'main [data-id="{card_id}"]')


def shown_ids(page):
    return page.locator("main .card:visible h2 b")


def open_card(page, card_id):
    card(page, card_id).get_by_role("link").click()
    expect(page.locator(".card-head h2 b")).to_have_text(card_id)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def phrase(page, number):
    return page.locator('.group[data-name="phrase"]').nth(number - 1)


def typed(page, number):
    return phrase(page, number).locator("input.phrase")


def saved(page, status="saved"):
    expect(page.locator("#saved")).to_have_attribute("data-status", status)


def go_to(page, screen):
    page.locator(f'nav a[href$="screen={screen}"]').click()


def drop(target, name, content):
    target.evaluate(_DROP, [name, list(content), mimetypes.guess_type(name)[0] or ""])


def make_files(page):
    page.locator(".output .primary").click()
    expect(page.locator(".result h3")).to_be_visible()


def downloaded(page, name):
    with page.expect_download() as download:
        page.locator(f'.files a[download][href*="name={name}"]').click()
    return download.value.path()
