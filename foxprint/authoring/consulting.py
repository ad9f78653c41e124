"""Asks the phrasebook about drafted cards."""

from dataclasses import replace

from foxprint.authoring.edits.blame import Blame
from foxprint.authoring.edits.judging import Target, Verdict
from foxprint.lint.runner import run_extra_rules


def with_phrasebook(target: Target, verdict: Verdict) -> Verdict:
    """The verdict, with what `lint --phrasebook` would say of the changed cards."""
    if not (deck := verdict.edited):
        return verdict
    ids = {draft.id for draft in verdict.changes}
    changed = tuple(card for card in deck.cards if card.id in ids)
    others = tuple(card for card in deck.cards if card.id not in ids)
    part = replace(deck, cards=changed, inherited=(*deck.inherited, *others))
    problems = run_extra_rules(part, target.game, (), phrasebook=True)
    blame = Blame(target.deck, deck, verdict.changes, target.sheets)
    return verdict._replace(flaws=[*verdict.flaws, *filter(None, map(blame.flaw, problems))])
