import re
from contextlib import chdir

import pytest

from foxprint import api

from support import PAINTING, ROOT, foxprint, snapshot, write_deck

DOCS = (ROOT / "docs/python.md").read_text("utf-8")


def test_the_docs_name_exactly_the_public_api():
    assert sorted(re.findall(r"^\| `(\w+)", DOCS, re.MULTILINE)) == sorted(api.__all__)


def test_the_docs_example_builds_what_the_command_builds(tmp_path):
    names = {}
    with chdir(tmp_path):
        exec(re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1], names)
    assert foxprint("build", "forest", "--out", "command", cwd=tmp_path).code == 0
    assert snapshot(tmp_path / "build") == snapshot(tmp_path / "command")
    assert sorted(path.name for path in names["files"]) == sorted(snapshot(tmp_path / "build/forest"))


@pytest.mark.quick
def test_faults_are_returned_by_lint_and_raised_by_build(tmp_path):
    deck = write_deck(tmp_path, {"cards/a.yaml": PAINTING.replace("phrases", "phrasen")})
    (problem,) = api.lint_deck(deck)
    assert (problem.rule, problem.location.file, problem.location.line) == (
        "unknown-key",
        deck / "cards/a.yaml",
        4,
    )
    with pytest.raises(api.ContentError) as raised:
        api.build_deck(deck, tmp_path / "out")
    assert raised.value.problems == (problem,)
    with pytest.raises(api.CallError):
        api.lint_deck(tmp_path / "nowhere")
