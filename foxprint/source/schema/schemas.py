"""Checks located YAML against the bundled JSON Schemas."""

import json
from functools import cache
from typing import Any

import jsonschema_rs

from foxprint import __version__, bundled
from foxprint.model import limits
from foxprint.model.document import Document, Fault, Node
from foxprint.model.problem import ContentError, Problem
from foxprint.source.schema.shapes import Shape


class Schema:
    def __init__(self, definition: Any) -> None:
        self.definition = definition
        self.shape = Shape([definition], definition)
        self._compiled: Any = None

    def typed(self, node: Node) -> Document:
        return Document(self.shape.typed(node), node)

    def faults(self, document: Document) -> list[Fault]:
        """A compiled validator passes the valid files; jsonschema, slow to import, explains the others."""
        self._compiled = self._compiled or jsonschema_rs.Draft7Validator(self.definition)
        if self._compiled.is_valid(document.data):
            return []
        from foxprint.source.schema.schema_faults import explain

        return explain(self.definition, document)

    def checked(self, node: Node) -> Document:
        """The typed document, or a ContentError with all its faults."""
        refuse_newer_format(node)
        document = self.typed(node)
        if faults := self.faults(document):
            raise ContentError(*(fault.problem for fault in faults))
        return document


@cache
def bundled_schema(name: str) -> Schema:
    return Schema(json.loads((bundled.SCHEMAS / f"{name}.schema.json").read_bytes()))


def refuse_newer_format(root: Node) -> None:
    """Comes before the schema, whose complaints about a newer file would only mislead."""
    stated = root.value.get("format") if isinstance(root.value, dict) else None
    if stated and str(stated.value).isdecimal() and int(str(stated.value)) > limits.FORMAT:
        message = (
            f"this file has format {stated.value}, but foxprint {__version__} reads up to {limits.FORMAT}"
        )
        raise ContentError(Problem(stated.location, "newer-format", message, "upgrade foxprint"))
