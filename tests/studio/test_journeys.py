"""From an empty folder to a downloaded PDF, with nothing but the page."""

import io
import zipfile

import openpyxl
import pikepdf
import pytest
from PIL import Image
from playwright.sync_api import expect

from pdf_reading import page_count, page_sizes, page_texts, rendered, underlined
from studio_support import (
    cards_in,
    downloaded,
    drop,
    go_to,
    make_files,
    open_card,
    phrase,
    press,
    read,
    saved,
    shown_ids,
    typed,
)
from support import foxprint

PHRASES = [
    *("Die Katze im Sack kaufen", "Nur Bahnhof verstehen", "Tomaten auf den Augen haben"),
    *("Ins Fettnäpfchen treten", "Auf dem Holzweg sein", "Die Flinte ins Korn werfen"),
    *("Mit der Tür ins Haus fallen", "Öl ins Feuer gießen", "Den Kopf in den Sand stecken"),
]
MAGENTA = (255, 0, 255)


def photo():
    Image.new("RGB", (1600, 1600), MAGENTA).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def has_photo(pdf):
    return MAGENTA in {color for _, color in rendered(pdf).getcolors(1 << 24)}


def begin(page, studio, folder, kind, title):
    page.goto(studio(folder).url)
    page.get_by_role("button", name=kind).click()
    page.get_by_label("Title").fill(title)


def test_a_teacher_s_pasted_list(new_page, studio, tmp_path):
    page = new_page(locale="de-DE", permissions=["clipboard-read", "clipboard-write"])
    page.goto(studio(tmp_path).url)
    lines = [f"{number}. {text}" for number, text in enumerate(PHRASES, 1)]
    lines[0] += " – etwas ungeprüft nehmen"
    page.get_by_label("Deine Liste").focus()
    page.evaluate("text => navigator.clipboard.writeText(text)", "\n".join(lines))
    page.keyboard.press("Control+V")
    expect(page.locator(".planned img")).to_have_count(3)
    assert list(tmp_path.iterdir()) == []

    page.get_by_label("Titel").fill("Klasse 7b: Bären & Co")
    press(page, "Deck anlegen")
    press(page, "Jetzt drucken")
    page.get_by_label("Kartensätze").fill("4")
    page.get_by_label("Glossar").check()
    page.get_by_label("Arbeitsblätter").check()
    expect(page.locator(".output .summary")).to_contain_text("12 Karten auf 2 Bögen")
    expect(page.get_by_alt_text("Der erste Bogen")).to_be_visible()
    make_files(page)
    expect(page.locator(".advice")).to_contain_text("Druck die Karten auf A4 in Originalgröße")
    expect(page.locator(".advice")).to_contain_text("einseitig auf Karton. Ob dein Drucker")

    deck = tmp_path / "klasse-7b-bären-co"
    assert read(deck / "deck.yaml")["title"] == "Klasse 7b: Bären & Co"
    written = [each["text"].replace("_", "") for card in cards_in(deck).values() for each in card["phrases"]]
    assert sorted(written) == sorted(PHRASES)
    cards = downloaded(page, "cards.pdf")
    assert page_sizes(cards) == [(210, 297)] * 4
    printed = "".join(page_texts(cards)).replace(" ", "")
    assert all(printed.count(text.replace(" ", "")) == 4 for text in PHRASES)
    assert "Etwas ungeprüft nehmen." in page_texts(downloaded(page, "glossary.pdf"))[0]
    assert "Holzweg" in " ".join(page_texts(downloaded(page, "worksheets.pdf")))
    assert "ZIEL" in " ".join(page_texts(downloaded(page, "components.pdf")))
    assert foxprint("lint", deck).code == 0


def test_a_family_s_expansion(page, studio, tmp_path):
    begin(page, studio, tmp_path, "Expansion", "Oma")
    page.get_by_label("It adds to").select_option(label="Der Phrasenfuchs")
    press(page, "Create")
    press(page, "Remove the example")
    expect(page.get_by_text("No cards yet")).to_be_visible()
    press(page, "New card")
    page.get_by_role("button", name="Zwei Wörter").click()

    typed(page, 1).press_sequentially("große Glo")
    expect(page.get_by_role("option", name="Glocke hängen")).to_contain_text("Taken: it is on")
    own = {
        "Omas Waffeln heilen jeden Kummer": ("Waffeln", "Kummer"),
        "Opa sucht wieder seine Brille": ("Opa", "Brille"),
        "Sonntags regiert der Dackel": ("Sonntags", "Dackel"),
    }
    for number, (text, words) in enumerate(own.items(), 1):
        typed(page, number).fill(text)
        for word in words:
            phrase(page, number).get_by_role("button", name=word, exact=True).click()
    saved(page)
    go_to(page, "settings")
    page.locator('[data-name="cover"] input[type=file]').set_input_files(
        {"name": "Wir alle.png", "mimeType": "image/png", "buffer": photo()}
    )
    expect(page.get_by_alt_text("with this cover")).to_be_visible()
    go_to(page, "print")
    make_files(page)

    settings, (card,) = read(tmp_path / "oma/deck.yaml"), cards_in(tmp_path / "oma").values()
    assert (settings["extends"], settings["cover"]) == ("phrasenfuchs", "art/wir-alle.png")
    assert (card["id"], card["category"]) == ("tw-51", "two-words")
    assert card["phrases"][0] == "Omas _Waffeln_ heilen jeden _Kummer_"
    assert underlined(downloaded(page, "cards.pdf")) == [word for words in own.values() for word in words]
    assert has_photo(downloaded(page, "rules-de.pdf"))


def test_a_custom_game(page, studio, tmp_path):
    begin(page, studio, tmp_path, "Game of your own", "Harbour")
    press(page, "Create")
    expect(shown_ids(page)).to_have_count(3)
    drop(page.locator("main"), "ships.csv", b"name;cost;text\nSloop;2;Sails fast.\nBarge;4;Holds more.\n")
    expect(page.locator(".planned img")).to_have_count(2)
    press(page, "Take these cards")
    press(page, "Remove the examples")
    expect(shown_ids(page)).to_have_text(["sloop", "barge"])

    press(page, "New card")
    page.get_by_label("Name").fill("Lighthouse")
    page.get_by_label("Cost").fill("7")
    page.get_by_label("Copies").fill("3")
    drop(page.locator(".stage"), "Tower.PNG", photo())
    expect(page.get_by_label("Picture", exact=True)).to_have_value("art/tower.png")
    saved(page)
    go_to(page, "print")
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Backs", exact=True).select_option("none")
    expect(page.locator(".output .summary")).to_contain_text("5 cards on 1 sheet")
    make_files(page)

    *_, last = cards_in(tmp_path / "harbour").values()
    assert (last["count"], last["fields"]) == (
        3,
        {"name": "Lighthouse", "cost": 7, "picture": "art/tower.png"},
    )
    (text,) = page_texts(cards := downloaded(page, "cards.pdf"))
    assert (text.count("Lighthouse"), text.count("Sails fast."), page_sizes(cards)) == (
        3,
        1,
        [(215.9, 279.4)],
    )
    assert has_photo(cards)
    with page.expect_download() as download:
        press(page, "Download as a workbook")
    sheet = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active
    assert "Lighthouse" in [cell.value for cell in sheet[4]]


def test_a_picture_dropped_among_all_cards_goes_to_the_one_below_it(page, studio, tmp_path):
    begin(page, studio, tmp_path, "Game of your own", "Harbour")
    press(page, "Create")
    drop(page.locator(".banner"), "Tower.png", photo())
    expect(page.get_by_text("Drop the picture on the card")).to_be_visible()
    drop(page.locator('[data-id="night-watch"] a'), "Tower.png", photo())
    expect(page.get_by_label("Picture", exact=True)).to_have_value("art/tower.png")
    saved(page)
    cards = cards_in(tmp_path / "harbour")
    assert [key for key in cards if cards[key]["fields"]["picture"] == "art/tower.png"] == ["night-watch"]


def test_a_game_that_starts_from_a_sheet_has_only_the_sheet_s_cards(page, studio, tmp_path):
    page.goto(studio(tmp_path).url)
    expect(page.get_by_label("Your list")).to_be_visible()
    drop(page.locator("main"), "ships.csv", b"name;cost;text\nSloop;2;Sails fast.\nBarge;4;Holds more.\n")
    press(page, "Each row is a card of my own game")
    press(page, "Take these cards")
    expect(shown_ids(page)).to_have_text(["sloop", "barge"])
    assert read(tmp_path / "ships/deck.yaml")["title"] == "Ships"


def test_a_forest_variant(page, studio, tmp_path):
    begin(page, studio, tmp_path, "Forest variant", "Autumn")
    press(page, "Create")
    referee = page.locator(".referee")
    expect(referee).to_contain_text("A game lasts about")
    page.get_by_label("Cards in a hand").fill("")
    saved(page)
    page.keyboard.type("9")
    expect(page.locator('[data-name="hand"]')).to_contain_text("10–13 tricks is out of reach")
    expect(referee).to_contain_text("10–13 tricks is out of reach")
    press(page, "Remove row 6")
    page.get_by_label("Points, row 1").fill("5")
    page.get_by_text("One more suit").click()
    page.locator('[data-name="new-suit"]').get_by_label("Name").fill("Acorns")
    expect(page.locator("#summary")).to_contain_text("46 cards")
    go_to(page, "cards")
    open_card(page, "B1")
    press(page, "Change it in the settings")
    page.locator("details[open]").get_by_label("Text").fill("Lose, then lead the dance.")
    saved(page)
    expect(page.locator("#tally")).to_have_text("No problems")
    go_to(page, "print")
    make_files(page)

    settings = read(tmp_path / "autumn/deck.yaml")
    assert (settings["rules"]["hand"], len(settings["rules"]["scoring"])) == (9, 5)
    assert settings["rules"]["scoring"][0]["points"] == 5
    assert settings["suits"] == [{"id": "A", "name": "Acorns"}]
    printed = " ".join(page_texts(downloaded(page, "cards.pdf")))
    assert printed.count("Lose, then lead the dance.") >= 4 and "ACORNS" in printed


def test_a_setting_that_is_no_number_is_told_so_at_its_field(page, studio, tmp_path):
    begin(page, studio, tmp_path, "Forest variant", "Autumn")
    press(page, "Create")
    page.get_by_label("Points, row 2").fill("two")
    page.get_by_label("Cards in a hand").fill("nine")
    for name, typo in {"scoring": "two", "hand": "nine"}.items():
        expect(page.locator(f'.field[data-name="{name}"] .problem')).to_contain_text(typo)
    expect(page.locator(".form > .problems li")).to_have_count(0)


def test_a_title_with_a_typed_apostrophe_starts_without_a_warning(page, studio, tmp_path):
    begin(page, studio, tmp_path, "Expansion", "Grandma's sayings")
    press(page, "Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("Grandma’s sayings")
    expect(page.locator("#tally")).to_have_text("No problems")


def test_one_deck_s_draft_is_not_reported_in_the_next(page, studio, tmp_path):
    begin(page, studio, tmp_path, "Game of your own", "Harbour")
    press(page, "Create")
    go_to(page, "settings")
    page.get_by_label("Title").fill("")
    saved(page, "draft")
    page.get_by_role("link", name="All decks").click()
    page.get_by_role("button", name="Game of your own").click()
    page.get_by_label("Title").fill("Market")
    press(page, "Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("Market")
    saved(page)


def test_a_workbook_dropped_on_the_start_keeps_its_cards(page, studio, tmp_path):
    book = openpyxl.Workbook()
    for row in [("Karte", "Kategorie", "Redewendung"), *(("k-1", "painting", text) for text in PHRASES[:3])]:
        book.active.append(row)
    book.save(content := io.BytesIO())
    page.goto(studio(tmp_path).url)
    expect(page.get_by_label("Your list")).to_be_visible()
    drop(page.locator("main"), "Woche 3.xlsx", content.getvalue())
    press(page, "Make the deck")
    expect(shown_ids(page)).to_have_text(["k-1"])
    assert cards_in(tmp_path / "woche-3")["k-1"]["phrases"] == PHRASES[:3]


@pytest.mark.parametrize("place", ["At home", "At a shop"])
def test_chosen_cards_of_a_bundled_deck(page, studio, tmp_path, place):
    page.goto(studio(tmp_path).url)
    page.get_by_role("link", name="forest").click()
    page.get_by_label("Select B1", exact=True).check()
    page.get_by_label("Select B3", exact=True).click(modifiers=["Shift"])
    expect(page.get_by_role("button", name="Delete")).to_have_count(0)
    press(page, "Print")
    page.get_by_role("radio", name=place).check()
    if place == "At a shop":
        page.get_by_label("Shop", exact=True).select_option("meinspiel")
    expect(page.locator(".output .summary")).to_contain_text("3 cards")
    make_files(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        (name,) = (name for name in archive.namelist() if name.startswith(("cards", "fronts")))
        cards = archive.extract(name, tmp_path / "unpacked")
    with pikepdf.open(cards) as pdf:
        assert ("/OutputIntents" in pdf.Root) == (place == "At a shop")
    assert page_count(cards) == (33 if place == "At a shop" else 2)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["build", "unpacked"]
