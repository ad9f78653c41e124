"""Gives a CMYK PDF the structure of PDF/X-4 or PDF/X-1a. The same PDF gives the same bytes."""

import zlib
from functools import lru_cache
from hashlib import blake2b
from html import escape
from io import BufferedWriter
from uuid import UUID

import pikepdf
from pikepdf import Dictionary, Name
from pikepdf.models.metadata import decode_pdf_date

from foxprint.model.preset import PDF_VERSIONS, PdfFiles
from foxprint.model.spilling import Content, Sink, opened

_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
}
_PACKET = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" {namespaces}>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
{properties}
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


def as_pdfx(content: Content, files: PdfFiles) -> Content:
    digest = blake2b(files.profile, digest_size=16)
    with opened(content) as file:
        while chunk := file.read(2**20):
            digest.update(chunk)
    with opened(content) as file, pikepdf.open(file) as pdf:
        _describe(pdf, files.standard, digest.digest())
        pdf.Root.OutputIntents = [_output_intent(pdf, files)]
        del pdf.Root.ViewerPreferences  # for home printers, and newer than PDF 1.4
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        for page in pdf.pages if any("/SMask" in each or "/Group" in each for each in streams) else ():
            page.obj.Group = Dictionary(Type=Name.Group, S=Name.Transparency, CS=Name.DeviceCMYK)
        saved = BufferedWriter(sink := Sink(), 2**16)  # pikepdf writes word by word
        pdf.save(
            saved,
            force_version=PDF_VERSIONS[files.standard],
            deterministic_id=True,
            fix_metadata_version=False,
        )
    saved.flush()
    return sink.content()


def _describe(pdf: pikepdf.Pdf, standard: str, digest: bytes) -> None:
    """The information dictionary and the XMP packet, which must agree."""
    earlier = pdf.docinfo
    title = "".join(filter(str.isprintable, " ".join(str(earlier.Title).split())))
    creator, date = str(earlier.Creator), decode_pdf_date(str(earlier.CreationDate))
    info = Dictionary(Title=title, Creator=creator, Producer=creator, GTS_PDFXVersion=standard)
    info.CreationDate = info.ModDate = f"D:{date:%Y%m%d%H%M%S}Z"
    info.Trapped = Name("/False")
    pdf.docinfo = pdf.make_indirect(info)
    properties = {
        **dict.fromkeys(
            ("xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"), f"{date:%Y-%m-%dT%H:%M:%S}Z"
        ),
        **dict.fromkeys(("xmp:CreatorTool", "pdf:Producer"), creator),
        **dict.fromkeys(("xmpMM:DocumentID", "xmpMM:InstanceID"), f"uuid:{UUID(bytes=digest, version=4)}"),
        "xmpMM:VersionID": "1",
        "xmpMM:RenditionClass": "default",
        "dc:format": "application/pdf",
        "pdf:Trapped": "False",
        "pdfxid:GTS_PDFXVersion": standard,
    }
    packet = _PACKET.format(
        namespaces=" ".join(f'xmlns:{prefix}="{address}"' for prefix, address in _NAMESPACES.items()),
        title=escape(title, quote=False),
        properties="\n".join(
            f"<{key}>{escape(value, quote=False)}</{key}>" for key, value in properties.items()
        ),
    )
    pdf.Root.Metadata = pdf.make_stream(packet.encode(), Type=Name.Metadata, Subtype=Name.XML)


@lru_cache(1)
def _packed(profile: bytes) -> bytes:
    return zlib.compress(profile, 2)


def _output_intent(pdf: pikepdf.Pdf, files: PdfFiles) -> Dictionary:
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier=files.condition,
        Info=files.condition,
        DestOutputProfile=pdf.make_stream(_packed(files.profile), N=4, Filter=Name.FlateDecode),
    )
    if files.condition.startswith(("FOGRA", "CGATS", "JC")):
        intent.RegistryName = "http://www.color.org"
    return intent
