"""A proof as the JSON that the page draws itself from."""

import json
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from foxprint.model.problem import Problem
from foxprint.studio.showing.messages import said
from foxprint.studio.showing.proofing import CardProof, Proof, card_keys, source_line
from foxprint.typeset.layout.boxes import Stage

_MOST_LISTED = 100


class State(NamedTuple):
    version: str  # of the content, so that a page also notices what changed while no server ran
    head: str  # all but the cards, as the inside of a JSON object
    cards: Mapping[str, str]  # each as JSON, by its key
    proofs: Mapping[str, CardProof]  # what they were written from

    def whole(self) -> str:
        return f'{{"version": "{self.version}", {self.head}, "cards": [{", ".join(self.cards.values())}]}}'

    def since(self, earlier: "State") -> str:
        """Of the cards only those that differ, and all keys only if their order does."""
        changed = ", ".join(card for key, card in self.cards.items() if earlier.cards.get(key) != card)
        order = json.dumps(None if list(self.cards) == list(earlier.cards) else list(self.cards))
        return f'{{"version": "{self.version}", {self.head}, "changed": [{changed}], "order": {order}}}'


def state_of(proof: Proof, extras: Mapping[str, Any], last: State | None) -> State:
    stage = proof.stage
    problems = proof.all_problems
    errors = sum(problem.severity == "error" for problem in problems)
    content = {
        "title": proof.title,
        "language": proof.language,
        "size": str(stage.size) if proof.cards else "",
        "stage": stage_data(stage),
        "errors": errors,
        "warnings": len(problems) - errors,
        "problems": _listed(proof.problems, proof),
        "unlisted": max(len(proof.problems) - _MOST_LISTED, 0),
        **extras,
    }
    head = json.dumps(content)[1:-1]
    keys = card_keys([each.card for each in proof.cards])
    proofs = dict(zip(keys, proof.cards, strict=True))
    cards = {
        key: last.cards[key]
        if last and _is_alike(last.proofs.get(key), card)
        else json.dumps(_card(key, card))
        for key, card in proofs.items()
    }
    return State(
        blake2b("".join([head, *cards.values()]).encode(), digest_size=8).hexdigest(), head, cards, proofs
    )


def _is_alike(old: CardProof | None, new: CardProof) -> bool:
    """Also if the card has only moved in its file."""
    if old is None or old is new:
        return old is new
    is_same_print = new.typeset is not None and old.typeset is new.typeset
    return is_same_print and (old.problems, old.outdated) == (new.problems, new.outdated)


def stage_data(stage: Stage) -> dict[str, float]:
    return {**stage.size._asdict(), "bleed": stage.bleed, "safe": stage.safe}


def _card(key: str, proof: CardProof) -> dict[str, Any]:
    return {
        "key": key,
        "id": proof.card.id,
        "category": proof.card.category,
        "copies": proof.card.copies,
        "topic": proof.quiz.topic,
        "sides": [side.key for side in proof.sides],
        "shape": proof.sides[0].face.size._asdict() if proof.sides else None,
        "words": proof.words,
        "questions": [question._asdict() for question in proof.quiz.questions],
        "problems": [problem_data(problem) for problem in proof.problems],
        "outdated": proof.outdated,
    }


def _listed(problems: Sequence[Problem], proof: Proof) -> list[dict[str, Any]]:
    urgent = errors_first(problems)[:_MOST_LISTED]
    return [problem_data(problem) | {"line": source_line(problem.location, proof)} for problem in urgent]


def errors_first(problems: Sequence[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: problem.severity != "error")


def problem_data(problem: Problem) -> dict[str, Any]:
    return {
        "severity": problem.severity,
        "rule": problem.rule,
        "message": problem.message,
        "help": problem.help,
        "said": said(problem.rule, problem.message, problem.help),
        "place": str(problem.location),
        "related": [f"{related.location}: {related.message}" for related in problem.related],
    }
