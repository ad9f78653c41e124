"""The PDF objects that ReportLab lacks, or would hold in memory."""

from typing import Any

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFObject,
    PDFObjectReference,
    PDFStream,
)

from foxprint.model.spilling import Content, Sink, Store, whole
from foxprint.pdf.pictures import Samples
from foxprint.typeset.steps import Box

# By EXIF orientation: what turns the stored picture upright, within the square that a PDF draws it in.
TURNS = {
    1: "",
    2: " -1 0 0 1 1 0 cm",
    3: " -1 0 0 -1 1 1 cm",
    4: " 1 0 0 -1 0 1 cm",
    5: " 0 -1 -1 0 1 1 cm",
    6: " 0 -1 1 0 0 1 cm",
    7: " 0 1 1 0 0 0 cm",
    8: " 0 1 -1 0 1 0 cm",
}
_CHANNELS = {"DeviceGray": 1, "DeviceRGB": 3, "DeviceCMYK": 4}


class Images:
    """One document's pictures. Each passes through memory once more, on its way into the file."""

    def __init__(self, document: Any, file: Sink) -> None:
        self._document, self._file, self._store = document, file, Store()

    def image(self, samples: Samples) -> PDFObject:
        self._document.updateSignature(samples.data)
        entries = _names(Type="XObject", Subtype="Image", ColorSpace=samples.color_space)
        entries |= {"Width": samples.width, "Height": samples.height, "BitsPerComponent": 8}
        if samples.filter:
            entries |= _names(Filter=samples.filter)
        if samples.filter == "FlateDecode":
            rows = {"Predictor": 15, "Colors": _CHANNELS[samples.color_space], "Columns": samples.width}
            entries["DecodeParms"] = PDFDictionary(rows)
        elif samples.filter == "DCTDecode" and samples.color_space == "DeviceCMYK":
            entries["Decode"] = PDFArray([1, 0] * 4)  # a JPEG holds its inks inverted
        if samples.alpha:
            entries["SMask"] = self._document.Reference(self.image(samples.alpha))
        return _Image(entries, self._store.kept(samples.data), self._file)


class _Image(PDFObject):
    __RefOnly__ = 1

    def __init__(self, entries: dict[str, Any], data: Content, file: Sink) -> None:
        self._entries, self._data, self._file = entries, data, file

    def format(self, document: Any) -> Any:
        written = document.__accum__.strings  # ReportLab gathers the whole file here
        self._file.writelines(written)
        written.clear()
        return PDFStream(PDFDictionary(self._entries), whole(self._data), filters=[]).format(document)


def translucent_form(document: Any, inner: str, box: Box, opacity: float) -> PDFObject:
    """Shows another form as one layer. Its settings are its own, so no page or form needs to name them."""

    def form(content: str, resources: dict[str, dict[str, Any]], **more: Any) -> Any:
        entries = _names(Type="XObject", Subtype="Form") | more
        entries["BBox"] = PDFArray([box.x, box.y, box.right, box.bottom])
        entries["Resources"] = PDFDictionary({kind: PDFDictionary(each) for kind, each in resources.items()})
        return PDFStream(PDFDictionary(entries), content)

    group = PDFDictionary(_names(Type="Group", S="Transparency"))
    layer = form("/Inner Do", {"XObject": {"Inner": PDFObjectReference(inner)}}, Group=group)
    state = PDFDictionary({"ca": opacity, "CA": opacity})
    resources = {"XObject": {"Layer": document.Reference(layer)}, "ExtGState": {"Veil": state}}
    shown: PDFObject = form("/Veil gs /Layer Do", resources)
    return shown


def _names(**names: str) -> dict[str, Any]:
    return {key: PDFName(name) for key, name in names.items()}
