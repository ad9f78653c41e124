"""Each check is made to fail: by a deck where one can, else by spoiling a finished file."""

import json
from io import BytesIO

import pikepdf
import pytest
from pikepdf import Dictionary, Name
from PIL import Image

from foxprint.model.units import CARD_SIZES
from foxprint.outputs.shops import images, pdfs, tabletop
from foxprint.outputs.shops.preflight.images import image_faults
from foxprint.outputs.shops.preflight.pages import Expected, pdf_faults
from foxprint.outputs.shops.preflight.tabletop import saved_object_faults
from foxprint.source.presets import find_preset, read_preset

from shop_support import FRONT, build, built, deck, encoded, names
from support import foxprint, snapshot

HAIRLINE = '<svg viewBox="0 0 100 100"><path d="M0 0L100 100" stroke="black" stroke-width="1"/></svg>'


def with_element(root, element, colors="{}"):
    deck(root, {"front.yaml": f"{FRONT}  extra: {{{element}}}\ncolors: {colors}\n", "line.svg": HAIRLINE})


# The element, its failing and its passing value, and what the message says.
LAYOUT_FAULTS = [
    ("box: 20, fill: white, text: Tiny, size: @", 5.9, 6, "type is 5.9 pt, but the least is 6 pt: `Tiny`"),
    ("box: 20, fill: white, color: blue, text: Tiny, size: @", 5, 6, "type is 5 pt, but the least is 6 pt"),
    ("box: 15, fill: white, rotate: 30, text: Tiny, size: @", 5, 6, "type is 5 pt"),
    ("box: 20, fill: pine, text: Pale, size: @", 6.9, 7, "dark ground is 6.9 pt, but the least is 7 pt"),
    ("box: 20, fill: pine, color: gold, weight: black, text: '1', size: @", 6, 7, "dark ground is 6 pt"),
    ("box: 20, stroke: black, stroke_width: @", 0.4, 0.5, "a line is 0.40 pt thin, but the least is 0.5 pt"),
    ("box: {top: 30, height: @}, fill: black", 0.1, 0.2, "a line is 0.2"),
    ("box: {width: @, aspect: 1}, art: line.svg", 10, 25, "a line is 0.2"),
    (
        "area: card, box: {left: @, top: 40}, fill: white, text: Edge",
        3,
        4.4,
        "nearer to the cut than 4 mm: `Edge`",
    ),
    (
        "area: card, box: {right: @, top: 40}, fill: white, align: right, text: Edge",
        3,
        4.4,
        "safe-area check",
    ),
    (
        "area: card, box: {bottom: @, width: 20}, fill: white, valign: bottom, text: Edge",
        3,
        4.4,
        "safe-area check",
    ),
    ("area: card, box: {top: @, width: 20}, fill: white, valign: top, text: Edge", 2, 4.4, "safe-area check"),
    ("box: 20, fill: @", "soaked", "rich", "CMYK [80, 80, 50, 91] has 301 % ink, but the limit is 300 %"),
    ("box: 20, fill: white, text: Mixed, color: @", "rich", "black", "black text is mixed from CMYK [80, 70"),
]
COLORS = '{soaked: {rgb: "#000", cmyk: [80, 80, 50, 91]}, rich: {rgb: "#000", cmyk: [80, 70, 50, 100]}}'


@pytest.mark.parametrize(("element", "failing", "passing", "said"), LAYOUT_FAULTS)
def test_a_layout_past_a_limit_fails_and_changes_nothing(element, failing, passing, said, tmp_path):
    with_element(tmp_path, element.replace("@", str(passing)), COLORS)
    before = snapshot(built(tmp_path, "meinspiel"))
    with_element(tmp_path, element.replace("@", str(failing)), COLORS)
    message = build(tmp_path, "meinspiel", code=1).err
    assert said in message and message.count("error[preflight]") == 1
    assert "deck/cards/a.yaml:1:" in message and "on the front of owl and 1 more card" in message
    assert snapshot(tmp_path / "build/deck/meinspiel") == before


def test_images_are_held_to_the_safe_area_and_lint_agrees(tmp_path):
    with_element(tmp_path, "area: card, box: {left: 1, top: 40}, fill: white, text: Edge")
    assert "safe-area check for The Game Crafter" in build(tmp_path, "gamecrafter", code=1).err
    assert names(tmp_path) == ["deck"]
    linted = foxprint("lint", "deck", "--for", "gamecrafter", "--format", "json", cwd=tmp_path)
    assert linted.code == 1 and "preflight" in [problem["rule"] for problem in linted.json()]
    build(tmp_path, "png")  # nobody cuts these


@pytest.mark.parametrize(
    "text", ["ﬁx ẞ ½ „Öl“ – …", "Donau-Dampfschiff-Fahrts-Gesellschafts-Kapitän", "Ёж αβγ ĳ"]
)
def test_text_that_viewers_respell_is_no_wrong_page(text, tmp_path):
    with_element(tmp_path, f"box: 12, fill: white, text: '{text}'")
    assert "passed preflight" in build(tmp_path, "meinspiel").err


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    root = tmp_path_factory.mktemp("finished")
    deck(root)
    return {target: built(root, target) for target in ("meinspiel", "drivethrucards", "tts")}


def failed_checks(finished, target, spoil, expected=None):
    two_files = target == "meinspiel"
    texts = ["Front owl", "Front kite"] if two_files else ["Back all", "Front owl", "Back all", "Front kite"]
    with pikepdf.open(finished[target] / ("fronts.pdf" if two_files else "cards.pdf")) as pdf:
        spoil(pdf)
        pdf.save(saved := BytesIO(), fix_metadata_version=False)
    size, preset = CARD_SIZES["skat" if two_files else "poker"], read_preset(find_preset(target))
    faults = pdf_faults(
        saved.getvalue(), preset, size, expected or [Expected(text, [text]) for text in texts]
    )
    return {fault.check for fault in faults}


def drawing(operators, **resources):
    def spoil(pdf):
        page = pdf.pages[-1]
        for kind, make in resources.items():
            page.add_resource(make(pdf), Name(f"/{kind}"), Name.X)
        page.contents_add(operators)

    return spoil


def image(space, samples, soft=False):
    def make(pdf):
        entries = {"Width": 1, "Height": 1, "BitsPerComponent": 8, "Subtype": Name.Image}
        mask = {"SMask": pdf.make_stream(b"\x80", ColorSpace=Name.DeviceGray, **entries)} if soft else {}
        return pdf.make_stream(samples, ColorSpace=Name(space), **entries, **mask)

    return drawing(b"/X Do", XObject=make)


def form(operators):
    return lambda pdf: pdf.make_stream(operators, Subtype=Name.Form, BBox=[0, 0, 9, 9])


def setting(owner, key, value):
    return lambda pdf: setattr(owner(pdf), key, value) if value is not None else delattr(owner(pdf), key)


def last_page(pdf):
    return pdf.pages[-1].obj


def info(pdf):
    return pdf.docinfo


def root(pdf):
    return pdf.Root


def in_xmp(right, wrong):
    return lambda pdf: pdf.Root.Metadata.write(pdf.Root.Metadata.read_bytes().replace(right, wrong))


def helvetica(pdf):
    return Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)


SPOILED = [
    ("size", setting(last_page, "MediaBox", [0, 0, 185, 275])),
    ("size", setting(last_page, "Rotate", 90)),
    ("boxes", setting(last_page, "TrimBox", None)),
    ("boxes", setting(last_page, "TrimBox", [8, 8, 175, 266])),
    ("boxes", setting(last_page, "BleedBox", None)),
    ("boxes", setting(last_page, "CropBox", [2, 2, 180, 260])),
    ("page-order", lambda pdf: pdf.pages.reverse()),
    ("page-order", lambda pdf: pdf.pages.remove(p=1)),
    ("fonts", drawing(b"BT /X 9 Tf 50 50 Td (a) Tj ET", Font=helvetica)),
    ("color-space", drawing(b"1 0 0 rg 0 0 9 9 re f")),
    ("color-space", drawing(b"/X Do", XObject=form(b"1 0 0 RG"))),
    ("color-space", drawing(b"/DeviceRGB cs 1 0 0 sc")),
    ("color-space", image("/DeviceRGB", b"abc")),
    ("ink", image("/DeviceCMYK", b"\xff\xff\xff\x01")),
    ("ink", drawing(b"/X Do", XObject=form(b"1 1 1 1 K"))),
    *[("pdfx", setting(info, key, None)) for key in ("Title", "Trapped", "GTS_PDFXVersion", "ModDate")],
    ("pdfx", setting(root, "OutputIntents", None)),
    ("pdfx", setting(root, "OpenAction", Dictionary(S=Name.Named, N=Name.NextPage))),
    ("pdfx", setting(last_page, "Annots", [Dictionary(Subtype=Name.Text, Rect=[0, 0, 9, 9])])),
]
ONLY_FOR = [
    ("meinspiel", "pdfx", setting(root, "Metadata", None)),
    ("meinspiel", "pdfx", in_xmp(b"VersionID", b"Other")),
    ("meinspiel", "pdfx", in_xmp(b"Probe", b"Other")),
    ("meinspiel", "pdfx", setting(lambda pdf: pdf.Root.OutputIntents[0], "DestOutputProfile", None)),
    ("meinspiel", "thinnest-line", drawing(b"1 0 0 .1 0 0 cm /X Do", XObject=form(b"2 w 0 0 m 9 0 l S"))),
    ("meinspiel", "smallest-type", drawing(b"BT /X 20 Tf .2 0 0 .2 50 50 Tm (a) Tj ET", Font=helvetica)),
    ("drivethrucards", "transparency", image("/DeviceCMYK", b"\0\0\0\0", soft=True)),
    ("drivethrucards", "transparency", drawing(b"/X gs", ExtGState=lambda pdf: Dictionary(ca=0.5))),
]


@pytest.mark.parametrize("target", ["meinspiel", "drivethrucards"])
def test_an_unspoiled_pdf_passes(finished, target):
    assert failed_checks(finished, target, lambda pdf: None) == set()


@pytest.mark.parametrize(
    ("target", "check", "spoil"),
    [*[(target, *case) for target in ("meinspiel", "drivethrucards") for case in SPOILED], *ONLY_FOR],
)
def test_a_spoiled_pdf_fails(finished, target, check, spoil):
    assert check in failed_checks(finished, target, spoil)


def test_pages_without_text_are_known_by_their_repeats(finished):
    expected = [Expected(design, []) for design in ("owl", "back", "kite", "back")]
    assert failed_checks(finished, "drivethrucards", lambda pdf: None, expected) == {"page-order"}


@pytest.mark.parametrize(
    ("module", "function", "target", "spoil", "said"),
    [
        (pdfs, "as_pdfx", "meinspiel", lambda pdf: pdf[:-900], "it is no whole PDF"),
        (pdfs, "as_pdfx", "drivethrucards", lambda pdf: pdf.replace(b"PDF-1.4", b"PDF-1.7"), "version 1.4"),
        (images, "rendered", "png", lambda pngs: (png[:-900] for png in pngs), "it is no whole PNG"),
        (tabletop, "saved_object", "tts", lambda saved: saved.replace(b"101", b"109"), "109 has no slot"),
    ],
)
def test_a_build_checks_the_very_bytes_that_it_would_write(
    module, function, target, spoil, said, tmp_path, monkeypatch
):
    deck(tmp_path)
    sound = getattr(module, function)
    monkeypatch.setattr(module, function, lambda *arguments: spoil(sound(*arguments)))
    assert said in build(tmp_path, target, "--out", "out", code=1).err
    assert names(tmp_path) == ["deck"]


@pytest.mark.parametrize(
    ("mode", "size", "dpi", "checks"),
    [
        ("RGB", (8, 11), 300, []),
        ("RGB", (8, 12), 300, ["size"]),
        ("RGB", (8, 11), 72, ["resolution"]),
        ("RGBA", (8, 11), 300, ["color-space"]),
    ],
)
def test_a_wrong_image_fails(mode, size, dpi, checks):
    content = encoded(Image.new(mode, size), dpi=(dpi, dpi))
    assert [fault.check for fault in image_faults(content, (8, 11), 300)] == checks


@pytest.mark.parametrize(
    ("in_pile", "in_atlas", "limits", "said"),
    [
        ({"DeckIDs": [101, 100]}, {}, {}, "DeckIDs aren't those"),
        ({"ContainedObjects": [{"CardID": 100}] * 3, "DeckIDs": [100] * 3}, {}, {}, "3 cards instead of 2"),
        ({}, {"BackIsHidden": False, "NumHeight": 1}, {}, "101 has no slot"),
        ({}, {"BackURL": "gone.png"}, {}, "isn't among the atlases"),
        ({}, {"NumWidth": 7}, {}, "can't be cut into 7 × 2"),
        ({}, {"NumWidth": 12}, {}, "more than 10 × 7"),
        ({}, {}, {"longest_side": 2099}, "more than 2099 pixels"),
        ({"CustomDeck": None}, {}, {}, "no whole saved object"),
    ],
)
def test_a_wrong_saved_object_fails(finished, in_pile, in_atlas, limits, said):
    saved = json.loads((finished["tts"] / "deck-cards.json").read_bytes())
    saved["ObjectStates"][0]["CustomDeck"]["1"].update(in_atlas)
    saved["ObjectStates"][0].update(in_pile)
    sheets = {path.as_uri(): path.read_bytes() for path in (finished["tts"] / "sheets").iterdir()}
    files = read_preset(find_preset("tts")).files._replace(**limits)
    (fault,) = saved_object_faults(json.dumps(saved).encode(), sheets, files, 2)
    assert said in fault.message
