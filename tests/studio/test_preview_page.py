"""The preview in a real browser."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from studio_support import card
from support import PAINTING, ROOT, write_deck


def release(page, held):
    """Lets a request go on that a route holds back, once it has come."""
    for _ in range(300):
        if held:
            return held.pop().continue_()
        page.wait_for_timeout(100)
    pytest.fail("the page never asked")


def test_a_save_changes_the_card_and_an_error_comes_and_goes(page, start, tmp_path):
    deck = shutil.copytree(ROOT / "decks/phrasenfuchs", tmp_path / "deck")
    (deck / "cards/painting.yaml").write_text(PAINTING, encoding="utf-8")
    (deck / "deck.yaml").write_text("format: 1\ngame: phrasenfuchs\ntitle: Probe\n")
    preview = start(deck)
    page.goto(preview.url)
    card(page, "pa-01").scroll_into_view_if_needed()
    front = card(page, "pa-01").locator(".front img")
    before, place = front.screenshot(), front.bounding_box()
    assert page.evaluate("scrollY") > 10_000

    source = front.get_attribute("src")
    preview.save("cards/painting.yaml", "Tomaten auf den Augen haben", "Pi mal Daumen")
    expect(front).not_to_have_attribute("src", source)
    expect(card(page, "pa-01").get_by_alt_text("Pi mal Daumen")).to_be_visible()
    assert front.screenshot() != before and front.bounding_box() == place

    preview.save("cards/painting.yaml", "- Pi mal", '- "Pi mal')
    expect(page.locator("#trouble")).to_contain_text("deck/cards/painting.yaml:5:9")
    expect(card(page, "pa-01")).to_contain_text("last good")
    assert front.bounding_box() == place

    preview.save("cards/painting.yaml", '- "Pi mal', "- Pi mal")
    expect(page.locator("#trouble")).to_be_hidden()
    expect(page.locator("#tally")).to_have_text("No problems")
    assert front.bounding_box() == place
    assert len([url for url in page.asked if "/sides/" in url]) < 60  # only what came into view


def test_markup_in_a_deck_is_shown_as_text(page, start, tmp_path):
    script = "<script>alert(1)</script>"
    files = {
        "deck.yaml": "format: 1\ngame: phrasenfuchs\ntitle: <img src=x onerror=alert(2)>\n",
        "cards/a.yaml": PAINTING.replace("Eulen nach Athen tragen", script).replace("pa-01", "<b>1"),
        "cards/b.yaml": f"category: painting\ncards: []\n{script}: 1\n",
    }
    page.goto(start(write_deck(tmp_path / "deck", files)).url)
    expect(page.locator("main").get_by_alt_text(script)).to_be_visible()
    expect(page.locator("h1")).to_have_text("<img src=x onerror=alert(2)>")
    expect(page.locator("#trouble")).to_contain_text(script)
    expect(page.locator("main h2 b")).to_have_text("<b>1")
    page.get_by_text("Quiz").click()
    page.locator("main .clue").nth(1).click()
    expect(page.locator("main").get_by_text(script)).to_be_visible()
    assert page.locator("body script").count() == 0


def test_search_filter_lines_quiz_and_close_up(page, start, tmp_path):
    other = """\
        category: two-words
        cards:
          - id: tw-01
            phrases: [Die _Katze_ im _Sack_ kaufen, Da _steppt_ der _Bär_, Den _Löffel_ abgeben]
    """
    preview = start(write_deck(tmp_path / "deck", {"cards/a.yaml": PAINTING, "cards/b.yaml": other}))
    page.goto(preview.url)
    shown = page.locator("main .card:visible h2 b")
    expect(card(page, "tw-01").locator(".error")).to_contain_text("needs 2 underlined words")
    expect(card(page, "pa-01").locator(".error")).to_have_count(0)

    page.get_by_label("Search").fill("loffel KATZE")
    expect(shown).to_have_text(["tw-01"])
    page.get_by_label("Category").select_option("Malen nach Phrasen")
    expect(page.get_by_text("No card matches.")).to_be_visible()
    page.get_by_label("Search").fill("")
    expect(shown).to_have_text(["pa-01"])
    page.get_by_label("Category").select_option("")
    page.locator("#troubled").check()
    expect(shown).to_have_text(["tw-01"])
    page.locator("#troubled").uncheck()

    page.get_by_label("Cut lines").check()
    front = card(page, "tw-01").locator(".front")
    expect(front.locator("img")).to_be_visible()
    inset = "(side, line) => parseFloat(getComputedStyle(side, line).left) / side.clientWidth * 69.85"
    assert [front.evaluate(inset, line) for line in ("::before", "::after")] == pytest.approx(
        [3.175, 6.175], abs=0.05
    )

    front.click()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".stage").get_by_alt_text("Tomaten auf den Augen haben")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_text("Quiz").click()
    expect(page.locator("main img:visible")).to_have_count(0)
    expect(answer := page.locator("main").get_by_text("Die Katze im Sack kaufen")).to_be_hidden()
    page.locator("main").get_by_text("Katze · Sack").click()
    expect(answer).to_be_visible()
    expect(page.locator("main").get_by_text("Da steppt der Bär")).to_be_hidden()

    preview.stop()
    expect(page.locator("#offline")).to_be_visible()
    start(preview.folder, usual=("--no-open", "--port", preview.port))
    expect(page.locator("#offline")).to_be_hidden()


def test_the_page_and_each_side_show_that_they_are_loading(page, start, tmp_path):
    states, sides = [], []
    page.route(re.compile(r"/state\?.*after=&"), lambda route: states.append(route))
    page.route("**/sides/*", lambda route: sides.append(route))
    page.goto(start(write_deck(tmp_path / "deck", {"cards/a.yaml": PAINTING})).url)
    page.get_by_text("Fronts").click()
    expect(loading := page.get_by_text("Loading the cards")).to_be_visible()

    release(page, states)
    front = card(page, "pa-01").locator(".front[data-asked]")
    spinner = "side => getComputedStyle(side, '::before').animationName"
    assert front.evaluate(spinner) == "turn"
    expect(loading).to_have_count(0)

    release(page, sides)
    expect(front.locator("img")).to_be_visible()
    assert front.evaluate(spinner) == "none"
