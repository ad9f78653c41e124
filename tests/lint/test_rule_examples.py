"""Each rule's examples are its manual, and here its test."""

import ast
import re

import pytest

from foxprint.checking.rulebook import all_rules, rule_groups
from foxprint.games import GAMES
from foxprint.lint.runner import rules_of

from support import ROOT, foxprint, write_deck

RULES = all_rules()
LINTED = {name for game in GAMES.values() for name in rules_of(game)}


def reported(rule, content, folder):
    """The severity and rule of each problem that the example gives."""
    files = {**rule.example.beside, rule.example.file: content}
    write_deck(folder, {name: text.encode(errors="surrogateescape") for name, text in files.items()})
    command = rule.example.command
    if command == ("lint",) and rule.name not in LINTED:
        command = ("referee", "check")
    result = foxprint(*command, cwd=folder)
    assert result.code in (0, 1), result.text
    return set(re.findall(r"(error|warning)\[([a-z-]+)\]", result.text))


@pytest.mark.parametrize("name", RULES)
def test_the_failing_example_fails_and_the_passing_one_passes(name, tmp_path):
    rule = RULES[name]
    failing = reported(rule, rule.example.failing, tmp_path / "failing")
    passing = reported(rule, rule.example.passing, tmp_path / "passing")
    assert (rule.severity, name) in failing
    assert (rule.severity, name) not in passing
    if name in LINTED:
        assert (failing, passing) == ({(rule.severity, name)}, set())


def test_explain_gives_the_reason_and_both_examples():
    rule, shown = RULES["underline-count"], foxprint("explain", "underline-count")
    assert shown.code == 0
    for part in (rule.reason, rule.example.failing, rule.example.passing):
        assert " ".join(part.split()) in " ".join(shown.out.split())


def test_explain_lists_all_rules_and_explains_each():
    assert re.findall(r"^  (\S+)", foxprint("explain").out, re.MULTILINE) == list(RULES)
    assert all(foxprint("explain", name).out.startswith(f"{name} (") for name in RULES)


def test_explain_suggests_the_nearest_name():
    result = foxprint("explain", "underline-cuont")
    assert result.code == 2
    assert "did you mean `underline-count`?" in result.err


def test_no_two_rules_share_a_name():
    assert sum(map(len, rule_groups().values())) == len(RULES)


def test_every_name_that_a_message_gives_is_a_rule():
    named = set()
    # The preview also shows a failed run as a problem, which no rule is about.
    for path in set(ROOT.glob("foxprint/**/*.py")) - set(ROOT.glob("foxprint/studio/showing/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            is_problem = isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "Problem",
                "CellFault",
            )
            if is_problem and len(node.args) > 1 and isinstance(node.args[1], ast.Constant):
                named.add(node.args[1].value)
    for path in (ROOT / "schemas").glob("*.json"):
        named.update(re.findall(r'"rule": "(.*?)"', path.read_text(encoding="utf-8")))
    assert "yaml-syntax" in named
    assert named - RULES.keys() == set()


@pytest.mark.quick
def test_the_rules_page_is_current():
    page = (ROOT / "docs/lint-rules.md").read_text(encoding="utf-8")
    assert page == foxprint("explain", "--markdown").out, (
        "run: foxprint explain --markdown > docs/lint-rules.md"
    )
