"""deck.yaml as a form's subject."""

from collections.abc import Sequence

from foxprint.authoring.edits.kinds import Edit, SetValue
from foxprint.authoring.edits.opening import Opened
from foxprint.authoring.edits.proposals import own_settings
from foxprint.checking.checked import Checked
from foxprint.model.contracts.form import Field, Group, printed_path
from foxprint.model.document import Document
from foxprint.model.problem import Problem
from foxprint.model.units import CARD_SIZES
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.yaml.located_yaml import parse_nodes
from foxprint.studio.editing.drafts import Draft
from foxprint.studio.editing.subjects import TEXTS, Subject
from foxprint.studio.editing.values import field_at, fields_in, value_of, with_values
from foxprint.studio.showing.messages import languages

SETTINGS_LABEL = "change the settings"  # what the history calls such a step


class Settings(Subject):
    def __init__(self, opened: Opened, key: str, draft: Draft | None) -> None:
        super().__init__(opened, key, draft or Draft({}))
        self.filed = opened.deck.settings.data
        self.shown = opened.deck  # as the draft would leave it
        texts = {
            key: value_of(self.filed, field.path)
            for key, field in fields_in(self.groups).items()
            if field.kind in TEXTS
        }
        by_language = {key: text for key, text in texts.items() if isinstance(text, dict)}
        self.filed = with_values(
            self.filed, {key: text.get(self.deck.language, "") for key, text in by_language.items()}
        )
        self.settle()

    @property
    def groups(self) -> Sequence[Group]:
        deck = self.shown
        fields = [
            Field(printed_path(deck, ("title",), deck.settings), "title", required=True),
            Field(
                ("language",),
                "language",
                "choice",
                choices=list(dict.fromkeys([*languages(), deck.language])),
            ),
            Field(("size",), "size", choices=list(CARD_SIZES)),
            Field(("cover",), "cover", "picture"),
        ]
        return [Group("deck", fields), *self.opened.game.forms().settings(deck)]

    def edits(self) -> list[Edit]:
        return [
            SetValue(None, (), self._filled(with_values(own_settings(self.opened).data, self.draft.changes)))
        ]

    def document(self, checked: Checked) -> Document:
        return checked.deck.settings

    def field_left_out(self, checked: Checked, problem: Problem) -> str | None:
        file = self.deck.file
        if problem.location.file != file or not checked.deck.damaged:
            return None
        text = checked.deck.unsaved.get(file) or self.opened.text(file).text
        written = bundled_schema("deck").typed(parse_nodes(text, file)[0])
        return field_at(written, fields_in(self.groups), problem.location)

    def problems(self, checked: Checked) -> list[Problem]:
        files = {each.file for each in checked.deck.lineage}
        return [each for each in checked.problems if each.location.file in files]

    def is_hindered(self, after: Checked, before: Sequence[Problem]) -> bool:
        """A smaller size may well be saved before the cards that overflow it are shortened."""
        return bool(after.deck.damaged - self.deck.damaged - {"cards"})
