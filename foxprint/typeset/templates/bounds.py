"""Counts what one run of a template does, and stops it at its bounds."""

from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import LoopContext

from foxprint.model.problem import Location
from foxprint.typeset.budget import spend

_MOST_STEPS, _LONGEST_VALUE, _LONGEST_OUTPUT = 10_000, 20_000, 200_000
_OPERATIONS = (
    *(nodes.Filter, nodes.Test, nodes.Keyword, nodes.Compare, nodes.Operand, nodes.Concat, nodes.Add),
    *(nodes.Mul, nodes.List, nodes.Tuple, nodes.Pair, nodes.Getitem),
)
_OPERANDS = ("node", "nodes", "left", "right", "expr", "args", "items", "value")
_GLANCES = "length first last default defined undefined none number mapping condition comparable".split()


class TooMuch(Exception):
    pass


@dataclass
class Run:
    location: Location
    printed: frozenset[str] | None = None
    values: list[Any] = field(default_factory=list)
    steps: int = 0


RUN: ContextVar[Run] = ContextVar("run")


def weight(value: Any) -> int:
    """About its length when written out. Counting stops past all limits."""
    total, pending = 0, [value]
    while pending and total + len(pending) <= _LONGEST_OUTPUT:
        value = pending.pop()
        total += len(value) + 1 if isinstance(value, str | range) else 1
        if isinstance(value, list | tuple | Mapping):
            inner = chain(value, value.values()) if isinstance(value, Mapping) else value
            pending += islice(inner, _LONGEST_OUTPUT)
    return total + len(pending)


def within_bounds(length: int, longest: int = _LONGEST_VALUE) -> None:
    run = RUN.get()
    run.steps += 1 + max(length, 0) // 100
    if length > longest or run.steps > _MOST_STEPS:
        raise TooMuch
    spend(1 + max(length, 0) // 20, run.location)


def listed(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) and not isinstance(value, LoopContext) else value


@pass_context  # which keeps Jinja2 from calling it once, when it compiles a constant
def _weighed(context: Any, value: Any) -> Any:
    within_bounds(weight(value := listed(value)), _LONGEST_OUTPUT)
    return value


def metered(items: Iterable[Any], body_size: int = 0) -> Iterator[Any]:
    for item in items:
        within_bounds(0)
        spend(body_size // 10, RUN.get().location)
        yield item


def bounded_range(*bounds: int) -> range:
    within_bounds(len(numbers := range(*bounds)))
    return numbers


def limited(parts: Iterable[str]) -> str:
    kept, length = [], 0
    for part in parts:
        if (length := length + len(part)) > _LONGEST_OUTPUT:
            raise TooMuch
        kept.append(part)
    return "".join(kept)


COUNTING_FILTERS = {"metered": metered, "weighed": _weighed}


def instrument(tree: nodes.Template) -> None:
    """Sends loops and operands through the counting filters, and each printed value through `hole`."""
    for choice in tree.find_all(nodes.CondExpr):  # as in Jinja2, `A if B` alone is otherwise empty
        choice.expr2 = choice.expr2 or nodes.Const("")
    for node in list(filter(_may_be_costly, tree.find_all(_OPERATIONS))):
        for key, operand in node.iter_fields(only=_OPERANDS):
            if isinstance(operand, list):
                setattr(node, key, [through("weighed", each) for each in operand])
            else:
                setattr(node, key, through("weighed", operand))
    for loop in list(tree.find_all(nodes.For)):
        loop.iter = through("metered", loop.iter, nodes.Const(len(list(loop.find_all(nodes.Node)))))
    for output in list(tree.find_all(nodes.Output)):
        output.nodes = [n if isinstance(n, nodes.TemplateData) else through("hole", n) for n in output.nodes]


def _may_be_costly(node: nodes.Node) -> bool:
    """Whether it reads its operands whole, or makes a larger value of them."""
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    return getattr(node, "name", "") not in _GLANCES and getattr(node, "ctx", "load") == "load"


def through(name: str, node: nodes.Node, *arguments: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)
