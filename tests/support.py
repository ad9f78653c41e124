"""What the tests share: running the command line, and writing small decks."""

import json
import os
import subprocess
import sys
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from foxprint.cli import main

ROOT = Path(__file__).resolve().parent.parent
PHRASE_DECK = "format: 1\ngame: phrasenfuchs\ntitle: Probe\n"
CUSTOM_DECK = "format: 1\ngame: custom\ntitle: Probe\n"
PAINTING = """\
category: painting
cards:
  - id: pa-01
    phrases:
      - Tomaten auf den Augen haben
      - Eulen nach Athen tragen
      - Auf dem Schlauch stehen
"""


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    def json(self):
        return json.loads(self.out)


def foxprint(*args, cwd=ROOT, input=None, env=None):
    """Runs the real command line in this process. A fault in foxprint itself raises."""
    env = {"FOXPRINT_DEBUG": "1", "GITHUB_ACTIONS": None, **(env or {})}
    with chdir(cwd):
        result = CliRunner().invoke(main, list(map(str, args)), input, env, catch_exceptions=False)
    return Result(result.exit_code, result.stdout, result.stderr)


def succeeded(*args, **options):
    result = foxprint(*args, **options)
    assert result.code == 0, result.text
    return result


def command(*args):
    return [sys.executable, "-m", "foxprint", *map(str, args)]


def foxprint_process(*args, cwd=ROOT, env=None, **options):
    """Runs it as a process of its own, for what only a process shows."""
    env = {**os.environ, "GITHUB_ACTIONS": "", "PYTHONUTF8": "1", **(env or {})}
    done = subprocess.run(
        command(*args), cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace", **options
    )
    assert "Traceback" not in done.stderr and "a fault in foxprint itself" not in done.stderr
    return Result(done.returncode, done.stdout, done.stderr)


def write_deck(folder, files):
    """Writes texts or bytes by relative path. Without a deck.yaml it is a plain phrase deck."""
    for name, content in {"deck.yaml": PHRASE_DECK, **files}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def snapshot(folder):
    """Every file's bytes, to show that nothing changed."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
