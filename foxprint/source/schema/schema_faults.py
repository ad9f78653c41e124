"""Says in an author's words what jsonschema found.

A schema may word a fault itself: `"x-faults": {KEYWORD: {"rule": …, "message": …, "help": …}}`, where
`{found}` stands for a list's length.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from jsonschema import Draft7Validator, ValidationError

from foxprint.model.document import Document, Fault, KeyPath, Node
from foxprint.model.problem import Problem
from foxprint.model.wording import counted, nearest, shortened, suggest
from foxprint.source.schema.shapes import Shape
from foxprint.source.yaml.remedies import quoting_help

_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "lines of `key: value`",
}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "multipleOf": "must be a multiple of {}",
    "minLength": "needs at least {} characters",
    "maxLength": "may have at most {} characters",
}


def explain(schema: Any, document: Document) -> list[Fault]:
    """For the bundled schemas, which refer to nothing outside themselves."""
    validator = Draft7Validator(schema)
    errors, root = list(validator.iter_errors(document.data)), Shape([schema], schema)
    for error in errors:
        if "allOf" in list(error.schema_path)[-3:-2]:  # a shared definition's example may suit another key
            keys = (key if isinstance(key, str) else None for key in error.absolute_path)
            error.schema = _schema(error) | {"examples": reduce(Shape.child, keys, root).examples}
    branches = [
        branch["then"]
        for branch in schema.get("allOf", ())
        if "then" in branch and validator.evolve(schema=branch["if"]).is_valid(document.data)
    ]
    return worded(errors, document, branches=branches)


def worded(
    errors: list[ValidationError], document: Document, whole: str = "the file", branches: Sequence[Any] = ()
) -> list[Fault]:
    """`branches` are the schema's conditional parts that apply: keys that they forbid aren't offered."""
    faults: dict[KeyPath, Problem] = {}
    meant: set[KeyPath] = set()  # missing keys that another message accounts for
    for error in sorted(errors, key=lambda error: error.validator != "additionalProperties"):
        path = tuple(error.absolute_path)
        part = document.get(*path) or document
        if error.validator == "additionalProperties":
            found = _unknown_keys(error, part, path, meant, _forbidden(branches, path))
        elif error.validator == "required":
            found = _missing_keys(error, part, path, meant)
        else:
            found = iter([Fault(path, _wrong_value(error, part, document, path, whole))])
        for fault in found:
            faults.setdefault(fault.path, fault.problem)
    return [Fault(path, problem) for path, problem in faults.items()]


def _schema(error: ValidationError) -> dict[str, Any]:
    return dict(error.schema) if isinstance(error.schema, dict) else {}


def _reworded(problem: Problem, error: ValidationError) -> Problem:
    wording = _schema(error).get("x-faults", {}).get(error.validator, {})
    found = str(len(error.instance)) if isinstance(error.instance, list) else ""
    message = wording.get("message", problem.message).replace("{found}", found)
    return Problem(
        problem.location, wording.get("rule", problem.rule), message, wording.get("help", problem.help)
    )


def _forbidden(branches: Sequence[Any], path: KeyPath) -> set[str]:
    for key in path:
        branches = [
            each.get("items", {}) if isinstance(key, int) else each.get("properties", {}).get(key, {})
            for each in branches
        ]
    return {
        key for each in branches for key, part in each.get("properties", {}).items() if part.get("not") == {}
    }


def _unknown_keys(
    error: ValidationError, part: Document, path: KeyPath, meant: set[KeyPath], forbidden: set[str]
) -> Iterator[Fault]:
    schema = _schema(error)
    known = list(schema.get("properties", {}))
    offered = [name for name in known if name not in forbidden]
    choices = f"remove it, or use one of: {', '.join(offered)}" if offered else "remove it"
    for key in (key for key in part.data if key not in known):
        match = nearest(key, [name for name in offered if name not in part.data])
        if not match and len(part.data) == 1 and "string" in schema.get("type", ()):
            meant.update((*path, name) for name in known)
            yield Fault(path, _text_read_as_mapping(part))
            continue
        meant.add((*path, match or key))
        help = f"did you mean `{match}`?" if match else choices
        yield Fault(
            (*path, key), Problem(part.key_at(key), "unknown-key", f"unknown key `{shortened(key)}`", help)
        )


def _missing_keys(
    error: ValidationError, part: Document, path: KeyPath, meant: set[KeyPath]
) -> Iterator[Fault]:
    schema = _schema(error)
    for key in schema["required"]:
        if key not in part.data and (*path, key) not in meant:
            example = _example(schema.get("properties", {}).get(key, {})) or "…"
            problem = Problem(part.location, "missing-key", f"`{key}` is missing", f"add `{key}: {example}`")
            yield Fault((*path, key), _reworded(problem, error))


def _as_typed(node: Node) -> str:
    if isinstance(node.value, dict):
        return "{" + ", ".join(f"{key}: {_as_typed(item)}" for key, item in node.value.items()) + "}"
    return node.value if isinstance(node.value, str) else f"[{', '.join(map(_as_typed, node.value))}]"


def _text_read_as_mapping(part: Document) -> Problem:
    key = next(iter(part.data), "")
    if part.key_at(key)[1:3] != part.location[1:3] or not key:
        message, typed = "YAML takes the braces for a mapping, not for text", f"{{{key}}}"
    else:
        message, typed = (
            "a colon in a text makes YAML read it as a key",
            f"{key}: {_as_typed(part[key].node)}",
        )
    return Problem(part.location, "yaml-syntax", message, quoting_help(typed))


def _wrong_value(
    error: ValidationError, part: Document, document: Document, path: KeyPath, whole: str
) -> Problem:
    schema, keyword, limit = _schema(error), str(error.validator), error.validator_value
    name, value, location = _name(path) if path else whole, error.instance, part.location
    example = _example(schema)
    help = f"write it like this: {example}" if example else schema.get("description", "mend the value")
    if value is None or value == "" or (keyword in ("minItems", "minProperties") and not value):
        message = f"{name} is empty"
        help = f"fill it in, like this: {example}" if example else "fill it in"
        if not isinstance(value, list):
            return Problem(location, "invalid-value", message, help)
    elif keyword == "type":
        allowed = [limit] if isinstance(limit, str) else list(schema["type"])
        if "string" in allowed and isinstance(value, dict) and len(value) == 1:
            return _text_read_as_mapping(part)
        if "string" in allowed and isinstance(value, list) and location.line == location.end_line:
            help = quoting_help(f"[{', '.join(map(str, value))}]")
        kinds = [kind for key, kind in _KINDS.items() if key in allowed]
        message = f"{name} must be {kinds[0] if kinds else 'empty'}, not {_shown(value)}"
    elif keyword in ("enum", "const"):
        choices = [str(choice) for choice in schema.get("enum", [limit]) if not isinstance(choice, bool)]
        message, help = f"{name} can't be {_shown(value)}", suggest(str(value), choices)
    elif keyword in ("minItems", "maxItems"):
        bound = "at least" if keyword == "minItems" else "at most"
        message = (
            f"{name} needs {bound} {counted(schema[keyword], 'entry', 'entries')}, found {len(part.data)}"
        )
    elif keyword == "uniqueItems":
        message, help = f"{name} has an entry twice", "remove one of the two"
    elif keyword in _BOUNDS:
        message, help = f"{name} {_BOUNDS[keyword].format(limit)}", "change it to a value within that bound"
    else:
        message = f"{name} can't be {_shown(value)}"
    if keyword in ("minItems", "maxItems", "not") and path and isinstance(path[-1], str):
        location = (document.get(*path[:-1]) or document).key_at(path[-1])
    return _reworded(Problem(location, "invalid-value", message, help), error)


def _name(path: KeyPath) -> str:
    if not path:
        return "the file"
    return f"`{path[-1]}`" if isinstance(path[-1], str) else f"this entry of {_name(path[:-1])}"


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return _KINDS["array" if isinstance(value, list) else "object"]
    return f"`{shortened(str(value))}`"


def _example(schema: Any) -> str:
    examples = schema.get("examples") or schema.get("enum") if isinstance(schema, dict) else None
    return _flow(examples[0]) if examples else ""


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return f'"{value}"' if str(value).startswith(("#", "{")) else str(value)
