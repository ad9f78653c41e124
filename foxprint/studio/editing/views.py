"""A card or the settings as the JSON that the page draws a form from."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from foxprint.checking.checked import Checked
from foxprint.model.contracts.form import Field
from foxprint.model.document import Document
from foxprint.model.problem import Location, Problem
from foxprint.studio.editing.cards import ID, IGNORE, CardSubject
from foxprint.studio.editing.remedies import Remedy, excess, remedies
from foxprint.studio.editing.subjects import Subject
from foxprint.studio.editing.values import field_at, fields_in, key_of, value_of
from foxprint.studio.showing.state import problem_data


def form_view(subject: Subject, checked: Checked, status: str) -> dict[str, Any]:
    data, groups, missing, conflicts = subject.data, subject.groups, subject.missing, subject.conflicts
    fields, document = fields_in(groups), subject.document(checked)
    at_field: dict[str | None, list[dict[str, Any]]] = defaultdict(list)
    for problem in subject.problems(checked):
        key, shown = _placed(problem, document, fields)
        key = key or subject.field_left_out(checked, problem)
        if key not in missing and not (key is None and missing and problem.rule == "missing-key"):
            own = value_of(data, fields[key].path) if key and shown is problem else None
            offers = list(remedies(shown, fields[key], own)) if key else []
            if key and not offers and isinstance(own, str) and isinstance(subject, CardSubject):
                better = subject.forms.bettered(subject.deck, data, fields[key], problem.rule, own)
                offers = [Remedy("use", better)] * (better != own)
            at_field[key].append(_problem(shown, offers, subject))
    if isinstance(subject, CardSubject) and subject.is_id_taken:
        message = f"two cards have the id `{data['id']}`"
        taken = Problem(Location(subject.deck.file), "duplicate-id", message, "give this one another")
        at_field[ID].append(_problem(taken, [], subject))

    def field_view(field: Field) -> dict[str, Any]:
        key = key_of(field.path)
        rival = {"rival": {"value": conflicts[key]}} if key in conflicts else {}
        stated = {name: value for name, value in field._asdict().items() if name not in ("path", "blank")}
        return {"key": key, **stated, "value": value_of(data, field.path), "problems": at_field[key], **rival}

    return {
        "key": subject.key,
        "id": data.get("id", ""),
        "category": data.get("category", ""),
        "language": checked.deck.language,
        "status": status,
        "isNew": subject.is_new,
        "hasOffers": isinstance(subject, CardSubject) and bool(subject.forms.suggester(subject.deck)),
        "missing": missing,
        "problems": at_field[None],
        "groups": [
            {
                **group._asdict(),
                "part": key_of(group.part) if group.part else "",
                "fields": list(map(field_view, group.fields)),
            }
            for group in groups
        ],
    }


def _placed(
    problem: Problem, document: Document | None, fields: Mapping[str, Field]
) -> tuple[str | None, Problem]:
    """The field that it stands at. One that stands on another card is said from this card's side."""
    if document is None:
        return None, problem
    if key := field_at(document, fields, problem.location):
        return key, problem
    for related in problem.related:
        if key := field_at(document, fields, related.location):
            if not problem.card or document.location.holds(problem.location):
                return key, replace(problem, mend=None)
            own = f"card {document.value('id')}"
            return key, replace(
                problem, message=problem.message.replace(own, f"card {problem.card}"), mend=None
            )
    return None, problem


def _problem(problem: Problem, found: list[Remedy], subject: Subject) -> dict[str, Any]:
    offers = [each._asdict() for each in found]
    if isinstance(subject, CardSubject) and problem.severity == "warning":
        excused = [*(value_of(subject.data, IGNORE.path) or ()), problem.rule]
        offers.append({"name": "ignore", "value": excused, "field": key_of(IGNORE.path)})
    return problem_data(problem) | {"remedies": offers, "excess": excess(problem)}
