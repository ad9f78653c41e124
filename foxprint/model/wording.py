"""Small helpers for messages."""

import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

from foxprint.model.problem import shown_path


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The help for a name that isn't among the choices: the nearest, or else `otherwise`, or else all."""
    known = list(choices)
    if match := nearest(word, known):
        return f"did you mean `{match}`?"
    return otherwise or (f"use one of: {', '.join(known)}" if known else "remove it")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def abridged(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (", …" if len(names) > most else "")


def shortened(text: str, length: int = 40) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def typed_path(path: Path) -> str:
    """As it must be typed. Double quotes work in every shell."""
    shown = shown_path(path)
    return shown if shlex.quote(shown) == shown else f'"{shown}"'
