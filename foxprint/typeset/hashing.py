"""What a card says, written out for its hash.

Users keep these hashes in manifests, so the notation is a file format: not one character of it may change.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from foxprint.model.text import Span, Text


def card_hash(parts: Iterable[str]) -> str:
    return blake2b("\0\0".join(parts).encode(), digest_size=8).hexdigest()


def written_value(value: object) -> str:
    """A template's value as a Python literal. Texts go without their marks, which count where they print."""
    if isinstance(value, str):
        return str.__repr__(value)
    if isinstance(value, dict):
        entries = [f"{written_value(key)}: {written_value(item)}" for key, item in value.items()]
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(written_value, value)) + "]"
    if value is None or type(value) in (bool, int, float):
        return str(value)
    raise TypeError(f"a card's hash has no notation for {type(value).__name__}")


def written_text(text: Text) -> str:
    """A text as it is set. One that was put together has its marks only in its spans."""
    return text.raw if text.raw != text or text.is_plain else _written_spans(text.spans)


def _written_spans(spans: Sequence[Span]) -> str:
    # A new kind of mark is to be written only where it is set, so that other cards keep their hashes.
    written = [
        f"Span(text={written_value(text)}, underline={underline}, bold={bold}, italic={italic}, icon={icon})"
        for text, underline, bold, italic, icon in spans
    ]
    return f"({written[0]},)" if len(written) == 1 else f"({', '.join(written)})"
