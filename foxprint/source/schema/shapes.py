"""Types scalars by what the schema expects, since `Null`, `no` and `007` are all things an author types."""

import re
from functools import cached_property
from typing import Any

from foxprint.model.document import Node

_INTEGER = re.compile(r"[+-]?\d{1,18}", re.ASCII)
_NUMBER = re.compile(r"[+-]?(\d{1,18}\.\d*|\.\d+)", re.ASCII)
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Shape:
    """What a set of schemas allows at one place. With no schema, anything."""

    def __init__(self, schemas: list[Any], root: Any) -> None:
        self._root = root
        self._schemas: list[dict[str, Any]] = []
        self._children: dict[str | None, Shape] = {}
        for schema in schemas:
            self._gather(schema)

    def _gather(self, schema: Any) -> None:
        if not isinstance(schema, dict) or any(schema is known for known in self._schemas):
            return
        self._schemas.append(schema)
        branches = [schema.get("then"), schema.get("else"), self._resolve(schema.get("$ref", ""))]
        for branch in (
            *branches,
            *schema.get("allOf", ()),
            *schema.get("anyOf", ()),
            *schema.get("oneOf", ()),
        ):
            self._gather(branch)

    def _resolve(self, reference: str) -> Any:
        target = self._root if reference.startswith("#") else None
        for key in reference.split("/")[1:]:
            target = target.get(key) if isinstance(target, dict) else None
        return target

    @cached_property
    def types(self) -> set[str]:
        listed = (schema.get("type", ()) for schema in self._schemas)
        return {name for names in listed for name in ([names] if isinstance(names, str) else names)}

    @property
    def examples(self) -> list[Any]:
        """The outermost schema's come first."""
        return [example for schema in self._schemas for example in schema.get("examples", ())]

    def stated(self, keyword: str) -> Any:
        """What the outermost schema that has this keyword says; None if none has."""
        return next((schema[keyword] for schema in self._schemas if keyword in schema), None)

    @cached_property
    def _choices(self) -> dict[str, str]:
        values = (value for schema in self._schemas for value in schema.get("enum", ()))
        return {_loosely(value): value for value in values if isinstance(value, str)}

    def child(self, key: str | None) -> "Shape":
        """The shape of a mapping's value, or with None of a list's items."""
        if key not in self._children:
            schemas = [
                schema.get("items")
                if key is None
                else schema.get("properties", {}).get(key, schema.get("additionalProperties"))
                for schema in self._schemas
            ]
            self._children[key] = type(self)(schemas, self._root)
        return self._children[key]

    def typed(self, node: Node) -> Any:
        value = node.value
        if isinstance(value, str):
            return self._scalar(value, node.plain)
        if isinstance(value, list):
            return list(map(self.child(None).typed, value))
        return {key: self.child(key).typed(item) for key, item in value.items()}

    def _scalar(self, text: str, plain: bool) -> Any:
        if plain and not text:
            return None
        if self._choices and text not in self._choices.values():
            text = self._choices.get(_loosely(text), text)
        types = self.types
        if self._choices and "boolean" in types and text.lower() == "false":
            return False  # what other YAML tools make of `off`
        if "string" in types:
            return text
        if not types:
            return _free(text) if plain and text not in self._choices.values() else text
        if _INTEGER.fullmatch(text) and types & {"integer", "number"}:
            return int(text)
        if _NUMBER.fullmatch(text) and types & {"integer", "number"}:
            return float(text) if "number" in types or float(text) % 1 else int(float(text))
        return _BOOLEANS.get(text.lower(), text) if "boolean" in types else text


class FieldShape(Shape):
    """For a custom card's fields, where `cost: 3` stays a number even if `cost: X` is allowed too."""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(key for schema in self._schemas for key in schema.get("properties", ())))

    def _scalar(self, text: str, plain: bool) -> Any:
        free = _free(text)
        kinds = {bool: {"boolean"}, int: {"integer", "number"}, float: {"number"}}.get(type(free), set())
        return free if plain and kinds & self.types else super()._scalar(text, plain)


def _loosely(choice: str) -> str:
    return re.sub("[ _]", "-", choice.casefold())


def _free(text: str) -> Any:
    """Without a schema, only what prints again exactly as it was typed becomes a number or a truth value."""
    if text in ("true", "false"):
        return text == "true"
    number = int(text) if _INTEGER.fullmatch(text) else float(text) if _NUMBER.fullmatch(text) else text
    return number if str(number) == text else text
