"""Workflow commands, which GitHub Actions shows as annotations on the changed lines."""

import os
from pathlib import Path

from foxprint.lint.reports import Report
from foxprint.model.problem import Problem, shown_path

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = {**_IN_MESSAGE, **str.maketrans({":": "%3A", ",": "%2C"})}


def render(report: Report) -> str:
    return "".join(map(_command, report.problems))


def _command(problem: Problem) -> str:
    place = problem.location
    properties: dict[str, object] = {
        "file": _in_repository(place.file),
        "line": place.line,
        "col": place.column,
    }
    if place.end_line == place.line:  # GitHub takes columns within one line only
        properties |= {"endLine": place.line, "endColumn": place.end_column}
    properties["title"] = f"foxprint ({problem.rule})"
    notes = (f"note: {other}: {message}" for other, message in problem.related)
    # The log shows the message alone, so it names the place again.
    message = "\n".join([f"{place}: {problem.message}", *notes, f"help: {problem.help}"])
    listed = ",".join(f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items())
    return f"::{problem.severity} {listed}::{message.translate(_IN_MESSAGE)}\n"


def _in_repository(file: Path) -> str:
    """GitHub counts from the repository's root, wherever the step runs."""
    root = os.environ.get("GITHUB_WORKSPACE")
    return file.relative_to(root).as_posix() if root and file.is_relative_to(root) else shown_path(file)
