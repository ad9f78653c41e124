"""The forest rules, in rounds of two tricks that can be followed by eye."""

import pytest
from referee.tabletop import forest, forest_round, replay

pytestmark = pytest.mark.quick

TABLE = {0: 0, 1: 1, 2: 3}


@pytest.fixture
def judge(tmp_path):
    def run(record, text="", **rules):
        return replay(record, deck=forest(tmp_path, text, **{"hand": 2, "scoring": TABLE, **rules}))[0]

    return run


def test_a_player_who_cannot_follow_may_play_any_card(judge):
    result = judge(forest_round(["B2 B4", "K6 M8"], "B10", "0:B2 1:M8 0:B4 1:K6"))
    assert result["legal"] == [["B2", "B4"], ["K6", "M8"], ["B4"], ["K6"]]


def test_a_higher_card_of_another_suit_loses(judge):
    assert judge(forest_round(["B2 B4", "K10 K8"], "M2", "0:B2 1:K10 0:B4 1:K8"))["trick_winners"] == [0, 0]


def test_a_low_trump_wins(judge):
    assert judge(forest_round(["B10 B4", "M4 K8"], "M2", "0:B10 1:M4 1:K8 0:B4"))["trick_winners"] == [1, 1]


def test_treasures_go_to_the_tricks_winner_alone(judge):
    result = judge(forest_round(["B7 K2", "M7 K8"], "K10", "0:B7 1:M7 0:K2 1:K8"))
    assert (result["tricks"], result["points"]) == ([1, 1], [3, 1])


def test_a_losing_swan_leads(judge):
    assert judge(forest_round(["B1 K8", "B2 K2"], "M2", "0:B1 1:B2 0:K8 1:K2"))["trick_winners"] == [1, 0]


def test_a_foxs_swap_decides_its_own_trick(judge):
    hands = ["B10 B4", "K3 K8"]
    assert judge(forest_round(hands, "M2", "0:B10 1:K3 0:B4 1:K8"))["trick_winners"] == [0, 0]
    assert judge(forest_round(hands, "M2", "0:B10 1:K3:swap:K8 1:M2 0:B4"))["trick_winners"] == [1, 1]


def test_a_woodcutter_may_keep_the_card_it_draws(judge):
    result = judge(forest_round(["B5 B4", "B2 K8"], "M2", "0:B5:discard:B4 1:B2 0:K10 1:K8", top="K10"))
    assert result["legal"][2] == ["K10"] and result["tricks"] == [2, 0]


def test_a_lone_witch_is_trump_and_two_are_not(judge):
    assert judge(forest_round(["B10 K2", "B9 K8"], "M2", "0:B10 1:B9 1:K8 0:K2"))["trick_winners"][0] == 1
    assert judge(forest_round(["B9 K2", "M10 K8"], "M2", "0:B9 1:M10 1:K8 0:K2"))["trick_winners"][0] == 1
    assert judge(forest_round(["B9 K2", "M9 K8"], "M2", "0:B9 1:M9 1:K8 0:K2"))["trick_winners"][0] == 1
    assert judge(forest_round(["B9 K2", "K9 K8"], "M2", "0:B9 1:K9 0:K2 1:K8"))["trick_winners"][0] == 0


def test_a_monarch_leaves_the_1_and_the_highest_card(judge):
    record = forest_round(["B11 K2 K4", "B1 B4 B8"], "M2", "0:B11 1:B8 0:K2 1:B4 0:K4 1:B1")
    assert judge(record, hand=3, scoring={"0-3": 1})["legal"][1] == ["B1", "B8"]


def test_abilities_go_by_the_deck_not_by_the_rank(judge):
    moved = "ranks: [{rank: 9, ability: none}, {rank: 2, ability: witch}, {rank: 8, ability: treasure}]\n"
    result = judge(forest_round(["B10 K8", "B2 B9"], "M4", "0:B10 1:B2 1:B9 0:K8"), moved)
    assert (result["trick_winners"], result["points"]) == ([1, 1], [0, 4])


@pytest.mark.parametrize(
    ("hands", "moves", "at", "words"),
    [
        (["B2 K2", "B4 K4"], "0:B2 1:K4", 1, "player 1 must follow suit: B2 was led, so they must play B4"),
        (["B2 K2", "B4 K9"], "0:B2 1:K9", 1, "must follow suit"),
        (["B2 K2", "B4 K3"], "0:B2 1:K3:swap:B4", 1, "must follow suit"),
        (["B11 K2", "B4 B6"], "0:B11 1:B4", 1, "the Monarch B11 was led"),
        (["B2 K2", "B4 K4"], "1:B4", 0, "it is player 0's turn"),
        (["B2 K2", "B4 K4"], "0:B2 1:B4 0:K2", 2, "the winner of a trick leads the next"),
        (["B1 K2", "B4 K4"], "0:B1 1:B4 1:K4", 2, "a Swan that loses"),
        (["B2 K2", "B4 K4"], "0:B4", 0, "not in their hand"),
        (["B2 K2", "B4 K4"], "0:X4", 0, "a card of this deck"),
        (["B5 K2", "B4 K4"], "0:B5", 0, "must draw and put a card under the pile"),
        (["B2 K5", "B4 K4"], "0:B2 1:B4 1:K4 0:K5", 3, "must draw and put a card under the pile"),
        (["B5 K2", "B4 K4"], "0:B5:discard:B5", 0, "doesn't hold B5"),
        (["B5 K2", "B4 K4"], "0:B5:swap:K2", 0, "only a Fox"),
        (["B3 K2", "B4 K4"], "0:B3:discard:K2", 0, "only a Woodcutter"),
        (["B3 K2", "B4 K4"], "0:B3:swap:B3", 0, "B3 is not in player 0's hand"),
        (["B2 K3", "B4 K4"], "0:B2 1:B4 1:K4 0:K3:swap:K2", 3, "last card"),
        (["B2 K2", "B4 K4"], "0:B2 1:B4 1:K4 0:K2 1:B4", 4, "the round is over"),
        (["B2 K2", "B4 K4"], "0:B2 1:B4 1:K4", 3, "stops after 3 moves of 4"),
        (["B2 K2", "B4"], "", None, "player 1 has 1"),
        (["B2 K2", "B4 K2"], "", None, "only one K2"),
    ],
)
def test_an_illegal_round_names_its_move_and_rule(judge, hands, moves, at, words):
    result = judge(forest_round(hands, "M2", moves))
    assert result.keys() == {"error", "at"}
    assert result["at"] == at and words in result["error"]


@pytest.mark.parametrize(
    ("change", "words"), [({"pile": []}, "B1 is missing"), ({"leader": 2}, "no player 2")]
)
def test_a_bad_deal_has_no_move(judge, change, words):
    result = judge(forest_round(["B2 K2", "B4 K4"], "M2", "0:B2 1:B4 1:K4 0:K2") | change)
    assert result["at"] is None and words in result["error"]


def by(leader, mine, theirs, plays):
    """A round with the leader's hand first; in `plays`, L is the leader and F the other."""
    moves = plays.replace("L:", f"{leader}:").replace("F:", f"{1 - leader}:")
    return forest_round([theirs, mine] if leader else [mine, theirs], "M2", moves, leader)


def sweep(leader):
    """3–0 for the leader."""
    return by(leader, "B10 K10", "B2 K2", "L:B10 F:B2 L:K10 F:K2")


def split(leader):
    """1–1."""
    return by(leader, "B10 K2", "B2 K10", "L:B10 F:B2 L:K2 F:K10")


def rich_split(leader):
    """3–1 for the leader, by two Treasures, though the other takes the last trick."""
    return by(leader, "B7 K2", "K7 K10", "L:B7 F:K7 L:K2 F:K10")


def game(*rounds):
    return {"game": "forest", "rounds": list(rounds)}


def test_a_game_is_open_until_a_score_reaches_the_target(judge):
    assert judge(game(), target=4) == {"scores": [0, 0], "winners": []}
    assert judge(game(sweep(0)), target=4) == {"scores": [3, 0], "winners": []}
    assert judge(game(sweep(0), split(1)), target=4) == {"scores": [4, 1], "winners": [0]}


@pytest.mark.parametrize("last", [0, 1])
def test_a_tie_goes_to_the_better_last_round_not_to_a_seat_or_the_last_trick(judge, last):
    result = judge(game(rich_split(1 - last), rich_split(last)), target=4)
    assert result == {"scores": [4, 4], "winners": [last]}


def test_a_tie_with_a_level_last_round_is_shared(judge):
    assert judge(game(split(0), split(1)), target=2) == {"scores": [2, 2], "winners": [0, 1]}


def test_the_higher_score_wins_when_both_pass_the_target(judge):
    result = judge(game(sweep(0), split(1), split(0), sweep(1), rich_split(0)), target=6)
    assert result == {"scores": [8, 6], "winners": [0]}


def test_the_deal_alternates(judge):
    result = judge(game(split(1), split(1)))
    assert (result["round"], result["at"]) == (1, None) and "the deal alternates" in result["error"]


def test_no_round_follows_the_end(judge):
    result = judge(game(sweep(0), split(1)), target=3)
    assert (result["round"], result["at"]) == (1, 0) and "the game ended at 3–0" in result["error"]


def test_an_illegal_move_in_a_game_names_its_round(judge):
    result = judge(game(split(0), by(1, "B10 K2", "B2 K10", "L:B10 F:K10")))
    assert (result["round"], result["at"]) == (1, 1) and "follow suit" in result["error"]
