"""Redraws the studio's screenshots by using it: `make pictures`. It needs chromium."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

DOCS = Path(__file__).resolve().parent
IDIOMS = (
    "spill the beans, a piece of cake, let the cat out of the bag, hit the nail on the head, when pigs fly, "
    "barking up the wrong tree, a needle in a haystack, break the ice, cost an arm and a leg, over the moon, "
    "on cloud nine, walking on air, the elephant in the room, a fish out of water, hold your horses, "
    "put all your eggs in one basket, bite the bullet, under the weather, the last straw, hit the sack, "
    "don't judge a book by its cover, the early bird catches the worm, a storm in a teacup, get cold feet"
)
BUSY = '.side[data-asked]:empty, [aria-busy="true"], #saved[data-status="busy"]'


@contextmanager
def running(*arguments: str, cwd: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "foxprint", *arguments, "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process.stdout.readline().decode().strip()
        finally:
            process.terminate()


def shoot(page: Page, name: str, ready: str) -> None:
    page.locator(ready).first.wait_for()
    page.mouse.move(0, 0)
    expect(page.locator(BUSY)).to_have_count(0)
    page.screenshot(path=DOCS / f"pictures/{name}.jpg", quality=82, animations="disabled")


def readme(page: Page) -> None:
    page.get_by_label("Your list").fill(IDIOMS.replace(", ", "\n"))
    page.get_by_role("button", name="Show the cards").click()
    page.get_by_label("Title").fill("Our idioms")
    shoot(page, "studio", ".planned img")


def teacher(page: Page) -> None:
    tutorial = (DOCS / "tutorials/teacher.md").read_text(encoding="utf-8")
    page.get_by_label("Your list").fill(re.findall(r'title="liste.txt"\n(.*?)\n```', tutorial, re.S)[0])
    page.get_by_role("button", name="Show the cards").click()
    shoot(page, "studio-list", ".planned img")
    page.get_by_role("button", name="Make the deck").click()
    page.get_by_role("button", name="Print them").click()
    page.get_by_label("Sets of cards").fill("5")
    page.get_by_label("Worksheets").check()
    shoot(page, "studio-print", ".summary:has-text('20 cards')")


def family(page: Page) -> None:
    page.get_by_role("button", name="Expansion").click()
    page.get_by_label("Title").fill("Familie")
    page.get_by_label("It adds to").select_option(label="Der Phrasenfuchs")
    page.get_by_role("button", name="Create").click()
    page.get_by_role("button", name="New card").click()
    page.get_by_role("button", name="Wort gestohlen").click()
    phrases = page.locator('.group[data-name="phrase"]')
    sayings = {
        "Jemandem auf den Keks gehen": "Keks",
        "Da steppt der Bär": "Bär",
        "Opa sucht die Brille": "Brille",
    }
    for index, (text, word) in enumerate(sayings.items()):
        phrases.nth(index).get_by_role("combobox").fill(text)
        phrases.nth(index).get_by_role("combobox").blur()
        phrases.nth(index).get_by_role("button", name=word, exact=True).click()
    phrases.first.get_by_label("Meaning").fill("Der Wecker, jeden Montag.")
    expect(page.locator("#saved")).to_have_text("Saved")
    phrases.first.get_by_label("With the fox").fill("Jemandem auf dem Fuchs gehen")
    page.evaluate("scrollTo(0, 0)")
    shoot(page, "studio-card", ".field .problem")


def main() -> None:
    expect.set_options(timeout=60_000)
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 1200, "height": 720}, device_scale_factor=1.25, locale="en-GB"
        )
        page.set_default_timeout(60_000)
        with running("studio", cwd=folder) as address:
            for user in (readme, teacher, family):
                page.goto(address)
                user(page)
        deck = shutil.copytree(DOCS / "example", folder / "example")
        finds = deck / "cards/finds.yaml"
        finds.write_text(finds.read_text(encoding="utf-8").replace("’", "'", 1), encoding="utf-8")
        with running("preview", "example", cwd=folder) as address:
            page.goto(address)
            shoot(page, "preview", ".card img")


if __name__ == "__main__":
    main()
