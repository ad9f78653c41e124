"""Makes sure that an edited text says what it is meant to, which aliases above all can spoil."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from foxprint.model.document import Document, KeyPath, Node
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.source.yaml.located_yaml import parse_nodes
from foxprint.source.yaml.yaml_text import as_typed


def refuse_misread(path: Path, text: str, meant: Any, earlier: Sequence[Document]) -> None:
    """`earlier` are the unedited files, which show what a schema made of a text like `Yes` or `3.0`."""
    readings = cache(lambda: {pair for document in earlier for pair in _readings(document)})

    def differences(node: Node, value: Any, at: KeyPath) -> Iterator[KeyPath]:
        if isinstance(node.value, dict) and isinstance(value, dict) and node.value.keys() == value.keys():
            for key, item in node.value.items():
                yield from differences(item, value[key], (*at, key))
        elif isinstance(node.value, list) and isinstance(value, list) and len(node.value) == len(value):
            for index, item in enumerate(node.value):
                yield from differences(item, value[index], (*at, index))
        elif not isinstance(node.value, str) or isinstance(value, dict | list):
            if node.value or value:
                yield at
        elif node.value != (typed := as_typed(value)) and (node.value, typed) not in readings():
            yield at

    try:
        wrong = next(differences(parse_nodes(text, path)[0], meant, ()), None)
    except ContentError as error:
        if any(problem.rule == "limit" or "control" in problem.message for problem in error.problems):
            raise
        wrong = ()
    if wrong is not None:
        card = meant["cards"][wrong[1]] if len(wrong) > 1 and wrong[0] == "cards" else None
        victim = f"card {card.get('id')}" if isinstance(card, dict) else "the rest of this file"
        message = f"the change can't be written without harm to {victim}, so nothing was changed"
        help = "where cards share values through `&anchors`, write those out; or make this change in the file"
        raise ContentError(Problem(Location(path), "unsafe-edit", message, help))


def _readings(part: Document) -> Iterator[tuple[str, str]]:
    if isinstance(part.node.value, str):
        yield part.node.value, as_typed(part.data)
    for item in (*part.entries(), *(item for _, item in part.items())):
        yield from _readings(item)
