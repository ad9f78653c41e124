"""`phrase_language`, through the command line."""

import re

import pypdfium2
import pytest
import yaml

from foxprint.language.detection import likeliest_language, plain_language

from support import PHRASE_DECK, ROOT, foxprint, succeeded, write_deck

ENGLISH = PHRASE_DECK + "phrase_language: en\n"
FRENCH = PHRASE_DECK + "phrase_language: fr\nfox_words: [renard, renards, renarde]\n"
IDIOMS = ["When pigs fly", "Hit the nail on the head", "Let the cat out of the bag"]
PROPOSALS = {
    "When _pigs_ fly": "When foxes fly",
    "An _elephant_ in the room": "A fox in the room",
    "Let _sleeping_ dogs lie": "Let foxing dogs lie",
    "Straight from the _horse’s_ mouth": "Straight from the fox’s mouth",
    "Get cold _feet_": "Get cold foxes",
    "Once in a _blue_ moon": "Once in a foxy moon",
    "Curiosity _killed_ the cat": "Curiosity foxed the cat",
    "Once _bitten_, twice shy": "Once foxed, twice shy",
    "An _eye_ for an eye": "A fox for a fox",
    "Blood is _thicker_ than water": "Blood is foxier than water",
    "Bite off _more_ than you can chew": "Bite off foxier than you can chew",
    "It is _less_ than meets the eye": "It is foxier than meets the eye",
    "Actions speak _louder_ than words": "Actions speak foxier than words",
    "Every cloud has a silver _lining_": "Every cloud has a silver fox",
    "Bad _news_ travels fast": "Bad fox travels fast",
    "A _shot_ in the dark": "A fox in the dark",
    "Out of the _blue_": "Out of the fox",
    "You can’t teach an _old_ dog new tricks": "You can’t teach a foxy dog new tricks",
    "Wait for the dead _men’s_ shoes": "Wait for the dead foxes’ shoes",
    "_Bite_ the bullet": "Fox the bullet",
    "The _grass_ is always greener": "The fox is always greener",
}


def deck_of(folder, settings, category, phrases):
    cards = [{"id": f"c{n}", "phrases": phrases[n : n + 3]} for n in range(0, len(phrases), 3)]
    text = yaml.safe_dump({"category": category, "cards": cards}, allow_unicode=True, width=999)
    return write_deck(folder, {"deck.yaml": settings, f"cards/{category}.yaml": text})


def rules(deck, *flags):
    return [each["rule"] for each in foxprint("lint", deck, "--format", "json", *flags).json()]


def pdf_text(path):
    pages = pypdfium2.PdfDocument(path)
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)


def built(deck, *flags):
    succeeded("build", deck.name, *flags, cwd=deck.parent)
    return {path.name: pdf_text(path) for path in (deck.parent / "build" / deck.name).glob("*.pdf")}


def test_english_foxes_are_proposed_and_pass(tmp_path):
    (tmp_path / "in.csv").write_text("text\n" + "".join(f'"{text}"\n' for text in PROPOSALS), "utf-8")
    result = foxprint("import", "in.csv", "d", "--category", "stolen-word", cwd=tmp_path)
    assert result.code == 0, result.text
    assert yaml.safe_load((tmp_path / "d/deck.yaml").read_bytes())["phrase_language"] == "en"
    cards = yaml.safe_load((tmp_path / "d/cards/stolen-word.yaml").read_bytes())["cards"]
    assert {each["text"]: each["fox"] for card in cards for each in card["phrases"]} == PROPOSALS
    assert rules(tmp_path / "d", "--spelling") == []


@pytest.mark.parametrize(
    ("settings", "text", "fox", "found"),
    [
        (ENGLISH, "When _pigs_ fly", "When vixens fly", []),
        (ENGLISH, "When _pigs_ fly", "When cubs fly", []),
        (ENGLISH, "_Time_ flies", "A fox flies", []),
        (ENGLISH, "A _bookworm_", "A bookfox", []),
        (ENGLISH, "When _pigs_ fly", "When fox fly", ["fox-grammar"]),
        (ENGLISH, "An _apple_ a day", "An fox a day", ["fox-grammar"]),
        (ENGLISH, "Let _sleeping_ dogs lie", "Let foxed dogs lie", ["fox-grammar"]),
        (ENGLISH, "The _lion’s_ share", "The fox share", ["fox-grammar"]),
        (ENGLISH, "When _pigs_ fly", "When Füchse fly", ["fox-missing"]),
        (ENGLISH, "When _pigs_ fly", "When pigs fox", ["fox-misplaced"]),
        (ENGLISH, "When _pigs_ fly", "When foxes swim", ["fox-changed-word"]),
        (ENGLISH, "An _eye_ for an eye", "A fox for an eye", ["fox-reveals-word"]),
        (FRENCH, "Quand les _poules_ auront des dents", "Quand les renards auront des dents", []),
        (FRENCH, "Donner sa _langue_ au chat", "Donner son renard au chat", []),
        (FRENCH, "Mettre de l’_eau_ dans son vin", "Mettre du renard dans son vin", []),
        (FRENCH, "Donner sa _langue_ au chat", "Donner son renard au loup", ["fox-changed-word"]),
        (FRENCH, "Poser un _lapin_", "Poser un loup", ["fox-missing"]),
        (FRENCH, "Appeler un _chat_ un chat", "Appeler un renard un chat", ["fox-reveals-word"]),
    ],
)
def test_fox_phrases_are_judged_in_their_language(tmp_path, settings, text, fox, found):
    word = "fox" if settings == ENGLISH else "renard"
    others = [{"text": f"Oh _bobo_ {name}", "fox": f"Oh {word} {name}"} for name in ("Anna", "Karl")]
    assert rules(deck_of(tmp_path, settings, "stolen-word", [{"text": text, "fox": fox}, *others])) == found


def test_another_language_is_asked_for_its_fox(tmp_path):
    (tmp_path / "in.csv").write_text("text\nPoser un _lapin_\nAvoir le _cafard_\nTomber dans les _pommes_\n")
    call = ("import", "in.csv", "d", "--category", "stolen-word")
    refused = foxprint(*call, "--phrase-language", "fr", cwd=tmp_path)
    assert refused.code == 1 and "fox_words" in refused.text
    write_deck(tmp_path / "d", {"deck.yaml": FRENCH})
    assert foxprint(*call, cwd=tmp_path).code == 0
    assert "Tomber dans les renards" in (tmp_path / "d/cards/stolen-word.yaml").read_text("utf-8")
    assert foxprint(*call, "--phrase-language", "en", cwd=tmp_path).code == 2


def test_english_is_spelt_both_ways_and_only_where_asked(tmp_path):
    phrases = ["Show your true colours", "Don’t plow your neighbor’s field", "Recieve the cold sholder"]
    result = foxprint("lint", deck_of(tmp_path / "a", ENGLISH, "painting", phrases), "--spelling")
    assert re.findall(r"`(\w+)` is not in", result.text) == ["Recieve", "sholder"]
    assert "`Receive`" in result.text
    assert foxprint("lint", "forest", "--spelling", "--strict").code == 0
    result = foxprint("lint", deck_of(tmp_path / "b", FRENCH, "painting", phrases), "--spelling")
    assert result.code == 0 and "no dictionary for `fr`" in result.err


def test_meanings_may_be_in_the_language_of_the_instructions(tmp_path):
    meanings = ["Das wird nie geschehen.", "Genau das Richtige sagen.", "Ein Geheimnis verrtaen."]
    phrases = [{"text": text, "meaning": meaning} for text, meaning in zip(IDIOMS, meanings, strict=True)]
    deck = deck_of(tmp_path, ENGLISH.replace("Probe", "Englisch") + "language: de\n", "painting", phrases)
    assert re.findall(r"`(\w+)` is not in", foxprint("lint", deck, "--spelling").text) == ["verrtaen"]


def test_show_off_english_keeps_no_content_word(tmp_path):
    lines = ["When swine take wing", "Strike the fastener on the heads", "Release the feline from the sack"]
    phrases = [{"text": text, "english": line} for text, line in zip(IDIOMS, lines, strict=True)]
    found = foxprint(
        "lint", deck_of(tmp_path, ENGLISH, "language-school", phrases), "--format", "json"
    ).json()
    assert [(each["rule"], "`heads`" in each["message"]) for each in found] == [
        ("english-reveals-phrase", True)
    ]


def test_english_function_words_repeats_and_quotes(tmp_path):
    phrases = ["_Spill_ _the_ beans", "He _spilled_ the _beans_", 'Say "_cheese_" to the _camera_']
    result = foxprint("lint", deck_of(tmp_path, ENGLISH, "two-words", phrases), "--format", "json")
    assert {each["rule"] for each in result.json()} == {"weak-clue", "similar-phrase", "straight-quotes"}
    assert "“…”" in str(result.json())
    assert foxprint("find", "spilling beans", tmp_path).out.startswith("variant")


def test_a_deck_in_another_language_is_told_the_remedy(tmp_path):
    result = foxprint("lint", deck_of(tmp_path / "a", PHRASE_DECK, "painting", IDIOMS), "--strict")
    assert result.code == 0 and "`phrase_language: en`" in result.err
    wrong = [
        {"text": text, "fox": text.replace(word, "fuchsig")}
        for text, word in (
            ("When _pigs_ fly", "_pigs_"),
            ("Spill the _beans_", "_beans_"),
            ("Break the _ice_", "_ice_"),
        )
    ]
    assert "phrase-language" in rules(deck_of(tmp_path / "b", PHRASE_DECK, "stolen-word", wrong))


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        (IDIOMS, "en"),
        (["Eulen nach Athen tragen", "Schwein haben", "jdm. auf den Keks gehen"], "de"),
        (["Poser un lapin", "Avoir le cafard", "Quand les poules auront des dents"], "fr"),
        (["Estar en las nubes", "Tomar el pelo", "No tener pelos en la lengua"], "es"),
        (["Happy Birthday", "Die Katze im Sack kaufen", "The show must go on"], None),
        (["Mississippi", "Anna", "42"], None),
    ],
)
def test_languages_are_told_apart(texts, code):
    assert plain_language(texts) == code
    assert code is None or likeliest_language(texts[:2]) == code


@pytest.mark.parametrize("code", ["de", "en", "fr"])
def test_a_new_deck_speaks_its_language(tmp_path, code):
    assert foxprint("new", "idioms", "--phrase-language", code, cwd=tmp_path).code == 0
    assert rules(tmp_path / "idioms", *["--spelling"] * (code == "en")) == []
    assert ("fox_words" in (tmp_path / "idioms/deck.yaml").read_text("utf-8")) == (code == "fr")
    assert foxprint("new", "x", "--game", "custom", "--phrase-language", code, cwd=tmp_path).code == 2


def test_an_english_box_needs_no_german(tmp_path):
    foxprint("new", "idioms", "--phrase-language", "en", cwd=tmp_path)
    texts = built(tmp_path / "idioms")
    assert "rules-de.pdf" not in texts and "When foxes fly" in texts["rules-en.pdf"]
    assert "In Other Words" in texts["cards.pdf"] and "plain English" in texts["cards.pdf"]
    everything = " ".join(texts.values()).replace("Der Phrasenfuchs is published", "")
    assert not re.findall(r"German|[Ff][uü]chs|[äöüß]|ehrenhalber", everything)
    assert (
        "englische Redewendungen"
        in built(tmp_path / "idioms", "--lang", "de", "--part", "rules")["rules-de.pdf"]
    )


def test_a_rule_sheet_shows_no_phrase_of_the_deck(tmp_path):
    phrases = ["Er hat Tomaten auf den Augen", "Ein Brett vorm Kopf haben", "Auf dem Schlauch stehen"]
    for text in built(deck_of(tmp_path / "a", PHRASE_DECK, "painting", phrases), "--part", "rules").values():
        assert "Tomaten" not in text and "Brett" not in text and "In den sauren Apfel beißen" in text
    pool = yaml.safe_load((ROOT / "templates/rules/phrasenfuchs-examples-de.yaml").read_bytes())["painting"]
    phrases = [each["text"] for each in pool][:9]
    for text in built(deck_of(tmp_path / "b", PHRASE_DECK, "painting", phrases), "--part", "rules").values():
        assert not any(phrase in text for phrase in phrases)


def test_the_glossary_sorts_by_the_phrases_language(tmp_path):
    phrases = [{"text": text, "meaning": "Något."} for text in ("Ägg", "Zebra", "Apa")]
    deck = deck_of(tmp_path / "d", PHRASE_DECK + "phrase_language: sv\n", "painting", phrases)
    assert re.findall("Ägg|Zebra|Apa", built(deck, "--part", "glossary")["glossary.pdf"])[:3] == [
        "Apa",
        "Zebra",
        "Ägg",
    ]
