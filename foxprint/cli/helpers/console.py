"""Numbered choices on the standard input."""

import sys
from collections.abc import Sequence

import click

_LONGEST_ANSWER = 200


class Terminal:
    def say(self, text: str = "") -> None:
        click.echo("".join(char if char.isprintable() or char == "\n" else " " for char in text))

    def choose(self, question: str, options: Sequence[str]) -> int | None:
        numbers = [str(number) for number in range(1, len(options) + 1)]
        for number, option in zip(numbers, options, strict=True):
            self.say(f"  {number:>3}. {option}")
        while (answer := self._answer(question)) is not None:
            if answer in numbers:
                return numbers.index(answer)
            self.say(f"Answer with a number from 1 to {len(options)}, or q to stop.")
        return None

    def _answer(self, question: str) -> str | None:
        click.echo(f"{question} ", nl=False)
        try:
            line = sys.stdin.buffer.readline(_LONGEST_ANSWER)
        except KeyboardInterrupt:
            line = b""
        if not (line and sys.stdin.isatty()):  # no Enter was echoed
            click.echo()
        answer = line.decode("utf-8-sig", "replace").strip().rstrip(".").lower()
        return None if not line or answer in ("q", "quit") else answer
