"""Values to YAML as a person would type it."""

import json
import re
from decimal import Decimal
from typing import Any

import yaml

_RESOLVER = yaml.resolver.Resolver()
_NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`\s]|:\s|\s#|[:\s]$|\n|^[+.]?\d[\w.+-]*$|^$""")
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?:]")


def inline(value: Any, *, flow: bool = False) -> str:
    """Any value on one line. `flow` says that it stands inside brackets."""
    if isinstance(value, dict):
        pairs = (f"{inline(key, flow=True)}: {inline(item, flow=True)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, flow=True) for item in value) + "]"
    if isinstance(value, str) and _is_plain(value, flow):
        return value
    return '""' if value is None else _scalar(value)


def _scalar(value: Any) -> str:
    """A number has no exponent, with which foxprint would read it as text."""
    return f"{Decimal(repr(value)):f}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def _is_plain(text: str, flow: bool) -> bool:
    if _NEEDS_QUOTES.search(text) or (flow and _NEEDS_QUOTES_IN_FLOW.search(text)):
        return False
    # foxprint reads `no` as text, but an editor would not.
    tag: str = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return tag == _RESOLVER.DEFAULT_SCALAR_TAG


def block(mapping: dict[str, Any]) -> list[str]:
    lines = []
    for key, value in mapping.items():
        below = nested(value)
        lines += [f"{inline(key)}:", *below] if below else [f"{inline(key)}: {inline(value)}"]
    return lines


def nested(value: Any) -> list[str]:
    """The lines below a key; none for a value that reads better beside it."""
    if isinstance(value, list) and any(isinstance(item, dict) or " " in str(item) for item in value):
        return indented([line for item in value for line in list_item(item)], 2)
    return indented(block(value), 2) if isinstance(value, dict) else []


def list_item(value: Any) -> list[str]:
    first, *rest = block(value) if isinstance(value, dict) and value else [inline(value)]
    return [f"- {first}", *indented(rest, 2)]


def indented(lines: list[str], width: int) -> list[str]:
    return [" " * width + line if line else line for line in lines]


def as_typed(value: Any) -> Any:
    """The value with its scalars as text, so that `2` and `"2"` compare equal."""
    if isinstance(value, dict):
        return {key: as_typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_typed(item) for item in value]
    return value if isinstance(value, str) else "" if value is None else _scalar(value)
