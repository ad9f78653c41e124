"""Picks texts in one language, and notes the ones that lack it."""

from foxprint.model.deck import Deck
from foxprint.model.document import Document
from foxprint.model.problem import Problem
from foxprint.model.text import Text, rich_text


class Translator:
    def __init__(self, deck: Deck, language: str) -> None:
        self.deck = deck
        self.language = language
        self.problems: list[Problem] = []

    def __call__(self, part: Document | None, default: str = "") -> Text:
        """A text of deck.yaml, which is a string or a mapping by language."""
        if part is None or part.data is None:
            return rich_text(default, self.deck.blame())
        if isinstance(part.data, dict):
            if self.language not in part.data:
                self._note_missing(part)
            part = part.get(self.language) or part[next(iter(part.data))]
        return rich_text(str(part.data), part.location)

    @property
    def title(self) -> Text:
        return self(self.deck.settings["title"])

    def labels(self) -> dict[str, Text]:
        return {name: self(label) for name, label in self.deck.settings.items("labels")}

    def _note_missing(self, part: Document) -> None:
        location, message = part.location, f"this text has no `{self.language}` version"
        help = f"add `{self.language}: …`, or print in one of: {', '.join(part.data)}"
        if location.file != self.deck.file:  # one message for all that the deck inherits
            location = self.deck.blame(("language",))
            message = f"the game's own texts have no `{self.language}` version"
            help = f"print in one of: {', '.join(part.data)}; or translate them in deck.yaml"
        if not any(problem.location == location for problem in self.problems):
            self.problems.append(Problem(location, "missing-translation", message, help))
