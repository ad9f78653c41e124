"""Finds and reads shop presets."""

import os
import re
from io import BytesIO
from pathlib import Path

from foxprint import bundled
from foxprint.model import limits
from foxprint.model.document import Document
from foxprint.model.preset import X1A, ImageFiles, PdfFiles, Preset, Product, TabletopFiles
from foxprint.model.problem import CallError, ContentError, Location, Problem, has_errors
from foxprint.model.units import MM, Size, card_size
from foxprint.model.wording import shortened, suggest
from foxprint.source.files.discovery import YAML_SUFFIXES
from foxprint.source.files.file_names import as_stored, slug
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.yaml.located_yaml import read_nodes

PRESETS = bundled.TEMPLATES / "presets"
_PROFILE, _CONDITION = PRESETS / "profiles" / "FOGRA39L_coated.icc", "FOGRA39"
_KINDS = ("pdf", "images", "tabletop")
_NUMBER = r"(\d{1,5}(?:[.,]\d*)?|[.,]\d+)"
_LENGTH = re.compile(rf"{_NUMBER} *(mm|in|px|)", re.ASCII)
_AREA = re.compile(rf"{_NUMBER} *[x×] *{_NUMBER} *(mm|in|px|)", re.ASCII)
_WIDEST_MARGIN = 20 * MM
_ROUNDING = 0.06 * MM  # shops give their figures to a tenth of a millimetre
Units = dict[str, float]  # points in each


def preset_names() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.yaml"))


def find_preset(target: str) -> Path:
    """By a bundled preset's name, or as the path of a user's own."""
    if target.casefold() in preset_names():
        return PRESETS / f"{target.casefold()}.yaml"
    if os.path.isfile(target):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return Path(target).absolute()
    if target.lower().endswith(YAML_SUFFIXES):
        raise CallError(f"there is no preset file {target}: give its path from the current folder")
    names = ["home", *preset_names()]
    hint = suggest(target, names, f"use {', '.join(names)}, or a preset's YAML file")
    raise CallError(f"there is no target `{target}`: {hint}")


def read_preset(path: Path) -> Preset:
    root, problems = read_nodes(path)
    if has_errors(problems):
        raise ContentError(*problems)
    document = bundled_schema("preset").checked(root)
    files = _files(document)
    units = {"": MM, "mm": MM, "in": 72.0} | ({"px": 72 / files.dpi} if isinstance(files, ImageFiles) else {})
    bleed, safe = (_margin(part, units) if (part := document.get(key)) else None for key in ("bleed", "safe"))
    if bleed and isinstance(files, TabletopFiles):
        raise _invalid(document.at("bleed"), "nobody cuts a virtual card, so a bleed would show", "remove it")
    smallest = float(document.value("smallest_type", default=0))
    return Preset(
        key=slug(path.stem, "shop"),
        name=" ".join(str(document.data["name"]).split()),
        files=files,
        products=tuple(_product(entry, bleed or 0, units) for entry in document.entries("sizes")),
        bleed=bleed or 0,
        safe=safe,
        smallest_type=smallest,
        smallest_reversed_type=max(float(document.value("smallest_reversed_type", default=0)), smallest),
        thinnest_line=float(document.value("thinnest_line", default=0)),
        source=document.value("source", default=""),
        second_hand=document.value("second_hand", default=False),
        deck_sizes=tuple(sorted(set(document.value("deck_sizes", default=())))),
    )


def _invalid(location: Location, message: str, help: str) -> ContentError:
    return ContentError(Problem(location, "invalid-value", message, help))


def _files(document: Document) -> PdfFiles | ImageFiles | TabletopFiles:
    kinds = [key for key in document.data if key in _KINDS]
    if len(kinds) != 1:
        location = document.key_at(kinds[1]) if kinds else document.location
        message = f"a preset needs exactly one of `pdf`, `images` and `tabletop`; this has {len(kinds)}"
        help = "keep one, and put the other into a preset of its own" if kinds else "add `images: {dpi: 300}`"
        raise _invalid(location, message, f"{help}, for example")
    part = document[kinds[0]]
    if kinds[0] != "pdf":
        return ImageFiles(**part.data) if kinds[0] == "images" else TabletopFiles(**part.data)
    standard, pages, limit = (part.data[key] for key in ("standard", "pages", "ink_limit"))
    return PdfFiles(standard, pages, float(limit) / 100, *_printing_condition(part))


def _printing_condition(pdf: Document) -> tuple[bytes, str]:
    if named := pdf.get("profile"):
        profile = _own_profile(named)
        if pdf.data["standard"] == X1A and profile[8] > 2:
            message = f"`{named.data}` is an ICC version {profile[8]} profile, which {X1A} can't hold"
            raise _invalid(named.location, message, "ask the shop for version 2, or use PDF/X-4")
        return profile, pdf.value("condition", default="Custom")
    if pdf.value("condition", default=_CONDITION) != _CONDITION:
        message = f"foxprint has a profile for {_CONDITION} only"
        raise _invalid(pdf.at("condition"), message, "add the shop's ICC file as `profile`, or remove this")
    return _PROFILE.read_bytes(), _CONDITION


def _own_profile(named: Document) -> bytes:
    from PIL import ImageCms

    path = as_stored(named.location.file.parent / named.data.replace("\\", "/"))
    if not os.path.isfile(path):  # noqa: PTH113
        help = "put it beside this file, or mend its name"
        raise ContentError(Problem(named.location, "missing-file", f"there is no file `{named.data}`", help))
    content = path.read_bytes() if path.stat().st_size <= limits.FILE_BYTES else b""
    try:
        ImageCms.buildTransform(ImageCms.createProfile("sRGB"), BytesIO(content), "RGB", "CMYK")
    except ImageCms.PyCMSError:
        content = b""
    if content[12:20] != b"prtrCMYK":
        message = f"`{named.data}` is no ICC profile of a CMYK press"
        raise _invalid(named.location, message, "name the shop's .icc file, or remove this")
    return content


def _lengths(part: Document, pattern: re.Pattern[str], units: Units, example: str) -> list[float]:
    text = str(part.data).strip().lower()
    if not (match := pattern.fullmatch(text)):
        raise _invalid(part.location, f"`{shortened(text)}` is no measure", f"write it like {example}")
    *numbers, unit = match.groups()
    if unit not in units:
        raise _invalid(part.location, "only a preset for `images` can count in pixels", "give mm or in")
    return [float(number.replace(",", ".")) * units[unit] for number in numbers]


def _margin(part: Document, units: Units) -> float:
    (length,) = _lengths(part, _LENGTH, units, "3 mm, 0.125 in or 36 px")
    if 0 < length < 0.5 * MM or length > _WIDEST_MARGIN:  # most likely a forgotten unit
        message = f"{length / MM:.3g} mm is not between 0.5 and {_WIDEST_MARGIN / MM:g} mm"
        raise _invalid(part.location, message, "give the unit, like 3 mm, 0.125 in or 36 px")
    return length


def _product(entry: Document, bleed: float, units: Units) -> Product:
    try:
        size = card_size(entry.data["size"])
    except ValueError as error:
        message = f"`{shortened(entry.data['size'])}` is no card size"
        raise _invalid(entry.at("size"), message, str(error)) from None
    if stated := entry.get("with_bleed"):
        page = Size(*_lengths(stated, _AREA, units, "65x97 mm, 2.75x3.75 in or 822x1122 px"))
        made = Size(size.width + 2 * bleed, size.height + 2 * bleed)
        slack = units["px"] / 2 if stated.data.strip().lower().endswith("px") else _ROUNDING
        if any(abs(one - other) > slack for one, other in zip(page, made, strict=True)):
            message = f"this is {page}, but the card with its bleed on each side is {made}"
            raise _invalid(stated.location, message, "compare `size`, `bleed` and this with the shop's data")
    flags = (entry.value(key, default=False) for key in ("on_request", "second_hand"))
    return Product(size, entry.value("product", default=""), *flags)
