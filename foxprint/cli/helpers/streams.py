"""The standard input as a file, and the form of the standard output."""

import sys

import click

from foxprint.model import limits
from foxprint.model.problem import CallError

format_option = click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="The output's form.",
)


def read_stdin() -> bytes:
    content = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        raise CallError(f"the input is larger than the limit of {limits.FILE_BYTES >> 20} MB; split it")
    return content
