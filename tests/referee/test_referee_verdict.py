"""What the referee tells a designer in words: the verdict, a game of one round, and the playing time."""

import re

import pdfplumber
import pytest
from referee.tabletop import forest, phrases

from support import foxprint, write_deck

ONE_ROUND = {"0-6": 0, "7-13": 25}


def simulate(deck, *options, games=150):
    return foxprint("referee", "simulate", deck, "--games", games, "--format", "json", *options).json()


def test_the_bundled_forest_is_sound():
    assert simulate("forest")["findings"] == {
        "length": "several",
        "fairness": "even",
        "skill": "above",
        "tension": "measured",
        "plans": "neither",
    }


def test_the_text_opens_with_the_verdict_and_owns_up_to_few_games():
    lines = foxprint("referee", "simulate", "forest", "--games", 8).out.splitlines()
    assert re.fullmatch(r"A game lasts about 4 rounds, or \d+ minutes\.", lines[0])
    assert "too few to tell whether it is fair" in lines[1]


@pytest.mark.parametrize(("plan", "other"), [("grabbing", "ducking"), ("ducking", "grabbing")])
def test_a_table_that_runs_one_way_needs_no_thought(tmp_path, plan, other):
    table = {tricks: tricks if plan == "grabbing" else 13 - tricks for tricks in range(14)}
    result = simulate(forest(tmp_path, scoring=table))
    assert result["findings"]["plans"] == plan and result["measures"][other]["value"] < 0.1
    assert result["verdict"]["plans"].startswith(f"Always {plan}")


def test_a_game_of_one_round(tmp_path):
    result = simulate(forest(tmp_path, scoring=ONE_ROUND), games=60)
    assert result["verdict"]["length"].startswith("Every game ends in its first round, after about 7 minutes")
    assert result["findings"]["tension"] == "no-comebacks"
    assert result["measures"]["comebacks"]["value"] == result["measures"]["close-finishes"]["value"] == 0


def test_comebacks_in_a_run_of_coin_tosses(tmp_path):
    """The first to two tosses comes back if they lose the first: in one game of four."""
    plain = "".join(f"  - {{rank: {rank}, ability: none, text: ''}}\n" for rank in range(1, 12, 2))
    text = "suits: [{id: K, omit: true}, {id: M, omit: true}]\nranks:\n" + plain
    measures = simulate(forest(tmp_path, text, hand=1, target=2, scoring={0: 0, 1: 1}), games=1000)[
        "measures"
    ]
    assert measures["comebacks"]["value"] == pytest.approx(0.25, abs=0.04)
    assert measures["close-finishes"]["value"] == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"scoring": ONE_ROUND}, "every game ends in the first round"),
        ({"target": 6}, "every game ends in the first round"),
        ({"scoring": {"0-4": 0, "5-7": 1, "8-13": 25}}, "% of simulated games end in the first round"),
        ({"scoring": {"0-12": 3, 13: 25}}, None),
        ({"target": 10}, None),
    ],
)
def test_check_warns_of_a_game_that_ends_in_its_first_round(tmp_path, rules, words):
    deck = forest(tmp_path, **rules)
    found = foxprint("referee", "check", deck, "--format", "json").json()
    messages = [each["message"] for each in found if each["rule"] == "one-round-game"]
    assert [words in message for message in messages] == ([True] if words else [])


def test_check_and_simulate_agree_on_a_lone_pile(tmp_path):
    deck = phrases(tmp_path, {"painting": 2})
    assert "runs out in 100 %" in foxprint("referee", "check", deck).out
    result = simulate(deck, games=20)
    assert result["measures"]["runs-out-painting"]["value"] == 1 and result["findings"]["finish"] == "missed"


def test_the_bundled_phrase_game_is_sound():
    findings = simulate("phrasenfuchs", games=100)["findings"]
    assert (findings["finish"], findings["fairness"], findings["skill"]) == ("reached", "even", "above")


def test_a_single_card_favours_the_first_seat(tmp_path):
    result = simulate(phrases(tmp_path, {"painting": 1}), "--players", 4)
    assert result["verdict"]["fairness"].startswith("It favours seat 1 of 4")


def playing_time(deck, out):
    assert foxprint("build", deck, "--part", "rules", "--out", out).code == 0
    with pdfplumber.open(next(out.glob("*/rules-en.pdf"))) as pdf:
        return int(re.search(r"About (\d+) minutes", pdf.pages[0].extract_text())[1])


@pytest.mark.parametrize(
    ("rules", "minutes"), [({}, 30), ({"scoring": ONE_ROUND}, 7), ({"target": 35}, 55), ({"target": 12}, 20)]
)
def test_a_forest_rule_sheet_states_its_own_playing_time(tmp_path, rules, minutes):
    deck = forest(tmp_path / "deck", **rules)
    assert playing_time(deck, tmp_path / "out") == minutes
    assert simulate(deck, games=30)["measures"]["minutes"]["value"] == pytest.approx(minutes, rel=0.2)


@pytest.mark.parametrize(("rules", "minutes"), [("", 25), ("rules: {chips: [2, 2, 4]}", 10)])
def test_a_phrase_rule_sheet_states_its_own_playing_time(tmp_path, rules, minutes):
    deck = write_deck(
        tmp_path / "deck", {"deck.yaml": f"format: 1\ntitle: More\nextends: phrasenfuchs\n{rules}"}
    )
    assert playing_time(deck, tmp_path / "out") == minutes
