"""Makes Jinja2's conditions and comparisons read a field's text as its author means it."""

import operator
from collections.abc import Callable
from typing import Any

from jinja2 import nodes

from foxprint.model.field_values import as_number, as_truth, in_language
from foxprint.typeset.templates.bounds import RUN, through
from foxprint.typeset.templates.values import says_no

_CONDITIONS: dict[type[nodes.Node], tuple[str, ...]] = {
    **dict.fromkeys((nodes.If, nodes.CondExpr, nodes.For), ("test",)),
    **dict.fromkeys((nodes.And, nodes.Or), ("left", "right")),
    nodes.Not: ("node",),
}


def _comparison(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def compared(self: "_Compared", other: Any) -> Any:
        if isinstance(other, bool):
            return compare(self.meaning, other) if isinstance(self.meaning, bool) else NotImplemented
        theirs = other.meaning if isinstance(other, _Compared) else other
        if type(self.meaning) in (int, float) and type(theirs) in (int, float):
            return compare(self.meaning, theirs)
        return compare(str(self), str(other)) if isinstance(other, str) else NotImplemented

    return compared


class _Compared(str):
    """A number beside a number, a truth value beside one, and else the text that it is."""

    meaning: float | bool
    __hash__ = str.__hash__
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)


def comparable(value: Any) -> Any:
    value = in_language(value)
    meaning = as_number(value)
    if meaning is value and (meaning := as_truth(value)) is None:
        return value
    compared = _Compared(value)
    compared.meaning = meaning
    return compared


def _as_condition(value: Any, name: str) -> Any:
    return False if says_no(value, name, RUN.get().printed) else value


CONDITION_FILTERS = {"comparable": comparable, "condition": _as_condition}


def read_as_meant(tree: nodes.Template) -> None:
    for node in list(tree.find_all(tuple(_CONDITIONS))):
        for key in _CONDITIONS[type(node)]:
            if name := _field_name(part := getattr(node, key)):
                setattr(node, key, through("condition", part, nodes.Const(name)))
    for comparison in list(tree.find_all(nodes.Compare)):
        comparison.expr = through("comparable", comparison.expr)
        for operand in comparison.ops:
            if operand.op not in ("in", "notin"):
                operand.expr = through("comparable", operand.expr)


def _field_name(node: nodes.Node | None) -> str:
    if isinstance(node, nodes.Filter) and node.name == "default":
        return _field_name(node.node)
    if isinstance(node, nodes.Getitem):
        return str(node.arg.value) if isinstance(node.arg, nodes.Const) else _field_name(node.node)
    return node.name if isinstance(node, nodes.Name) else node.attr if isinstance(node, nodes.Getattr) else ""
