"""The five rules of a Phrasenfuchs turn, and the end of the game."""

import pytest
from referee.tabletop import phrases, replay

from support import write_deck

NOBODY = {"solvers": []}


def won(chip, *solvers, **more):
    return {"solvers": list(solvers), "chip": chip, **more}


def turn(category, *tasks):
    return {"category": category, "tasks": [*tasks, *[NOBODY] * (3 - len(tasks))]}


def play(*turns, players=3, deck=None):
    return replay({"game": "phrasenfuchs", "players": players, "turns": list(turns)}, deck=deck)[0]


def refused(result, at, words):
    return result.keys() == {"error", "at"} and result["at"] == at and words in result["error"]


def test_rule_1_the_space_under_the_question_fox_names_the_pile():
    first = turn("painting", won(2, 1))
    assert play(first, turn("two-words"))["positions"] == [2, 2, 0]
    assert refused(play(first, turn("stolen-word")), 1, "player 1 stands on space 2 and must draw two-words")


def test_rule_1_on_start_the_choice_is_free_each_time():
    categories = ["painting", "two-words", "stolen-word", "other-words", "tongue-twister"]
    assert play(*map(turn, categories)) == {"positions": [0, 0, 0], "winners": []}


def test_rule_1_the_question_fox_goes_round_and_does_not_guess():
    quiet = [turn("painting")] * 4
    assert refused(play(*quiet, turn("painting", won(1, 1))), 4, "player 1 is the Question Fox")
    assert play(*quiet, turn("painting", won(1, 0)))["positions"] == [1, 1, 0]


@pytest.mark.parametrize("count", [0, 2, 4])
def test_rule_2_a_card_has_three_tasks(count):
    assert refused(play({"category": "painting", "tasks": [NOBODY] * count}), 0, "a card has 3 tasks")


def test_rule_3_a_chip_can_be_taken_once_on_a_card():
    assert refused(
        play(turn("painting", won(2, 1), won(2, 2))), 0, "second task, no chip worth 2 lies face down"
    )
    assert refused(play(turn("painting", won(1, 1), won(1, 2), won(1, 1))), 0, "third task, no chip worth 1")


def test_rule_3_of_simultaneous_callers_the_one_furthest_behind_gets_the_chip():
    first = turn("painting", won(1, 2))
    assert play(first, turn("painting", won(2, 2, 3)), players=4)["positions"] == [1, 2, 1, 2]
    assert play(first, turn("painting", won(2, 2, 3, award=3)), players=4)["positions"] == [1, 2, 1, 2]
    assert refused(
        play(first, turn("painting", won(2, 2, 3, award=2)), players=4), 1, "fewest points, player 3"
    )


def test_rule_3_hidden_chips_do_not_count_so_the_question_fox_picks():
    assert refused(play(turn("painting", won(2, 1), won(1, 1, 2))), 0, "no `award` says whom")
    assert play(turn("painting", won(2, 1), won(1, 1, 2, award=1)))["positions"] == [3, 3, 0]


def test_rule_3_the_question_fox_picks_only_among_those_furthest_behind():
    turns = turn("painting", won(1, 2)), turn("painting", won(1, 2, 3, 4, award=2))
    assert refused(play(*turns, players=5), 1, "players 3 and 4 called at once")


@pytest.mark.parametrize(
    ("task", "words"),
    [
        (won(1), "gives no chip"),
        ({"solvers": [], "award": 1}, "no chip to award"),
        ({"solvers": [1]}, "takes a chip"),
        (won(3, 1), "no chip worth 3"),
        (won(1, 1, award=2), "the first right caller, player 1"),
        (won(1, 3), "no player 3"),
        (won(1, -1), "no player -1"),
        (won(1, 1, 1), "named twice"),
        (won(True, 1), "`chip` must be a whole number"),
    ],
)
def test_rule_3_illegal_tasks(task, words):
    assert refused(play(turn("painting", task)), 0, words)


def test_rule_4_guessers_move_their_sums_and_the_fox_as_far_as_the_best():
    assert play(turn("painting", won(1, 1), won(2, 1), won(1, 2)))["positions"] == [3, 3, 1]
    assert play(turn("painting", won(1, 1), won(2, 2), won(1, 3)), players=4)["positions"] == [2, 1, 2, 1]
    assert play(turn("painting"))["positions"] == [0, 0, 0]


def test_rule_5_the_chips_go_back():
    assert play(turn("painting", won(2, 2)), turn("painting", won(2, 2)))["positions"] == [2, 2, 4]


def test_rule_5_the_card_leaves_and_an_empty_pile_frees_the_choice(tmp_path):
    deck = phrases(tmp_path, {"painting": 1, "two-words": 2}, track=["painting"] * 9)
    first = turn("painting", won(1, 1))
    assert refused(play(first, turn("painting"), deck=deck), 1, "the painting pile is empty")
    assert play(first, turn("two-words"), deck=deck) == {"positions": [1, 1, 0], "winners": []}


def test_rule_5_the_game_ends_when_every_pile_is_empty(tmp_path):
    deck = phrases(tmp_path, {"painting": 2})
    turns = turn("painting", won(1, 2)), turn("painting", won(1, 2))
    assert play(*turns, deck=deck) == {"positions": [1, 1, 2], "winners": [2]}
    assert refused(play(*turns, turn("painting"), deck=deck), 2, "every pile is empty")


def test_an_expansion_is_played_with_its_base(tmp_path):
    phrases(tmp_path / "base", {"painting": 1})
    more = phrases(tmp_path / "more", {"two-words": 1})
    write_deck(more, {"deck.yaml": "format: 1\nextends: ../base\ntitle: More\n"})
    assert play(turn("two-words"), deck=more)["winners"] == []
    assert play(turn("two-words"), turn("painting"), deck=more)["winners"] == [0, 1, 2]


def test_finish_ends_the_game_after_all_moves_and_points_past_it_count(tmp_path):
    deck = phrases(tmp_path, {"painting": 9}, track=["painting"] * 2)
    first, last = turn("painting", won(2, 2)), turn("painting", won(1, 0), won(2, 2), won(1, 2))
    assert play(first, deck=deck) == {"positions": [2, 0, 2], "winners": []}
    assert play(first, last, deck=deck) == {"positions": [3, 3, 5], "winners": [2]}
    assert refused(play(first, last, turn("painting"), deck=deck), 2, "has reached FINISH")


def test_landing_on_finish_is_enough_and_a_tie_has_several_winners(tmp_path):
    deck = phrases(tmp_path, {"painting": 9}, track=["painting"] * 2, chips=[3, 0, 5])
    assert play(turn("painting", won(3, 2), won(0, 1)), deck=deck) == {
        "positions": [3, 0, 3],
        "winners": [0, 2],
    }


@pytest.mark.parametrize("players", [2, 9, -1, 10**30])
def test_the_number_of_players_is_the_decks(players):
    assert refused(play(players=players), None, "for 3 to 8 players")
