"""Jinja2 for templates that may come from a stranger: no calls, no attributes, and bounded work."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any, NoReturn

from jinja2 import StrictUndefined, TemplateError, TemplateSyntaxError, Undefined, meta, nodes, pass_context
from jinja2.runtime import LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment

from foxprint.model.field_values import as_number, in_language, is_quoted_number
from foxprint.model.problem import Location
from foxprint.model.text import Span, Text, joined_text
from foxprint.model.wording import suggest
from foxprint.typeset.budget import COMPILING, spend
from foxprint.typeset.templates.bounds import (
    COUNTING_FILTERS,
    RUN,
    Run,
    TooMuch,
    bounded_range,
    instrument,
    limited,
    listed,
    metered,
    weight,
    within_bounds,
)
from foxprint.typeset.templates.conditions import CONDITION_FILTERS, comparable, read_as_meant
from foxprint.typeset.templates.values import HOLE, PRINTED, Absent, Scope, Unknown, spans_of, template_fault

_LARGEST_NUMBER = 10**18
_SYNTAX = (
    *(
        nodes.Output,
        nodes.TemplateData,
        nodes.If,
        nodes.For,
        nodes.Name,
        nodes.Const,
        nodes.List,
        nodes.Tuple,
    ),
    *(
        nodes.Dict,
        nodes.Pair,
        nodes.Getattr,
        nodes.Getitem,
        nodes.Slice,
        nodes.Filter,
        nodes.Test,
        nodes.Keyword,
    ),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.CondExpr, nodes.Concat, nodes.Neg),
    *(nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod),
)
_JINJA_FILTERS = (
    "abs capitalize default first float int last length list max min reverse sort string title trim"
)
_TESTS = "defined undefined none number string mapping even odd divisibleby in eq ne lt le gt ge"
_LOOP_VALUES = ("index", "index0", "revindex", "first", "last", "length")


class _Undefined(StrictUndefined):
    def __init__(self, hint: Any = None, obj: Any = None, name: Any = None, exc: Any = None) -> None:
        location = RUN.get().location  # inside a list, it may be printed after the run

        def unknown(message: str) -> Unknown:
            return Unknown(str(name), location, obj, absent=isinstance(self, _Absent))

        super().__init__(hint, obj, name, unknown)  # type: ignore[arg-type]


class _Absent(_Undefined):
    def __bool__(self) -> bool:  # type: ignore[override]
        return False

    def __eq__(self, other: object) -> bool:  # type: ignore[override]
        return False

    def __ne__(self, other: object) -> bool:  # type: ignore[override]
        return True

    def __iter__(self) -> Iterator[Any]:  # type: ignore[override]
        return iter(())


class _Environment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "%", "+", "-", "/", "//"})
    intercepted_unops = frozenset({"-"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, LoopContext) and argument in _LOOP_VALUES:
            return getattr(obj, argument)
        if isinstance(obj, _Absent):
            return obj
        try:
            return obj[argument]
        except (LookupError, TypeError):
            return _Undefined(obj=obj, name=argument)

    def call_unop(self, context: Any, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, as_number(arg))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        left, right = in_language(left), in_language(right)
        numbers = as_number(left), as_number(right)
        if not _is_on_texts(operator, left, right) and (
            operator != "+" or all(isinstance(number, int | float) for number in numbers)
        ):
            left, right = numbers
        if operator == "%" and isinstance(left, str):
            raise TypeError("% needs two numbers")
        if operator != "%":
            for repeated, count in ((left, right), (right, left)):
                if operator == "*" and isinstance(repeated, str | list | tuple) and isinstance(count, int):
                    within_bounds(weight(repeated) * count)
                    if isinstance(repeated, Text):
                        return joined_text(repeated.spans * count, repeated.location)
        result = super().call_binop(context, operator, left, right)
        if isinstance(result, int) and abs(result) > _LARGEST_NUMBER:
            raise TooMuch
        return result


def _is_on_texts(operator: str, left: Any, right: Any) -> bool:
    """A number in quotes is repeated and joined like any text."""
    other = {"*": int, "+": str}.get(operator, ())
    return any(is_quoted_number(a) and isinstance(b, other) for a, b in ((left, right), (right, left)))


def _as_text(value: Any) -> Text:
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    location, value = RUN.get().location, in_language(value)
    return value if isinstance(value, Text) else joined_text(spans_of(value, location), location)


def _on_words(change: Callable[..., str]) -> Callable[..., Text]:
    """A filter that keeps a text's marks, icons and place."""

    @wraps(change)
    def changed(value: Any, *arguments: Any) -> Text:
        text, others = _as_text(value), [str(_as_text(argument)) for argument in arguments]
        within_bounds((len(text) + 1) * max(map(len, ["x", *others])))
        spans = [span if span.icon else span._replace(text=change(span.text, *others)) for span in text.spans]
        return joined_text(spans, text.location)

    return changed


def _join(items: Iterable[Any], between: Any = "") -> Text:
    texts, glue = [_as_text(item) for item in metered(items)], _as_text(between)
    within_bounds(sum(map(len, texts)) + len(texts) * len(glue))
    spans = [span for text in texts for span in (*glue.spans, *text.spans)][len(glue.spans) :]
    return joined_text(spans, (texts[0] if texts else glue).location)


def _icon(name: Any) -> Text:
    text = _as_text(name)
    return joined_text([Span(text.raw, icon=True)], text.location)


def _round(number: float, digits: int = 0) -> float:
    return round(number, min(max(digits, -18), 18)) if digits else round(number)


def _reading(read: Callable[[Any], Any], function: Any) -> Callable[..., Any]:
    return lambda *values, **options: function(*map(read, values), **options)


@pass_context  # which keeps Jinja2 from calling it once, when it compiles a constant
def _hole(context: Any, value: Any) -> str:
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    within_bounds(weight(value := listed(value)))
    RUN.get().values.append(value)
    return HOLE


_JINJA = _Environment(undefined=_Undefined, optimized=False, trim_blocks=True, lstrip_blocks=True)
_JINJA.globals = {"range": _reading(as_number, bounded_range)}
_JINJA.tests = {name: _JINJA.tests[name] for name in _TESTS.split()}
_JINJA.filters = {name: _JINJA.filters[name] for name in _JINJA_FILTERS.split()} | {
    **{name: _on_words(getattr(str, name)) for name in ("upper", "lower", "replace")},
    "join": _join,
    "icon": _icon,
    "round": _round,
}
for _name in ("abs", "float", "int", "round"):
    _JINJA.filters[_name] = _reading(as_number, _JINJA.filters[_name])
for _name in ("capitalize", "string", "title", "trim"):
    _JINJA.filters[_name] = _reading(in_language, _JINJA.filters[_name])
for _name in "number even odd divisibleby eq ne lt le gt ge".split():
    _JINJA.tests[_name] = _reading(comparable if len(_name) == 2 else as_number, _JINJA.tests[_name])
FILTERS = sorted(_JINJA.filters)
_JINJA.filters |= {"hole": _hole, **COUNTING_FILTERS, **CONDITION_FILTERS}


def compile_template(
    source: str, location: Location
) -> tuple[Callable[[Scope], tuple[str, list[Any]]], frozenset[str]]:
    """A function that gives the text with a HOLE for each value, and those values; and the names it reads."""
    spend(COMPILING + 3 * len(source), location)
    try:
        tree = _JINJA.parse(source)
        _refuse_unsafe(tree, location)
        read_as_meant(tree)
        instrument(tree)
        tree.set_environment(_JINJA)
        names = frozenset(meta.find_undeclared_variables(tree))
        template = _JINJA.from_string(tree)
    except TemplateSyntaxError as error:
        help = "write a field like {{ name }}, and close each {% if %} and {% for %}"
        raise template_fault(
            _line(location, error.lineno), f"faulty template: {error.message}", help
        ) from None
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        raise template_fault(location, "this template is nested too deeply", "simplify it") from None

    def render(scope: Scope) -> tuple[str, list[Any]]:
        spend(3 + len(source) // 10, location)
        token = RUN.set(run := Run(location, scope.get(PRINTED)))
        try:
            values = {name: _visible(name, scope) for name in names}
            return limited(template.generate(values)), run.values
        except TooMuch:
            raise template_fault(
                location, "this template does too much work", "loop and repeat less"
            ) from None
        except (TypeError, ValueError, ArithmeticError, LookupError, AttributeError, TemplateError) as error:
            help = "check that each field holds the kind of value that the template expects"
            raise template_fault(location, f"this template can't be worked out: {error}", help) from None
        finally:
            RUN.reset(token)

    return render, names


def compile_expression(source: str, location: Location) -> tuple[Callable[[Scope], Any], frozenset[str]]:
    render, names = compile_template(f"{{{{ {source} }}}}", location)

    def value(scope: Scope) -> Any:
        try:
            return next(iter(render(scope)[1]), None)
        except Unknown as unknown:
            if unknown.absent:
                return Absent(unknown.name)
            raise

    return value, names


def _visible(name: str, scope: Scope) -> Any:
    if name not in scope:
        return _Undefined(obj=scope, name=name)
    return _Absent(name=name) if isinstance(scope[name], Absent) else scope[name]


def _line(location: Location, line: int) -> Location:
    """A template that is a whole file knows its lines; in YAML, folding hides them."""
    return Location(location.file, line) if location == Location(location.file) else location


def _refuse_unsafe(tree: nodes.Template, location: Location) -> None:
    def refuse(node: nodes.Node, message: str, help: str) -> NoReturn:
        raise template_fault(_line(location, node.lineno), message, help)

    for node in tree.find_all(nodes.Node):
        is_range = (
            isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) and node.node.name == "range"
        )
        if not (is_range or isinstance(node, _SYNTAX)) or getattr(node, "recursive", False):
            help = "use fields, filters, arithmetic, range(), {% if %} and {% for %}"
            refuse(node, f"a template may not use this ({type(node).__name__.lower()})", help)
        if isinstance(node, nodes.Filter) and node.name not in FILTERS:
            refuse(node, f"there is no filter `{node.name}`", suggest(node.name, FILTERS))
        if isinstance(node, nodes.Test) and node.name not in _JINJA.tests:
            refuse(node, f"there is no test `{node.name}`", suggest(node.name, _JINJA.tests))
