"""Pages of drawing steps to a PDF. The same pages give the same bytes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFName, PDFStream, PDFZCompress

from foxprint import __version__
from foxprint.model.spilling import Content, Sink
from foxprint.model.units import Size
from foxprint.pdf import MANIFEST_KEY
from foxprint.pdf.embedding import embed
from foxprint.pdf.objects import Objects
from foxprint.pdf.painter import Form, Inks, Painter
from foxprint.typeset.steps import Box, Group, Step


class Page(NamedTuple):
    size: Size
    steps: Sequence[Step]
    trim: Box | None = None  # given, the page gets a TrimBox, and a BleedBox that is all of it


def write_pdf(
    pages: Iterable[Page],
    title: str,
    *,
    language: str = "",
    manifest: bytes = b"",
    duplex: str = "",
    inks: Inks = Inks(),  # noqa: B008 (immutable)
) -> Content:
    """`duplex` presets the print dialog: Simplex, DuplexFlipLongEdge or DuplexFlipShortEdge."""
    document: Any = PDFDocument(invariant=1, pdfVersion=(1, 4), lang=language or None)
    painter, file = Painter(inks), Sink()

    def find(name: str) -> Form:
        return next(each.forms[name] for each in (painter.supply, *painter.borrowed) if name in each.forms)

    objects, parent = Objects(document, file, inks, find), document.Reference(document.Pages)
    for size, steps, trim in pages:
        upright = Group(tuple(inks.flattened(steps, Box(0, 0, *size))), (1, 0, 0, -1, 0, size.height))
        operators, uses = painter.paint([upright])
        entries = {
            "Parent": parent,
            "Contents": objects.stream(operators),
            "Resources": objects.resources(uses),
        }
        document.addPage(PDFDictionary({"Type": b"/Page", **entries, **_boxes(size, trim)}))
        painter.supply.forms.clear()  # they may hold pixels
    objects.finish()
    for supply in painter.borrowed:
        painter.supply.add(supply)
    embed(document, painter.supply.glyphs)
    info, catalog = document.info, document.Catalog
    info.title, info.author, info.subject, info.creator = str(title), "", "", f"foxprint {__version__}"
    preferences = {"PrintScaling": "None", "Duplex": duplex}
    catalog.ViewerPreferences = PDFDictionary(
        {key: PDFName(name) for key, name in preferences.items() if name}
    )
    if manifest:
        catalog.__NoDefault__ = catalog.__Refs__ = [*catalog.__NoDefault__, MANIFEST_KEY]
        setattr(catalog, MANIFEST_KEY, PDFStream(content=manifest, filters=[PDFZCompress]))
    file.write(document.GetPDFData(None))
    return file.content()


@lru_cache(16)
def _boxes(size: Size, trim: Box | None) -> dict[str, bytes]:
    boxes = {"MediaBox": (0.0, 0.0, *size)}
    if trim:
        boxes["TrimBox"] = trim.x, size.height - trim.bottom, trim.right, size.height - trim.y
        boxes["BleedBox"] = boxes["MediaBox"]
    return {name: "[{:z.4f} {:z.4f} {:z.4f} {:z.4f}]".format(*box).encode() for name, box in boxes.items()}
