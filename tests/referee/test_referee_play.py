"""`referee play`: a person against the bot."""

import json
import re
from random import Random

import pytest
from referee.tabletop import forest

from support import foxprint


def play(tmp_path, answers, *options, deck="forest"):
    return foxprint("referee", "play", deck, *options, input=answers, cwd=tmp_path)


def any_answers(seed):
    rng = Random(seed)
    return "".join(f"{rng.randint(1, 5)}\n" for _ in range(2000))


@pytest.mark.parametrize("seed", range(4))
def test_the_record_is_legal_and_ends_as_the_game_did(tmp_path, seed):
    result = play(tmp_path, any_answers(seed), "--seed", seed, "--record", "game.jsonl")
    ruling = foxprint("referee", "replay", "game.jsonl", "--format", "json", cwd=tmp_path).json()
    own, other = ruling["scores"]
    last = {(0,): "You win the game.", (1,): "The bot wins the game.", (0, 1): "Both win."}
    assert result.out.endswith(f"Score: you {own}, the bot {other}.\n{last[tuple(ruling['winners'])]}\n")
    assert not re.search(r"The bot (puts (?!a card)|draws)", result.out)


def test_each_trick_gets_its_true_reason(tmp_path):
    seen, cards = set(), []
    for seed in range(4):
        for line in play(tmp_path, any_answers(seed), "--seed", seed).out.splitlines():
            if shown := re.search(r"(?:Decree|Trump): (\w+)", line):
                trump = shown[1]
            if played := re.match(r"(?:You|The bot) (?:lead|play)s? (\w+) (\d+)", line):
                cards.append((played[1], int(played[2])))
            if taken := re.search(r"the trick: (\w+) (\d+)(?: \(\w+\))? ([^.,]+)", line):
                pair, won = cards[-2:], (taken[1], int(taken[2]))
                lone = [rank for _, rank in pair].count(9) == 1
                suits = [trump if lone and rank == 9 else suit for suit, rank in pair]
                if suits[0] == suits[1]:
                    assert won[1] == max(rank for _, rank in pair)
                    reason = "is the higher trump" if trump in suits else "is the higher card of the suit led"
                else:
                    assert won == pair[suits[1] == trump]
                    reason = "is a trump" if trump in suits else "was led"
                assert taken[3] == reason
                assert ("counts as a trump" in line) == (suits != [suit for suit, _ in pair])
                seen.add(reason)
    assert len(seen) == 4


def test_a_wrong_answer_is_asked_again_and_q_stops(tmp_path):
    result = play(tmp_path, "0\n99\nfox\n\nq\n", "--seed", 3, "--record", "game.jsonl")
    assert result.code == 0 and result.out.count("Answer with a number from 1 to 13") == 4
    assert "Nothing was recorded" in result.err and not (tmp_path / "game.jsonl").exists()


def test_a_game_broken_off_keeps_its_whole_rounds_and_earlier_games_stay(tmp_path):
    for _ in range(2):
        assert (
            "Stopped after 1 whole round"
            in play(tmp_path, "1\n" * 22, "--seed", 3, "--record", "g.jsonl").out
        )
    first, second = map(json.loads, (tmp_path / "g.jsonl").read_text().splitlines())
    assert first == second and len(first["rounds"]) == 1
    assert "2 legal" in foxprint("referee", "replay", "g.jsonl", cwd=tmp_path).err


def test_a_variant_is_played_by_its_own_rules(tmp_path):
    deck = forest(
        tmp_path / "deck", "suits: [{id: B, name: Acorns}]\n", hand=3, target=4, scoring={"0-1": 0, "2-3": 2}
    )
    assert "Acorns" in play(tmp_path, "1\n" * 99, "--seed", 1, "--record", "g.jsonl", deck=deck).out
    assert foxprint("referee", "replay", "g.jsonl", "--deck", deck, cwd=tmp_path).code == 0


@pytest.mark.parametrize("call", [("forest", "--record", "notes.txt"), ("phrasenfuchs",)])
def test_wrong_calls_are_refused_before_the_game(tmp_path, call):
    (tmp_path / "notes.txt").write_text("Mine")
    result = foxprint("referee", "play", *call, input="1\n" * 500, cwd=tmp_path)
    assert (result.code, result.out, (tmp_path / "notes.txt").read_text()) == (2, "", "Mine")
