"""`add`: the author's answers as a custom card."""

from typing import Any

from foxprint.games.custom.authoring.columns import FIELD, FIXED, field_names
from foxprint.games.custom.authoring.drafting import Categories, Ids, own_value, unknown_field
from foxprint.games.custom.authoring.values import FieldValues
from foxprint.model.contracts.authoring import Answered, Answers, Draft, Flaw, Question
from foxprint.model.deck import Deck
from foxprint.model.document import KeyPath


def answered(deck: Deck, answers: Answers) -> Answered:
    given, values = {key: text for key, text in answers[0].items() if text}, FieldValues(deck)
    entry: dict[str, Any] = {"id": given.get("card") or Ids(deck, ()).new(given)}
    entry |= {key: own_value(given[key]) for key in ("count", "layout", "back") if key in given}
    entry = {key: value for key, value in entry.items() if (key, value) != ("count", 1)}
    names = {key.removeprefix(FIELD): key for key in answers[0] if key.startswith(FIELD)}
    fields = {name: values.read(name, given[key]) for name, key in names.items() if key in given}
    questions: dict[KeyPath, Question] = {
        **{("fields", name): Question(0, key, name, name) for name, key in names.items()},
        **{(key,): Question(0, key, key, key) for key in ("count", "layout", "back")},
        ("id",): Question(0, "card", "id", "id"),
    }
    category = Categories(deck).spelled(given.get("category", ""))
    draft, known = Draft(category, entry | ({"fields": fields} if fields else {})), field_names(deck)
    flaws = [
        Flaw(draft, ("fields", name), "new-field", *unknown_field(name, known), "warning")
        for name in fields
        if known and name not in known
    ]
    for key in given.keys() & set(FIXED):
        flaws.append(Flaw(draft, (), "invalid-value", f"`{key}` is no field", "give it in a sheet's column"))
    if not given.keys() - {"card", "category", "count"}:
        flaws.append(Flaw(draft, (), "missing-key", "there is no text", "give one"))
    return Answered(draft, questions, flaws)
