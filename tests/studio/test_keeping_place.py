"""The grid and the enlarged card while files change, in the preview and in the studio alike."""

import shutil

import pytest
from playwright.sync_api import expect

from studio_support import card, open_card, phrase_deck, shown_ids
from support import PHRASE_DECK, ROOT

FILE = "cards/painting.yaml"
SAYINGS = """\
category: tongue-twister
cards:
  - id: tt-01
    phrases: ["Wer’s glaubt, wird selig", Ins Fettnäpfchen treten, Etwas an die große Glocke hängen]
"""


@pytest.fixture(params=["preview", "studio"])
def show(request, start, page):
    started = []

    def show(deck):
        started.append(start(deck, name=request.param))
        page.goto(started[0].url)
        return started[0]

    yield show
    assert "Traceback" not in "".join(each.stop() for each in started if each.process.poll() is None)


def is_uncovered(locator):
    return locator.evaluate("""element => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    }""")


def test_an_enlarged_card_leaves_the_errors_in_view_and_follows_its_file(page, show, tmp_path):
    running = show(phrase_deck(tmp_path))
    open_card(page, "pa-01")
    running.save("cards/two-words.yaml", "cards:", "cards: [")
    expect(page.locator("#trouble")).to_contain_text("two-words.yaml")
    assert is_uncovered(page.locator("#trouble .message"))
    running.save("cards/two-words.yaml", "cards: [", "cards:")
    expect(page.locator("#trouble")).to_be_hidden()

    running.save(FILE, "pa-01", "pa-77")
    expect(page.locator(".card-head h2 b")).to_have_text("pa-77")
    running.save(FILE, "Tomaten", "Gurken")
    expect(page.locator(".stage").get_by_alt_text("Gurken")).to_be_visible()
    (running.folder / FILE).unlink()
    expect(page.locator(".card-head")).to_contain_text("This card is gone")
    expect(page.locator(".stage")).to_be_hidden()


def test_search_and_filters_hold_while_a_file_is_half_written(page, show, tmp_path):
    running = show(phrase_deck(tmp_path, sayings=SAYINGS))
    for query in ("Wer's", "fettnaepfchen", "_Glocke_", "grosse GLOCKE"):
        page.get_by_label("Search").fill("")
        expect(shown_ids(page)).to_have_count(3)
        page.get_by_label("Search").fill(query)
        expect(shown_ids(page)).to_have_text(["tt-01"])
    page.get_by_label("Search").fill("")

    page.get_by_label("Category").select_option("painting")
    running.save(FILE, "cards:\n", "cards:\n  - id: pa-02\n    phrases: [Schwein haben]\n")
    expect(shown_ids(page)).to_have_text(["pa-02", "pa-01"])
    expect(card(page, "pa-02")).to_contain_text("exactly 3 phrases")
    for name, old, new in ((FILE, "cards:", "cards: ["), ("deck.yaml", "title: ", "title: [")):
        running.save(name, old, new)
        expect(page.locator("#trouble")).to_contain_text(name)
        running.save(name, new, old)
        expect(page.locator("#trouble")).to_be_hidden()
        expect(page.get_by_label("Category")).to_have_value("painting")
        expect(shown_ids(page)).to_have_text(["pa-02", "pa-01"])


def test_the_page_keeps_its_place_and_its_status_in_view(page, show, tmp_path):
    deck = tmp_path / "deck"
    (deck / "cards").mkdir(parents=True)
    (deck / "deck.yaml").write_text(PHRASE_DECK)
    for name in ("two-words", "painting"):
        shutil.copy(ROOT / f"decks/phrasenfuchs/cards/{name}.yaml", deck / "cards")
    running = show(deck)
    card(page, "pa-25").evaluate("tile => scrollBy(0, tile.getBoundingClientRect().top - 140)")
    first = page.evaluate("""() => [...document.querySelectorAll(".grid .card")]
      .find((tile) => tile.getBoundingClientRect().top > 130).dataset.id""")

    def keeps_its_place():
        expect(card(page, first)).to_be_in_viewport()
        assert card(page, first).bounding_box()["y"] == pytest.approx(140, abs=2)

    page.get_by_label("Category").select_option("painting")
    keeps_its_place()
    page.get_by_label("Category").select_option("")
    keeps_its_place()
    page.get_by_label("Card size").fill("300")
    keeps_its_place()
    running.save("cards/two-words.yaml", "_ ", " ")
    expect(page.locator(".card .error")).to_have_count(1)
    keeps_its_place()
    running.save("deck.yaml", "title:", "size: tarot\ntitle:")
    expect(page.locator("#summary")).to_contain_text("120.65")
    keeps_its_place()
    card(page, first).get_by_role("link").click(position={"x": 20, "y": 40})
    expect(page.locator(".card-head h2 b")).to_have_text(first)
    page.keyboard.press("Escape")
    keeps_its_place()
    page.reload()
    keeps_its_place()

    page.set_viewport_size({"width": 500, "height": 700})
    running.stop()
    expect(page.locator("#offline")).to_contain_text("stopped")
    expect(page.locator("#tally")).to_contain_text("error")
    assert page.evaluate("scrollY") > 2000
    assert is_uncovered(page.locator("#offline")) and is_uncovered(page.locator("#tally"))
