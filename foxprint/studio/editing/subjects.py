"""What a form is about: data from a deck's files, and what an author has typed over it."""

from collections.abc import Sequence
from typing import Any

from foxprint.authoring.edits.kinds import Edit
from foxprint.authoring.edits.opening import Opened
from foxprint.checking.checked import Checked
from foxprint.model.contracts.form import Field, Group
from foxprint.model.document import Document
from foxprint.model.problem import CallError, Problem
from foxprint.studio.editing.drafts import Change, Draft
from foxprint.studio.editing.values import fields_in, path_of, same, value_of, with_values

FIELD_GONE = "this field is gone, since the deck was changed meanwhile"
GAP = "…"  # stands in the picture for a text that is still missing
TEXTS = ("text", "long", "phrase")


class Subject:
    """The data as it is filed, with a draft laid over it."""

    filed: dict[str, Any]
    is_new = False

    def __init__(self, opened: Opened, key: str, draft: Draft) -> None:
        self.opened, self.deck, self.key, self.draft = opened, opened.deck, key, draft

    @property
    def data(self) -> dict[str, Any]:
        return dict(with_values(self.filed, self.draft.changes))

    @property
    def groups(self) -> Sequence[Group]:
        raise NotImplementedError

    @property
    def conflicts(self) -> dict[str, Any]:
        return self.draft.conflicts(self.filed)

    @property
    def is_changed(self) -> bool:
        return self.is_new or bool(self.draft.changes)

    @property
    def missing(self) -> list[str]:
        data, fields = self.data, fields_in(self.groups).items()
        return [key for key, field in fields if field.required and value_of(data, field.path) in (None, "")]

    def change(self, change: Change) -> None:
        before = self.data
        field = fields_in(self.groups).get(change.field)
        if field is None and change.field not in self.draft.changes:
            raise CallError(FIELD_GONE)
        if change.value in (None, "", []) or (change.value is False and not self._keeps_false(field)):
            change = change._replace(value=field and field.blank)
        self.draft = self.draft.changed(change, self.filed)
        for key, value in self.followed(before).items():
            self.draft = self.draft.changed(Change(key, value, value_of(before, path_of(key))), self.filed)
        self.settle()

    def _keeps_false(self, field: Field | None) -> bool:
        """An author's own flag may be required, and a base's `true` must be overruled."""
        inherited = self.deck.base.settings.data if self.deck.base else {}
        return bool(field and (field.label or value_of(inherited, field.path)))

    def settle(self) -> None:
        self.draft = self.draft.without(lambda key, value: same(value, value_of(self.filed, path_of(key))))

    def followed(self, before: dict[str, Any]) -> dict[str, Any]:
        """More changes, which follow from the last."""
        return {}

    def edits(self) -> list[Edit]:
        """With a stand-in for each text that is missing, so that there is a picture."""
        raise NotImplementedError

    def document(self, checked: Checked) -> Document | None:
        """Where it stands in a deck that has its edits."""
        raise NotImplementedError

    def field_left_out(self, checked: Checked, problem: Problem) -> str | None:
        """The field of a value that is so faulty that the deck was read without it."""
        return None

    def problems(self, checked: Checked) -> list[Problem]:
        raise NotImplementedError

    def is_hindered(self, after: Checked, before: Sequence[Problem]) -> bool:
        """Whether saving would spoil the deck."""
        raise NotImplementedError

    def _filled(self, data: dict[str, Any]) -> dict[str, Any]:
        fields = fields_in(self.groups)
        return dict(with_values(data, {key: GAP for key in self.missing if fields[key].kind in TEXTS}))


class Gone(CallError):
    """What a page asks for is not there, or not any more."""
