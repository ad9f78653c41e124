"""What must hold at every moment of seeded random games."""

from collections import Counter
from random import Random

import pytest
from referee.tabletop import forest, phrases

from foxprint.checking.load import load_whole
from foxprint.games.forest.play import engine
from foxprint.games.forest.setup import PlayingCard
from foxprint.games.forest.setup import setup_of as forest_setup
from foxprint.games.phrasenfuchs.play.bots import Guessers
from foxprint.games.phrasenfuchs.play.engine import new_match
from foxprint.games.phrasenfuchs.setup import setup_of as phrase_setup
from foxprint.model.contracts.engine import CHANCE, IllegalAction, Table, random_bot

FORESTS = {
    "bundled": ("", {}),
    "four suits": (
        "suits: [{id: L}]\nranks: [{rank: 12}]\n",
        {"hand": 20, "scoring": {"0-9": 2, "10-20": 5}},
    ),
    "one card in the pile": ("suits: [{id: M, omit: true}]\n", {"hand": 10, "scoring": {"0-10": 3}}),
    "no pile": ("ranks: [{rank: 5, ability: none}]\n", {"hand": 16, "scoring": {"0-16": 4}}),
    "abilities twice": (
        "ranks: [{rank: 2, ability: woodcutter}, {rank: 4, ability: fox}, "
        "{rank: 6, ability: witch}, {rank: 8, ability: monarch}]\n",
        {"hand": 1, "scoring": {0: 0, 1: 2}},
    ),
}


def cards_in(value):
    if isinstance(value, PlayingCard):
        return [value]
    return [card for part in value for card in cards_in(part)] if isinstance(value, tuple) else []


@pytest.mark.parametrize("name", FORESTS)
def test_forest(tmp_path, name):
    text, rules = FORESTS[name]
    setup = forest_setup(load_whole(forest(tmp_path, text, **rules)).deck)
    table, rng = Table(engine.Match(setup), engine.shuffle_and_deal, (random_bot, random_bot)), Random(name)
    for _ in range(12):
        for match in table.states(rng):
            if (now := match.round) is None:
                continue
            assert Counter(cards_in(now)) == Counter(setup.cards)
            legal = match.legal_actions()
            assert legal
            if barred := [card for card in setup.cards if card not in legal]:
                with pytest.raises(IllegalAction):
                    match.apply(rng.choice(barred))
            for player in (0, 1):
                hidden = {*now.hands[1 - player], *now.pile}
                assert not hidden.intersection(cards_in(match.view(player)))
                unseen = rng.sample(sorted(hidden), len(hidden))
                hands = [now.hands[player]] * 2
                hands[1 - player] = tuple(unseen[len(now.pile) :])
                other = now._replace(hands=tuple(hands), pile=tuple(unseen[: len(now.pile)]))
                assert match._replace(round=other).view(player) == match.view(player)
        assert match.winners and max(match.scores) >= setup.target
        assert (
            max(map(sum, zip(*(each.points for each in match.results[:-1]), strict=True)), default=0)
            < setup.target
        )
        assert all(sum(each.tricks) == setup.hand for each in match.results)
        leaders = [each.leader for each in match.results]
        assert leaders == [(leaders[0] + index) % 2 for index in range(len(leaders))]


@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize("piles", [{"painting": 30, "two-words": 30}, {"painting": 2, "two-words": 5}])
def test_phrasenfuchs(tmp_path, players, piles):
    setup = phrase_setup(load_whole(phrases(tmp_path, piles, players="2-8", chips=[1, 2, 4])).deck)
    table, rng = (
        Table(new_match(setup, players), Guessers(0.7, 0.5).call, (random_bot,) * players),
        Random(players),
    )
    for _ in range(20):
        before = table.start
        for match in table.states(rng):
            held = [chip for chips in match.won for chip in chips]
            assert sorted([*held, *match.face_down]) == [1, 2, 4]
            assert not match.won[match.question_fox]
            assert min(match.piles.values()) >= 0
            assert sum(match.piles.values()) + match.cards_played + (match.step != "draw") == sum(
                piles.values()
            )
            assert match.over or match.player == CHANCE or match.legal_actions()
            assert all(
                0 <= new - old <= 7 for new, old in zip(match.positions, before.positions, strict=True)
            )
            swap = {1: 2, 2: 4, 4: 1}
            other = match._replace(
                won=tuple(tuple(swap[chip] for chip in chips) for chips in match.won),
                face_down=tuple(swap[chip] for chip in match.face_down),
                level_call=match.level_call._replace(chip=swap.get(match.level_call.chip)),
            )
            assert all(other.view(player) == match.view(player) for player in range(players))
            before = match
        assert match.winners and not match.legal_actions()


def test_a_bot_gets_its_own_view_and_nothing_else(tmp_path):
    seen = []

    def watching(seat):
        def bot(view, actions, rng):
            seen.append((seat, view))
            return rng.choice(actions)

        return bot

    setup = forest_setup(load_whole(forest(tmp_path)).deck)
    Table(engine.Match(setup), engine.shuffle_and_deal, (watching(0), watching(1))).play(Random(1))
    assert seen and all(type(view) is engine.View and view.player == seat for seat, view in seen)
