"""YAML to located nodes, in one pass over the parser's events, so that limits hold before memory goes."""

import re
import sys
import unicodedata
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import yaml

from foxprint.model import limits
from foxprint.model.document import Node
from foxprint.model.hints import hinted
from foxprint.model.problem import ContentError, Location, Problem, Related
from foxprint.model.wording import shortened
from foxprint.source.files.decoding import clean, clean_but_hints, read_text
from foxprint.source.yaml.remedies import quoting_help, whole_text
from foxprint.source.yaml.syntax_faults import syntax_problem

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Pasted no-break spaces look like indentation, and YAML 1.1 would count the others as line ends.
_LOOKS_LIKE_SPACE = re.compile("[\u00a0\u202f\x85\u2028\u2029]")
_IDLE_TABS = re.compile(r"^[ \t]++(?=#|$)", re.MULTILINE)  # they indent nothing, yet YAML refuses them
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_SCALAR, _made, _is_composed = yaml.ScalarEvent, tuple.__new__, partial(unicodedata.is_normalized, "NFC")


def read_nodes(path: Path) -> tuple[Node, list[Problem]]:
    """The file's root and its lesser faults. Raises a ContentError if it can't be read at all."""
    return parse_nodes(read_text(path).text, path)


def parse_nodes(text: str, path: Path) -> tuple[Node, list[Problem]]:
    text = _LOOKS_LIKE_SPACE.sub(" ", text)
    if "\t" in text:
        text = _IDLE_TABS.sub(lambda blank: " " * len(blank[0]), text)
    if control := _CONTROL.search(text):
        before = text[: control.start()]
        location = Location(path, before.count("\n") + 1, len(before) - before.rfind("\n"))
        message = f"the invisible control character U+{ord(control[0]):04X} stands here"
        raise ContentError(Problem(location, "yaml-syntax", message, "delete it, and save as plain text"))
    composer = _Composer(text, path)
    try:
        return composer.root(), composer.problems
    except yaml.MarkedYAMLError as error:
        problem = syntax_problem(error, text, path)
        if "nesting depth" in str(error.problem):  # the parser looks ahead, and has a limit of its own
            problem = _too_deep(problem.location)
        raise ContentError(problem) from None


def _too_deep(location: Location) -> Problem:
    return Problem(location, "limit", limits.TOO_DEEP, "flatten it")


def is_empty(node: Node) -> bool:
    return node.plain and node.value == ""


class _Composer:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.next_event = _Loader(text).get_event
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its node count and depth
        self.unused_anchors: dict[str, Location] = {}
        self.nodes = self.alias_nodes = self.deepest = 0

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def root(self) -> Node:
        roots = []
        while type(event := self.next_event()) is not yaml.StreamEndEvent:
            if type(event) is yaml.DocumentStartEvent and not is_empty(
                node := self.node(self.next_event(), 1)
            ):
                roots.append(node)
            if len(roots) > 1:
                help = "remove the `---` above, or move the rest into a file of its own"
                raise self.refusal(roots[1].location, "yaml-syntax", "a second document starts here", help)
        for name, location in self.unused_anchors.items():
            message = f"YAML takes `&{name}` for an anchor and drops it from the text"
            self.problems.append(Problem(location, "yaml-syntax", message, self.quoting(location), "warning"))
        return roots[0] if roots else Node("", Location(self.path), True)

    def node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if kind is _SCALAR and not (event.style or event.tag or event.anchor):
            text, start, end = event.value, event.start_mark, event.end_mark
            if text.isprintable() and len(text) <= limits.TEXT_LENGTH and _is_composed(text):
                self.nodes += 1  # nine nodes in ten are such, and need nothing of what follows
                line = start.line + 1
                last = line if end.line == start.line else end.line + 1
                place = _made(Location, (self.path, line, start.column + 1, last, end.column + 1))
                return _made(Node, (text, place, True, None))
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag is not None and not event.tag.endswith((":str", ":int", ":map", ":seq")):
            location = self.span(event, event)
            message = "YAML takes a leading `!` for a tag, not for text"
            raise self.refusal(location, "yaml-syntax", message, self.quoting(location))
        if event.anchor is not None:
            return self.anchored(event, depth)
        self.nodes += 1
        if kind is yaml.ScalarEvent:
            if len(event.value) > limits.TEXT_LENGTH:
                raise self.refusal(self.span(event, event), "limit", limits.TOO_LONG, "shorten it")
            if event.style == '"' and _CONTROL.search(event.value):
                message = "in double quotes a backslash starts an escape, here for a control character"
                raise self.refusal(self.span(event, event), "yaml-syntax", message, "use single quotes")
            text, place = clean(event.value), self.span(event, event)
            place = place if len(text) == len(event.value) else hinted(place, clean_but_hints(event.value))
            return Node(text, place, not event.style and event.tag is None)
        if depth > self.deepest:
            self.reach(depth, event)
        return self.mapping(event, depth) if kind is yaml.MappingStartEvent else self.sequence(event, depth)

    def sequence(self, start: Any, depth: int) -> Node:
        items = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth + 1))
        return Node(items, self.span(start, event))

    def mapping(self, start: Any, depth: int) -> Node:
        values: dict[str, Node] = {}
        keys: dict[str, Location] = {}
        merged: list[Node] = []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key, value = self.node(event, depth + 1), self.node(self.next_event(), depth + 1)
            if not isinstance(key.value, str):
                message = "YAML takes the brackets for a list or a mapping, not for text"
                raise self.refusal(
                    key.location, "yaml-syntax", message, self.quoting(self.span(start, start))
                )
            if key.value == "<<" and key.plain:
                merged += value.value if isinstance(value.value, list) else [value]
            elif not value.value and start.flow_style and self.is_bare(key):
                self.note_bare_key(key, values)
            elif key.value in keys:
                self.note_duplicate(key.value, key.location, keys[key.value])
            else:
                name = sys.intern(key.value)  # each card repeats the same few
                values[name], keys[name] = value, key.location
        for other in merged:
            if not isinstance(other.value, dict):
                raise self.refusal(other.location, "yaml-syntax", "`<<` needs a mapping", "write `<<: *name`")
            values, keys = {**other.value, **values}, {**(other.keys or {}), **keys}
        return Node(values, self.span(start, event), False, keys)

    def is_bare(self, key: Node) -> bool:
        """Without even a colon, which only `{ }` allows."""
        _, _, _, line, column = key.location
        return key.plain and not self.lines[line - 1][column - 1 :].lstrip().startswith(":")

    def note_bare_key(self, key: Node, values: dict[str, Node]) -> None:
        """It is text that YAML took apart: `{heart}`, or the end of `{text: Draw one, then discard}`."""
        as_key = "or, if it is meant as a key, add `:` and a value"
        name = next(reversed(values), None)
        if name is None or not (cut := values[name]).plain:
            message = f"inside `{{ }}` YAML takes `{shortened(str(key.value))}` for a key without a value"
            whole = f"{{{key.value}}}" if name is None else f"…, {key.value}"
            line, before = key.location.line - 1, self.lines[key.location.line - 1][: key.location.column - 1]
            if name is None and before.rstrip().endswith("{"):  # the icon may only start the text
                whole = whole_text(self.lines, line, len(before.rstrip()) - 1)
            raise self.refusal(key.location, "yaml-syntax", message, f"{quoting_help(whole)}; {as_key}")
        whole = f"{cut.value}, {key.value}"
        location = cut.location._replace(end_line=key.location.end_line, end_column=key.location.end_column)
        values[name] = Node(whole, location, True)  # so that no other message follows from the cut
        if self.problems and self.problems[-1].location == cut.location:  # an earlier comma of this text
            self.problems.pop()
        message = f"inside `{{ }}` a comma ends a text, so `{shortened(str(key.value))}` is cut off"
        self.problems.append(Problem(location, "yaml-syntax", message, f"{quoting_help(whole)}; {as_key}"))

    def anchored(self, event: Any, depth: int) -> Node:
        name, event.anchor = event.anchor, None
        nodes_before, deepest_before, self.deepest = self.nodes, self.deepest, depth - 1
        node = self.node(event, depth)
        self.anchors[name] = node, self.nodes - nodes_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        if node.plain:
            self.unused_anchors[name] = node.location
        return node

    def alias(self, event: Any, depth: int) -> Node:
        location = self.span(event, event)
        if event.anchor not in self.anchors:
            message = f"YAML takes `*{event.anchor}` for an alias, but no `&{event.anchor}` ends before it"
            raise self.refusal(location, "yaml-syntax", message, self.quoting(location))
        node, count, height = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.nodes += count
        self.alias_nodes += count
        if self.alias_nodes > limits.ALIAS_NODES:
            message = f"aliases add more than the limit of {limits.ALIAS_NODES:,} nodes"
            raise self.refusal(location, "limit", message, "use fewer aliases inside aliases")
        self.reach(depth + height, event)
        return node._replace(location=location)

    def reach(self, depth: int, event: Any) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise ContentError(_too_deep(self.span(event, event)))

    def note_duplicate(self, key: str, location: Location, first: Location) -> None:
        help = "remove one of the two; if a new entry starts here, put `- ` before it"
        related = (Related(first, "first given here"),)
        self.problems.append(
            Problem(location, "duplicate-key", f"`{key}` is given twice", help, "error", related)
        )

    def span(self, first: Any, last: Any) -> Location:
        start, end = first.start_mark, last.end_mark
        line = start.line + 1
        end_line = line if end.line == start.line else end.line + 1  # one number less to keep
        return Location(self.path, line, start.column + 1, end_line, end.column + 1)

    def quoting(self, location: Location) -> str:
        return quoting_help(whole_text(self.lines, location.line - 1, location.column - 1))

    @staticmethod
    def refusal(location: Location, rule: str, message: str, help: str) -> ContentError:
        return ContentError(Problem(location, rule, message, help))
