"""Times the preview of the 300-card deck from saving a file to the new picture on a browser's page.

Run `python benchmarks/preview_latency.py`. It needs Playwright and chromium, and Linux for the CPU time.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from foxprint import bundled

SAVES = 9
FIRST_PICTURE = "document.querySelector('main .front img')"
MARK = '<svg viewBox="0 0 20 20"><circle cx="10" cy="10" r="{}" fill="currentColor"/></svg>'


def edits(deck):
    """For each kind of edit: the file, and its text at the nth save."""
    cards, layout = deck / "cards/stolen-word.yaml", bundled.TEMPLATES / "layouts/phrase-front.yaml"
    phrases, front = cards.read_text(encoding="utf-8"), layout.read_text(encoding="utf-8")
    return {
        "phrase": (cards, lambda n: phrases.replace("fox: ", f"fox: {n} ", 1)),
        "layout": (deck / "front.yaml", lambda n: front.replace("size: 12\n", f"size: 11.{n}\n")),
        "picture": (deck / "mark.svg", lambda n: MARK.format(n + 1)),
    }


def prepared(folder):
    deck = shutil.copytree(bundled.DECKS / "phrasenfuchs", folder / "deck")
    own = (bundled.TEMPLATES / "layouts/stolen-word.yaml").read_text(encoding="utf-8")
    (deck / "stolen.yaml").write_text(own.replace("phrase-front", "front"), encoding="utf-8")
    with (deck / "deck.yaml").open("a", encoding="utf-8") as file:
        file.write("categories: {stolen-word: {layout: stolen.yaml, art: mark.svg}}\n")
    for path, text in list(edits(deck).values())[1:]:
        path.write_text(text(0), encoding="utf-8")
    return deck


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def timed_save(page, process, path, text):
    page.wait_for_timeout(1000)
    before = page.evaluate(f"{FIRST_PICTURE}.src")
    started, cpu = time.perf_counter(), cpu_seconds(process)
    path.write_text(text, encoding="utf-8")
    page.wait_for_function(f"before => {FIRST_PICTURE}.src != before", arg=before)
    return time.perf_counter() - started, cpu_seconds(process) - cpu


def measure(deck, process):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(process.stdout.readline().strip())
        page.wait_for_selector("main .front img")
        for kind, (path, text) in edits(deck).items():
            saves = [timed_save(page, process, path, text(n + 1)) for n in range(SAVES)]
            wall, cpu = zip(*saves, strict=True)
            print(f"{kind:8} median {median(wall):.2f} s, worst {max(wall):.2f} s, CPU {median(cpu):.2f} s")


def main():
    with TemporaryDirectory() as folder:
        deck = prepared(Path(folder))
        command = [sys.executable, "-m", "foxprint", "preview", deck, "--no-open", "--port", "0"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            try:
                measure(deck, process)
            finally:
                process.terminate()


if __name__ == "__main__":
    main()
