"""Cards and their fields in the studio's page."""

import json

from playwright.sync_api import expect

from pdf_reading import page_texts
from studio_support import (
    card,
    cards_in,
    downloaded,
    go_to,
    make_files,
    open_card,
    phrase,
    phrase_deck,
    press,
    read,
    saved,
    shown_ids,
    typed,
)
from support import PAINTING, snapshot, write_deck

STOLEN = """\
category: stolen-word
cards:
  # Checked with the class.
  - id: sw-01
    phrases:
      - {text: Öl ins _Feuer_ gießen, fox: Öl in den Fuchs gießen}
      - {text: Die _Flinte_ ins Korn werfen, fox: Den Fuchs ins Korn werfen}
      - {text: Mit der _Tür_ ins Haus fallen, fox: Mit dem Fuchs ins Haus fallen}
"""
MORE = """\
  - id: pa-02
    phrases: [Den Löffel abgeben, Ins Gras beißen, Schwein haben]
"""


def opened(page, studio, deck, card_id):
    page.goto(studio(deck).url)
    open_card(page, card_id)
    return deck


def own_files(deck):
    return {name: content for name, content in snapshot(deck).items() if not name.startswith(".foxprint")}


def test_a_click_underlines_and_the_fox_follows(page, studio, tmp_path):
    deck = opened(page, studio, phrase_deck(tmp_path, stolen=STOLEN), "sw-01")
    picture = page.locator(".stage .front img")
    before = picture.get_attribute("src")
    phrase(page, 2).get_by_role("button", name="Korn").click()
    expect(phrase(page, 2).get_by_label("With the fox")).to_have_value("Die Flinte in den Fuchs werfen")
    expect(picture).not_to_have_attribute("src", before)
    saved(page)
    new = "Die Flinte ins _Korn_ werfen, fox: Die Flinte in den Fuchs werfen"
    old = "Die _Flinte_ ins Korn werfen, fox: Den Fuchs ins Korn werfen"
    assert (deck / "cards/stolen.yaml").read_text(encoding="utf-8") == STOLEN.replace(old, new)


def test_a_phrase_completes_with_its_underline_fox_and_meaning(page, studio, tmp_path):
    deck = opened(page, studio, phrase_deck(tmp_path, stolen=STOLEN), "sw-01")
    typed(page, 1).fill("große Glo")
    expect(page.get_by_role("option", name="Glocke")).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(phrase(page, 1).get_by_label("With the fox")).to_have_value("Etwas an den großen Fuchs hängen")
    saved(page)
    first = cards_in(deck)["sw-01"]["phrases"][0]
    assert first["text"] == "Etwas an die große _Glocke_ hängen" and first["meaning"]


def test_each_message_stands_at_its_field_in_german_and_one_click_mends_it(new_page, studio, tmp_path):
    page = new_page(locale="de-AT")
    deck = opened(page, studio, phrase_deck(tmp_path, stolen=STOLEN), "sw-01")

    def mend(field, text, message, mended):
        field.locator("input").first.fill(text)
        field.locator("input").first.blur()
        field.locator(".problem", has_text=message).get_by_role("button").first.click()
        expect(field.locator("input").first).to_have_value(mended)
        expect(field.locator(".problem")).to_have_count(0)

    text, fox, meaning = (
        phrase(page, 3).locator(f'[data-name="{name}"]') for name in ("text", "fox", "meaning")
    )
    mend(fox, "Mit der Fuchs ins Haus fallen", "Fall, Geschlecht und Zahl", "Mit dem Fuchs ins Haus fallen")
    mend(meaning, "Wer's eilig hat.", "geraden Apostroph", "Wer’s eilig hat.")
    mend(text, "Mit der Tür im Haus fallen", "fast eine bekannte", "Mit der Tür ins Haus fallen")
    text.get_by_role("button", name="Tür", exact=True).click()
    text.locator(".problem", has_text="kein Wort unterstrichen").get_by_role("button").click()
    saved(page)
    assert cards_in(deck)["sw-01"]["phrases"][2]["text"].count("_") == 2


def test_an_overflow_shows_by_how_much_and_is_not_filed(page, studio, tmp_path):
    before = snapshot(deck := opened(page, studio, phrase_deck(tmp_path), "pa-01"))
    typed(page, 1).fill(text := " ".join(f"Wort{letter}" for letter in "abcdefghijklmnopqrstuvwxyz" * 3))
    excess = phrase(page, 1).locator("mark").text_content()
    expect(phrase(page, 1)).to_contain_text(f"Shorten it by about {len(excess)} characters")
    saved(page, "draft")
    assert text.endswith(excess) and own_files(deck) == before
    typed(page, 1).fill(text.removesuffix(excess).rpartition(" ")[0])
    saved(page)


def test_phrases_are_swapped_and_suggested(page, studio, tmp_path):
    deck = opened(page, studio, phrase_deck(tmp_path, painting=PAINTING + MORE), "pa-01")
    phrase(page, 1).get_by_role("button", name="Swap").click()
    page.get_by_role("button", name="Schwein haben").click()
    expect(typed(page, 1)).to_have_value("Schwein haben")
    assert cards_in(deck)["pa-02"]["phrases"][2] == "Tomaten auf den Augen haben"

    phrase(page, 2).get_by_role("button", name="Suggest").click()
    page.get_by_role("searchbox").fill("Hund")
    offer = page.locator("dialog .option", has_text="Hund").first
    text = offer.locator("b").text_content()
    page.locator("dialog .option", has_text=text).first.click()
    expect(typed(page, 2)).to_have_value(text)
    saved(page)
    assert cards_in(deck)["pa-01"]["phrases"][1]["text"] == text


def test_cards_are_moved_duplicated_and_deleted_together_and_that_is_undone(page, studio, tmp_path):
    before = snapshot(deck := phrase_deck(tmp_path, painting=PAINTING + MORE))
    page.goto(studio(deck).url)
    card(page, "pa-02").drag_to(card(page, "pa-01"), target_position={"x": 10, "y": 50})
    expect(shown_ids(page)).to_have_text(["tw-01", "pa-02", "pa-01"])
    for card_id in ("pa-01", "pa-02"):
        page.get_by_label(f"Select {card_id}").check()
    press(page, "Move")
    page.locator("dialog").get_by_label("Category").select_option("tongue-twister")
    page.locator("dialog").get_by_role("button", name="Move").click()
    expect(page.get_by_text("Moved 2 cards")).to_be_visible()
    assert [each["category"] for each in cards_in(deck).values()].count("tongue-twister") == 2

    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")
    expect(shown_ids(page)).to_have_count(0)
    assert cards_in(deck) == {}
    for ids in (3, 3):
        page.keyboard.press("Control+z")
        expect(page.locator(".toast")).to_contain_text("Undone")
        page.locator(".toast").evaluate("toast => toast.remove()")
        expect(shown_ids(page)).to_have_count(ids)
    page.locator("header").get_by_label("Undo").click()
    expect(shown_ids(page)).to_have_text(["tw-01", "pa-01", "pa-02"])
    assert own_files(deck) == before
    page.locator("header").get_by_label("Redo").click()
    expect(shown_ids(page)).to_have_text(["tw-01", "pa-02", "pa-01"])

    page.get_by_label("Select tw-01").check()
    press(page, "Duplicate")
    expect(phrase(page, 1)).to_contain_text("is on card tw-01 already")
    assert len(cards_in(deck)) == 3  # a copy waits until its phrases are its own


def test_a_custom_card_s_fields_follow_its_schema(page, studio, tmp_path):
    schema = {
        "required": ["name"],
        "properties": {
            "name": {"type": "string", "title": "Creature"},
            "kind": {"enum": ["bird", "fish"]},
            "legs": {"type": "integer", "maximum": 8},
            "rare": {"type": "boolean"},
        },
    }
    files = {
        "deck.yaml": "format: 1\ngame: custom\ntitle: Zoo\nschema: fields.json\n",
        "fields.json": json.dumps(schema),
        "cards/zoo.yaml": "cards:\n  - id: owl\n    fields: {name: Owl}\n",
    }
    deck = opened(page, studio, write_deck(tmp_path / "zoo", files), "owl")
    page.get_by_label("Creature").fill("007")
    page.get_by_label("Kind").select_option(label="bird")
    page.get_by_label("Rare").check()
    page.get_by_label("Legs").fill("9")
    expect(page.locator('[data-kind="number"] .error')).to_contain_text("at most 8")
    page.get_by_label("Legs").fill("2")
    saved(page)
    assert cards_in(deck)["owl"]["fields"] == {"name": "007", "kind": "bird", "rare": True, "legs": 2}
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Id", exact=True).fill("barn-owl")
    page.keyboard.press("Enter")
    expect(page.locator(".card-head h2 b")).to_have_text("barn-owl")
    saved(page)
    assert list(cards_in(deck)) == ["barn-owl"]


def test_settings_are_written_and_what_changed_since_is_printed(page, studio, tmp_path):
    page.goto(studio(deck := phrase_deck(tmp_path)).url)
    go_to(page, "settings")
    page.get_by_label("Title").fill("Neu: 7b")
    page.get_by_label("Language of the instructions").select_option(label="English")
    page.get_by_label("Card size", exact=True).select_option("skat")
    page.get_by_label("Players").fill("2-10")
    page.locator('[data-name="players"] .problem, [data-name="figures"] .problem').first.wait_for()
    page.get_by_label("Figures").fill("10")
    page.get_by_label("Spaces on the track").fill("2")
    expect(page.locator(".track button")).to_have_count(2)
    saved(page)
    expect(page.locator(".referee")).to_contain_text("A game of")
    assert read(deck / "deck.yaml") == {
        "format": 1,
        "game": "phrasenfuchs",
        "title": "Neu: 7b",
        "language": "en",
        "size": "skat",
        "rules": {"players": "2-10", "figures": 10, "spaces": 2},
    }

    go_to(page, "print")
    page.get_by_label("Rules").uncheck()
    make_files(page)
    go_to(page, "cards")
    open_card(page, "pa-01")
    typed(page, 1).fill("Den Löffel abgeben")
    go_to(page, "print")
    page.get_by_role("radio", name="Changed since the last print 1 card").check()
    make_files(page)
    front = page_texts(downloaded(page, "cards-partial.pdf"))[0]
    assert "Den Löffel abgeben" in front and "Katze" not in front


def test_a_card_is_written_and_printed_by_keyboard_alone(page, studio, tmp_path):
    def tab_to(target):
        target.wait_for()
        for _ in range(60):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def use(role, name):
        tab_to(page.get_by_role(role, name=name).first)
        page.keyboard.press("Enter")

    page.goto(studio(deck := phrase_deck(tmp_path)).url)
    use("button", "New card")
    use("button", "Zwei Wörter")
    expect(typed(page, 1)).to_be_focused()
    for number, text in enumerate(["Omas Waffeln helfen", "Opas Brille fehlt", "Dackel regieren gern"], 1):
        tab_to(typed(page, number))
        page.keyboard.type(text)
        for key in ("Tab", "Space", "ArrowRight", "Space"):
            page.keyboard.press(key)
    saved(page)
    page.keyboard.press("Escape")
    expect(card(page, "tw-02").get_by_role("link")).to_be_focused()
    assert cards_in(deck)["tw-02"]["phrases"][1] == "_Opas_ _Brille_ fehlt"
    use("link", "Print")
    expect(page.get_by_role("button", name="Make the files")).to_be_enabled()
    use("button", "Make the files")
    with page.expect_download() as download:
        use("link", "Download: Cards")
    assert "Dackel" in page_texts(download.value.path())[0]
