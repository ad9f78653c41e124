import json
import random
import re
from io import BytesIO

import pytest
from PIL import Image

from foxprint.pdf.png import Rows

from shop_support import BACK, build, built, cards, deck, names, note, tone
from support import foxprint, snapshot

PINE = (0x1C, 0x46, 0x36)
SMALL_SHEETS = "format: 1\nname: Table\ntabletop: {columns: 10, rows: 7, longest_side: 512}\n"


def picture(path):
    return Image.open(BytesIO(path.read_bytes()))


def numbered(count):
    return [f"c{number}" for number in range(count)]


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "bridge", (747, 1122)),
        ("makeplayingcards", "tarot", (897, 1497)),
        ("makeplayingcards", "mini", (597, 822)),
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "mini", (600, 825)),
        ("gamecrafter", "88.9x63.5", (825, 1125)),
        ("png", "poker", (750, 1050)),
        ("png", "skat", (697, 1075)),
        ("png", "88.9x63.5", (1050, 750)),
    ],
)
def test_images_have_the_exact_size_and_art_to_their_corners(target, size, pixels, tmp_path):
    deck(tmp_path, {"cards/a.yaml": cards(["owl"])})
    folder = built(tmp_path, target, "--size", size)
    for name, ground in (("fronts/001-owl-front.png", tone(0)), ("backs/all-back.png", PINE)):
        image = picture(folder / name)
        assert (image.size, image.mode) == (pixels, "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert {image.getpixel((x, y)) for x in (0, -1) for y in (0, -1)} == {ground}


def test_the_safe_area_begins_72_pixels_in_at_makeplayingcards(tmp_path):
    deck(tmp_path, {"cards/a.yaml": cards(["owl"])})
    folder = built(tmp_path, "makeplayingcards")
    white = picture(folder / "fronts/001-owl-front.png").getchannel("G").point(lambda green: green == 255)
    assert white.getbbox()[:3] == pytest.approx((72, 72, 822 - 72), abs=1)
    assert "second-hand" in note(folder)


@pytest.mark.quick
def test_names_sort_and_pair_with_one_image_for_each_design(tmp_path):
    birds = cards(["owl", "dodo", "kite"], "birds", {"owl": 3, "dodo": 0})
    deck(tmp_path, {"cards/a.yaml": birds, "cards/b.yaml": cards(["pike"], "fish")})
    folder, stems = built(tmp_path, "png"), ["001-owl.x3", "003-kite", "004-pike"]
    assert names(folder / "fronts") == [f"{stem}-front.png" for stem in stems]
    assert names(folder / "backs") == [f"{stem}-back.png" for stem in stems]
    owl, kite, pike = ((folder / f"backs/{stem}-back.png").read_bytes() for stem in stems)
    assert owl == kite != pike
    assert "Cards: 5 (3 different ones)" in note(folder) and "use it 3 times" in note(folder)


def test_no_two_ids_give_one_file_name(tmp_path):
    ids = ["a/b", "a:b", "A b", "CON", "nul.txt", "../../x", "Bär", "Baer", "???"]
    deck(tmp_path, {"cards/a.yaml": cards(ids)})
    fronts = built(tmp_path, "png", "--size", "mini") / "fronts"
    assert all(re.fullmatch(r"\d{3}-[a-z0-9-]+-front\.png", name) for name in names(fronts))
    assert [picture(fronts / name).getpixel((0, 0)) for name in names(fronts)] == list(map(tone, range(9)))


def test_a_gone_cards_files_go_and_a_strangers_stay(tmp_path):
    deck(tmp_path)
    folder = built(tmp_path, "png")
    for name in ("fronts/009-mine-front.png", "receipt.txt"):
        (folder / name).write_text("mine")
    deck(tmp_path, {"cards/a.yaml": cards(["kite"])})
    assert "don't upload them from build/deck/png: fronts/009-mine-front.png\n" in build(tmp_path, "png").err
    assert names(folder / "fronts") == ["001-kite-front.png", "009-mine-front.png"]
    deck(tmp_path, {"cards/a.yaml": cards(["kite"], counts={"kite": 0})})
    assert "no card to print" in build(tmp_path, "png").err
    assert sorted(snapshot(folder)) == ["fronts/009-mine-front.png", "manifest.json", "receipt.txt"]


def piles(folder):
    return json.loads(next(folder.glob("*-cards.json")).read_bytes())["ObjectStates"]


def dealt(folder, pile, side="FaceURL"):
    """Each card's ground, cut from its sheet as the game cuts it."""
    for card_id in pile.get("DeckIDs") or [pile["CardID"]]:
        entry, slot = pile["CustomDeck"][str(card_id // 100)], card_id % 100
        sheet = picture(folder / "sheets" / entry[side].rpartition("/")[2])
        is_grid = side == "FaceURL" or entry["UniqueBack"]
        columns, rows, slot = (entry["NumWidth"], entry["NumHeight"], slot) if is_grid else (1, 1, 0)
        assert entry["BackIsHidden"] and 2 <= entry["NumWidth"] <= 10 and 2 <= entry["NumHeight"] <= 7
        assert sheet.width / columns / (sheet.height / rows) == pytest.approx(63.5 / 88.9, rel=0.02)
        width, height = sheet.width // columns, sheet.height // rows
        yield sheet.getpixel((slot % columns * width, (slot // columns + 1) * height - 1))


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (2, 1), (69, 1), (70, 1), (71, 2)])
def test_every_card_is_in_its_slot(count, sheets, tmp_path):
    deck(tmp_path, {"cards/a.yaml": cards(numbered(count)), "shops/table.yaml": SMALL_SHEETS})
    folder = built(tmp_path, "deck/shops/table.yaml")
    (pile,) = piles(folder)
    assert (pile["Name"], len(pile["CustomDeck"])) == ("DeckCustom" if count > 1 else "Card", sheets)
    assert list(dealt(folder, pile)) == list(map(tone, range(count)))
    assert set(dealt(folder, pile, "BackURL")) == {PINE}


def test_a_full_sheet_stays_within_4096_pixels(tmp_path):
    deck(tmp_path, {"cards/a.yaml": cards(numbered(70))})
    sizes = {picture(path).size for path in (built(tmp_path, "tts") / "sheets").iterdir()}
    assert sizes == {(4090, 4011), (750, 1050)}


def test_copies_share_a_slot_and_cards_keep_their_own_backs(tmp_path):
    back = BACK.replace("pine", '"{{ tone }}"').replace("text:", "fill: white, text:")
    files = {"cards/a.yaml": cards(["owl", "[b]kite"], counts={"owl": 3}), "back.yaml": back}
    deck(tmp_path, files)
    (pile,) = piles(folder := built(tmp_path, "tts"))
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]] == [100, 100, 100, 101]
    assert list(dealt(folder, pile, "BackURL")) == [tone(0)] * 3 + [tone(1)]
    assert pile["ContainedObjects"][-1]["GMNotes"] == "[b]kite"


def test_each_category_is_a_pile_with_its_own_back(tmp_path):
    options = ("--only", "sw-0[12]", "--only", "pa-0[12]", "--sheets-url", "https://example.org/fox")
    assert foxprint("build", "phrasenfuchs", "--for", "tts", "--out", tmp_path, *options).code == 0
    folder = tmp_path / "phrasenfuchs/tts/partial"
    found = piles(folder)
    assert [pile["Nickname"] for pile in found] == ["Fuchs, du hast das Wort gestohlen", "Malen nach Phrasen"]
    assert found[0]["Transform"]["posX"] + 2.5 < found[1]["Transform"]["posX"]
    entries = [entry for pile in found for entry in pile["CustomDeck"].values()]
    urls = sorted(entry[key] for entry in entries for key in ("FaceURL", "BackURL"))
    assert urls == [f"https://example.org/fox/{name}" for name in names(folder / "sheets")]


def test_a_changed_sheet_gets_a_new_name_and_the_old_one_goes(tmp_path):
    deck(tmp_path)
    back, fronts = names(built(tmp_path, "tts") / "sheets")
    deck(tmp_path, {"cards/a.yaml": cards(["owl", "hawk"])})
    folder = built(tmp_path, "tts")
    same, changed = names(folder / "sheets")
    assert same == back and changed != fronts
    assert piles(folder)[0]["CustomDeck"]["1"]["FaceURL"] == (folder / "sheets" / changed).as_uri()


@pytest.mark.quick
@pytest.mark.parametrize("shades", [1, 256], ids=["flat", "like a photo"])
def test_a_png_holds_the_very_pixels(shades):
    rows, rng = Rows((31, 150)), random.Random(1)
    pixels = [bytes(y % 2 * 9 + rng.randrange(shades) & 255 for _ in range(3 * 31)) for y in range(150)]
    for y, row in enumerate(pixels):
        rows.data[rows.offset(0, y) : rows.offset(31, y)] = row
    assert Image.open(BytesIO(rows.png(300))).tobytes() == b"".join(pixels)
