"""A field prints as it was typed, and means what its author means."""

import json

import pytest

from pdf_reading import page_texts
from support import foxprint, succeeded, write_deck

SETTINGS = "format: 1\ngame: custom\ntitle: T\nlayout: front.yaml\n"


@pytest.fixture
def deck(tmp_path):
    def write(fields, *entries):
        stack = "".join(f"      - {entry}\n" for entry in ("{text: '{{ name }}'}", *entries))
        lines = "".join(f"      {line}\n" for line in fields.split("\n"))
        name = "" if fields.startswith("name:") else "      name: Owl\n"
        files = {
            "deck.yaml": SETTINGS,
            "front.yaml": f"format: 1\narea: safe\nelements:\n  a:\n    stack:\n{stack}",
            "cards/a.yaml": f"cards:\n  - id: a\n    fields:\n{name}{lines}",
        }
        return write_deck(tmp_path / "deck", files)

    return write


def printed(deck, *options):
    succeeded("build", deck, "--part", "cards", "--backs", "none", *options, cwd=deck.parent)
    return page_texts(deck.parent / "build/deck/cards.pdf")[0]


def problems(deck):
    return foxprint("lint", deck, "--format", "json").json()


def when(condition, text):
    return json.dumps({"when": condition, "text": text})


@pytest.mark.parametrize(
    ("value", "holds"), [("no", False), ("FALSE", False), ("Falsch", False), ("'off'", False), ("WAHR", True)]
)
def test_a_no_switches_off(deck, value, holds):
    conditions = [
        "rare",
        "not not rare",
        "rare and name",
        "stats['rare']",
        "rare == true",
        "stats.rare",
        "rare | default(false)",
    ]
    entries = [when(condition, f"ON{index}") for index, condition in enumerate(conditions)]
    entries += [when("name", "{% if rare %}ON6{% endif %} {{ 'ON7' if rare }}")]
    folder = deck(f"rare: {value}\nstats: {{rare: {value}}}", *entries)
    assert (printed(folder).count("ON"), problems(folder)) == (9 * holds, [])


@pytest.mark.parametrize("value", ["N", "0", "'-'", "n/a"])
def test_a_flag_that_only_looks_off_is_named(deck, value):
    found = problems(deck(f"rare: {value}", when("rare", "BADGE")))
    assert [(each["rule"], each["line"]) for each in found] == [("unclear-field", 5)]


@pytest.mark.parametrize("use", ["{text: '{{ cost }}'}", "{each: cost, text: PIP}", when("cost > 1", "DEAR")])
def test_a_cost_of_nothing_is_no_flag(deck, use):
    assert problems(deck("cost: 0", when("cost", "COSTS"), use)) == []


def test_a_no_that_prints_is_an_answer(deck):
    folder = deck("answer: No", when("answer", "Answer: {{ answer }}"), when("answer == 'No'", "SAME"))
    assert "Answer: No SAME" in printed(folder) and problems(folder) == []


def test_a_no_that_prints_and_switches_is_named(deck):
    folder = deck("rare: no", "{text: 'Rare: {{ rare }}'}", when("rare", "BADGE"))
    assert [(each["rule"], each["line"]) for each in problems(folder)] == [("unclear-field", 5)]


@pytest.mark.parametrize("value", ["3.00", "03", "+3", "3,0"])
def test_a_number_prints_as_typed_and_counts_as_a_number(deck, value):
    holding = ["cost > 2", "2 < cost <= 3", "cost == 3", "cost in [1, 3]", "cost < limit", "cost + 1 == 4"]
    holding += ["cost * 2 == 6", "-cost < 0", "cost | round == 3", "cost is number", f"cost == '{value}'"]
    entries = [when(each, "YES") for each in holding] + [
        when(each, "NEVER") for each in ("cost != 3", "cost == 'X'")
    ]
    page = printed(deck(f"cost: {value}\nlimit: 10.0", "{text: '({{ cost }})'}", *entries))
    assert f"({value})" in page and page.count("YES") == len(holding) and "NEVER" not in page


def test_a_number_in_quotes_compares_as_one_and_is_joined_as_text(deck):
    folder = deck("a: '1'\nb: '2'", when("b > 1", "{{ a + b }} {{ b * 3 }} {{ b + 5 }}"))
    assert "12 222 7" in printed(folder)


def test_each_repeats_by_a_number_as_typed(deck):
    assert printed(deck("cost: +3", "{each: cost, text: PIP}")).count("PIP") == 3


def test_a_count_among_the_fields(deck):
    [problem] = problems(deck("count: 4"))
    assert (problem["rule"], problem["line"]) == ("unclear-field", 5) and "`count: 4` beside" in problem[
        "help"
    ]
    assert problems(deck("count: 4", "{text: '{{ count }}'}")) == []


def test_a_field_by_language(deck):
    entries = ["{text: '{{ name | upper }} {{ name[language] }} {{ name.en }} {{ tags }} {{ stats }}'}"]
    folder = deck("name: {en: Owl, pl: Sowa}\ntags: [{en: bird, pl: ptak}]\nstats: {id: a, no: b}", *entries)
    assert "Sowa SOWA Sowa Owl ptak id: a, no: b" in printed(folder, "--lang", "pl")
    assert "Owl OWL Owl Owl bird" in printed(folder)
    result = foxprint("build", folder, "--lang", "fr", cwd=folder.parent)
    assert result.code == 1 and "a.yaml:4:13: error[missing-translation]" in result.text


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("text: #1 fan draws.", "#1 fan draws."),
        ("text: Gain the # of cards  # too much?", "Gain the # of cards"),
        ("text: Discard card\n  #1 and draw.", "Discard card #1 and draw."),
        ("text: Discard\n  your card #1\n", "Discard your card #1"),
        ("tint: #ff0000", "#ff0000"),
        ("tags:\n  - Rule #2", "Rule #2"),
        ("text: Draw # too strong", None),
        ("text: # to do", None),
        ("cost: 3 #was 4", None),
        ("text: Draw\n#text: Pass", None),
        ("text: Draw\n  # too strong", None),
        ("text: |\n  Rule #1\n  #2", None),
    ],
)
def test_text_that_a_comment_cuts(deck, line, whole):
    helps = [each["help"] for each in problems(deck(line)) if each["rule"] == "cut-by-comment"]
    assert [f"'{whole}'" in help for help in helps] == [True] * bool(whole)


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("text: {coin} for each\n  bird # why", "{coin} for each bird"),
        ("text: {coin} # why", "{coin}"),
        ("stats: {text: {coin} more, cost: 1}", "{coin} more"),
    ],
)
def test_the_remedy_for_a_leading_icon_is_the_whole_text(deck, line, whole):
    assert f": '{whole}'" in problems(deck(line))[0]["help"]


def test_a_layouts_text_that_a_comment_cuts(deck):
    [problem] = problems(deck("cost: 1", "text: Card #{{ id }}"))
    assert (problem["rule"], problem["line"]) == ("cut-by-comment", 7) and "'Card #{{ id }}'" in problem[
        "help"
    ]


LONG = "Note: " + "draw a card, " * 10 + "and stop"


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("text: Note: draw # too strong", "Note: draw"),
        ("Text2: Note: rule #1 wins", "Note: rule #1 wins"),
        (f"text: {LONG}", LONG),
        ("text: Note: draw\n  and stop\ncost: 1", "Note: draw and stop"),
        ("text: - 1 life # why", "- 1 life"),
        ("text: *Draw* one # why", "*Draw* one"),
        ('text: "Hi" she says # why', '"Hi" she says'),
        ("stats: {text: Note: draw, cost: 1} # why", "Note: draw"),
        ("stats: {cost: 1, text: *Draw one}", "*Draw one"),
    ],
)
def test_a_remedy_is_whole_and_holds_no_comment(deck, line, whole):
    assert problems(deck(line))[0]["help"].endswith(f": '{whole}'")
    assert "yaml-syntax" not in [each["rule"] for each in problems(deck(f"text: '{whole}'"))]
