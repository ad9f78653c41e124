"""What one click can do about a problem."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from foxprint.model.problem import Problem
from foxprint.source.schema.schemas import template_data

_EXCESS = re.compile(r"by about (\d+) character")


class Remedy(NamedTuple):
    name: str  # its button's key in the studio's words
    value: Any  # what the field is to hold


def remedies(problem: Problem, value: Any) -> Iterator[Remedy]:
    """`value` is that of the field at which the problem stands."""
    if problem.rule == "unused-field":
        yield Remedy("remove", None)
    if not isinstance(value, str):
        return
    mended = problem.mend(value) if problem.mend else _advised(problem, value)
    if mended != value:
        yield Remedy("use", mended)


def _advised(problem: Problem, value: str) -> str:
    """The value as the problem's help would have it."""
    for each in template_data("studio/remedies.yaml").data:
        if found := re.search(each["said"], f"{problem.message}\n{problem.help}", re.DOTALL):
            parts = found.groupdict()
            if "old" not in parts:
                return str(parts["new"])
            old, new = (each.get(key, f"{{{key}}}").format(**parts) for key in ("old", "new"))
            return re.sub(rf"(?<![^\W_]){re.escape(old)}(?![^\W_])", lambda _: new, value, count=1)  # noqa: B023
    return value


def excess(problem: Problem) -> int:
    """How many characters too long a text is; 0 if that is not known."""
    found = _EXCESS.search(problem.help) if problem.rule == "text-overflow" else None
    return int(found[1]) if found else 0
