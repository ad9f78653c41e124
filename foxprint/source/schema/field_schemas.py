"""Types and checks custom cards' fields by the deck's own JSON Schema."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import jsonschema_rs
from jsonschema import ValidationError

from foxprint.model.document import Document, Fault, Node
from foxprint.model.problem import ContentError, Location, Problem, Related
from foxprint.model.wording import shortened, suggest
from foxprint.source.schema.own_schemas import SchemaReader
from foxprint.source.schema.schema_faults import worded
from foxprint.source.schema.shapes import FieldShape
from foxprint.source.yaml.yaml_text import as_typed

_LINEAR = jsonschema_rs.RegexOptions(size_limit=4 * 2**20)  # this engine never backtracks, so it can't hang
_DRAFTS = {"2020-12": jsonschema_rs.Draft202012Validator, "2019-09": jsonschema_rs.Draft201909Validator}
_TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
_MOST_FAULTS = 20  # on one card
_KEYWORD_HELP = {
    "required": "list the fields that every card needs beside `properties`, like `required: [name, cost]`",
    "enum": "list the choices, like `enum: [common, rare]`",
}


class FieldSchema:
    """Raises a ContentError if the schema itself is faulty."""

    def __init__(self, named: Document, reader: SchemaReader) -> None:
        self._schema, draft = reader.read(named)
        if faults := [_pattern_fault(*pair) for pair in reader.patterns.items() if not _compiles(pair[0])]:
            raise ContentError(*faults)
        validator = next(
            (kind for year, kind in _DRAFTS.items() if year in draft), jsonschema_rs.Draft7Validator
        )
        try:
            self._validator = validator(self._schema.data, validate_formats=False, pattern_options=_LINEAR)
        except jsonschema_rs.ValidationError as error:
            raise ContentError(_schema_fault(error, self._schema)) from None
        self._shape = FieldShape([self._schema.data], {})
        self.names, self.nodes = self._shape.keys, (self._schema.node, draft)

    def apply(self, file: Document) -> list[Fault]:
        """Types the fields of a card file's cards anew, in place, and gives their faults."""
        faults = []
        for index, card in enumerate(file.entries("cards")):
            if not isinstance(card.data, dict) or not isinstance(card.data.get("fields", {}), dict):
                continue  # reported already
            node = card["fields"].node if "fields" in card.data else Node({}, card.at("id"))
            typed = self._shape.typed(node)
            card.data.get("fields", {}).update(typed)
            filled = {name: value for name, value in typed.items() if value is not None}
            place = card.key_at("fields") if "fields" in card.data else node.location
            for path, problem in self._faults(Document(filled, node._replace(location=place))):
                faults.append(Fault(("cards", index, "fields", *path), problem))
        return faults

    def described(self) -> dict[str, dict[str, Any]]:
        """What a form needs to know of each field."""
        required, found = self._schema.value("required", default=()), {}
        for name in self.names:
            shape = self._shape.child(name)
            stated = {key: value for key in ("title", "description", "enum") if (value := shape.stated(key))}
            found[name] = {**stated, "types": sorted(shape.types), "required": name in required}
        return found

    def read(self, name: str, value: Any) -> Any:
        """What `apply` would make of this value, once it is written to a file."""
        return self._shape.child(name).typed(_written(value, self._schema.location))

    def _faults(self, fields: Document) -> Iterator[Fault]:
        if self._validator.is_valid(fields.data):
            return
        errors = list(islice(self._validator.iter_errors(fields.data), _MOST_FAULTS))
        rules = {tuple(error.instance_path): self._schema.at(*error.schema_path) for error in errors}
        for path, problem in worded([self._translated(error) for error in errors], fields, "this card"):
            related = (Related(rules[path], "the schema's rule"),) if path in rules else ()
            yield Fault(path, replace(problem, related=related))

    def _translated(self, error: jsonschema_rs.ValidationError) -> ValidationError:
        """The same error as jsonschema would give it, for which there are words."""
        *outer, keyword = error.schema_path or [""]
        schema = self._schema.value(*outer)
        value = self._schema.value(*error.schema_path)
        if unexpected := getattr(error.kind, "unexpected", None):  # patterns may have allowed other keys
            allowed = dict.fromkeys(error.instance.keys() - unexpected, True)  # type: ignore[union-attr]
            schema = {**schema, "properties": dict(sorted(allowed.items())) | schema.get("properties", {})}
        elif value is False:  # its last key may be a field's name
            keyword, schema = "not", {"description": "remove it"}
        return ValidationError(
            "",
            str(keyword),
            error.instance_path,
            validator_value=value,
            instance=error.instance,
            schema=schema,
        )


def _written(value: Any, place: Location) -> Node:
    if isinstance(value, dict):
        return Node({key: _written(item, place) for key, item in value.items()}, place)
    if isinstance(value, list):
        return Node([_written(item, place) for item in value], place)
    return Node(as_typed(value), place, plain=not isinstance(value, str))


def _compiles(pattern: str) -> bool:
    try:
        jsonschema_rs.Draft7Validator({"pattern": pattern}, pattern_options=_LINEAR)
    except ValueError:
        return False
    return True


def _pattern_fault(pattern: str, location: Location) -> Problem:
    help = "close each bracket, keep repeats small, and do without look-arounds and back-references"
    return Problem(
        location, "bad-schema", f"`{shortened(pattern)}` is no pattern that foxprint can check", help
    )


def _schema_fault(error: jsonschema_rs.ValidationError, schema: Document) -> Problem:
    path = error.instance_path
    value: Any = schema.value(*path)
    keyword = next((key for key in reversed(path) if isinstance(key, str)), "")
    help = _KEYWORD_HELP.get(keyword, shortened(error.message, 160))
    if path[-2:-1] == ["properties"]:
        help = f"describe the field like `{keyword}: {{type: string}}`"
    elif keyword == "type":
        wrong = [name for name in (value if isinstance(value, list) else [value]) if name not in _TYPES]
        help = suggest(str(wrong[0]), _TYPES) if wrong else help
    return Problem(schema.at(*path), "bad-schema", f"a JSON Schema can't have this as `{keyword}`", help)
