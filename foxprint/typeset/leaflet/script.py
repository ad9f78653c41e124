"""A rule sheet's template, filled in. A mark stands for each value, so that none is read as Markdown."""

import re
from dataclasses import replace
from pathlib import Path
from traceback import walk_tb
from typing import Any

from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Text, joined_text, plain_text
from foxprint.model.wording import suggest
from foxprint.typeset.leaflet.glyphs import glyph_problem
from foxprint.typeset.templates.sandbox import compile_template
from foxprint.typeset.templates.values import HOLE, Absent, Scope, Unknown, spans_of
from foxprint.typeset.text.fonts import MissingGlyph, house_font

_MARK = re.compile("\ue000([0-9]+)\ue001")
_RESERVED = re.compile("[\0\ue000\ue001]")
_JINJA_COMMENT = re.compile(r"\{#.*?(?:#\}|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)


class Script:
    """Raises a ContentError for a template that can't be filled in."""

    def __init__(self, source: str, path: Path, scope: Scope) -> None:
        self.path, self._source = path, source
        self._uncommented = _JINJA_COMMENT.sub(lambda match: re.sub(r".", " ", match[0]), source)
        if reserved := _RESERVED.search(source):
            raise ContentError(
                glyph_problem(MissingGlyph(reserved[0], house_font()), self.place_of(reserved[0]))
            )
        frame, self._values = self._filled(scope)
        first, *rest = frame.split(HOLE)
        self.markdown = first + "".join(f"\ue000{index}\ue001{text}" for index, text in enumerate(rest))

    def pieces(self, markdown: str) -> list[str | Text]:
        """The template's own words as strings, and the values between them as texts."""
        parts = _MARK.split(markdown)
        return [self._value(int(part)) if index % 2 else part for index, part in enumerate(parts) if part]

    def setting(self, markdown: str) -> Text:
        """A picture's name or option. It stands where its value does, if it is just that."""
        pieces = self.pieces(markdown)
        typed = "".join(piece.raw if isinstance(piece, Text) else piece for piece in pieces)
        if len(pieces) == 1 and isinstance(pieces[0], Text):
            return plain_text(typed, pieces[0].location)
        return plain_text(typed, self.place_of(markdown))

    def place_of(self, markdown: str) -> Location:
        """Where these words first stand in the template. Loops and conditions have shifted their line."""
        words = max(_MARK.split(markdown)[::2], key=len).strip().partition("\n")[0]
        for text in (self._uncommented, self._source):
            if words and (offset := text.find(words)) >= 0:
                line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
                return Location(self.path, line, column, line, column + len(words))
        return Location(self.path)

    def _value(self, index: int) -> Text:
        value = self._values[index] if index < len(self._values) else ""
        if isinstance(value, Text):
            return value
        return joined_text(spans_of(value, Location(self.path)), Location(self.path))

    def _filled(self, scope: Scope) -> tuple[str, list[Any]]:
        render, _ = compile_template(self._source, Location(self.path))
        try:
            frame, values = render(scope)
            for value in values:
                if isinstance(value, Absent | dict | list):
                    spans_of(value, Location(self.path))  # raises for a field that is not there
        except Unknown as unknown:
            raise ContentError(self._unknown_name(unknown)) from None
        except ContentError as error:
            place = self._line_of(error.__context__) or Location(self.path)
            raise ContentError(replace(error.problems[0], location=place)) from None
        return frame, values

    def _unknown_name(self, unknown: Unknown) -> Problem:
        name = unknown.name
        place = self._line_of(unknown) or self.place_of(f".{name}")
        if unknown.absent:
            help = f"put {{% if card.{name} %}} and {{% endif %}} around it"
            return Problem(place, "unknown-field", f"not every card has a `{name}`", help)
        return Problem(place, "unknown-field", f"there is no field `{name}`", suggest(name, unknown.known))

    def _line_of(self, error: BaseException | None) -> Location | None:
        """Jinja2 writes the template's line into the traceback."""
        frames = walk_tb(error.__traceback__ if error else None)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "<template>"]
        return Location(self.path, lines[-1]) if lines else None
