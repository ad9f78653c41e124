"""A layout's `{{ fields }}`. A value is never read as a template or as markup, so users' text stays text.

Plain names like `phrase.text` are looked up here. All else goes to the sandbox, which is slow to import.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from foxprint.model.field_values import in_language
from foxprint.model.problem import Location
from foxprint.model.text import Span, Text, joined_text, merged, plain_text, rich_spans
from foxprint.typeset.budget import spend, text_steps
from foxprint.typeset.templates.values import (
    HOLE,
    PRINTED,
    Absent,
    Scope,
    Unknown,
    says_no,
    spans_of,
    template_fault,
)

_NAME = r"(?!(?:true|false|none|not|True|False|None)\b)[^\W\d]\w*(?:\.\w+)*"
_FIELD = re.compile(rf"\{{\{{ *({_NAME}) *\}}\}}")
_JINJA = re.compile(r"\{[{%#]")
_is_unmarked = re.compile(r"[^*_{}%]*").fullmatch
_BRACED = re.compile(r"\{\{(.*)\}\}", re.DOTALL)
_OUTPUT = re.compile(r"\{\{([^{}]*)\}\}")
_UNPRINTED = re.compile(r"""'[^']*'|"[^"]*"|\bif\b.*?(?:\belse\b|$)""", re.DOTALL)
_STILL_A_FIELD = re.compile(r"""([\w.]+)(?:\[['"]([^'"]+)['"]\])? *(?:\| *default\([^()]*\))?""")
_SWITCH = re.compile(r"(?:^|\b(?:not|and|or)\b|\() *(\w+) *(?=$|\)|(?:and|or)\b)")


def _lookup(dotted: str, location: Location) -> Callable[[Scope], Any]:
    keys = [int(key) if key.isdecimal() else key for key in dotted.split(".")]

    def look_up(scope: Scope) -> Any:
        value: Any = scope
        try:
            for key in keys:
                value = value[key]
        except (LookupError, TypeError):
            if isinstance(value, Absent):
                return value
            raise Unknown(str(key), location, value) from None
        return value

    return look_up


class Expression:
    """The value of `when` or `each`. Braces around the whole are optional."""

    def __init__(self, source: str, location: Location) -> None:
        braced = _BRACED.fullmatch(source)
        source, self.location = (braced[1] if braced else source).strip(), location
        if _JINJA.search(source) or ("}}" in source and source.count("}") > source.count("{")):
            help = "leave the braces out: write `a and b`, not `{{ a }} and {{ b }}`"
            raise template_fault(location, "`when` and `each` take no braces around their parts", help)
        self._field = self._switch = ""
        self.switches = frozenset(_SWITCH.findall(source))  # the names that it takes as yes or no
        self.value: Callable[[Scope], Any]
        self.names: frozenset[str]
        if re.fullmatch(_NAME, source):
            self.value, self.names = _lookup(source, location), frozenset({source.partition(".")[0]})
            self._field = "" if source.startswith("loop.") else source.rpartition(".")[2]
        elif re.fullmatch(rf"not\s+{_NAME}", source):
            opposite = Expression(source.removeprefix("not"), location)
            self.value, self.names = lambda scope: not opposite.holds(scope), opposite.names
        elif re.fullmatch(r"\d{1,9}", source, re.ASCII):
            self.value, self.names = lambda scope: int(source), frozenset()
        else:
            from foxprint.typeset.templates.sandbox import compile_expression

            self.value, self.names = compile_expression(source, location)
            if named := _STILL_A_FIELD.fullmatch(source):
                self._switch = named[2] or named[1].rpartition(".")[2]

    def holds(self, scope: Scope) -> bool:
        value = self.value(scope)
        if (name := self._field or self._switch) and says_no(value, name, scope.get(PRINTED)):
            return False
        # A cost of 0 is there to be printed; a computed 0 means no.
        return bool(value) or (bool(self._field) and value == 0 and value is not False)


class Template:
    def __init__(self, source: str, location: Location) -> None:
        self.source, self.location = source, location
        frame = _FIELD.sub(HOLE, source)
        self._render: Callable[[Scope], tuple[str, list[Any]]]
        self._only_field: Callable[[Scope], Any] | None = None  # the usual text, which needs no frame
        if _JINJA.search(frame):
            from foxprint.typeset.templates.sandbox import compile_template

            self._render, self.names = compile_template(source, location)
        else:
            fields = _FIELD.findall(source)
            lookups = [_lookup(dotted, location) for dotted in fields]
            self._only_field = lookups[0] if frame == HOLE else None
            self._render = lambda scope: (frame, [in_language(look_up(scope)) for look_up in lookups])
            self.names = frozenset(dotted.partition(".")[0] for dotted in fields)

    @property
    def printed(self) -> frozenset[str]:
        """The names and keys whose values it prints, and doesn't only ask about."""
        outputs = (_UNPRINTED.sub(" ", output) for output in _OUTPUT.findall(self.source))
        return frozenset(name for output in outputs for name in re.findall(r"\w+", output))

    def marked(self, scope: Scope) -> tuple[Text, list[Any]]:
        """The text to print, and the values in them."""
        if self._only_field and isinstance(value := in_language(self._only_field(scope)), Text):
            return value, [value]
        frame, values = self._render(scope)
        if frame == HOLE and isinstance(values[0], Text):
            return values[0], values
        if _is_unmarked(frame) and all(type(value) is Text and value.is_plain for value in values):
            spend(len(values), self.location)
            return plain_text(frame.strip().replace(HOLE, "%s") % (*values,), self.location), values
        return joined_text(merged(self._filled(frame, iter(values))), self.location), values

    def _filled(self, frame: str, values: Iterator[Any]) -> Iterator[Span]:
        spend(text_steps(len(frame)), self.location)
        for outer in rich_spans(frame.strip()):
            for index, literal in enumerate(outer.text.split(HOLE)):
                if index:
                    yield from (_inside(outer, span) for span in spans_of(next(values), self.location))
                if literal:
                    yield outer._replace(text=literal)

    def setting(self, scope: Scope) -> Text:
        """Without markup, for a colour, a path or a length. It stands where its one value does."""
        frame, values = self._render(scope)
        if frame == HOLE and isinstance(values[0], Text):
            return values[0] if values[0].raw == values[0] else plain_text(values[0].raw, values[0].location)
        first, *literals = frame.split(HOLE)
        typed = [
            value.raw
            if isinstance(value, Text)
            else "".join(span.text for span in spans_of(value, self.location))
            for value in values
        ]
        filled = first + "".join(value + literal for value, literal in zip(typed, literals, strict=True))
        located = [value.location for value in values if isinstance(value, Text)]
        spend(1 + len(filled) // 50, self.location)
        return plain_text(filled.strip(), located[0] if len(located) == 1 else self.location)


def _inside(outer: Span, span: Span) -> Span:
    text, underline, bold, italic, icon = span
    return Span(text, underline or outer.underline, bold or outer.bold, italic != outer.italic, icon)
