"""`referee replay` with files as they really come."""

import json

import pytest
from referee.tabletop import forest, forest_round, replay

from support import foxprint

GAME = {
    "game": "phrasenfuchs",
    "players": 3,
    "note": "Käthe fängt an\u2028",
    "turns": [
        {"category": "painting", "tasks": [{"solvers": [1], "chip": 2}, {"solvers": []}, {"solvers": []}]}
    ],
}
RESULT = {"positions": [2, 2, 0], "winners": []}
LINE = json.dumps(GAME, ensure_ascii=False)


def from_file(tmp_path, content, *options):
    (tmp_path / "games.jsonl").write_bytes(content)
    return foxprint("referee", "replay", "games.jsonl", *options, cwd=tmp_path)


@pytest.mark.parametrize(
    "content",
    [
        f"{LINE}\r\n\r\n{LINE}".encode("utf-8-sig"),
        f"{LINE}\r\n{LINE}\r\n".encode("utf-16"),
        f"{LINE}\n{LINE}\n\n".encode("cp1252", "ignore"),
        f"{LINE}\n".encode("utf-8-sig") * 2,
        f"{LINE}\n".encode() + f"{LINE}\n".encode("cp1252", "ignore"),
    ],
    ids=["bom", "utf-16", "cp1252", "joined", "mixed"],
)
def test_however_the_file_was_saved(tmp_path, content):
    result = from_file(tmp_path, content, "--format", "json")
    assert result.code == 0 and [json.loads(line) for line in result.out.splitlines()] == [RESULT] * 2


def test_one_record_laid_out_over_many_lines(tmp_path):
    assert from_file(tmp_path, json.dumps(GAME, indent=2).encode(), "--format", "json").json() == RESULT


def test_a_list_of_records_gets_one_message(tmp_path):
    result = from_file(tmp_path, json.dumps([GAME, GAME], indent=2).encode(), "--format", "json")
    assert result.code == 1 and "on a line of its own" in result.json()["error"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{'game': 'forest'}", "not JSON"),
        (LINE[:-5], "not JSON"),
        ("[" * 100_000, "nested too deeply"),
        ('{"players": ' + "9" * 5000 + "}", "too long"),
        ("12", "must be an object"),
        ("{}", "`game` is missing"),
        ('{"game": ["forest"]}', "`game` must be"),
        ('{"game": "custom"}', '"phrasenfuchs" or "forest"'),
        ('{"game": "forest"}', "`hands` is missing"),
        ('{"game": "phrasenfuchs", "players": 3, "players": 4, "turns": []}', "given twice"),
    ],
    ids=range(10),
)
def test_a_bad_line_has_no_move_and_the_others_go_on(line, words):
    before, bad, after = replay(GAME, line, GAME)
    assert before == after == RESULT and bad["at"] is None and words in bad["error"]


def test_the_text_names_line_turn_and_rule(tmp_path):
    wrong = json.dumps(GAME | {"turns": GAME["turns"] * 2})
    result = from_file(tmp_path, f'{LINE}\n\n{wrong}\n{{"game": "\\u001b[2J\\u009b\\ud800"}}'.encode())
    lines = result.out.splitlines()
    assert lines[0] == "line 1: legal: positions 2, 2, 0 after 1 card; the game is still open"
    assert lines[1].startswith("line 3: illegal at turn 1: the space under the Question Fox names the pile")
    assert lines[2].isprintable()
    assert result.code == 1 and "3 records: 1 legal, 2 illegal" in result.err


def test_a_record_of_another_game_than_the_decks():
    assert "--deck names a forest deck" in replay(GAME, deck="forest")[0]["error"]


def test_no_file_no_record_and_an_unplayable_deck(tmp_path):
    assert foxprint("referee", "replay", "missing.jsonl", cwd=tmp_path).code == 2
    assert foxprint("referee", "replay", ".", cwd=tmp_path).code == 2
    assert from_file(tmp_path, b"\n").code == 2
    result = from_file(tmp_path, LINE.encode(), "--deck", forest(tmp_path / "deck", hand=14))
    assert result.code == 1 and "scoring-gap" in result.text


def _paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _paths(value[key], (*path, key))


def _with(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = _with(value[path[0]], path[1:], new)
    return copy


def test_any_value_in_any_place_gives_a_verdict(tmp_path):
    """`replay` fails on an exception, a missing result or a wrong exit status."""
    odd = [None, True, -1, 1.5, float("inf"), "", "B2", [], [[]], [None], {}, {"a": []}]
    one = forest_round(["B5 K3", "B3 K4"], "M2", "0:B5:discard:K3 1:B3:swap:K4 0:B1 1:M2")
    deck = forest(tmp_path, hand=2, scoring={"0-2": 1})
    for record, by in ((GAME, None), ({"game": "forest", "rounds": [one]}, deck)):
        changed = [json.dumps(_with(record, path, new)) for path in _paths(record) for new in odd]
        first, *others = replay(record, *changed, deck=by)
        assert "error" not in first and sum("error" in each for each in others) > len(others) * 0.7


def test_a_huge_line_is_not_parsed_and_stops_no_other(tmp_path):
    result = from_file(tmp_path, f"[{'{},' * 400_000}0]\n\n{LINE}\n".encode())
    assert result.out.startswith("line 1: illegal: this record passes the limit of 1 MB")
    assert "line 3: legal" in result.out
