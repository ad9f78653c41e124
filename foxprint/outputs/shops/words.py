"""The sentences of templates/shops/note.yaml."""

from foxprint.source.templates import template_data

_WORDS = "shops/note.yaml"


def say(key: str, **values: object) -> str:
    return str(template_data(_WORDS).data[key]).format(**values)


def say_each(key: str, **values: object) -> list[str]:
    return [sentence.format(**values) for sentence in template_data(_WORDS).data[key]]
