import subprocess

import pdfplumber
import pikepdf
import pytest
from PIL import Image

from pdf_reading import MM, fonts, page_sizes, page_texts, words
from shop_support import (
    DECK,
    FRONT,
    build,
    built,
    cards,
    deck,
    encoded,
    inks_at,
    most_ink,
    names,
    note,
    plates,
)
from support import foxprint, snapshot

# The page, the bleed and the safe margin in mm, and the ink limit.
SHOPS = {"meinspiel": ((65, 97), 3, 4, 300), "drivethrucards": ((69.85, 95.25), 3.175, 3.175, 240)}


@pytest.mark.parametrize("shop", SHOPS)
@pytest.mark.parametrize(("name", "count"), [("forest", 35), ("phrasenfuchs", 300)])
def test_outside_programs_accept_the_bundled_decks(shop, name, count, tmp_path, program):
    assert foxprint("build", name, "--for", shop, "--out", tmp_path).code == 0
    pages = []
    for path in (tmp_path / name / shop).glob("*.pdf"):
        checked = subprocess.run([program("qpdf"), "--check", path], capture_output=True)
        assert (checked.returncode, checked.stderr) == (0, b"")
        assert set(fonts(path).values()) <= {True}
        pages += plates(program("gs"), path)
    assert len(pages) == 2 * count
    assert 200 < max(map(most_ink, pages)) <= SHOPS[shop][3]
    assert_safe_large_enough_and_pure_black(max((tmp_path / name / shop).glob("*.pdf")), shop, count)


def assert_safe_large_enough_and_pure_black(path, shop, count):
    (width, height), bleed, safe, _ = SHOPS[shop]
    with pdfplumber.open(path) as pdf:
        fronts = pdf.pages if len(pdf.pages) == count else pdf.pages[1::2]
        letters = [char for page in fronts[:: -count // 6] for char in page.chars if char["text"] != " "]
    edge = bleed + safe - 0.01
    assert min(char["x0"] for char in letters) / MM > edge
    assert max(char["x1"] for char in letters) / MM < width - edge
    assert all(edge < char["matrix"][5] / MM < height - edge for char in letters)
    assert min(char["size"] for char in letters) > 5.99
    assert {color for char in letters if (color := char["non_stroking_color"])[3] > 0.9} == {(0, 0, 0, 1)}


@pytest.mark.parametrize("shop", SHOPS)
def test_every_page_has_true_boxes_and_art_to_its_edge(shop, tmp_path, program):
    deck(tmp_path)
    (width, height), bleed, *_ = SHOPS[shop]
    path = min(built(tmp_path, shop).glob("*.pdf"))
    with pikepdf.open(path) as pdf:
        for page in pdf.pages:
            boxes = [
                float(edge) / MM for name in ("MediaBox", "BleedBox", "TrimBox") for edge in page[f"/{name}"]
            ]
            trim = [bleed, bleed, width - bleed, height - bleed]
            assert boxes == pytest.approx([0, 0, width, height] * 2 + trim, abs=0.001)
    back = plates(program("gs"), path)[0]
    assert [inks_at(back, x, y) for x in (0, 0.99) for y in (0.01, 0.99)] == [[80, 35, 65, 55]] * 4


@pytest.mark.parametrize(
    ("shop", "version", "standard"),
    [("meinspiel", "1.6", "PDF/X-4"), ("drivethrucards", "1.4", "PDF/X-1a:2003")],
)
@pytest.mark.quick
def test_the_files_have_the_structure_of_pdfx(shop, version, standard, tmp_path):
    title = "Füchse & <Eulen>"
    deck(tmp_path, {"deck.yaml": DECK.replace("Probe", title)})
    with pikepdf.open(min(built(tmp_path, shop).glob("*.pdf"))) as pdf:
        info, metadata, (intent,) = pdf.docinfo, pdf.open_metadata(), pdf.Root.OutputIntents
        assert (pdf.pdf_version, info.GTS_PDFXVersion, info.Trapped) == (version, standard, "/False")
        assert str(info.Title) == metadata["dc:title"] == title
        assert metadata["pdfxid:GTS_PDFXVersion"] == standard
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "FOGRA39")
        assert intent.DestOutputProfile.read_bytes()[12:20] == b"prtrCMYK"


def test_the_dates_follow_source_date_epoch(tmp_path):
    deck(tmp_path)
    foxprint("build", "deck", "--for", "meinspiel", cwd=tmp_path, env={"SOURCE_DATE_EPOCH": "1700000000"})
    with pikepdf.open(tmp_path / "build/deck/meinspiel/fronts.pdf") as pdf:
        assert pdf.docinfo.CreationDate == "D:20231114221320Z"
        assert pdf.open_metadata()["xmp:CreateDate"] == "2023-11-14T22:13:20Z"


def test_two_files_share_no_id_and_no_font_subset_name(tmp_path):
    deck(tmp_path)
    fronts, backs = (built(tmp_path, "meinspiel") / name for name in ("fronts.pdf", "backs.pdf"))
    assert fonts(fronts) and not fonts(fronts).keys() & fonts(backs).keys()
    with pikepdf.open(fronts) as one, pikepdf.open(backs) as other:
        assert one.trailer.ID[1] != other.trailer.ID[1]


def test_each_copy_is_a_page_in_the_shops_order(tmp_path):
    birds = cards(["owl", "dodo"], "birds", {"owl": 2, "dodo": 0})
    deck(tmp_path, {"cards/a.yaml": birds, "cards/b.yaml": cards(["pike"], "fish")})
    fronts, backs = ["Front owl", "Front owl", "Front pike"], ["Back birds", "Back birds", "Back fish"]
    folder = built(tmp_path, "meinspiel")
    assert names(folder) == ["README.txt", "backs.pdf", "fronts.pdf", "manifest.json"]
    assert (page_texts(folder / "fronts.pdf"), page_texts(folder / "backs.pdf")) == (fronts, backs)
    assert "Size: 59 × 91 mm" in note(folder) and "Cards: 3 (2 different ones)" in note(folder)
    texts = page_texts(built(tmp_path, "drivethrucards") / "cards.pdf")
    assert (texts[0::2], texts[1::2]) == (backs, fronts)


@pytest.mark.parametrize("count", [1, 8, 9, 10, 18])
def test_no_page_is_lost_or_added(count, tmp_path):
    deck(tmp_path, {"cards/a.yaml": cards([f"c{number}" for number in range(count)])})
    texts = page_texts(built(tmp_path, "drivethrucards") / "cards.pdf")
    assert texts == [text for number in range(count) for text in ("Back all", f"Front c{number}")]


def test_a_card_on_its_side_is_turned_onto_the_shops_page(tmp_path):
    deck(tmp_path, {"deck.yaml": DECK + "size: 88.9x63.5\n"})
    assert "no such size" not in build(tmp_path, "drivethrucards").err
    path = tmp_path / "build/deck/drivethrucards/cards.pdf"
    assert set(page_sizes(path)) == {(69.8, 95.2)}
    back, front = (page[0] for page in words(path)[:2])
    assert (front.turn, back.turn) == (90, 270)
    assert front.x == pytest.approx(69.85 - back.x, abs=0.1)  # both tops lie on one edge of the card


def picture_deck(root, name, content, beneath=""):
    front = FRONT + beneath + f"  picture: {{box: {{width: 20, height: 20}}, art: {name}}}\n"
    deck(root, {"front.yaml": front.replace('"{{ tone }}"', "lake"), name: content})


def front_plate(root, shop, gs):
    folder = built(root, shop)
    return (
        plates(gs, folder / "fronts.pdf", 72)[0]
        if shop == "meinspiel"
        else plates(gs, folder / "cards.pdf", 72)[1]
    )


def darks():
    image = Image.new("RGB", (240, 240))
    image.putdata([(x // 3, y // 3, (x * y) % 80) for y in range(240) for x in range(240)])
    return image


@pytest.mark.parametrize("shop", SHOPS)
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("dark.png", encoded(darks())),
        ("dark.jpg", encoded(darks(), "JPEG")),
        ("indexed.png", encoded(darks().quantize(16))),
        ("soaked.jpg", encoded(Image.new("CMYK", (240, 240), (255,) * 4), "JPEG")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_pictures_are_converted_within_the_ink_limit(shop, name, content, tmp_path, program):
    picture_deck(tmp_path, name, content)
    assert SHOPS[shop][3] - 20 < most_ink(front_plate(tmp_path, shop, program("gs"))) <= SHOPS[shop][3]


@pytest.mark.parametrize(
    ("name", "image", "inks"),
    [
        ("red.png", Image.new("RGB", (240, 240), "red"), [0, 97, 98, 0]),
        ("grey.png", Image.new("L", (240, 240), 51), [0, 0, 0, 80]),
        ("own.jpg", Image.new("CMYK", (240, 240), (51, 102, 0, 153)), [20, 40, 0, 60]),
    ],
)
def test_a_picture_keeps_its_colour(name, image, inks, tmp_path, program):
    picture_deck(tmp_path, name, encoded(image, "PNG" if name.endswith("png") else "JPEG"))
    assert inks_at(front_plate(tmp_path, "meinspiel", program("gs")), 0.5, 0.5) == pytest.approx(inks, abs=1)


@pytest.mark.parametrize("shop", SHOPS)
def test_what_lies_beneath_shows_through_a_pictures_holes(shop, tmp_path, program):
    image = Image.new("RGBA", (241, 241))
    image.paste("red", (0, 0, 241, 60))
    stripe = "  stripe: {box: {center: 50% + 6, width: 5}, fill: gold}\n"
    picture_deck(tmp_path, "holed.png", encoded(image), stripe)
    plate = front_plate(tmp_path, shop, program("gs"))
    assert inks_at(plate, 0.5, 0.5) == [72, 38, 12, 0]
    assert inks_at(plate, 0.585, 0.5) == [7, 32, 85, 0]
    assert inks_at(plate, 0.585, 0.43) == pytest.approx([0, 97, 98, 0], abs=1)


def test_x1a_blends_soft_transparency(tmp_path, program):
    picture_deck(tmp_path, "shadow.png", encoded(Image.new("LA", (240, 240), (0, 128))))
    plate = front_plate(tmp_path, "drivethrucards", program("gs"))
    assert b"SMask" not in (tmp_path / "build/deck/drivethrucards/cards.pdf").read_bytes()
    assert inks_at(plate, 0.5, 0.5) == pytest.approx([36, 19, 6, 50], abs=1)


@pytest.mark.parametrize(
    ("color", "inks"),
    [("#0000FF", [93, 85, 0, 0]), ("#333333", [0, 0, 0, 80]), ("#1C4636", [80, 35, 65, 55])],
)
def test_hex_colours_go_through_the_profile_unless_grey_or_in_the_palette(color, inks, tmp_path, program):
    deck(tmp_path, {"front.yaml": FRONT.replace("{{ tone }}", color)})
    assert inks_at(front_plate(tmp_path, "meinspiel", program("gs")), 0.5, 0.5) == pytest.approx(inks, abs=1)


@pytest.mark.parametrize("target", [*SHOPS, "png", "tts"])
def test_the_same_deck_gives_the_same_bytes(target, tmp_path):
    picture_deck(tmp_path, "dark.png", encoded(darks()))
    first = snapshot(built(tmp_path, target))
    assert snapshot(built(tmp_path, target)) == first
