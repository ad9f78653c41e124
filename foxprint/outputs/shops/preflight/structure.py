"""Checks what PDF/X demands of a file as a whole. This is no validator: it knows the main demands."""

from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

import pikepdf

from foxprint.model.preset import PDF_VERSIONS, X4, PdfFiles
from foxprint.outputs.shops.preflight.faults import Fault

_IN_XMP = (
    *("title", "CreateDate", "ModifyDate", "MetadataDate", "Trapped"),
    *("DocumentID", "VersionID", "RenditionClass", "GTS_PDFXVersion"),
)


def structure_faults(pdf: pikepdf.Pdf, files: PdfFiles) -> Iterator[Fault]:
    for lack in (*_file_lacks(pdf, files), *_intent_lacks(pdf, files), *_xmp_lacks(pdf, files)):
        yield Fault("pdfx", f"it lacks {lack}, which {files.standard} demands")
    forbidden = {
        "encryption": pdf.is_encrypted,
        "actions or scripts": any(key in pdf.Root for key in ("/AA", "/OpenAction"))
        or "/JavaScript" in pdf.Root.get("/Names", {}),
        "annotations": any(len(page.get("/Annots", ())) for page in pdf.pages),
    }
    for what in filter(forbidden.get, forbidden):
        yield Fault("pdfx", f"it has {what}, which a print file must not")


def _file_lacks(pdf: pikepdf.Pdf, files: PdfFiles) -> Iterator[str]:
    info: Any = pdf.trailer.get("/Info", {})
    version = PDF_VERSIONS[files.standard]
    present = {
        f"the PDF version {version}": pdf.pdf_version == version,
        "an ID": "/ID" in pdf.trailer,
        "its GTS_PDFXVersion": info.get("/GTS_PDFXVersion") == files.standard,
        "a Trapped entry": str(info.get("/Trapped")) in ("/True", "/False"),
        **{f"a {key}": bool(str(info.get(f"/{key}", ""))) for key in ("Title", "CreationDate", "ModDate")},
    }
    return (what for what, is_there in present.items() if not is_there)


def _intent_lacks(pdf: pikepdf.Pdf, files: PdfFiles) -> Iterator[str]:
    stated: Any = pdf.Root.get("/OutputIntents", ())
    intents = [intent for intent in stated if intent.get("/S") == "/GTS_PDFX"]
    if len(intents) != 1 or intents[0].get("/OutputConditionIdentifier") != files.condition:
        yield f"one OutputIntent for {files.condition}"
    elif files.standard == X4 or "/RegistryName" not in intents[0]:
        profile = intents[0].get("/DestOutputProfile")
        if profile is None or profile.get("/N") != 4 or profile.read_bytes()[12:20] != b"prtrCMYK":
            yield "the ICC profile of a CMYK press"


def _xmp_lacks(pdf: pikepdf.Pdf, files: PdfFiles) -> Iterator[str]:
    if files.standard != X4:
        return
    try:
        root = ElementTree.fromstring(pdf.Root["/Metadata"].read_bytes())
    except (KeyError, ElementTree.ParseError):
        yield "XMP metadata"
        return
    found = {each.tag.rpartition("}")[2]: "".join(each.itertext()).strip() for each in root.iter()}
    yield from (f"{key} in its XMP metadata" for key in _IN_XMP if not found.get(key))
    info: Any = pdf.trailer.get("/Info", {})
    for key, entry in (("title", "/Title"), ("GTS_PDFXVersion", "/GTS_PDFXVersion")):
        if found.get(key) and found[key] != str(info.get(entry, found[key])).strip():
            yield f"the same {entry[1:]} in its XMP metadata"
