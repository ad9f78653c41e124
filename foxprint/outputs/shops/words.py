"""The sentences of templates/shops/note.yaml."""

from functools import cache
from typing import Any

from foxprint.source.schema.schemas import template_data


@cache
def _words() -> Any:
    return template_data("shops/note.yaml").data


def say(key: str, **values: object) -> str:
    return str(_words()[key]).format(**values)


def say_each(key: str, **values: object) -> list[str]:
    return [sentence.format(**values) for sentence in _words()[key]]
