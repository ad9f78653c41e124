"""`referee simulate`: cases that can be solved by hand, and what changes a result."""

import re
from math import comb
from random import Random

import pytest
from referee.tabletop import forest, phrases

from foxprint.referee import intervals

from support import foxprint, foxprint_process, succeeded


def simulate(deck, *options, games=200):
    result = succeeded("referee", "simulate", deck, "--games", games, "--format", "json", *options)
    return result.json()


def holds(estimate, value):
    return estimate["low"] <= value <= estimate["high"]


def test_the_first_solved_task_ends_a_game_on_the_shortest_track(tmp_path):
    """Any chip reaches FINISH, so a card ends the game with a chance of 1 − 0.8³."""
    deck = phrases(tmp_path, {"painting": 60}, track=["painting"], chips=[2, 2, 2])
    measures = simulate(deck, "--players", 3, "--solve-chance", 0.2, "--card-seconds", 30, games=3000)[
        "measures"
    ]
    cards = 1 / (1 - 0.8**3)
    assert (
        holds(measures["cards-3"], cards) and measures["cards-3"]["high"] - measures["cards-3"]["low"] < 0.12
    )
    assert holds(measures["minutes-3"], cards / 2) and holds(measures["drawn-painting"], cards)
    # The Question Fox moves as far as the best guesser, so every win is shared.
    assert measures["shared-wins-3"]["value"] == 1


def test_seat_advantage_with_a_single_card(tmp_path):
    """All three tasks are solved, so one of two guessers is best, and shares the win with the first seat."""
    deck = phrases(tmp_path, {"painting": 1}, chips=[1, 1, 1])
    measures = simulate(deck, "--players", 3, "--solve-chance", 1, games=2000)["measures"]
    assert measures["seat-1-of-3"]["value"] == 0.5
    assert holds(measures["seat-2-of-3"], 0.25) and holds(measures["seat-3-of-3"], 0.25)
    assert measures["unfinished"]["value"] == 1


def test_a_forest_of_one_trick_is_a_run_of_coin_tosses(tmp_path):
    """With one suit and one card each, the higher card takes the round; three rounds take the game."""
    plain = "".join(f"  - {{rank: {rank}, ability: none, text: ''}}\n" for rank in range(1, 12, 2))
    text = "suits: [{id: K, omit: true}, {id: M, omit: true}]\nranks:\n" + plain
    deck = forest(tmp_path, text, hand=1, target=3, scoring={0: 0, 1: 1})
    runs = [simulate(deck, "--seed", seed, games=150)["measures"] for seed in range(20)]
    rounds = sum(n * 2 * comb(n - 1, 2) / 2**n for n in (3, 4, 5))
    for key, exact in {
        "rounds": rounds,
        "first-leader-wins": 0.5,
        "round-leader-wins": 0.5,
        "skill": 0.5,
    }.items():
        assert sum(holds(measures[key], exact) for measures in runs) >= 17  # 19 of 20 are to be expected
    assert runs[0]["row-0"]["value"] == 0.5 and runs[0]["shared-wins"]["value"] == 0


def test_ties_are_counted(tmp_path):
    deck = forest(tmp_path, "ranks: [{rank: 7, ability: none}]\n", scoring={"0-13": 7})
    result = simulate(deck, games=5)
    values = {key: measure["value"] for key, measure in result["measures"].items()}
    assert (values["rounds"], values["level-rounds"], values["shared-wins"], values["tie-breaks"]) == (
        3,
        1,
        1,
        0,
    )
    assert result["histogram"] == {"of": "rounds", "games": {"3": 5}}
    assert any("rank 7 is not played" in note for note in result["notes"])


@pytest.mark.parametrize("rules", [{"chips": [2, 2, 4]}, {"track": ["painting"] * 12}])
def test_other_chips_or_another_track_shorten_the_game(tmp_path, rules):
    base, variant = (
        phrases(tmp_path / "base", {"painting": 50}),
        phrases(tmp_path / "new", {"painting": 50}, **rules),
    )
    cards = simulate(variant, "--against", base, "--players", 4, games=100)["measures"]["cards-4"]
    assert cards["change"]["high"] < -5
    assert cards["change"]["value"] == pytest.approx(cards["value"] - cards["against"]["value"], abs=1e-5)


def test_against_compares_by_trick_count_and_marks_real_changes(tmp_path):
    deck = forest(tmp_path / "brief", target=8, scoring={"0-6": 1, "7-13": 6})
    lines = foxprint("referee", "simulate", deck, "--against", "forest", "--games", 40).out.splitlines()
    assert next(line for line in lines if "Rounds per game" in line).endswith("*")
    assert not [line for line in lines if "–" in line.split()]
    assert len([line for line in lines if re.match(r"  \d+ tricks? ", line)]) == 14
    assert {"  target: 21 → 8", "  points for 0 tricks: 6 → 1", "  points for 13 tricks: 0 → 6"} <= set(lines)
    assert not any("points for 7 tricks" in line for line in lines)
    assert any(line.startswith("  rounds per game: down from 4.") for line in lines)
    measures = simulate(deck, "--against", "forest", games=5)["measures"]
    assert "change" not in measures["row-0-6"] and measures["row-0-3"]["value"] is None
    same = simulate("forest", "--against", "forest", games=20)["measures"].values()
    assert all(measure["change"]["value"] == 0 for measure in same)


def test_the_bot_beats_random_play():
    measures = simulate("forest", games=300)["measures"]
    assert measures["skill"]["low"] > 0.75
    rows = [measure["value"] for key, measure in measures.items() if key.startswith("row-")]
    assert len(rows) == 6 and sum(rows) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    "points", [lambda tricks: tricks, lambda tricks: 13 - tricks], ids=["most", "fewest"]
)
def test_the_bot_reads_the_table(tmp_path, points):
    deck = forest(tmp_path, scoring={tricks: points(tricks) for tricks in range(14)})
    assert simulate(deck, games=120)["measures"]["skill"]["low"] > 0.7


@pytest.mark.parametrize("deck", ["forest", "phrasenfuchs"])
def test_a_seed_gives_the_same_result_in_any_process(deck):
    arguments = ("referee", "simulate", deck, "--games", 10, "--seed")
    first = foxprint(*arguments, 7).out
    assert first == foxprint_process(*arguments, 7, env={"PYTHONHASHSEED": "3"}).out
    assert first.splitlines()[1:] != foxprint(*arguments, 8).out.splitlines()[1:]


def test_every_player_count_is_played_and_the_assumptions_are_stated():
    result = simulate("phrasenfuchs", "--solve-chance", "0,5", games=30)
    assert result["conditions"]["solve_chance"] == 0.5 and "50 % of tasks are solved" in result["notes"][0]
    assert result["measures"]["cards-3"]["high"] < result["measures"]["cards-8"]["low"]


def test_one_game_has_no_interval_for_a_mean():
    assert simulate("forest", games=1)["measures"]["rounds"]["low"] is None


@pytest.mark.parametrize(
    "arguments",
    [
        ("forest", "--players", 3),
        ("forest", "--solve-chance", 0.5),
        ("forest", "--against", "phrasenfuchs"),
        ("forest", "--games", 0),
        ("forest", "--report", "deck.yaml"),
        ("phrasenfuchs", "--players", 0),
        ("phrasenfuchs", "--players", 9),
        ("phrasenfuchs", "--solve-chance", 80),
        ("phrasenfuchs", "--solve-chance", "nan"),
    ],
)
def test_wrong_calls(tmp_path, arguments):
    result = foxprint("referee", "simulate", *arguments, cwd=tmp_path)
    assert (result.code, result.out) == (2, "")


MANY_CARDS = "suits: [" + ", ".join(f"{{id: {'X' * n}}}" for n in range(1, 12)) + "]\n"
MANY_CARDS += "ranks: [" + ", ".join(f"{{rank: {n}}}" for n in range(100)) + "]\n"


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        ("", {"hand": 14}, "no row of the table"),
        ("ranks: [{rank: 7, omit: true}]\n", {"scoring": {"0-13": 0}}, "no round can score"),
        ("", {"target": 999, "scoring": {"0-13": 0}}, "had not reached the target of 999"),
        (MANY_CARDS, {}, "limit of 1,000"),
    ],
)
def test_a_deck_that_cannot_be_simulated_gets_a_message(tmp_path, text, rules, words):
    result = foxprint("referee", "simulate", forest(tmp_path, text, **rules))
    assert result.code == 1 and words in result.text and "deck.yaml:" in result.text


def test_very_long_games_stop_early_and_say_so(tmp_path, monkeypatch):
    monkeypatch.setattr("foxprint.referee.simulation._FEWEST_MOVES", 1)
    result = simulate(forest(tmp_path, target=999), games=20)
    assert result["games"] < 5 and f"stopped after {result['games']} of 20" in result["notes"][-1]


def test_intervals_match_the_textbook():
    assert intervals.share([1] * 81 + [0] * 182)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert intervals.share([0] * 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)
    assert intervals.mean(range(1, 11))[1:] == pytest.approx((3.3341, 7.6659), abs=1e-3)
    change = intervals.difference(intervals.share([1] * 56 + [0] * 14), intervals.share([1] * 48 + [0] * 32))
    assert change == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_intervals_hold_when_the_rounds_of_a_game_go_together():
    rng, held = Random(1), 0
    for _ in range(400):
        rounds = [rng.randint(2, 6) for _ in range(80)]
        hits = [
            sum(rng.random() < chance for _ in range(n)) for n in rounds for chance in [rng.choice((0, 0.6))]
        ]
        held += not intervals.share(hits, rounds).excludes(0.3)
    assert 0.92 < held / 400 < 0.98
