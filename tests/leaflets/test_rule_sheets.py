"""The rule sheets of the two bundled games, and of their variants."""

import re
import shutil
from statistics import mode

import pytest
import yaml

from leaflet_support import built, lines_of, text_of
from pdf_reading import fonts, page_sizes, rendered
from support import PAINTING, PHRASE_DECK, ROOT, foxprint, write_deck

FOREST = "format: 1\nextends: forest\ntitle: Probe\n"
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    out = tmp_path_factory.mktemp("rules")
    for name in ("forest", "phrasenfuchs"):
        built(name, out)
    return out


def sheets(tmp_path, files, *options):
    folder = built(write_deck(tmp_path / "probe", files), tmp_path / "out", *options)
    return text_of(folder / "rules-de.pdf"), text_of(folder / "rules-en.pdf")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", ["forest", "phrasenfuchs"])
def test_two_full_pages_with_no_heading_left_behind(bundled, tmp_path, game, paper):
    folder = bundled / game if paper == "a4" else built(game, tmp_path, "--paper", paper)
    width, height = PAPERS[paper]
    for language in ("de", "en"):
        path = folder / f"rules-{language}.pdf"
        assert page_sizes(path) == [(width, height)] * 2
        assert all(fonts(path).values())
        for number, (*lines, foot) in enumerate(lines_of(path), 1):
            assert foot.text.endswith(f"{number} / 2")
            assert all(line.left > 12 and line.right < width - 12 for line in lines)
            left = [line for line in lines if line.left < width / 2]
            right = [line for line in lines if line.left > width / 2]
            for column in (left, right):
                assert 0.7 * height < column[-1].baseline < foot.baseline - 4
                assert max(line.size for line in column[-2:]) <= mode(line.size for line in lines)


@pytest.mark.parametrize("game", ["forest", "phrasenfuchs"])
def test_each_sheet_says_that_it_is_unofficial(bundled, game):
    assert "unofficial, fan-made edition" in text_of(bundled / game / "rules-en.pdf")
    assert "Inoffizielle Fan-Ausgabe" in text_of(bundled / game / "rules-de.pdf")


def test_examples_give_away_no_phrase_of_the_deck(bundled):
    files = (ROOT / "decks/phrasenfuchs/cards").glob("*.yaml")
    cards = [card for file in files for card in yaml.load(file.read_bytes(), yaml.CBaseLoader)["cards"]]
    phrases = [phrase["text"].replace("_", "").lower() for card in cards for phrase in card["phrases"]]
    assert len(phrases) == 900
    for language in ("de", "en"):
        text = text_of(bundled / f"phrasenfuchs/rules-{language}.pdf").lower()
        assert "die katze im sack kaufen" in text
        assert [phrase for phrase in phrases if phrase in text] == []


def test_cards_are_pictured_in_the_sheets_language(bundled):
    assert "Verlierst du den Stich mit dieser Karte" in text_of(bundled / "forest/rules-de.pdf")
    assert "Lose the trick with this card" in text_of(bundled / "forest/rules-en.pdf")


def test_the_bundled_examples_add_up(bundled):
    forest, phrases = (text_of(bundled / game / "rules-en.pdf") for game in ("forest", "phrasenfuchs"))
    assert "Anna won 8 tricks, with one 7 in them, and scores 6 + 1 = 7 points" in forest
    assert "Ben won 5 tricks, with two 7s in them, and scores 2 + 2 = 4 points" in forest
    assert "It counts as the 9 of Moons, and he wins" in forest
    assert "Anna asks 3 4 → 7 Ben 1 + 2 3 5 → 8 Carla 1 1 2 → 3 David none 0 5 → 5" in phrases


def test_a_forest_variants_numbers_reach_both_sheets(tmp_path):
    rules = """rules:
      hand: 10
      target: 30
      tokens: [{value: 2, count: 9}, {value: 10, count: 4}]
      scoring: [{tricks: 0-4, points: 5, name: Shy}, {tricks: 5-10, points: 8}]
    """
    german, english = sheets(tmp_path, {"deck.yaml": FOREST + rules})
    for expected in ("30 points or more", "deal 10 to each", "remaining 12 cards", "0–4 Shy 5 5–10 8"):
        assert expected in english
    assert "13 score tokens: 9 worth 2, 4 worth 10" in english
    assert "8 + 1 = 9 points" in english and "5 + 2 = 7 points" in english
    assert "30 Punkte oder mehr" in german and "0–4 Shy 5 5–10 8" in german and "8 + 1 = 9 Punkte" in german
    assert not re.search(r"\b(21|16|35)\b|greed", english + german)


def test_tokens_of_one_value_are_counted_together(tmp_path):
    tokens = "[{value: 1, count: 8}, {value: 6, count: 5}, {value: 1, count: 4}, {value: 3, count: 0}]"
    _, english = sheets(tmp_path, {"deck.yaml": FOREST + f"rules: {{tokens: {tokens}}}\n"})
    assert "17 score tokens: 12 worth 1, 5 worth 6." in english


def test_changed_numbers_reach_the_whole_box(tmp_path):
    forest = """rules:
      target: 47
      tokens: [{value: 19, count: 5}]
      scoring: [{tricks: 0-6, points: 1}, {tricks: 7-13, points: 53, name: Mighty}]
    """
    phrases = {"deck.yaml": PHRASE_DECK + "rules: {chips: [61, 62, 77]}\n", "cards/a.yaml": PAINTING}
    box = built(write_deck(tmp_path / "wood", {"deck.yaml": FOREST + forest}), tmp_path / "out", part="all")
    for name in ("rules-de.pdf", "rules-en.pdf", "cards.pdf"):
        assert "7–13 Mighty 53" in text_of(box / name) and "47" in text_of(box / name).split()
    assert "5 worth 19" in text_of(box / "rules-en.pdf")
    assert text_of(box / "components.pdf").split().count("19") >= 5
    box = built(write_deck(tmp_path / "words", phrases), tmp_path / "out", part="all")
    for name in ("rules-de.pdf", "rules-en.pdf", "components.pdf"):
        assert {"61", "62", "77"} <= set(re.findall(r"\d+", text_of(box / name)))


def test_an_odd_forest_variant_in_one_language(tmp_path):
    changes = """suits:
  - {id: K, omit: true}
  - {id: E, name: Eicheln}
  - {id: S, name: {de: Sterne}, color: "#553311"}
ranks:
  - {rank: 5, omit: true}
  - {rank: 7, ability: none, name: "", text: ""}
  - {rank: 8, name: {de: Eule}, text: {de: "Sieh dir <b> & # die oberste Karte an."}}
  - {rank: 10, ability: witch, text: Zählt allein als Trumpf.}
language: de
"""
    german, english = sheets(tmp_path, {"deck.yaml": FOREST + changes})
    assert "40 cards in 4 suits, Bells, Moons, Eicheln and Sterne" in english
    assert "ranks 1, 2, 3, 4, 6, 7, 8, 9, 10, 11" in english
    assert "8 · Eule" in english and "the only 9 or 10 in the trick" in english
    assert english.count("Sieh dir <b> & # die oberste Karte an.") == 2  # on the card, and beside it
    assert "Woodcutter" not in english and "must draw" not in english and "for each 7" not in english
    assert "Holzfäller" not in german and "jede 7" not in german


def test_a_variant_beside_the_bundled_decks_keeps_its_own_text(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "decks/forest", tmp_path / "forest")
    monkeypatch.setattr("foxprint.bundled.DECKS", tmp_path.resolve())
    _, english = sheets(tmp_path, {"deck.yaml": FOREST + "ranks: [{rank: 1, text: Honk and lead.}]\n"})
    assert english.count("Honk and lead.") == 2  # on the card, and beside it


def test_the_smallest_forest_game_has_a_sheet(tmp_path):
    deck = """format: 1
game: forest
title: Probe
suits: [{id: A}]
ranks: [{rank: 2}, {rank: 4}, {rank: 6}]
rules: {hand: 1, target: 1, tokens: [], scoring: [{tricks: 0, points: 0}, {tricks: 1, points: 1}]}
"""
    _, english = sheets(tmp_path, {"deck.yaml": deck})
    assert (
        "3 cards in 1 suit" in english and "A round has 1 trick." in english and "1 point or more" in english
    )
    assert "pile" not in english and "special" not in english and "token" not in english


@pytest.mark.quick
def test_a_phrase_variants_numbers_reach_both_sheets(tmp_path):
    changes = """rules: {players: 2-3, figures: 5, chips: [7, 2, 4], track: [painting, painting, painting]}
categories: {painting: {title: Montagsmaler, color: plum}}
"""
    german, english = sheets(tmp_path, {"deck.yaml": PHRASE_DECK + changes, "cards/a.yaml": PAINTING})
    for expected in ("2–3 players", "1 card in 1 category", "5 figures", "worth 2, 4 and 7", "FINISH as 4."):
        assert expected in english
    assert "Anna asks 9 3 → 12 Ben 2 + 7 9 3 → 12 Carla 4 4 2 → 6" in english and "David" not in english
    assert "mit den Werten 2, 4 und 7" in german and "das ZIEL 4." in german
    assert "Montagsmaler" in english and "Tongue" not in english and "glossary" not in english


def test_an_expansion_counts_its_base_and_says_how_to_mix_in(tmp_path):
    deck = "format: 1\nextends: phrasenfuchs\ntitle: Probe\nshort_name: Oma\n"
    german, english = sheets(tmp_path, {"deck.yaml": deck, "cards/a.yaml": PAINTING})
    assert "301 cards in 6 categories" in english and "expansion for Der Phrasenfuchs" in english
    assert "Vermerk „Oma“" in german


def test_ink_saver_halves_the_ink(bundled, tmp_path):
    def ink(folder):
        levels = rendered(folder / "rules-de.pdf", dpi=40).convert("L").histogram()
        return sum((255 - level) * count for level, count in enumerate(levels))

    saving = built("forest", tmp_path, "--ink-saver")
    assert ink(saving) < 0.55 * ink(bundled / "forest")
    assert "21 Punkte oder mehr" in text_of(saving / "rules-de.pdf")


@pytest.mark.parametrize(
    ("setting", "rule"),
    [
        ("suits: [{id: B, name: {de: Glocken 🔔}}]", "missing-glyph"),
        ("ranks: [{rank: 1, name: {de: '{schwan}'}}]", "unknown-name"),
        ("rule_sheet_color: plumm", "unknown-name"),
    ],
)
def test_lint_reports_what_only_a_sheet_would_print(tmp_path, setting, rule):
    deck = write_deck(tmp_path / "probe", {"deck.yaml": f"{FOREST}{setting}\n"})
    found = foxprint("lint", deck, "--format", "json").json()
    assert [(each["rule"], each["line"], each["severity"]) for each in found] == [(rule, 4, "error")]
    assert foxprint("build", deck, "--out", tmp_path / "out").code == 1
    assert not (tmp_path / "out").exists()


def test_a_very_long_title_stays_on_the_page(tmp_path):
    deck = write_deck(tmp_path / "probe", {"deck.yaml": FOREST.replace("Probe", "Donaudampf" * 30)})
    pages = lines_of(built(deck, tmp_path / "out") / "rules-en.pdf")
    assert all(line.right < 198 for lines in pages for line in lines)
    assert "Donaudampf" * 30 in "".join(line.text for line in pages[0])


@pytest.mark.parametrize("code", ["de", "en"])
def test_a_deck_that_holds_every_example_shows_none(tmp_path, code):
    pool = yaml.safe_load((ROOT / f"templates/rules/phrasenfuchs-examples-{code}.yaml").read_bytes())
    texts = [each["text"].replace("_", "") for entries in pool.values() for each in entries]
    (tmp_path / "list.txt").write_text("".join(f"- {text}\n" for text in texts), encoding="utf-8")
    assert foxprint("compose", "list.txt", "d", cwd=tmp_path).code == 0
    for path in built(tmp_path / "d", tmp_path / "out").glob("rules-*.pdf"):
        sheet = text_of(path)
        assert [text for text in texts if text in sheet] == []


@pytest.mark.parametrize(
    "text, example",
    [
        ("Sie hat die Katze im Sack gekauft", "im Sack kaufen"),
        ("Perlen vor die Schweine werfen", "Säue"),
        ("Tomaten auf den Augen", "Tomaten"),
    ],
)
def test_another_wording_of_an_example_keeps_it_off_the_sheet(tmp_path, text, example):
    def sheet(name, phrase):
        rows = f"{phrase};tongue-twister\nHals über Kopf;two-words\n"
        rows += "Auf Granit beißen;stolen-word\nHahn im Korb;painting"
        (tmp_path / "list.csv").write_text(f"text;category\n{rows}\n", encoding="utf-8")
        assert foxprint("compose", "list.csv", name, cwd=tmp_path).code == 0
        return text_of(built(tmp_path / name, tmp_path / "out") / "rules-de.pdf")

    assert example in sheet("plain", "Wer rastet, der rostet") and example not in sheet("d", text)
