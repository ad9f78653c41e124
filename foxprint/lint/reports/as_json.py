"""One JSON array, for scripts and editors."""

import json
from typing import Any

from foxprint.lint.reports import Report
from foxprint.model.problem import Location, Problem, shown_path


def render(report: Report) -> str:
    entries = [json.dumps(problem_entry(problem)) for problem in report.problems]
    return "[\n  " + ",\n  ".join(entries) + "\n]\n" if entries else "[]\n"


def problem_entry(problem: Problem) -> dict[str, Any]:
    return {
        **_place(problem.location),
        "severity": problem.severity,
        "rule": problem.rule,
        "message": problem.message,
        "help": problem.help,
        "related": [{**_place(place), "message": message} for place, message in problem.related],
        "card": problem.card or None,
        "fixable": problem.mend is not None,
    }


def _place(place: Location) -> dict[str, Any]:
    return {"file": shown_path(place.file), "line": place.line, "column": place.column}
