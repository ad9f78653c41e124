"""Checks a PDF of one card a page against a preset."""

import re
import unicodedata
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from math import dist
from typing import Any, NamedTuple

import pikepdf
import pypdfium2

from foxprint.model.preset import X1A, PdfFiles, Preset
from foxprint.model.spilling import Content, opened
from foxprint.model.units import MM, Size
from foxprint.model.wording import counted
from foxprint.outputs.shops.preflight.faults import Fault
from foxprint.outputs.shops.preflight.lettering import Lettering, Run
from foxprint.outputs.shops.preflight.marks import MarkReader, Marks
from foxprint.outputs.shops.preflight.structure import structure_faults
from foxprint.pdf.rendering import Viewer

_ROUNDING = 0.01  # points
_BLACK = 0.95  # text with this much black ink is meant to be black
# Letters like an italic f reach a little past the place that they are set in.
_OVERHANG, _MOST_OVERHANG = 0.15, 0.5 * MM
_NO_LETTER = re.compile("[^0-9A-Za-zΑ-ωА-я]+")
_PAST_16_BITS = re.compile("[^\0-\ufffe]")


class Expected(NamedTuple):
    """What the order puts on a page."""

    design: Hashable  # equal for pages that must look the same
    wording: Collection[str]


def pdf_faults(
    content: Content,
    preset: Preset,
    card: Size,
    expected: Sequence[Expected],
    advance: Callable[[], None] = lambda: None,
) -> list[Fault]:
    try:
        with opened(content) as file, pikepdf.open(file, attempt_recovery=False) as pdf:
            faults = list(structure_faults(pdf, preset.files)) if isinstance(preset.files, PdfFiles) else []
            if len(pdf.pages) != len(expected):
                message = f"it has {counted(len(pdf.pages), 'page')} instead of {len(expected)}"
                return [*faults, Fault("page-order", message)]
            with closing(Viewer(content)) as viewed:
                checker = _PageChecker(preset, card, viewed)
                for index, (page, wanted) in enumerate(zip(pdf.pages, expected, strict=True)):
                    faults += [fault._replace(page=index) for fault in checker.faults(index, page, wanted)]
                    advance()
            return faults
    except (pikepdf.PdfError, pikepdf.PasswordError, pypdfium2.PdfiumError):
        return [Fault("readable", "it is no whole PDF")]


class _PageChecker:
    def __init__(self, preset: Preset, card: Size, viewed: Viewer) -> None:
        self._preset, self._size, self._viewed = preset, preset.page(card), viewed
        self._marks = MarkReader()
        self._designs: dict[Hashable, bytes] = {}
        self._seen: dict[bytes, tuple[list[Fault], str]] = {}  # most backs are the same page again

    def faults(self, index: int, page: pikepdf.Page, wanted: Expected) -> Iterator[Fault]:
        yield from self._box_faults(page)
        page.contents_coalesce()
        drawing = page.obj.Contents.read_bytes() + page.obj.Resources.unparse(True)
        if drawing not in self._seen:
            self._seen[drawing] = self._content(index, page)
        faults, letters = self._seen[drawing]
        yield from faults
        lacking = sorted(run for run in wanted.wording if _letters(run) not in letters)
        if lacking or self._designs.setdefault(wanted.design, drawing) != drawing:
            yield Fault("page-order", "the page doesn't show what belongs there", sample="".join(lacking[:1]))

    def _box_faults(self, page: pikepdf.Page) -> Iterator[Fault]:
        (width, height), bleed = self._size, self._preset.bleed
        whole, trim = (0, 0, width, height), (bleed, bleed, width - bleed, height - bleed)

        def differs(name: str, box: Sequence[float]) -> bool:
            found: Any = page.obj.get(name)
            return found is None or _is_off(found.unparse(True), tuple(box))

        if differs("/MediaBox", whole) or page.obj.get("/Rotate", 0) != 0 or "/UserUnit" in page.obj:
            yield Fault("size", f"the page isn't {self._size}")
        boxes = {"/TrimBox": trim, "/BleedBox": whole} | ({"/CropBox": whole} if "/CropBox" in page else {})
        for name, box in boxes.items():
            if differs(name, box):
                yield Fault("boxes", f"the {name[1:]} is missing or in the wrong place")

    def _content(self, index: int, page: pikepdf.Page) -> tuple[list[Fault], str]:
        preset, marks = self._preset, self._marks.read(page)
        faults = [Fault("fonts", f"the font {name} isn't embedded") for name in sorted(marks.loose_fonts)]
        if marks.thinnest < preset.thinnest_line - _ROUNDING / 2:
            message = f"a line is {marks.thinnest:.2f} pt thin, but the least is {preset.thinnest_line:g} pt"
            help = "raise its `stroke_width` in the layout; in an SVG, thicken it or print the art larger"
            faults.append(Fault("thinnest-line", message, help))
        if isinstance(preset.files, PdfFiles):
            faults += _ink_faults(marks, preset.files)
        with self._viewed.page(index) as viewed:
            lettering = Lettering(viewed)
            small = [run for run in lettering.runs if run.size < preset.smallest_reversed_type - _ROUNDING]
            light = lettering.reversed_among(small)
            for run in lettering.runs:
                faults += (*_size_faults(run, run in light, preset), *self._place_faults(run))
        return faults, _letters("".join(run.text for run in lettering.runs))

    def _place_faults(self, run: Run) -> Iterator[Fault]:
        if (safe := self._preset.safe) is None:
            return
        left, bottom, right, top = run.edges
        gap = min(left, bottom, self._size.width - right, self._size.height - top) - self._preset.bleed
        if gap < safe - min(_OVERHANG * run.size, _MOST_OVERHANG):
            message = f"text comes nearer to the cut than {safe / MM:.3g} mm"
            help = f"move it {(safe - gap) / MM:.1f} mm inwards, or give the layout `area: safe`"
            yield Fault("safe-area", message, help, sample=run.text)


@lru_cache(16)
def _is_off(written: bytes, box: tuple[float, ...]) -> bool:
    found: Any = pikepdf.Object.parse(written)
    return dist(list(map(float, found)), box) > _ROUNDING


def _letters(text: str) -> str:
    """What survives the way through a PDF: viewers respell hyphens, ligatures and small capitals."""
    plain = unicodedata.normalize("NFKD", _PAST_16_BITS.sub("", text))
    return _NO_LETTER.sub("", plain.casefold())


def _size_faults(run: Run, is_small_and_light: bool, preset: Preset) -> Iterator[Fault]:
    kind, least = "type", preset.smallest_type
    if is_small_and_light:
        kind, least = "light type on a dark ground", preset.smallest_reversed_type
    if run.size < least - _ROUNDING:
        message = f"{kind} is {round(run.size, 2):g} pt, but the least is {least:g} pt"
        help = f"give it a `size` and a `min_size` of {least:g} or more in the layout"
        yield Fault("smallest-type", message, help, sample=run.text)


def _ink_faults(marks: Marks, files: PdfFiles) -> Iterator[Fault]:
    for space in sorted(marks.spaces - {"DeviceCMYK"}):
        yield Fault("color-space", f"it paints with {space} instead of CMYK")
    if marks.transparent and files.standard == X1A:
        yield Fault("transparency", f"it uses transparency, which {X1A} forbids")
    limit = f"but the limit is {files.ink_limit * 100:g} %"
    for ink in sorted(ink for ink in marks.inks if sum(ink) > files.ink_limit + 0.0005):
        message = f"the colour {_shown(ink)} has {sum(ink) * 100:.4g} % ink, {limit}"
        yield Fault("ink", message, "give it lower `cmyk` values under `colors` in the layout")
    if marks.picture_ink > files.ink_limit + 0.0005:
        yield Fault("ink", f"a picture has {marks.picture_ink * 100:.4g} % ink, {limit}")
    for ink in sorted(ink for ink in marks.text_inks if ink and ink[3] >= _BLACK and any(ink[:3])):
        message = f"black text is mixed from {_shown(ink)}, and blurs where the inks don't meet exactly"
        yield Fault("black-text", message, "give it `color: black`, which is black ink alone")


def _shown(ink: Sequence[float]) -> str:
    return f"CMYK [{', '.join(str(round(share * 100)) for share in ink)}]"
