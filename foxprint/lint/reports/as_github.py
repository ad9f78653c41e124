"""Workflow commands, which GitHub Actions shows as annotations on the changed lines."""

from foxprint.lint.reports import Report
from foxprint.lint.reports.repository import path_in_repository
from foxprint.model.problem import Problem

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = {**_IN_MESSAGE, **str.maketrans({":": "%3A", ",": "%2C"})}


def render(report: Report) -> str:
    return "".join(map(_command, report.problems))


def _command(problem: Problem) -> str:
    place = problem.location
    properties: dict[str, object] = {
        "file": path_in_repository(place.file),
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
