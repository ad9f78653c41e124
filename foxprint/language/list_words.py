"""The words that stand around the phrases of a list. Its headings may be in another language than those."""

from functools import cache

from foxprint.language import known_languages


@cache
def list_words(kind: str) -> str:
    """A pattern for any of them, in any known language."""
    lines = (line.split() for each in known_languages() for line in each.data("list_words.txt").splitlines())
    patterns = [pattern.replace("_", " ") for name, *words in lines if name == kind for pattern in words]
    assert patterns, kind
    return f"(?:{'|'.join(patterns)})"
