"""What one click can do about a problem."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from foxprint.model.contracts.form import Field
from foxprint.model.problem import Problem
from foxprint.source.templates import template_data

_EXCESS = re.compile(r"by about (\d+) character")
_MARKED = re.compile(r"(?<!\w)_([^\W_]+)_(?!\w)")


class Remedy(NamedTuple):
    name: str  # its button's key in the studio's words
    value: Any  # what the field is to hold


def remedies(problem: Problem, field: Field, value: Any) -> Iterator[Remedy]:
    """`field` is the one at which the problem stands, and `value` what it holds."""
    if problem.rule == "unused-field":
        yield Remedy("remove", None)
    if isinstance(value, str | int):
        mended = problem.mend(str(value)) if problem.mend else _advised(problem, field, str(value))
        if mended != str(value):
            yield Remedy("use", int(mended) if field.kind == "number" and mended.isdecimal() else mended)


def _advised(problem: Problem, field: Field, value: str) -> str:
    """The value as the problem's help would have it."""
    for advice in template_data("studio/remedies.yaml").data:
        found = re.search(advice["said"], f"{problem.message}\n{problem.help}", re.DOTALL)
        if found and advice.get("only", field.name) == field.name:
            return _followed(advice, found.groupdict(), value)
    return value


def _followed(advice: Mapping[str, Any], said: Mapping[str, str], value: str) -> str:
    parts = {**said, **{key: advice[key].format(**said) for key in ("old", "new") if key in advice}}
    if "old" in parts:
        text = value.replace("_", "") if advice.get("plain") else value
        return " ".join(filter(None, text.replace(parts["old"], parts["new"], 1).split(" ")))
    text = parts["new"]
    for word in _MARKED.findall(value) if advice.get("marked") else ():
        text = re.sub(rf"\b{word}\b", r"_\g<0>_", text, count=1)
    return text


def excess(problem: Problem) -> int:
    """How many characters too long a text is; 0 if that is not known."""
    found = _EXCESS.search(problem.help) if problem.rule == "text-overflow" else None
    return int(found[1]) if found else 0
