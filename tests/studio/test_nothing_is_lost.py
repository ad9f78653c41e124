"""Half-written cards, a studio that stops, and two who change one card."""

import pytest
from playwright.sync_api import expect

from pdf_reading import page_texts
from studio_support import card, cards_in, open_card, phrase, phrase_deck, press, saved, shown_ids, typed
from support import foxprint

FILE, FIRST = "cards/painting.yaml", "Tomaten auf den Augen haben"
FAULTY = "Die Katze im Sack kaufen"  # another card has it, so it stays a draft


def test_a_half_written_card_survives_a_reload_and_a_restart_and_breaks_no_build(page, studio, tmp_path):
    running = studio(deck := phrase_deck(tmp_path))
    page.goto(running.url)
    press(page, "New card")
    page.get_by_role("button", name="Malen nach Phrasen").click()
    typed(page, 1).fill("Omas Waffeln")
    saved(page, "draft")
    page.reload()
    expect(typed(page, 1)).to_have_value("Omas Waffeln")

    running.stop()
    assert foxprint("build", deck, "--part", "cards", "--out", tmp_path / "out").code == 0
    assert "Waffeln" not in page_texts(tmp_path / "out/deck/cards.pdf")[0]
    typed(page, 2).fill("Opas Brille")
    saved(page, "waiting")
    expect(page.locator("#offline")).to_contain_text("The studio has stopped")

    again = studio(deck, running.port)
    assert again.url != running.url
    other = page.context.new_page()
    other.goto(again.url)
    expect(other.get_by_text("Opas Brille")).to_be_visible()
    other.close()
    expect(page.locator("#offline")).to_be_hidden()
    typed(page, 3).fill("Der Dackel regiert")
    saved(page)
    assert cards_in(deck)["pa-02"]["phrases"] == ["Omas Waffeln", "Opas Brille", "Der Dackel regiert"]


def test_what_was_typed_after_a_stop_is_saved_though_its_tab_was_closed(page, studio, tmp_path):
    running = studio(deck := phrase_deck(tmp_path))
    page.goto(running.url)
    open_card(page, "pa-01")
    running.stop()
    typed(page, 1).fill("Den Löffel abgeben")
    saved(page, "waiting")
    other = page.context.new_page()
    page.close()
    other.goto(studio(deck, running.port).url)
    expect(other.get_by_alt_text("Den Löffel abgeben")).to_be_visible()
    assert cards_in(deck)["pa-01"]["phrases"][0] == "Den Löffel abgeben"


@pytest.mark.parametrize(
    ("choice", "kept"), [("Keep mine", "Schwein haben"), ("Take the other", "Pech haben")]
)
def test_where_an_editor_changed_the_same_field_the_author_chooses(page, studio, tmp_path, choice, kept):
    running = studio(deck := phrase_deck(tmp_path))
    page.goto(running.url)
    open_card(page, "pa-01")
    typed(page, 1).fill(FAULTY)
    saved(page, "draft")
    running.save(FILE, "Eulen nach Athen tragen", "Ins Gras beißen # from the editor")
    expect(typed(page, 2)).to_have_value("Ins Gras beißen")
    expect(typed(page, 1)).to_have_value(FAULTY)

    running.save(FILE, FIRST, "Pech haben")
    saved(page, "conflict")
    typed(page, 1).fill("Schwein haben")
    expect(phrase(page, 1).locator(".conflict .option span")).to_have_text(["Schwein haben", "Pech haben"])
    assert cards_in(deck)["pa-01"]["phrases"][0] == "Pech haben"
    typed(page, 1).blur()
    page.get_by_role("button", name=choice).click()
    saved(page)
    assert cards_in(deck)["pa-01"]["phrases"][:2] == [kept, "Ins Gras beißen"]
    assert "# from the editor" in (deck / FILE).read_text(encoding="utf-8")


def test_a_second_tab_s_change_appears_and_a_late_one_asks(page, studio, tmp_path):
    running, other = studio(deck := phrase_deck(tmp_path)), page.context.new_page()
    for tab in (page, other):
        tab.goto(running.url)
        open_card(tab, "pa-01")
    typed(other, 2).fill("Ins Gras beißen")
    expect(typed(page, 2)).to_have_value("Ins Gras beißen")
    saved(other)

    held = []
    page.route("**/write*", lambda route: held.append(route))
    with page.expect_request("**/write*"):
        typed(page, 1).fill("Schwein haben")
    typed(other, 1).fill("Pech haben")
    saved(other)
    page.unroute("**/write*")
    typed(page, 1).blur()
    page.get_by_role("button", name="Keep mine Schwein haben").click()
    expect(typed(other, 1)).to_have_value("Schwein haben")
    saved(page)
    assert cards_in(deck)["pa-01"]["phrases"][0] == "Schwein haben"


def test_a_draft_outlasts_its_file_s_being_broken_and_its_card_s_deletion(page, studio, tmp_path):
    running = studio(deck := phrase_deck(tmp_path))
    page.goto(running.url)
    open_card(page, "pa-01")
    running.save(FILE, "cards:", "cards: [")
    typed(page, 1).fill(FAULTY)
    expect(page.locator("#trouble")).to_contain_text(FILE)
    expect(page.locator("#saved")).not_to_have_attribute("data-status", "busy")
    running.save(FILE, "cards: [", "cards:")
    saved(page, "draft")
    expect(typed(page, 1)).to_have_value(FAULTY)
    page.get_by_role("link", name="All cards").click()
    expect(shown_ids(page)).to_have_text(["tw-01", "pa-01"])

    open_card(page, "pa-01")
    (deck / FILE).unlink()
    expect(page.locator("#summary")).to_contain_text("1 card ")
    typed(page, 1).fill("Schwein haben")
    saved(page)
    assert cards_in(deck)["pa-01"]["phrases"][:2] == ["Schwein haben", "Eulen nach Athen tragen"]
    page.get_by_role("link", name="All cards").click()
    expect(card(page, "pa-01")).to_be_visible()
