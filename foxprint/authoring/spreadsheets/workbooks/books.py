"""Opens a workbook with the reader for its format."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from foxprint.authoring.spreadsheets.cells import Grid
from foxprint.authoring.spreadsheets.workbooks.ods import read_ods
from foxprint.authoring.spreadsheets.workbooks.pages import SAVE_AGAIN, Book, IsWanted, Page, Refusal
from foxprint.authoring.spreadsheets.workbooks.xlsx import read_xlsx
from foxprint.model import limits
from foxprint.model.problem import ContentError, Location, Problem

_OTHER_ARCHIVES = {
    "Index/": "a Numbers file",
    "xl/workbook.bin": "an .xlsb workbook",
    "word/": "a Word document",
    "collection.anki": "a packed Anki deck; export it as Notes in Plain Text",
}


def read_workbook(content: bytes, path: Path, is_wanted: IsWanted) -> list[Grid]:
    try:
        return [page.grid() for page in _pages(content, Book(is_wanted))]
    except Refusal as refusal:
        raise ContentError(Problem(Location(path), *refusal.args)) from None
    except Exception as error:  # a damaged archive, its XML or its records can fail in any way
        message = "the workbook is damaged and can't be read"
        raise ContentError(Problem(Location(path), "sheet-syntax", message, SAVE_AGAIN)) from error


def _pages(content: bytes, book: Book) -> Iterator[Page]:
    if content.startswith(b"\xd0"):
        from foxprint.authoring.spreadsheets.workbooks.xls import read_xls

        return read_xls(content, book)
    if not content.startswith(b"PK"):
        return read_ods([io.BytesIO(content)], book)
    archive = zipfile.ZipFile(io.BytesIO(content))
    names = archive.namelist()
    # zipfile never unpacks more than the size that an entry states.
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_BYTES:
        message = f"unpacked, the workbook is larger than the limit of {limits.UNPACKED_BYTES >> 20} MB"
        raise Refusal("limit", message, "split it into several files")
    if main := next((name for name in names if name.endswith("workbook.xml")), None):
        return read_xlsx(archive, main, book)
    if "META-INF/manifest.xml" in names and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise Refusal.locked()
    if "content.xml" in names:
        return read_ods((archive.open(name) for name in ("styles.xml", "content.xml") if name in names), book)
    kinds = (kind for start, kind in _OTHER_ARCHIVES.items() if any(name.startswith(start) for name in names))
    message = f"this is no workbook that foxprint reads, but {next(kinds, 'some other archive')}"
    raise Refusal("sheet-syntax", message, SAVE_AGAIN)
