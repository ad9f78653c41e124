"""Shows problems that a command met on its way."""

from collections.abc import Sequence

import click

from foxprint.model.problem import Problem


def echo_problems(problems: Sequence[Problem]) -> None:
    for problem in problems:
        click.echo(f"{problem.location}: {problem.severity}[{problem.rule}]: {problem.message}", err=True)
        click.echo(f"  help: {problem.help}", err=True)
