"""`referee check`: what it passes, what it fails, and where it points."""

from itertools import product
from random import Random

import pytest
from referee.tabletop import VARIANT, forest, phrases

from foxprint.games import GAMES
from foxprint.games.forest.play.advice import unshowable_scores
from foxprint.games.forest.setup import Setup, Token

from support import PAINTING, foxprint, write_deck

NO_TREASURE = "ranks: [{rank: 7, ability: none, text: ''}]\n"
RULES = [rule for game in GAMES.values() if game.referee for rule in game.referee().rules]


def check(deck):
    result = foxprint("referee", "check", "--format", "json", cwd=deck)
    found = result.json()
    assert result.code == any(each["severity"] == "error" for each in found)
    return found


def marked(deck, finding):
    """deck.yaml from the finding's place to the end of its line."""
    assert finding["file"] == "deck.yaml"
    return (deck / "deck.yaml").read_text().splitlines()[finding["line"] - 1][finding["column"] - 1 :]


def test_the_bundled_decks_pass():
    result = foxprint("referee", "check")
    assert result.code == 0 and "3 decks: no problems" in result.err


def test_the_text_shows_what_was_checked():
    result = foxprint("referee", "check", "forest", "phrasenfuchs")
    lines = [line.split() for line in result.out.splitlines()]
    assert sum(line[:1] == ["ok"] for line in lines) == len(RULES)
    assert ["4–9", "1–6"] in lines and ["0–13", "6–0"] in lines and ["painting", "50", "4"] in lines
    assert result.out.count("by simulation") == 1


@pytest.mark.parametrize(
    ("text", "rules", "rule", "words", "place"),
    [
        ("", {"scoring": {"0-3": 6, "6-13": 1}}, "scoring-gap", "4–5 tricks", "0-3"),
        ("", {"scoring": {"1-13": 6}}, "scoring-gap", "0 tricks", "1-13"),
        ("ranks: [{rank: 12}, {rank: 12}]\n", {}, "duplicate-rank", "given twice", "12}]"),
        ("", {"hand": 14}, "scoring-gap", "14 tricks", "14"),
        ("", {"scoring": {"0-7": 6, "6-13": 1}}, "scoring-overlap", "6–7 tricks", "6-13"),
        ("", {"scoring": {4: 1, "0-13": 6}}, "scoring-overlap", "4 tricks", "0-13"),
        ("", {"scoring": {"0-13": 6, "14-15": 1}}, "scoring-out-of-reach", "14–15 tricks", "14-15"),
        ("", {"scoring": {"0-13": 6, "9-7": 1}}, "scoring-out-of-reach", "runs backwards", "9-7"),
        ("", {"hand": 9}, "scoring-out-of-reach", "10–13 tricks", "9"),
        (NO_TREASURE, {"scoring": {"0-13": 0}}, "no-points", "never ends", "- {tricks: 0-13"),
        (
            "",
            {"hand": 16, "scoring": {"0-16": 2}},
            "too-few-cards",
            "take 34 cards, but the deck has 33",
            "16",
        ),
        ("suits: [{id: M, omit: true}]\n", {}, "too-few-cards", "the deck has 22", "[{id: M"),
    ],
)
def test_forest_errors_point_at_their_value_and_are_lint_errors(tmp_path, text, rules, rule, words, place):
    deck = forest(tmp_path, text, **rules)
    (finding,) = check(deck)
    assert (finding["rule"], finding["severity"]) == (rule, "error") and words in finding["message"]
    assert marked(deck, finding).startswith(place)
    assert finding in foxprint("lint", "--format", "json", cwd=deck).json()
    assert foxprint("referee", "check", deck).out.count("FAILED") == 1


@pytest.mark.parametrize(
    ("text", "rules", "rule", "words", "place"),
    [
        ("", {"scoring": {"0-13": 0}}, "scoreless-round", "no Treasure is played", "0}"),
        ("", {"scoring": {"0-5": 3, "6-7": 0, "8-13": 1}}, "scoreless-round", "split 6–7", "0}"),
        ("", {"hand": 12}, "scoring-overhang", "10–13 tricks", "12"),
        ("", {"target": 35}, "too-few-tokens", "can't show a score", "35"),
        ("", {"tokens": "[{value: 2, count: 50}]"}, "too-few-tokens", "1–0", "[{value: 2"),
        ("", {"tokens": "[]"}, "too-few-tokens", "1–0", "[]"),
        ("ranks: [{rank: 2, text: Draw two.}]\n", {}, "unplayed-text", "rank 2", "Draw two."),
        ("ranks: [{rank: 1, ability: none}]\n", {}, "unplayed-text", "rank 1", "none"),
    ],
)
def test_forest_warnings_are_the_referees_alone(tmp_path, text, rules, rule, words, place):
    deck = forest(tmp_path, text, **rules)
    (finding,) = check(deck)
    assert (finding["rule"], finding["severity"]) == (rule, "warning") and words in finding["message"]
    assert marked(deck, finding).startswith(place)
    assert rule not in foxprint("lint", "--format", "json", cwd=deck).out


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("", {"hand": 15, "scoring": {"0-15": 2}}),
        ("ranks: [{rank: 5, ability: none, text: ''}]\n", {"hand": 16, "scoring": {"0-16": 2}}),
        ("", {"target": 16}),
        # Too few other cards to fill both hands: every round has a Treasure.
        ("ranks: [{rank: 8, ability: treasure}]\n", {"hand": 14, "scoring": {"0-14": 0}}),
    ],
)
def test_sound_variants_pass(tmp_path, text, rules):
    assert check(forest(tmp_path, text, **rules)) == []


def test_the_token_check_agrees_with_trying_every_way_to_lay_them():
    rng, outcomes = Random(5), set()
    for _ in range(150):
        tokens = tuple(Token(rng.randint(1, 4), rng.randint(0, 3)) for _ in range(rng.randint(1, 3)))
        values, target = [value for value, copies in tokens for _ in range(copies)], rng.randint(1, 6)
        shown = {(0, 0)}
        for value in values:
            shown |= {pair for a, b in shown for pair in ((a + value, b), (a, b + value))}
        missing = sorted(
            pair for pair in product(range(target), repeat=2) if pair not in shown and pair[0] >= pair[1]
        )
        assert unshowable_scores(Setup((), (), 1, target, tokens, ())) == (missing[0] if missing else None)
        outcomes.add(bool(missing))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("rules", "rule", "place"),
    [
        ({"chips": "[1, 2]"}, "chip-count", "[1, 2]"),
        ({"chips": "[1, 1, 1, 2]"}, "chip-count", "[1, 1, 1, 2]"),
        ({"figures": 6}, "too-few-figures", "6"),
        ({"players": "3-9"}, "too-few-figures", "3-9"),
        ({"players": "1-4"}, "player-count", "1-4"),
        ({"players": "8-3"}, "player-count", "8-3"),
        ({"track": "[painting, two-words, two-words]"}, "track-without-cards", "two-words, two-words]"),
    ],
)
def test_phrase_errors_point_at_their_value_and_are_lint_errors(tmp_path, rules, rule, place):
    deck = phrases(tmp_path, {"painting": 20}, **rules)
    (finding,) = check(deck)
    assert (finding["rule"], finding["severity"], marked(deck, finding)) == (rule, "error", place)
    assert finding in foxprint("lint", "--format", "json", cwd=deck).json()


def test_a_small_deck_of_one_category_gets_warnings_and_lints_clean(tmp_path):
    deck = write_deck(tmp_path, {"cards/painting.yaml": PAINTING})
    assert {each["rule"]: each["severity"] for each in check(deck)} == {
        "finish-out-of-reach": "warning",
        "pile-runs-out": "warning",
    }
    assert foxprint("lint", "--strict", deck).code == 0


def test_finish_is_out_of_reach_exactly_when_all_chips_fall_short(tmp_path):
    def warned(cards, **rules):
        deck = phrases(tmp_path, {"painting": cards}, track=["painting"] * 7, players=3, **rules)
        return "finish-out-of-reach" in [each["rule"] for each in check(deck)]

    assert warned(1) and not warned(2) and warned(50, chips=[0, 0, 0])


def test_adding_the_cards_that_a_pile_lacks_ends_the_warning(tmp_path):
    def findings(cards):
        return check(phrases(tmp_path, {"painting": cards}, players=4))

    (finding,) = findings(10)
    lacking = int(finding["message"].split("lacks ")[1].split()[0])
    assert "lacks 1 card:" in findings(10 + lacking - 1)[0]["message"]
    assert findings(10 + lacking) == []


def test_a_category_without_a_space(tmp_path):
    (finding,) = check(phrases(tmp_path, {"painting": 30, "two-words": 1}, track=["painting"] * 3, players=3))
    assert finding["rule"] == "category-off-track" and "two-words" in finding["message"]


def test_a_game_that_never_ends_gets_a_message(tmp_path):
    deck = phrases(
        tmp_path, {"painting": 1}, track=["painting"] * 999, chips=[0, 0, 1], players=40, figures=40
    )
    assert any("had not reached FINISH" in each["message"] for each in check(deck))


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_each_rules_examples_fail_and_pass(tmp_path, rule):
    example = rule.example
    for text, expected in ((example.failing, True), (example.passing, False)):
        deck = write_deck(tmp_path, {**example.beside, example.file: text})
        found = check(deck)
        assert (rule.name in [each["rule"] for each in found]) == expected
    assert not any(each["severity"] == "error" for each in found)
    assert rule.reason.split()[-1] in foxprint("explain", rule.name).out


def test_an_unreadable_value_is_reported_once_and_nothing_is_called_ok(tmp_path):
    deck = forest(tmp_path, hand="many", scoring={"0-5": 1})
    assert [each["line"] for each in check(deck)] == [5]
    assert " ok " not in foxprint("referee", "check", deck).out


def test_a_fault_in_the_base_is_named_from_the_variant(tmp_path):
    forest(tmp_path / "base", scoring={"0-12": 1})
    deck = write_deck(tmp_path / "own", {"deck.yaml": VARIANT.replace("forest", "../base")})
    (finding,) = check(deck)
    assert marked(deck, finding) == "../base" and "../base/deck.yaml" in str(finding["related"])


def test_lint_settings_reach_the_warnings_but_cannot_hide_an_unplayable_deck(tmp_path):
    deck = forest(tmp_path, "lint: {rules: {too-few-tokens: error}}\n", target=35)
    assert [each["severity"] for each in check(deck)] == ["error"]
    deck = forest(tmp_path, "lint: {rules: {too-few-tokens: off, scoring-gap: off}}\n", target=35, hand=14)
    assert [each["rule"] for each in check(deck)] == ["scoring-gap"]
    assert "switched off" in foxprint("referee", "check", deck).out


def test_an_unplayable_deck_is_not_built(tmp_path):
    result = foxprint("build", forest(tmp_path / "deck", hand=14), "--out", tmp_path / "out")
    assert result.code == 1 and "scoring-gap" in result.text and not (tmp_path / "out").exists()


def test_a_custom_deck_is_passed_over_but_nothing_to_check_is_no_pass(tmp_path):
    deck = write_deck(tmp_path / "own", {"deck.yaml": "format: 1\ngame: custom\ntitle: Own\n"})
    beside = foxprint("referee", "check", deck, "forest")
    assert beside.code == 0 and "own: not checked" in beside.err
    assert foxprint("referee", "check", deck).code == 2
    assert foxprint("referee", "check", cwd=tmp_path).code == 2
