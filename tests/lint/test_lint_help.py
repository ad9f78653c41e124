"""What lint tells someone who has made a newcomer's slip."""

import pytest

from support import foxprint, write_deck

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1"/></svg>'
CUSTOM = "format: 1\ngame: custom\ntitle: Dungeon\nlayout: front.yaml\n"
VARIANT = "format: 1\nextends: forest\ntitle: Wald\n"
FRONT = """\
format: 1
icons: {heart: art/heart.svg}
elements:
  picture: {when: picture is defined, box: 20, art: "{{ picture }}"}
  text: {when: text is defined, box: 6, text: "{{ text }}"}
"""


def problems(folder, files):
    return foxprint("lint", write_deck(folder, files), "--format", "json").json()


def custom(fields="text: Hi", settings=""):
    return {
        "deck.yaml": CUSTOM + settings,
        "front.yaml": FRONT,
        "art/heart.svg": DOT,
        "art/Goblin King.svg": DOT,
        "cards/a.yaml": f"cards:\n  - id: one\n    fields:\n      {fields}\n",
    }


@pytest.mark.parametrize(
    ("picture", "help"),
    [
        ("Goblin King.svg", "did you mean `art/Goblin King.svg`?"),
        ("pictures/goblin king.png", "did you mean `art/Goblin King.svg`?"),
        ("art/Goblin King", "did you mean `art/Goblin King.svg`?"),
        ("acorn.svg", "did you mean `art/suits/acorn.svg`?"),
        ("art/suits/acron.svg", "did you mean `acorn.svg`?"),
        (
            "art/suits/mushroom.svg",
            "`art/suits/` has: acorn.svg, bell.svg, key.svg, leaf.svg, moon.svg, star.svg",
        ),
        ("front.png", "or mend its name"),
    ],
)
def test_a_missing_picture_is_looked_for_elsewhere(tmp_path, picture, help):
    (problem,) = problems(tmp_path, custom(f"picture: {picture}"))
    assert problem["rule"] == "missing-file" and problem["help"].endswith(help)


@pytest.mark.parametrize("setting", ["suits: [{id: B, color: NAME}]", "rule_sheet_color: NAME"])
@pytest.mark.parametrize(
    ("name", "help"), [("rot", "did you mean `red`?"), ("magenta", "use one of: black, white, grey")]
)
def test_an_unknown_colour_leads_to_the_palette(tmp_path, setting, name, help):
    (problem,) = problems(tmp_path, {"deck.yaml": VARIANT + setting.replace("NAME", name)})
    assert help in problem["help"]


@pytest.mark.parametrize(
    ("opening", "key", "help"),
    [
        (VARIANT, "punkte", "remove it, or use one of: hand, target, tokens, scoring"),
        (VARIANT, "chip", "remove it, or use one of: hand, target, tokens, scoring"),
        (VARIANT.replace("forest", "phrasenfuchs"), "ziel", "one of: players, figures, chips, spaces, track"),
        ("format: 1\ngame: custom\ntitle: X\n", "ziel", "remove it"),
    ],
)
def test_an_unknown_key_is_offered_only_the_games_own(tmp_path, opening, key, help):
    found = problems(tmp_path, {"deck.yaml": f"{opening}rules: {{{key}: 3}}\n"})
    (problem,) = (each for each in found if each["rule"] == "unknown-key")
    assert problem["help"].endswith(help)


@pytest.mark.parametrize(
    ("suits", "shared"),
    [
        ("{id: P, name: Pilze}", []),
        ("{id: B, omit: true}, {id: P}", []),
        ("{id: B, color: green, art: art/suits/leaf.svg}, {id: P}", []),
        ("{id: P}, {id: Q, color: green, art: art/suits/leaf.svg}, {id: R}", []),
        ("{id: B, color: night}", ["`M` and `B` have the same colour"]),
        ("{id: P}, {id: Q}, {id: R}, {id: S}", ["`S` have the same colour", "`S` have the same emblem"]),
    ],
)
def test_no_two_suits_look_alike_silently(tmp_path, suits, shared):
    found = problems(tmp_path, {"deck.yaml": f"{VARIANT}suits: [{suits}]\n"})
    assert [(each["severity"], each["line"]) for each in found] == [("warning", 4)] * len(shared)
    assert all(words in each["message"] for words, each in zip(shared, found, strict=True))


@pytest.mark.parametrize(
    ("settings", "unread"),
    [
        ("", ["Regeln.md", "rules.md"]),
        ("rule_sheet: ./rules.md", ["Regeln.md"]),
        ("rule_sheet: {en: rules.md, de: Regeln.md}", []),
    ],
)
def test_a_rule_sheet_that_nothing_names_is_a_warning(tmp_path, settings, unread):
    sheets = dict.fromkeys(("rules.md", "Regeln.md", "README.md"), "Play.")
    found = problems(tmp_path, {**custom(settings=settings), **sheets})
    assert [each["message"] for each in found] == [f"nothing reads {name}" for name in unread]
    assert all(each["severity"] == "warning" and "`rule_sheet" in each["help"] for each in found)


@pytest.mark.parametrize(
    ("text", "helps"),
    [
        ("<b>Rich</b>", ["`**Rich**`"]),
        ("[I]Run[/I]<br>now", ["`*Run*`", "`\\n`"]),
        ("Heal [heart]", ["`{heart}`"]),
        ("Heal 2:heart:", ["`{heart}`"]),
        ("[Action] :star: at 1:2:3, if a <b and c> d, <name> or {heart}", []),
    ],
)
def test_foreign_markup_is_named_only_where_unmistakable(tmp_path, text, helps):
    found = problems(tmp_path, custom(f"text: '{text}'"))
    assert [(each["rule"], each["line"]) for each in found] == [("foreign-markup", 4)] * len(helps)
    assert all(any(help in each["help"] for each in found) for help in helps)


def test_a_phrase_may_hold_any_markup(tmp_path):
    cards = "category: painting\ncards: [{id: a, phrases: [<b>Pi</b> mal Daumen, Alles Käse, Kalter Kaffee]}]"
    assert "foreign-markup" not in str(problems(tmp_path, {"cards/a.yaml": cards}))
