"""A proof as the JSON that the page draws itself from."""

import json
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from foxprint.model.problem import Problem
from foxprint.studio.proofing import CardProof, Proof, source_line

_MOST_LISTED = 100


class State(NamedTuple):
    version: str  # of the content, so that a page also notices what changed while no preview ran
    json: bytes


def state_of(proof: Proof) -> State:
    stage = proof.stage
    problems = proof.all_problems
    errors = sum(problem.severity == "error" for problem in problems)
    content = {
        "title": proof.title,
        "language": proof.language,
        "size": str(stage.size) if proof.cards else "",
        "stage": {**stage.size._asdict(), "bleed": stage.bleed, "safe": stage.safe},
        "errors": errors,
        "warnings": len(problems) - errors,
        "problems": _listed(proof.problems, proof),
        "unlisted": max(len(proof.problems) - _MOST_LISTED, 0),
        "cards": [_card(card) for card in proof.cards],
    }
    written = json.dumps(content)
    version = blake2b(written.encode(), digest_size=8).hexdigest()
    return State(version, f'{{"version": "{version}", {written[1:]}'.encode())


def _card(proof: CardProof) -> dict[str, Any]:
    return {
        "id": proof.card.id,
        "copies": proof.card.copies,
        "topic": proof.quiz.topic,
        "sides": [side.key for side in proof.sides],
        "words": proof.words,
        "questions": [question._asdict() for question in proof.quiz.questions],
        "problems": [_problem(problem) for problem in proof.problems],
        "outdated": proof.outdated,
    }


def _listed(problems: Sequence[Problem], proof: Proof) -> list[dict[str, Any]]:
    urgent = sorted(problems, key=lambda problem: problem.severity != "error")[:_MOST_LISTED]
    return [_problem(problem) | {"line": source_line(problem.location, proof)} for problem in urgent]


def _problem(problem: Problem) -> dict[str, Any]:
    return {
        "severity": problem.severity,
        "rule": problem.rule,
        "message": problem.message,
        "help": problem.help,
        "place": str(problem.location),
        "related": [f"{related.location}: {related.message}" for related in problem.related],
    }
