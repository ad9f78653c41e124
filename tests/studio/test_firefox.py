"""The studio in the Firefox that is installed, which Playwright drives by WebDriver BiDi."""

from playwright.sync_api import expect, sync_playwright

from pdf_reading import page_texts
from studio_support import cards_in, go_to, make_files, open_card, phrase, phrase_deck, saved, typed


def test_a_card_is_changed_and_printed(program, studio, tmp_path):
    path, deck, faults = program("firefox-esr"), phrase_deck(tmp_path), []
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
        page = browser.new_page(locale="en-GB")
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(studio(deck).url)
        open_card(page, "tw-01")
        typed(page, 1).fill("Die Flinte ins Korn werfen")
        for word in ("Flinte", "Korn"):
            phrase(page, 1).get_by_role("button", name=word, exact=True).click()
        saved(page)
        expect(page.locator(".stage").get_by_alt_text("Flinte")).to_be_visible()
        go_to(page, "print")
        make_files(page)
        browser.close()
    assert cards_in(deck)["tw-01"]["phrases"][0] == "Die _Flinte_ ins _Korn_ werfen" and faults == []
    assert "Flinte" in page_texts(deck / "build/deck/cards.pdf")[0]
