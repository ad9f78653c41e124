"""One new card, from options and questions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from foxprint.authoring.consulting import with_phrasebook
from foxprint.authoring.edits.judging import Target, Verdict, judge, open_target
from foxprint.authoring.edits.key_paths import as_read
from foxprint.authoring.edits.proposals import in_turn
from foxprint.model.contracts.authoring import Answered, Answers, Dialog, Flaw, Question, Spot, nearest_above

_ABOUT_IDS = ("duplicate-id", "invalid-value", "invalid-cell")


class Added(NamedTuple):
    target: Target
    verdict: Verdict
    answered: Answered

    def question(self, spot: Flaw | Spot) -> Question | None:
        if isinstance(spot, Flaw) and spot.path == ("id",) and spot.rule not in _ABOUT_IDS:
            return None  # lint puts a fault of the whole card at its id
        return nearest_above(self.answered.questions, spot.path)

    def message(self, flaw: Flaw) -> str:
        """Says which answer is meant."""
        others = [self._name(each) if isinstance(each, Spot) else str(each) for each in flaw.others[:3]]
        return f"{self._name(flaw)}: {flaw.message}" + (f" (see {'; '.join(others)})" if others else "")

    def _name(self, spot: Flaw | Spot) -> str:
        question = self.question(spot)
        return question.name if question else "the card"


def add_card(
    target: Target, given: Mapping[str, Sequence[str]], dialog: Dialog | None, *, dry_run: bool
) -> Added:
    """With a dialog, an answer that lint refuses is asked for again, so that the others are not lost.

    No other command waits while the author thinks: the deck is read afresh after the questions.
    """
    folder, answers = target.deck.folder, target.sheets.interview(target.deck, given, dialog)

    def attempt() -> Added:
        added = _judged(open_target(folder), answers)
        if added.verdict.is_sound and not dry_run:
            added.verdict.save(f"add {added.answered.draft.id}")
        return added

    while True:
        added = in_turn(folder, attempt, dry_run=dry_run)
        if added.verdict.is_sound or not dialog or not _ask_again(added, answers, dialog):
            return added


def _judged(target: Target, answers: Answers) -> Added:
    answered = target.sheets.answered(target.deck, as_read(answers))
    draft, flaws = answered.draft, list(answered.flaws)
    if any(card.id == draft.id for card in target.deck.cards):
        help = "choose another, or give none to have one proposed"
        flaws.append(Flaw(draft, ("id",), "duplicate-id", f"the deck has a card `{draft.id}` already", help))
    verdict = Verdict(flaws=flaws)
    if verdict.is_sound:
        verdict = with_phrasebook(target, judge(target, [draft]))
        said = {flaw.path for flaw in verdict.flaws}
        verdict = verdict._replace(flaws=[*(each for each in flaws if each.path not in said), *verdict.flaws])
    return Added(target, verdict, answered)


def _ask_again(added: Added, answers: Answers, dialog: Dialog) -> bool:
    """Whether the author changed an answer."""
    flaw = next(flaw for flaw in added.verdict.flaws if flaw.severity == "error")
    dialog.say(f"{added.message(flaw)}\n  help: {flaw.help}")
    before, meant = [dict(row) for row in answers], added.question(flaw)
    for part, key, label, _ in [meant] if meant else dict.fromkeys(added.answered.questions.values()):
        if meant or key in answers[part]:
            old = answers[part].get(key, "")
            if (new := dialog.ask(f"  {label}", old)) != old:
                answers[part][key] = new
    return answers != before
