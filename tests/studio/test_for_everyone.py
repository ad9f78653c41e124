"""Each screen passes axe and fits half a laptop's screen; the studio speaks German, and runs in Firefox."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from foxprint.checking.rulebook import all_rules
from foxprint.games import GAMES
from foxprint.lint.rules import typography
from foxprint.studio.showing.messages import reworded

from studio_support import go_to, make_files, open_card, phrase_deck, read, typed
from support import ROOT, foxprint, write_deck

PAGE = ROOT / "templates/studio"
FAULTY = "category: two-words\ncards:\n  - id: tw-02\n    phrases: [Schwein haben, Wer's _hat_, Pech]\n"
PHRASE_RULES = [rule.name for rule in (*GAMES["phrasenfuchs"].rules(), *typography.RULES)] + ["text-overflow"]


@pytest.mark.parametrize(
    ("width", "scheme", "locale"), [(1280, "light", "en-GB"), (640, "dark", "de-DE")], ids=["wide", "narrow"]
)
def test_each_screen_passes_axe_and_fits(new_page, studio, tmp_path, axe, width, scheme, locale):
    page = new_page(width, locale=locale, color_scheme=scheme, reduced_motion="reduce")
    deck, found = phrase_deck(tmp_path, faulty=FAULTY), {}
    shutil.copytree(ROOT / "docs/example", tmp_path / "custom")
    write_deck(tmp_path / "variant", {"deck.yaml": "format: 1\nextends: forest\ntitle: Herbst\n"})
    running = studio(tmp_path)
    page.goto(running.url)
    page.evaluate(axe)

    def look(screen, ready):
        page.locator(ready).first.wait_for()
        expect(page.locator('[aria-busy="true"]')).to_have_count(0)
        violations = page.evaluate("axe.run().then((result) => result.violations)")
        found[screen] = [
            (each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in violations
        ]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found[screen].append("too wide")

    look("start", ".deck img")
    assert page.locator("html").get_attribute("lang") == locale[:2]
    page.locator(".kinds button").first.click()
    look("new deck", "dialog input")
    page.keyboard.press("Escape")
    page.locator(".list-box textarea").fill("Den Nagel auf dem Kopf treffen\nSchwein haben\nPech haben")
    page.locator(".list-box .primary").click()
    look("list", ".planned img")
    page.goto(f"{running.url}#deck=deck")
    page.locator(".pick").first.check()
    look("cards", ".card .problem")
    page.get_by_role("radio", name="Quiz").check()
    look("quiz", ".clue")
    page.locator('[value="fronts"]').check()
    open_card(page, "tw-02")
    typed(page, 1).fill("Katze")
    look("card", ".completions li")
    typed(page, 1).blur()
    (deck / "cards/broken.yaml").write_text("cards: [")
    look("broken file", "#trouble .problem")
    for name in ("broken", "faulty"):
        (deck / f"cards/{name}.yaml").unlink()
    go_to(page, "settings")
    look("settings", ".verdict li")
    go_to(page, "print")
    make_files(page)
    look("print", ".files")
    page.goto(f"{running.url}#deck=custom&screen=card&key=scallop")
    look("custom card", ".form input")
    page.goto(f"{running.url}#deck=variant&screen=settings")
    page.locator('[data-name="suit"] summary').first.click()
    look("variant", ".verdict li")
    page.goto(f"{running.url}#deck=variant&screen=card&key=B1")
    look("card to read", ".stage img")
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_each_language_has_every_word_that_the_page_uses():
    english, german = (read(PAGE / f"words/{code}.yaml") for code in ("en", "de"))
    assert english.keys() == german.keys()
    assert all(
        set(re.findall(r"\{\w+\}", german[key])) == set(re.findall(r"\{\w+\}", english[key]))
        for key in english
    )
    scripts = "".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.js"))
    assert set(re.findall(r'\bt\("([\w-]+)"', scripts)) <= english.keys()


def test_what_is_said_of_a_list_has_its_german(studio, tmp_path):
    lines = ["Redewendungen der 7b", "", "Schwein haben", "Schwein haben", "Opa sucht die Brille"]
    view = json.loads(studio(tmp_path).put("list", "\n".join(lines).encode()).body)
    said = view["remarks"] + [text for each in view["cards"][0]["doubts"] for text in each["reasons"]]
    assert len(said) > 4 and [each for each in said if each["de"] == each["en"]] == []


@pytest.mark.parametrize("name", PHRASE_RULES)
def test_each_message_about_a_phrase_card_has_its_german(name, tmp_path):
    example = all_rules()[name].example
    files = {**example.beside, example.file: example.failing}
    write_deck(tmp_path, {name: text.encode(errors="surrogateescape") for name, text in files.items()})
    found = json.loads(foxprint(*example.command, "--format", "json", cwd=tmp_path).out)
    texts = [problem[part] for problem in found for part in ("message", "help")]
    assert texts and [text for text in texts if reworded(text, "de") is None] == []
