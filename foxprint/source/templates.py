"""Reads the words and looks in templates/ that have no schema."""

from functools import cache

from foxprint import bundled
from foxprint.language import FALLBACK
from foxprint.model.document import Document
from foxprint.source.schema.schemas import Schema
from foxprint.source.yaml.located_yaml import read_nodes


@cache
def template_data(name: str) -> Document:
    return Schema({}).typed(read_nodes(bundled.TEMPLATES / name)[0])


def template_words(name: str, language: str) -> dict[str, str]:
    """From a file that has its texts under each language."""
    words = template_data(name).data
    return dict(words.get(language.partition("-")[0], words[FALLBACK]))
