"""Shows problems that a command met on its way."""

from collections.abc import Sequence

import click

from foxprint.model.problem import Problem
from foxprint.model.wording import counted

_MOST_SHOWN = 50


def echo_problems(problems: Sequence[Problem]) -> None:
    """To stderr. Of a great many it shows the first, and errors before any warning."""
    if not problems:
        return
    from foxprint.lint.reports import Report, render

    by_urgency = sorted(range(len(problems)), key=lambda index: problems[index].severity != "error")
    shown = [problems[index] for index in sorted(by_urgency[:_MOST_SHOWN])]
    click.echo(render(Report(shown), "text"), err=True, nl=False)
    if more := len(problems) - len(shown):
        click.echo(f"… and {counted(more, 'more problem')}: `foxprint lint` shows them all.", err=True)


def tally(problems: Sequence[Problem]) -> str:
    """Like `2 errors and 1 warning`."""
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(counted(count, noun) for count, noun in counts if count) or "no problems"
