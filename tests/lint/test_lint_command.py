import re
import shlex

import pytest
import yaml

from support import PAINTING, PHRASE_DECK, ROOT, foxprint, foxprint_process, write_deck

VARIANT = "format: 1\ntitle: Variant\nextends: forest\n"
SPACED = PAINTING.replace("Eulen nach", "Eulen  nach")


def painting(*phrases, card="pa-01", ignore=""):
    three = (*phrases, "Pi mal Daumen", "Da steppt der Bär")[:3]
    head = f"category: painting\ncards:\n  - id: {card}\n    ignore: [{ignore}]\n    phrases:\n"
    return head + "".join(f"      - {phrase}\n" for phrase in three)


def lint(folder, files, *options):
    write_deck(folder, files)
    return foxprint("lint", "--format", "json", *options, cwd=folder).json()


def rules(folder, files, *options):
    return [problem["rule"] for problem in lint(folder, files, *options)]


def test_the_bundled_decks_are_clean_with_a_short_word_list():
    result = foxprint("lint", "--strict", "--spelling", "--together")
    assert (result.code, result.out) == (0, "")
    assert "in 3 decks: no problems" in result.err
    for name in ("phrasefox", "phrasenfuchs"):
        deck = yaml.safe_load((ROOT / "decks" / name / "deck.yaml").read_bytes())
        assert len(deck.get("lint", {}).get("words", [])) <= 60


def test_warnings_fail_only_when_strict(tmp_path):
    write_deck(tmp_path, {"cards/a.yaml": SPACED})
    assert [foxprint("lint", tmp_path, *options).code for options in ((), ("--strict",))] == [0, 1]


def test_no_deck_is_a_wrong_call(tmp_path):
    assert foxprint("lint", cwd=tmp_path).code == 2


def test_an_unreadable_deck_does_not_hide_the_next(tmp_path):
    write_deck(tmp_path / "decks/a", {"deck.yaml": "title: [\n"})
    write_deck(tmp_path / "decks/b", {"cards/a.yaml": SPACED})
    result = foxprint("lint", "--format", "json", cwd=tmp_path)
    assert (result.code, [each["rule"] for each in result.json()]) == (1, ["yaml-syntax", "doubled-space"])


@pytest.mark.parametrize(("level", "severities"), [("off", []), ("false", []), ("error", ["error"])])
def test_a_deck_sets_a_severity(level, severities, tmp_path):
    deck = f"{PHRASE_DECK}lint:\n  rules: {{doubled-space: {level}}}\n"
    assert [
        each["severity"] for each in lint(tmp_path, {"deck.yaml": deck, "cards/a.yaml": SPACED})
    ] == severities


def test_a_card_excuses_only_itself(tmp_path):
    second = SPACED.partition("cards:\n")[2].replace("pa-01", "pa-02")
    problems = lint(
        tmp_path, {"cards/a.yaml": painting("Den  Löffel abgeben", ignore="doubled-space") + second}
    )
    assert [(each["rule"], each["card"]) for each in problems] == [("doubled-space", "pa-02")]


def test_either_card_of_a_pair_may_excuse_it(tmp_path):
    first = painting("Eulen nach Athen tragen", ignore="duplicate-phrase", card="first")
    assert rules(tmp_path, {"cards/a.yaml": first, "cards/b.yaml": PAINTING}) == []


def test_an_unknown_name_in_ignore_suggests_the_nearest(tmp_path):
    [problem] = lint(tmp_path, {"cards/a.yaml": painting("Den Löffel abgeben", ignore="simlar-phrase")})
    assert (problem["line"], problem["column"], problem["help"]) == (4, 14, "did you mean `similar-phrase`?")


def test_an_unprintable_card_can_not_be_excused(tmp_path):
    files = {"cards/a.yaml": painting("Den Löffel abgeben 🥄", ignore="missing-glyph")}
    assert rules(tmp_path, files) == ["mandatory-rule", "missing-glyph"]


def test_the_referees_own_rules_may_be_named(tmp_path):
    assert rules(tmp_path, {"deck.yaml": VARIANT + "lint:\n  rules: {too-few-tokens: off}\n"}) == []


def test_a_duplicate_names_both_places_across_categories(tmp_path):
    twister = painting("EULEN, nach Athen tragen?", card="zb").replace("painting", "tongue-twister")
    [problem] = lint(tmp_path, {"cards/a.yaml": PAINTING, "cards/b.yaml": twister})
    places = [(each["file"], each["line"], each["column"]) for each in (problem, *problem["related"])]
    assert places == [("cards/b.yaml", 6, 9), ("cards/a.yaml", 6, 9)]


def test_two_phrases_with_the_same_fox_phrase(tmp_path):
    phrases = [
        f'{{text: "Den _{noun}_ abgeben", fox: Den Fuchs abgeben}}' for noun in ("Löffel", "Senf", "Hut")
    ]
    cards = painting(*phrases).replace("painting", "stolen-word")
    assert rules(tmp_path, {"cards/a.yaml": cards}) == ["ambiguous-clue"] * 2


def test_together_compares_decks_once_and_only_when_asked(tmp_path):
    write_deck(tmp_path / "decks/a", {"cards/a.yaml": PAINTING})
    other = painting("Eulen nach Athen tragen", "Du hast Tomaten auf den Augen")
    write_deck(tmp_path / "decks/b", {"cards/a.yaml": other})
    assert foxprint("lint", "--strict", cwd=tmp_path).code == 0
    problems = foxprint("lint", "--together", "--format", "json", cwd=tmp_path).json()
    assert [(each["rule"], each["severity"], each["related"][0]["file"]) for each in problems] == [
        ("shared-phrase", "warning", "decks/a/cards/a.yaml"),
        ("similar-phrase", "warning", "decks/a/cards/a.yaml"),
    ]


@pytest.mark.parametrize(
    ("one", "other", "similar"),
    [
        ("Perlen vor die Säue werfen", "Perlen vor die Säue schmeißen", True),
        ("Den Löffel abgeben", "Er gibt den Löffel ab", True),
        ("Auf dem Schlauch stehen", "Ich stehe auf dem Schlauch", True),
        ("Viele Köche verderben den Brei", "Den Brei verderben viele Köche", True),
        ("Viele Köche verderben den Brei", "Zu viele Köche versalzen den Brei", True),
        ("Ein Brett vor dem Kopf haben", "Ein Brett vorm Kopf haben", True),
        ("Die Kirche im Dorf lassen", "Lass die Kirche im Dorf", True),
        ("Auf dem Holzweg sein", "Du bist auf dem Holzweg", True),
        ("Etwas auf dem Kasten haben", "Etwas im Kasten haben", False),
        ("Den Kopf verlieren", "Jemandem den Kopf waschen", False),
        ("Blut und Wasser schwitzen", "Blut ist dicker als Wasser", False),
    ],
)
def test_the_same_idiom_in_other_words(one, other, similar, tmp_path):
    assert rules(tmp_path, {"cards/a.yaml": painting(one, other)}) == ["similar-phrase"] * similar


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("Den Löffel abgeben # aus Omas Heft", []),
        ("Den Löffel abgeben  #1", []),
        ('"Die Nummer #1 sein" #1', []),
        ("Die Nummer # 1 sein", ["cut-by-comment"]),
        ("Alles hat ein Ende, # nur die Wurst hat zwei", ["cut-by-comment", "stray-punctuation"]),
        ("Wer anderen eine Grube gräbt ...", []),
        ("Um 12:30 Uhr 1,5 Liter, z. B. usw., ach!?", []),
        ("Den Löffel abgeben..", ["stray-punctuation"]),
        ("Wie geht´s", ["straight-quotes"]),
        ("Den L\ufffdffel abgeben", ["garbled-encoding", "missing-glyph"]),
        ("Jemandem den Marsch blasen, barsch wie ein Barsch", []),
        ("Am Arsch der Welt", ["unfit-phrase"]),
        ("Ein Name__mit Strich", []),
    ],
)
def test_slips_are_told_from_what_is_meant(phrase, expected, tmp_path):
    assert rules(tmp_path, {"cards/a.yaml": painting(phrase)}) == expected


@pytest.mark.parametrize("name", ["painting.yaml", "cards/more/b.yaml", "cards/b.yaml.txt", "card/b.yml"])
def test_misplaced_cards_are_noticed(name, tmp_path):
    [problem] = lint(tmp_path, {"cards/a.yaml": PAINTING, name: PAINTING})
    assert (problem["rule"], problem["file"]) == ("unread-file", name)


def test_a_layout_that_another_extends_is_read(tmp_path):
    files = {
        "deck.yaml": PHRASE_DECK + "back: looks/back.yaml\n",
        "looks/back.yaml": "format: 1\nextends: all backs.yaml\n",
        "looks/all backs.yaml": "format: 1\nextends: layouts/phrase-back.yaml\n",
    }
    assert rules(tmp_path, {**files, "cards/a.yaml": PAINTING}) == []


def test_a_forest_deck_reads_no_card_files(tmp_path):
    assert rules(tmp_path, {"deck.yaml": VARIANT, "cards/a.yaml": PAINTING}) == ["unread-file"]


def test_an_ability_needs_its_text_in_each_language_of_the_deck(tmp_path):
    rank = "ranks:\n  - rank: 2\n    ability: swan\n"
    rank += "    name: {en: Duck, de: Ente}\n    text: {en: Lead again.}\n"
    [problem] = lint(tmp_path, {"deck.yaml": VARIANT + rank})
    assert (problem["rule"], problem["line"]) == ("ability-without-text", 8)
    assert rules(tmp_path, {"deck.yaml": VARIANT + rank}, "--lang", "de") == ["missing-translation"]


def test_spelling_knows_compounds_inflection_and_the_decks_words(tmp_path):
    phrases = painting(
        "Den Gartenzwergmützen hinterhergelaufene Ratefüchse", "Quirxels Quirxelhut", "die katze"
    )
    deck = PHRASE_DECK + "lint:\n  words: [Quirxel]\n"
    [problem] = lint(tmp_path, {"deck.yaml": deck, "cards/a.yaml": phrases}, "--spelling")
    assert problem["help"].startswith("did you mean `Katze`?")


def test_the_hook_takes_file_names_and_lints_each_deck_once(tmp_path):
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    write_deck(tmp_path / "my deck", {"cards/a.yaml": PAINTING.replace("Athen", "_Athen_")})
    (tmp_path / "mkdocs.yml").touch()
    entry = shlex.split(hook["entry"])[1:]
    result = foxprint(*entry, "my deck/deck.yaml", "mkdocs.yml", "my deck/cards/a.yaml", cwd=tmp_path)
    assert (result.code, result.out.count("error[")) == (1, 1)
    assert foxprint(*entry, "mkdocs.yml", cwd=tmp_path).code == 0
    assert foxprint(*entry, "no-such-deck", cwd=tmp_path).code == 2


def test_a_plain_lint_loads_no_dictionary(tmp_path):
    write_deck(tmp_path, {"cards/a.yaml": PAINTING})
    imports = foxprint_process("lint", tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "foxprint.lint.runner" in imports
    assert "simplemma" not in imports and "rapidfuzz" not in imports


def test_a_shop_preset_in_the_deck_is_no_unread_file(tmp_path):
    preset = (ROOT / "templates/presets/meinspiel.yaml").read_bytes()
    assert rules(tmp_path, {"cards/a.yaml": PAINTING, "my-shop.yaml": preset}) == []


def test_a_missing_dash_is_one_fault(tmp_path):
    cards = painting("text: Den Löffel abgeben\n        text: Nur Bahnhof verstehen")
    assert rules(tmp_path, {"cards/a.yaml": cards.replace("      - Pi mal Daumen\n", "")}) == [
        "duplicate-key"
    ]


def test_the_documented_workflow_finds_each_deck_of_a_repository(tmp_path):
    page = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
    workflow = yaml.safe_load(page.partition("## In CI")[2].split("```")[1].removeprefix("yaml"))
    command = shlex.split(workflow["jobs"]["lint"]["steps"][-1]["run"])
    assert foxprint(*command[1:], cwd=ROOT / "decks/forest").code == 0
    assert foxprint(*command[1:], cwd=tmp_path).code == 2
    assert foxprint("new", "mine", cwd=tmp_path).code == 0  # as the README has it
    assert foxprint(*command[1:], cwd=tmp_path).code == 0
    for folder in ("decks/old", "games/more/new", ".venv/decks/foreign"):
        write_deck(tmp_path / folder, {"cards/a.yaml": PAINTING.replace("Athen", "_Athen_")})
    result = foxprint(*command[1:], cwd=tmp_path)
    assert (result.code, result.out.count("error[underline-count]")) == (1, 2) and "in 3 decks" in result.err


@pytest.mark.parametrize(
    "name", ["rules.md", "Regeln.MD", "cards/a.yml", "art/a.webp", "fonts/a.otf", "a.woff2"]
)
def test_the_hook_runs_for_each_kind_of_file_that_a_deck_reads(name):
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    assert re.search(hook["files"], f"mine/{name}") and not re.search(hook["files"], "mine/build.py")


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("components/layouts/box-front.yaml", ["unread-file"]),
        ("palette.yaml", ["unread-file"]),
        ("layouts/forest-front.yaml", ["unread-file"]),
        ("rules/phrasenfuchs-de.md", ["unread-file"]),
        ("layouts/phrase-back.yaml", []),
    ],
)
def test_a_copy_of_a_bundled_file_is_named_unless_it_takes_that_files_place(tmp_path, name, found):
    assert (
        rules(tmp_path, {"cards/a.yaml": PAINTING, name: (ROOT / "templates" / name).read_bytes()}) == found
    )


@pytest.mark.parametrize(
    ("cause", "fox"),
    [
        ("cut-by-comment", "Die Katze im Sack kaufen #todo"),
        ("garbled-encoding", "Die KÃ¤tzin im Sack kaufen"),
    ],
)
@pytest.mark.parametrize("setting", ["warning", "off", "ignored", "error"])
def test_an_error_yields_only_to_a_reported_error(tmp_path, cause, fox, setting):
    cards = f"""\
        category: stolen-word
        cards:
          - id: sw-01
            ignore: [{cause if setting == "ignored" else ""}]
            phrases:
              - text: Die _Katze_ im Sack kaufen
                fox: {fox}
              - {{text: Den _Kopf_ in den Sand stecken, fox: Den Fuchs in den Sand stecken}}
              - {{text: _Eulen_ nach Athen tragen, fox: Füchse nach Athen tragen}}
    """
    settings = PHRASE_DECK + f"lint: {{rules: {{{cause}: {setting.replace('ignored', 'error')}}}}}\n"
    expected = {"warning": {cause, "fox-missing"}, "error": {cause}}.get(setting, {"fox-missing"})
    assert set(rules(tmp_path, {"deck.yaml": settings, "cards/a.yaml": cards})) == expected
    assert foxprint("build", "--part", "cards", cwd=tmp_path).code == 1
