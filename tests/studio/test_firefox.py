"""The studio in an installed Firefox. Playwright can drive only its own build, so this speaks Marionette."""

import json
import socket
import subprocess
import time

import pytest

from pdf_reading import page_texts
from studio_support import cards_in, phrase_deck

PATIENCE = 90  # seconds


class Firefox:
    def __init__(self, port):
        self.stream = socket.create_connection(("127.0.0.1", port), 2 * PATIENCE).makefile("rwb")
        self.receive()
        self.ask("NewSession", timeouts={"implicit": PATIENCE * 1000})

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1).strip(b":"), b""))
        return json.loads(self.stream.read(int(length)))

    def ask(self, command, **values):
        message = json.dumps([0, 0, f"WebDriver:{command}", values]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        *_, error, result = self.receive()
        assert error is None, error["message"]
        return result

    def find(self, selector):
        (element,) = self.ask("FindElement", using="css selector", value=selector)["value"].values()
        return element

    def click(self, selector):
        self.ask("ElementClick", id=self.find(selector))


@pytest.fixture
def firefox(program, tmp_path_factory):
    profile = tmp_path_factory.mktemp("firefox")
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')
    command = [program("firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + PATIENCE
            while not (port.exists() and port.read_text()) and time.monotonic() < deadline:
                time.sleep(0.1)
            yield Firefox(int(port.read_text()))
        finally:
            process.terminate()


def test_a_card_is_changed_and_printed(firefox, studio, tmp_path):
    firefox.ask("Navigate", url=studio(deck := phrase_deck(tmp_path)).url)
    firefox.click('[data-id="tw-01"] a:has(img)')
    firefox.ask("ElementSendKeys", id=firefox.find("input.phrase"), text=" wollen")
    firefox.click(".words button:nth-child(5)")
    firefox.find('.stage img[alt*="_kaufen_ wollen"]')
    firefox.click('nav a[href$="print"]')
    firefox.click(".output:has(img.paper) .primary:enabled")
    firefox.find(".files a[download]")
    assert cards_in(deck)["tw-01"]["phrases"][0] == "Die Katze im _Sack_ _kaufen_ wollen"
    assert "wollen" in page_texts(deck / "build/deck/cards.pdf")[0]
