"""A photo prints as a viewer shows it, whatever a camera or an editor left in its metadata."""

import io
import struct
import zlib

import pikepdf
import pytest
from PIL import Image, ImageOps

from support import foxprint

pytestmark = pytest.mark.filterwarnings("error::UserWarning")  # it would reach the user's terminal
SHORT, RATIONAL, TEXT = 3, 5, 2


def exif(orientation, *entries):
    """Each entry is a tag, a type, a count, and a value or its offset."""
    entries = ((0x0112, SHORT, 1, orientation), *entries)
    table = b"".join(struct.pack("<HHII", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + table + bytes(4)


def photo(form="PNG", mode="RGB", **metadata):
    image = Image.new("RGB", (60, 40), "white")
    image.paste("red", (0, 0, 20, 10))
    image.convert(mode).save(file := io.BytesIO(), form, **metadata)
    return file.getvalue()


def printed(designer, content):
    designer.element("box: {width: 4, height: 4}, art: a.png", {"a.png": content})
    with pikepdf.open(designer.printed()) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        (image,) = (each for each in streams if each.get("/Subtype") == "/Image")
        return pikepdf.PdfImage(image).as_pil_image().convert("RGB")


def corner_of(image):
    left, top, right, bottom = image.convert("RGB").getchannel("G").point(lambda g: g < 128).getbbox()
    across, down = left > image.width - right, top > image.height - bottom
    return across, down, "tall" if bottom - top > right - left else "wide"


def red_corner(designer, content):
    """Where the red block lies on the printed card, in the middle of which the picture is."""
    designer.element("box: {width: 4, height: 4}, art: a.png", {"a.png": content})
    assert foxprint("build", "birds", "--for", "png", cwd=designer.home).code == 0
    return corner_of(Image.open(next(designer.home.glob("build/birds/png/fronts/*.png"))))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_is_turned_as_it_is_and_without_its_metadata(designer, orientation):
    content = photo("JPEG", exif=exif(orientation), comment="at home")
    shown = ImageOps.exif_transpose(Image.open(io.BytesIO(content)))
    assert red_corner(designer, content) == corner_of(shown)
    pdf = designer.printed().read_bytes()
    assert content[content.index(b"\xff\xda") :] in pdf
    assert b"Exif" not in pdf and b"at home" not in pdf


@pytest.mark.parametrize("orientation", range(10))
def test_a_photo_is_turned_upright(designer, orientation):
    content = photo(exif=exif(orientation))
    shown = ImageOps.exif_transpose(Image.open(io.BytesIO(content)))
    assert printed(designer, content).tobytes() == shown.tobytes()


@pytest.mark.parametrize(("form", "mode"), [("PNG", "RGB"), ("JPEG", "RGB"), ("JPEG", "CMYK")])
@pytest.mark.parametrize(
    "entry", [(0x011A, TEXT, 2, ord("x")), (0x011A, RATIONAL, 1, 9_999)], ids=["wrong type", "cut off"]
)
def test_a_faulty_exif_entry_is_passed_over(designer, form, mode, entry):
    assert red_corner(designer, photo(form, mode, exif=exif(6, entry))) == (1, 0, "tall")
    shop = foxprint(
        "build", "birds", "--for", "meinspiel", "--size", "skat", "--part", "cards", cwd=designer.home
    )
    assert shop.code == 0, shop.text


def test_a_damaged_colour_profile_is_passed_over(designer):
    chunk, header = b"iCCP" + b"name\0\0" + b"not deflated", 33
    packed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    content = photo()[:header] + packed + photo()[header:]
    assert printed(designer, content).getpixel((0, 0)) == (255, 0, 0)
