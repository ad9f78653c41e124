"""Times the studio from a keystroke, or a saved file, until a browser shows the new picture and messages.

Run `python benchmarks/studio_latency.py [CARDS]...`. 300 is the bundled deck; any other number makes up as
many cards, in one file. It needs Playwright and chromium, and Linux for the CPU time.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from job import write_job
from playwright.sync_api import Page, sync_playwright

from foxprint import bundled

EDITS = 15
BUNDLED = 300
HEAD = "Cards | Edit | Median | Worst | The studio’s CPU time"
# Notes when a key goes down, and when the frame with a new picture has been drawn. Messages come before it.
WATCH = """() => {
  window.times = {};
  addEventListener("keydown", () => (times.key = Date.now()), true);
  new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target === document.querySelector("main .front"))) return;
    requestAnimationFrame(() => setTimeout(() => window.report?.({ ...times, shown: Date.now() })));
  }).observe(document.body, { childList: true, subtree: true });
}"""


def prepared(folder: Path, cards: int) -> Path:
    """Gives the file of the deck's first card."""
    if cards == BUNDLED:
        return shutil.copytree(bundled.DECKS / "phrasenfuchs", folder / "deck") / "cards/stolen-word.yaml"
    write_job(folder, cards)
    return folder / "deck/cards/all.yaml"


def cpu_seconds(process: subprocess.Popen[str]) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def timed(page: Page, process: subprocess.Popen[str], edit: Callable[[int], None], pause: int) -> str:
    waits, work = [], []
    for number in range(EDITS + 1):
        page.wait_for_timeout(pause)
        page.evaluate("() => { times = {}; drawn = new Promise((resolve) => (window.report = resolve)); }")
        started, cpu = time.time() * 1000, cpu_seconds(process)
        edit(number)
        times = page.evaluate("drawn")
        waits.append(times["shown"] - times.get("key", started))
        work.append((cpu_seconds(process) - cpu) * 1000)
    waits, work = waits[1:], work[1:]  # the first waits for what is loaded once
    return f"{median(waits):.0f} ms | {max(waits):.0f} ms | {median(work):.0f} ms"


def measure(page: Page, process: subprocess.Popen[str], file: Path, cards: int) -> Iterator[str]:
    text = file.read_text(encoding="utf-8")

    def save(number: int) -> None:
        file.write_text(text.replace("_ ", f"_ {number} ", 1), encoding="utf-8")

    page.wait_for_selector("main .front img")
    page.evaluate(WATCH)
    yield f"{cards:,} | A saved file | {timed(page, process, save, 1000)}"
    file.write_text(text, encoding="utf-8")
    page.locator("a.sides").first.click()
    page.locator("input.phrase").first.press("End")
    keystrokes = timed(page, process, lambda number: page.keyboard.type("abcdefghijklmnopq"[number]), 150)
    yield f"{cards:,} | A keystroke | {keystrokes}"


def rows(cards: int) -> Iterator[str]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = prepared(Path(folder), cards)
        command = [sys.executable, "-m", "foxprint", "studio", file.parents[1], "--no-open", "--port", "0"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        try:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.set_default_timeout(180_000)
            page.goto(process.stdout.readline().strip())
            yield from measure(page, process, file, cards)
        finally:
            process.terminate()
            process.wait()


if __name__ == "__main__":
    print(HEAD, *(row for cards in sys.argv[1:] or (BUNDLED, 3_000) for row in rows(int(cards))), sep="\n")
