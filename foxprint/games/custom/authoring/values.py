"""A cell's text as a field's value, and back."""

import json
import re
from collections.abc import Hashable
from typing import Any

from foxprint.games.custom.authoring.columns import cell_value
from foxprint.language import other_names
from foxprint.model import limits
from foxprint.model.deck import Deck

_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{0,3}[1-9])?", re.ASCII)
_TRUTH = {"true": True, "false": False}
_ANY_TRUTH = _TRUTH | {word: truth for name, truth in _TRUTH.items() for word in other_names(name)}


class FieldValues:
    """Reads a cell by what the deck's cards have in that field."""

    def __init__(self, deck: Deck) -> None:
        def having(*kinds: type) -> set[str]:
            return {n for card in deck.cards for n, value in card.fields.items() if isinstance(value, kinds)}

        self._texts = having(str) - having(list, dict)
        self._truths = having(bool) - self._texts
        self._by_schema = deck.read_field

    def read(self, name: str, text: str, old: Any = None) -> Any:
        """`old` itself where the text only shows it again: a spreadsheet has 2 for 2.0, and TRUE for true."""
        if name in self._truths and text.lower() in _ANY_TRUTH:
            return _ANY_TRUTH[text.lower()]
        same = (text.lower() if isinstance(old, bool) else text) == shown(old)
        if same or (isinstance(old, float) and text == f"{old:.15g}"):
            return old
        return typed(text, is_text=name in self._texts)

    def likeness(self, name: str, text: str) -> Hashable:
        """Equal for two texts that give the same value, like `[1,2]` and `[1, 2]`."""
        value = self.read(name, text)
        return _frozen(self._by_schema(name, value) if self._by_schema else value)


def _frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, _frozen(item)) for key, item in value.items())
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    text = f"{value:.15g}" if isinstance(value, float) else shown(value)
    return text.lower() if text.lower() in _TRUTH else text


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(cell_value(value))


def typed(text: str, *, is_text: bool) -> Any:
    """Only what prints again as it was typed becomes a number or a truth value. JSON becomes its value."""
    if _NUMBER.fullmatch(text) and text != "-0":
        return json.loads(text)
    if (
        not is_text
        and text.startswith(("[", "{"))
        and text.count("[") + text.count("{") < 10 * limits.NESTING
    ):
        try:
            return json.loads(
                text, parse_float=lambda digits: typed(digits, is_text=True), parse_constant=str
            )
        except ValueError:
            return text
    return _TRUTH.get(text, text)
