"""Follows each tutorial in an empty folder that holds a copy of docs/.

- A code block with `title="PATH"` is written to that file.
- In an `sh` block each line is a command that must succeed.
- In a `console` block the commands start with `$ `, and the lines below one must be in its output; `…` stands
  for anything. A command must fail exactly if those lines show an `error[…]`.
- `<!-- answers: a | b -->` is typed into the next command.
"""

import re
import shlex
import shutil
from contextlib import chdir

import click
import pytest

from foxprint.cli import main
from foxprint.source.files.discovery import find_deck

from support import ROOT, foxprint

TUTORIALS = sorted((ROOT / "docs/tutorials").glob("*.md"))
PART = re.compile(r"<!-- answers:(?P<answers>.*?)-->|^```(?P<info>[^\n]*)\n(?P<body>.*?)^```", re.M | re.S)


class Reader:
    def __init__(self, folder):
        self.folder, self.answers, self.commands = folder, "", 0

    def follow(self, part):
        if part["answers"] is not None:
            self.answers = "".join(f"{answer.strip()}\n" for answer in part["answers"].split("|"))
        elif title := re.search(r'title="(.+)"', part["info"]):
            (self.folder / title[1]).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / title[1]).write_text(part["body"], encoding="utf-8")
        elif part["info"] in ("sh", "bash", "shell"):
            for line in part["body"].replace("\\\n", "").splitlines():
                self.run(line, [])
        elif part["info"] == "console":
            for step in re.split(r"(?m)^\$ ", part["body"].replace("\\\n", ""))[1:]:
                line, *shown = step.splitlines()
                self.run(line, shown)
        else:
            assert not re.search(r"(?m)^(\$ )?foxprint ", part["body"]), "mark the block as sh or console"

    def run(self, line, shown):
        match shlex.split(line, comments=True):
            case []:
                pass
            case ["cd", folder]:
                self.folder /= folder
            case ["foxprint", "preview", *arguments]:  # it runs until it is stopped, and has its own tests
                # With the real settings: a command keeps the help option of its first context.
                parent = click.Context(main, **main.context_settings)
                command = main.get_command(parent, "preview")
                with chdir(self.folder):
                    find_deck(command.make_context("preview", arguments, parent).params["deck"])
            case ["foxprint", "studio"]:  # likewise
                assert main.get_command(click.Context(main), "studio")
            case ["foxprint", *arguments]:
                self.run_foxprint(arguments, shown)
            case _:
                pytest.fail(f"not a command that works on every system: {line}")

    def run_foxprint(self, arguments, shown):
        result = foxprint(*arguments, cwd=self.folder, input=self.answers)
        self.answers, self.commands = "", self.commands + 1
        assert result.code == any("error[" in line for line in shown), result.text
        for line in shown:
            pattern = ".*".join(re.escape(piece.strip()) for piece in line.split("…"))
            assert re.search(pattern, result.text), f"{line}\nis not in\n{result.text}"


def test_each_of_the_three_users_has_a_tutorial():
    assert {"teacher", "family", "designer"} <= {path.stem for path in TUTORIALS}


@pytest.mark.parametrize("tutorial", TUTORIALS, ids=lambda path: path.stem)
def test_the_commands_do_what_the_tutorial_says(tutorial, tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    reader, text = Reader(tmp_path), tutorial.read_text(encoding="utf-8")
    for part in PART.finditer(text):
        reader.follow(part)
    assert reader.commands > 1
    built = [path.as_posix() for path in tmp_path.rglob("*.pdf")]
    for name in re.findall(r"`([\w/-]+\.pdf)`", text):
        assert any(path.endswith(f"/{name}") for path in built), f"{name} was not built"
