"""A document's streams and forms, as ReportLab objects."""

import zlib
from collections.abc import Callable
from typing import Any

from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFObject,
    PDFObjectReference,
    PDFStream,
)

from foxprint.model.spilling import Content, Sink, Store, whole
from foxprint.pdf.painter import Bounded, Form, Inks, Sampled, Veiled
from foxprint.pdf.pictures import Samples
from foxprint.typeset.graphics.photos import Photo
from foxprint.typeset.steps import Box
from foxprint.workers.threads import on_threads

# By EXIF orientation: what turns the stored picture upright, within the square that a PDF draws it in.
_TURNS = {
    2: "-1 0 0 1 1 0 cm",
    3: "-1 0 0 -1 1 1 cm",
    4: "1 0 0 -1 0 1 cm",
    5: "0 -1 -1 0 1 1 cm",
    6: "0 -1 1 0 0 1 cm",
    7: "0 1 1 0 0 0 cm",
    8: "0 1 -1 0 1 0 cm",
}
_MOST_THREADS = 4  # each holds a photo
_CHANNELS = {"DeviceGray": 1, "DeviceRGB": 3, "DeviceCMYK": 4}


class Objects:
    """One document's. Each stream passes through memory once more, on its way into the file."""

    def __init__(self, document: Any, file: Sink, inks: Inks, find: Callable[[str], Form]) -> None:
        self._document, self._file, self._store = document, file, Store()
        self._inks, self._find = inks, find
        self._photos: list[tuple[_Later, Sampled]] = []
        self._forms: dict[str, Any] = {}
        self._resources: dict[tuple[str, ...], Any] = {}

    def stream(self, operators: str, **entries: Any) -> "_Stream":
        """Packed at once and lightly: ReportLab would wait until the end, and take thrice as long."""
        packed = zlib.compress(operators.encode("latin-1"), 2)
        self._document.updateSignature(packed)  # the file's /ID
        return _Stream({"Filter": b"/FlateDecode", **entries}, packed, self._file)

    def resources(self, uses: tuple[str, ...]) -> Any:
        """All that show the same forms name them in one object."""
        if uses not in self._resources:
            entries: dict[str, Any] = {"Font": PDFObjectReference(BasicFonts)}
            if uses:
                entries["XObject"] = PDFDictionary({name: self._named(name) for name in uses})
            self._resources[uses] = self._document.Reference(PDFDictionary(entries))
        return self._resources[uses]

    def _named(self, name: str) -> Any:
        if name not in self._forms:
            self._forms[name] = self._document.Reference(self._defined(self._find(name)))
        return self._forms[name]

    def _defined(self, form: Form) -> Any:
        if isinstance(form, Bounded):
            return self._form(form.drawn.operators, form.box, self.resources(form.drawn.uses))
        if isinstance(form, Veiled):  # the settings are its own, so no page or form needs to name them
            group = PDFDictionary(_names(Type="Group", S="Transparency"))
            layer = self._form("/Inner Do", form.box, _showing(self._named(form.inner)), Group=group)
            state = PDFDictionary({"Veil": PDFDictionary({"ca": form.opacity, "CA": form.opacity})})
            return self._form("/Veil gs /Inner Do", form.box, _showing(layer, ExtGState=state))
        if isinstance(form.raster, Photo) and form.raster.lossy:
            self._photos.append((later := _Later(), form))
            return later
        return self._picture(self._inks.samples(*form))

    def finish(self) -> None:
        """Photos wait until now, so that several can be reduced and separated at once."""
        made = on_threads(lambda each: self._inks.samples(*each[1]), self._photos, _MOST_THREADS)
        for (later, _), samples in zip(self._photos, made, strict=True):
            later.stream = self._picture(samples)

    def _picture(self, samples: Samples) -> "_Stream":
        image = self._image(samples)
        if turn := _TURNS.get(samples.orientation):
            return self._form(f"{turn} /Inner Do", Box(0, 0, 1, 1), _showing(image))
        return image

    def _form(self, operators: str, box: Box, resources: Any, **more: Any) -> "_Stream":
        bounds = PDFArray([box.x, box.y, box.right, box.bottom])
        return self.stream(
            operators, Type=b"/XObject", Subtype=b"/Form", BBox=bounds, Resources=resources, **more
        )

    def _image(self, samples: Samples) -> "_Stream":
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
            entries["SMask"] = self._image(samples.alpha)
        return _Stream(entries, self._store.kept(samples.data), self._file)


class _Stream(PDFObject):
    __RefOnly__ = 1

    def __init__(self, entries: dict[str, Any], data: Content, file: Sink) -> None:
        self._entries, self._data, self._file = entries, data, file

    def format(self, document: Any) -> Any:
        written = document.__accum__.strings  # ReportLab gathers the whole file here
        self._file.writelines(written)
        written.clear()
        return PDFStream(PDFDictionary(self._entries), whole(self._data), filters=[]).format(document)


class _Later(PDFObject):
    __RefOnly__ = 1
    stream: _Stream

    def format(self, document: Any) -> Any:
        return self.stream.format(document)


def _showing(inner: Any, **more: Any) -> Any:
    return PDFDictionary({"XObject": PDFDictionary({"Inner": inner}), **more})


def _names(**names: str) -> dict[str, Any]:
    return {key: PDFName(name) for key, name in names.items()}
