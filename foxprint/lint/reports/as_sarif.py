"""SARIF 2.1.0, for code scanning and editors."""

import json
from typing import Any
from urllib.parse import quote

from foxprint import __version__
from foxprint.lint.reports import Report
from foxprint.lint.reports.repository import path_in_repository
from foxprint.model.contracts.rule import Rule
from foxprint.model.problem import Location, Problem


def render(report: Report) -> str:
    used = {problem.rule for problem in report.problems}
    rules = [rule for rule in report.rules if rule.name in used]
    indexes = {rule.name: index for index, rule in enumerate(rules)}
    run = {
        "tool": {"driver": {"name": "foxprint", "version": __version__, "rules": list(map(_rule, rules))}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(problem, indexes.get(problem.rule, -1)) for problem in report.problems],
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2) + "\n"


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.name,
        "shortDescription": {"text": rule.name.replace("-", " ").capitalize()},
        "fullDescription": _message(rule.reason),
        "help": _message(f"{rule.reason} `foxprint explain {rule.name}` shows an example."),
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(problem: Problem, rule_index: int) -> dict[str, Any]:
    return {
        "ruleId": problem.rule,
        "ruleIndex": rule_index,
        "level": problem.severity,
        "message": _message(f"{problem.message}. Help: {problem.help}"),
        "locations": [_location(problem.location)],
        "relatedLocations": [
            {"id": number, **_location(place), "message": _message(message)}
            for number, (place, message) in enumerate(problem.related, 1)
        ],
    }


def _message(text: str) -> dict[str, str]:
    """Single braces would make a placeholder of a card's text, and brackets a link."""
    text = text.replace("{", "{{").replace("}", "}}")
    return {"text": text.replace("[", "\\[").replace("]", "\\]") if "](" in text else text}


def _location(place: Location) -> dict[str, Any]:
    region = {"startLine": place.line, "startColumn": place.column}
    if place.end_line:
        region |= {"endLine": place.end_line, "endColumn": place.end_column}
    uri = quote(path_in_repository(place.file), errors="surrogateescape")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
