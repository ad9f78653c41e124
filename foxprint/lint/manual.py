"""A rule's entry in the manual, for the terminal and for the docs."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from foxprint.model.contracts.rule import Example, Rule

_WIDTH = 100
_RAW_BYTE = re.compile("[\udc80-\udcff]")


def traits(rule: Rule) -> str:
    return ", ".join([rule.severity, *["mandatory"] * rule.mandatory, *["fixable"] * rule.fixable])


def explanation(rule: Rule) -> str:
    parts = [f"{rule.name} ({traits(rule)})", textwrap.fill(rule.reason, _WIDTH)]
    for heading, content in _example_parts(rule.example):
        parts += heading.replace("`", ""), textwrap.indent(content.rstrip("\n"), "    ")
    if rule.mandatory:
        return "\n\n".join([*parts, "This rule can't be switched off or excused."])
    switch = f"To switch it off, write in deck.yaml:\n\n    lint:\n      rules: {{{rule.name}: off}}"
    return "\n\n".join([*parts, switch])


def rules_page(groups: Mapping[str, Sequence[Rule]]) -> str:
    parts = [
        "# Lint rules",
        "<!-- Written from the rules by `foxprint explain --markdown > docs/lint-rules.md`. -->",
        "`foxprint explain RULE` prints the same entry. A *mandatory* rule can't be switched off, and\n"
        "`--fix` mends the safe cases of a *fixable* one. [Linting](lint.md) "
        "describes the command and its settings.",
        "\n".join(["| For | Rules |", "| --- | --- |", *(_index_row(*group) for group in groups.items())]),
    ]
    for title, rules in groups.items():
        parts.append(f"## {title}")
        for rule in rules:
            parts += (
                f"### {rule.name}",
                textwrap.fill(
                    f"*{traits(rule).capitalize()}.* {rule.reason}", _WIDTH, break_on_hyphens=False
                ),
            )
            for heading, content in _example_parts(rule.example):
                language = "yaml" if ".yaml" in heading else "text"
                parts += heading, f"```{language}\n{content.rstrip()}\n```"
    return "\n\n".join(parts)


def _index_row(title: str, rules: Sequence[Rule]) -> str:
    return f"| {title} | {', '.join(f'[{rule.name}](#{rule.name})' for rule in rules)} |"


def _example_parts(example: Example) -> Iterator[tuple[str, str]]:
    for name in example.shown:
        yield f"Given `{name}`:", example.beside[name]
    command = "" if example.command == ("lint",) else f" with `foxprint {' '.join(example.command)}`"
    failing = _RAW_BYTE.sub(lambda byte: f"\\x{ord(byte[0]) & 0xFF:x}", example.failing)
    yield f"This `{example.file}` fails{command}:", failing
    yield f"This `{example.file}` passes:", example.passing
