"""What the referee says of a deck, for the page."""

from typing import Any

from foxprint.model.problem import CallError, ContentError
from foxprint.referee.planning import plan
from foxprint.referee.review import review
from foxprint.referee.verdict import verdict
from foxprint.studio.editing.desk import Desk
from foxprint.studio.showing.messages import in_each_language, languages
from foxprint.studio.showing.pictures import PRESS
from foxprint.studio.showing.state import problem_data

_GAMES = 120  # for each line-up: enough for a verdict, and done in a few seconds


def findings(desk: Desk) -> dict[str, Any]:
    with PRESS:
        reviewed = review(desk.folder)
    points = reviewed.checklist.points if reviewed and reviewed.checklist else ()
    problems = reviewed.problems if reviewed else ()
    return {
        "isWhole": bool(points),
        "points": [
            {
                "claim": in_each_language(point.claim),
                "skipped": bool(point.skipped),
                "problems": [problem_data(each) for each in problems if each.rule == point.rule.name],
            }
            for point in points
        ],
    }


class Simulations:
    """A deck is played again only if the numbers that it is played by have changed."""

    def __init__(self) -> None:
        self._last: dict[Desk, tuple[object, dict[str, Any]]] = {}
        self._newest = object()

    def verdict(self, desk: Desk) -> dict[str, Any]:
        """Has no sentences for a deck that can't be played, or if another verdict was asked for since."""
        self._newest = turn = object()

        def give_way(games: int) -> None:
            desk.live.await_pause()
            if self._newest is not turn:
                raise CallError("a newer verdict is wanted")

        try:
            with PRESS:
                planned = plan([desk.folder], {}, _GAMES)
            ((deck, study),) = planned.studies
            mark = study.numbers, deck.settings.value("rules")
            if desk not in self._last or self._last[desk][0] != mark:
                played = planned.run(0, give_way)
                said = {language: list(verdict(played, language).values()) for language in languages()}
                self._last[desk] = mark, {"games": planned.total, "sentences": said}
            return self._last[desk][1]
        except (CallError, ContentError):
            return {}
