"""The forest engine against the play of two outside engines."""

import csv
import json

from referee.tabletop import ALL_CARDS, forest, forest_round, replay

from support import foxprint


def test_every_recorded_round_agrees(shared):
    file = shared / "forest/rounds.jsonl"
    expected = [json.loads(line)["expected"] for line in file.read_text(encoding="utf-8").splitlines()]
    result = foxprint("referee", "replay", file, "--format", "json")
    assert result.code == 0 and len(expected) == 200
    assert [json.loads(line) for line in result.out.splitlines()] == expected


def _two_tricks(row):
    """A round that opens with the row's trick. The second is legal only if the right player leads it."""
    lead, follow = row["lead"], row["follow"]
    free = [card for card in ALL_CARDS if card not in (lead, follow)]
    plain = [card for card in free if int(card[1:]) % 2 == 0]
    decree = next(card for card in plain if card[0] == row["trump"])
    spare = [card for card in plain if card != decree and card[0] != lead[0]][:2]
    top = [card for card in free if card not in (decree, *spare)][:2]
    drawn = iter(top)
    moves = [
        f"{seat}:{card}" + (f":discard:{next(drawn)}" if card[1:] == "5" else "")
        for seat, card in enumerate((lead, follow))
    ]
    second = int(row["next_leader"] == "follow")
    moves += [f"{seat}:{spare[seat]}" for seat in (second, 1 - second)]
    return forest_round(
        [f"{lead} {spare[0]}", f"{follow} {spare[1]}"], decree, " ".join(moves), top=" ".join(top)
    )


def test_every_trick_agrees(shared, tmp_path):
    with (shared / "forest/tricks.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 3168
    results = replay(*map(_two_tricks, rows), deck=forest(tmp_path, hand=2, scoring={"0-2": 0}))
    for row, result in zip(rows, results, strict=True):
        winner = int(row["winner"] == "follow")
        assert "error" not in result, (row, result)
        assert result["trick_winners"][0] == winner, row
        assert (result["points"][winner], result["points"][1 - winner]) == (int(row["treasure"]), 0), row
