"""Reads the JSON Schema that a deck brings. It may be a stranger's, so what it can cost is settled here.

Each `$ref` is written out in place, which leaves a validator nothing to fetch and no loop to follow.
"""

import re
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import unquote

from foxprint.model import limits
from foxprint.model.document import Document, Node
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.wording import shortened, suggest
from foxprint.source.files.assets import Assets
from foxprint.source.yaml.located_yaml import read_nodes

_MOST_SCHEMAS, _MOST_VALUES, _MOST_PATTERNS = 2_000, 100_000, 100
_HOLDS_SCHEMAS = set(
    """additionalItems additionalProperties allOf anyOf contains else if items not oneOf prefixItems
    propertyNames then""".split()
)
_NAMES_SCHEMAS = {"properties", "patternProperties", "dependencies", "dependentSchemas"}
_NOTES = {"title", "description", "examples", "default"}
_PLAIN = _NOTES | set(
    """const dependentRequired enum exclusiveMaximum exclusiveMinimum maxContains maxItems maxLength
    maxProperties maximum minContains minItems minLength minProperties minimum multipleOf pattern required
    type uniqueItems""".split()
)
_WITHOUT_EFFECT = set(
    """$anchor $comment $defs $id $ref $schema contentEncoding contentMediaType definitions deprecated format
    readOnly writeOnly""".split()
)
_UNBOUNDED = {
    "$dynamicRef": "$ref",
    "$recursiveRef": "$ref",
    "unevaluatedProperties": "additionalProperties",
    "unevaluatedItems": "items",
}
_TEXTS = ("type", "title", "description", "pattern", "required")
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,17})(?P<fraction>(\.\d+)?([eE][+-]?\d{1,2})?)", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None}
# The schemas that allow all and nothing, which a field called `type` may have too.
_TRUTHS = ("true", "false")


def _refuse(location: Location, rule: str, message: str, help: str) -> NoReturn:
    raise ContentError(Problem(location, rule, message, help))


class SchemaReader:
    """For one schema. Raises a ContentError where it can't go on; `problems` has the lesser faults."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._roots: dict[Path, Node] = {}
        self._schemas = self._values = 0
        self.problems: list[Problem] = []
        self.patterns: dict[str, Location] = {}

    def read(self, named: Document) -> tuple[Document, str]:
        """The schema without references, and the draft that it names."""
        root = self._root(self._assets.find(named.data, named.location, "schema"))
        if not isinstance(root.value, dict):
            help = "start it with `properties:`, and describe each field below that"
            _refuse(root.location, "bad-schema", "this is no JSON Schema", help)
        whole = self._schema(root, ())
        draft = root.value.get("$schema")
        return Document(self._typed(whole), whole), str(draft.value) if draft else ""

    def _root(self, path: Path) -> Node:
        if path not in self._roots:
            self._roots[path], problems = read_nodes(path)
            self.problems += problems
        return self._roots[path]

    def _schema(self, node: Node, around: tuple[Node, ...]) -> Node:
        self._schemas += 1
        if self._schemas > _MOST_SCHEMAS or len(around) > limits.NESTING:
            message = f"with each `$ref` written out, the schema passes the limit of {_MOST_SCHEMAS:,} parts"
            _refuse(node.location, "limit", f"{message} or {limits.NESTING} levels", "simplify it")
        around = (*around, node)
        if isinstance(node.value, list):
            return node._replace(value=[self._schema(item, around) for item in node.value])
        if isinstance(node.value, str):
            return node
        kept = [key for key in node.value if self._has_effect(key, (node.keys or {})[key])]
        own = {key: self._keyword(key, node.value[key], around) for key in kept}
        if "$ref" not in node.value:
            return node._replace(value=own)
        target = self._schema(self._target(node.value["$ref"], around), around)
        if own.keys() <= _NOTES and isinstance(target.value, dict):
            return target._replace(value=target.value | own)
        return node._replace(value={"allOf": Node([target, node._replace(value=own)], node.location)})

    def _has_effect(self, key: str, location: Location) -> bool:
        known = _PLAIN | _HOLDS_SCHEMAS | _NAMES_SCHEMAS
        if key in _UNBOUNDED:
            _refuse(location, "bad-schema", f"foxprint doesn't check `{key}`", f"use `{_UNBOUNDED[key]}`")
        if key not in known and key not in _WITHOUT_EFFECT and not key.startswith("x-"):
            help = suggest(key, known, "if it is a field, put it under `properties`")
            message = f"`{shortened(key)}` is no keyword of JSON Schema, so it checks nothing"
            self.problems.append(Problem(location, "unknown-keyword", message, help, "warning"))
        return key in known

    def _keyword(self, key: str, node: Node, around: tuple[Node, ...]) -> Node:
        if key == "pattern" and isinstance(node.value, str):
            self.patterns[node.value] = node.location
        if key == "patternProperties":
            self.patterns |= node.keys or {}
        if len(self.patterns) > _MOST_PATTERNS:
            _refuse(node.location, "limit", f"a schema may have {_MOST_PATTERNS} patterns", "simplify it")
        if key in _NAMES_SCHEMAS and isinstance(node.value, dict):
            return node._replace(
                value={name: self._schema(part, around) for name, part in node.value.items()}
            )
        return self._schema(node, around) if key in _HOLDS_SCHEMAS else node

    def _target(self, reference: Node, around: tuple[Node, ...]) -> Node:
        location, written = reference.location, reference.value
        help = 'name a part like "#/definitions/cost", in quotes, or a file in the deck\'s folder'
        if not isinstance(written, str) or not written:
            _refuse(location, "bad-schema", "this `$ref` names nothing", help)
        if re.match(r"[A-Za-z][\w+.-]+:|//", written):
            _refuse(location, "outside-deck", "a `$ref` may not lead out of the deck's folder", help)
        file, _, pointer = map(unquote, written.partition("#"))
        target: Node | None = self._root(
            self._assets.find(file, location, "schema") if file else location.file
        )
        start, *keys = pointer.split("/")
        for key in keys:
            target = target and _children(target).get(key.replace("~1", "/").replace("~0", "~"))
        if target is None or start:
            _refuse(location, "bad-schema", f"there is nothing at `{shortened(written)}`", help)
        if any(target is outer for outer in around):
            help = "write out as many levels as the cards need"
            _refuse(location, "bad-schema", "this `$ref` leads back to itself", help)
        return target

    def _typed(self, node: Node, is_text: bool = False) -> Any:
        self._values += 1
        if self._values > _MOST_VALUES:
            message = f"the schema passes the limit of {_MOST_VALUES:,} values"
            _refuse(node.location, "limit", message, "simplify it")
        if isinstance(node.value, list):
            return [self._typed(item, is_text) for item in node.value]
        if isinstance(node.value, dict):
            stated = node.value.get("type")
            texts = (*_TEXTS, "enum", "const") if stated and stated.value == "string" else _TEXTS
            return {
                key: self._typed(part, key in texts and part.value not in _TRUTHS)
                for key, part in node.value.items()
            }
        if is_text or not node.plain:
            return node.value
        if number := _NUMBER.fullmatch(node.value):
            return float(node.value) if number["fraction"] else int(node.value)
        return _WORDS.get(node.value.lower(), node.value)


def _children(node: Node) -> dict[str, Node]:
    if isinstance(node.value, list):
        return {str(index): item for index, item in enumerate(node.value)}
    return node.value if isinstance(node.value, dict) else {}
