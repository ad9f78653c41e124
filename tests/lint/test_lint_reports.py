"""Each format, read back as its consumer would."""

import re
from urllib.parse import unquote

import pytest
from junitparser import JUnitXml
from sarif_pydantic import Sarif

from support import PAINTING, foxprint, foxprint_process, write_deck

FILE = "decks/für a,b 100%/cards/a.yaml"
TEXT = "<b>Eulen</b> & 100%0A ::error::nach Athen"
CARDS = f"""\
category: painting
cards:
  - id: pa-01
    phrases:
      - "{TEXT}"
      - "{TEXT}"
      - Auf dem  Schlauch stehen
"""


@pytest.fixture
def lint(tmp_path):
    write_deck((tmp_path / FILE).parent.parent, {"cards/a.yaml": CARDS})
    return lambda *options, **env: foxprint("lint", *options, cwd=tmp_path, env=env)


@pytest.mark.quick
def test_text_shows_the_place_the_line_and_the_help(tmp_path):
    write_deck(tmp_path, {"cards/a.yaml": PAINTING.replace("Athen", "_Athen_")})
    result = foxprint("lint", cwd=tmp_path)
    assert result.out == (
        "cards/a.yaml:6:9: error[underline-count]: painting needs no underlines, found 1\n"
        "    6 |       - Eulen nach _Athen_ tragen\n"
        "      |         ^^^^^^^^^^^^^^^^^^^^^^^^^\n"
        "  help: take the `_` marks off 1 word\n\n"
    )
    assert result.err.startswith("Checked 1 card in 1 deck: 1 error.")


def test_json(lint):
    first, second = lint("--format", "json").json()
    assert (first["file"], first["line"], first["column"], first["severity"]) == (FILE, 6, 9, "error")
    assert first["related"] == [{"file": FILE, "line": 5, "column": 9, "message": "it stands here first"}]
    assert TEXT in first["message"]
    assert (second["rule"], second["related"], second["fixable"]) == ("doubled-space", [], True)


def test_github_is_the_default_in_actions_and_keeps_text_as_text(lint):
    commands = [
        re.fullmatch(r"::(\w+) ([^:]*)::(.*)", line) for line in lint(GITHUB_ACTIONS="true").out.splitlines()
    ]
    assert [command[1] for command in commands] == ["error", "warning"]
    properties = dict(pair.split("=") for pair in commands[0][2].split(","))
    assert (unquote(properties["file"]), properties["line"], properties["col"]) == (FILE, "6", "9")
    assert TEXT in unquote(commands[0][3])
    assert lint("--format", "text", GITHUB_ACTIONS="true").out.startswith(FILE)


def test_github_paths_count_from_the_repository(lint, tmp_path):
    assert (
        f"file={tmp_path.name}/decks/"
        in lint("--format", "github", GITHUB_WORKSPACE=str(tmp_path.parent)).out
    )


def test_sarif(lint):
    [run] = Sarif.model_validate_json(lint("--format", "sarif").out).runs
    assert [result.level.value for result in run.results] == ["error", "warning"]
    for result in run.results:
        assert run.tool.driver.rules[result.rule_index].id == result.rule_id
    place = run.results[0].locations[0].physical_location
    assert re.fullmatch(r"[\w%/.-]+", place.artifact_location.uri, re.ASCII)
    assert (unquote(place.artifact_location.uri), place.region.start_line) == (FILE, 6)


@pytest.mark.parametrize(("options", "failures"), [((), 1), (("--strict",), 2)])
def test_junit_fails_what_the_exit_status_fails(lint, options, failures):
    report = JUnitXml.fromstring(lint("--format", "junit", *options).out.encode())
    failed = [case for suite in report for case in suite if not case.is_passed]
    assert (report.tests, report.failures, len(failed)) == (3, failures, failures)
    assert TEXT in failed[0].result[0].message


def test_a_clean_deck_gives_valid_empty_reports(tmp_path):
    write_deck(tmp_path, {"cards/a.yaml": PAINTING})
    out = {
        name: foxprint("lint", tmp_path, "--format", name).out
        for name in ("json", "github", "sarif", "junit")
    }
    assert (out["json"], out["github"]) == ("[]\n", "")
    assert Sarif.model_validate_json(out["sarif"]).runs[0].results == []
    report = JUnitXml.fromstring(out["junit"].encode())
    assert (report.tests, report.failures) == (2, 0)


def test_control_characters_reach_neither_terminal_nor_xml(tmp_path):
    write_deck(tmp_path, {"cards/a.yaml": PAINTING + '"\\e[31m": 1\n', "cards/b.yaml": "a: \x1b[31m\n"})
    assert "\x1b" not in foxprint("lint", tmp_path).out
    assert JUnitXml.fromstring(foxprint("lint", tmp_path, "--format", "junit").out.encode()).failures == 2


def test_sarif_keeps_braces_as_text(tmp_path):
    write_deck(tmp_path, {"cards/a.yaml": CARDS.replace(TEXT, "Eulen {{0}} nach {strar}")})
    [run] = foxprint("lint", "--format", "sarif", cwd=tmp_path).json()["runs"]
    plain = foxprint("lint", "--format", "json", cwd=tmp_path).json()
    assert any("{" in problem["message"] for problem in plain)
    for result, problem in zip(run["results"], plain, strict=True):
        assert result["message"]["text"].format().startswith(problem["message"])


@pytest.mark.parametrize("name", ["sarif", "github"])
@pytest.mark.parametrize("inside", ["repo/games/owls/cards", "."])
def test_paths_count_from_the_repository_wherever_lint_runs(tmp_path, name, inside):
    deck = write_deck(tmp_path / "repo/games/owls", {"cards/a.yaml": CARDS})
    (tmp_path / "repo/.git").mkdir()
    out = foxprint("lint", deck, "--format", name, cwd=tmp_path / inside, env={"GITHUB_WORKSPACE": None}).out
    assert set(re.findall(r'(?:"uri": "|file=)([^",]*)', out)) == {"games/owls/cards/a.yaml"}


@pytest.mark.parametrize("name", ["text", "github"])
def test_a_saved_report_is_utf_8_whatever_the_systems_code_page(tmp_path, name):
    write_deck(tmp_path, {"cards/a.yaml": CARDS.replace(TEXT, "Eulen nach Łódź für Füchse")})
    env = {"PYTHONUTF8": "0", "PYTHONIOENCODING": "cp1252"}
    assert "Łódź für" in foxprint_process("lint", tmp_path, "--format", name, env=env).out
