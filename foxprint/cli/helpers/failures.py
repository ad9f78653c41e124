"""Turns whatever stopped a command into a message and an exit status."""

import click

from foxprint.cli.helpers.problems import echo_problems
from foxprint.model.problem import CallError, ContentError, own_fault


def report_failure(error: Exception, *, debug: bool) -> int:
    if isinstance(error, ContentError):
        echo_problems(error.problems)
        return 1
    if isinstance(error, CallError):
        message = str(error)
    elif isinstance(error, OSError):
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    elif debug:
        raise error
    else:
        message = f"{own_fault(error)}. Please report it; FOXPRINT_DEBUG=1 shows the details."
    click.echo(f"Error: {message}", err=True)
    return 2
