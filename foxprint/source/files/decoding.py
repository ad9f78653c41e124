"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from foxprint.model import limits
from foxprint.model.problem import CallError, ContentError, Location, Problem, shown_path
from foxprint.model.wording import shortened

_BOMS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_SAVE_AGAIN = "save the file again with the encoding UTF-8"
_SPACES = re.compile("[\t\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\x85]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
# These spell or order the text: joiners in the scripts from Arabic to Khmer and in emoji, word breaks
# in those without spaces, and the marks of direction in text that runs both ways.
_SPELLING = (
    "(?<=[\u0600-\u1cff])[\u200c\u200d]|(?<=[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff])\u200d"
    "|(?<=[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff])\u200b"
)
_DIRECTION_MARKS, _BACKWARD_LETTER = "\u200e\u200f\u202a\u202b\u202c\u202d\u202e", "[\u0590-\u08ff]"


class Decoded(NamedTuple):
    """A file's text with `\\n` line ends, and how to save it the same way again."""

    text: str
    encoding: str = "utf-8"
    bom: bytes = b""
    newline: str = "\n"

    def encode(self, text: str) -> bytes:
        text = text.replace("\n", self.newline)
        try:
            return self.bom + text.encode(self.encoding)
        except UnicodeEncodeError:  # cp1252 lacks a new character
            return text.encode("utf-8")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise CallError(f"can't open {shown_path(path)}: {error.strerror}") from error
    if len(content) > limits.FILE_BYTES:
        message = f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MB"
        raise ContentError(Problem(Location(path), "limit", message, "split it into several files"))
    return content


def read_text(path: Path) -> Decoded:
    return decode(read_bytes(path), path)


def decode(content: bytes, path: Path, stated: str | None = None, *, has_option: bool = False) -> Decoded:
    """`stated` is what --encoding says; `has_option`, whether the command has that to offer."""
    bom, marked = next(((bom, name) for bom, name in _BOMS if content.startswith(bom)), (b"", ""))
    content = content[len(bom) :]
    encoding = marked or _unless_utf8(stated, content) or _wide_encoding(content) or "utf-8"
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        offset = getattr(error, "start", 0)
        if stated and not marked:
            message = f"this line is not {encoding}"
            raise _unreadable(path, content, offset, message, "give another --encoding") from None
        if encoding != "utf-8" or _is_mixed(content):
            raise _unreadable(path, content, offset, f"this line is not {encoding}, as the rest is") from None
        bom, encoding, text = b"", "cp1252", _decode_cp1252(content, path, has_option)
    newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), encoding, bom, newline)


def _unless_utf8(stated: str | None, content: bytes) -> str | None:
    """Text in a code page is next to never valid UTF-8, so such a file was saved anew since."""
    if stated and stated.startswith(("cp1", "iso8859", "mac")) and not content.isascii():
        with suppress(UnicodeDecodeError):
            return content.decode("utf-8") and "utf-8"
    return stated


def _is_mixed(content: bytes) -> bool:
    """Whether a part is in UTF-8. Two bytes of another script may look so by chance."""
    from foxprint.source.files.code_pages import is_other_script

    letter = _UTF8_LETTER.search(content)
    return letter is not None and not is_other_script(content)


def _wide_encoding(content: bytes) -> str:
    start = content[:200]
    if start[1::2].count(0) > len(start) // 4:
        return "utf-16-le"
    return "utf-16-be" if start[::2].count(0) > len(start) // 4 else ""


def _decode_cp1252(content: bytes, path: Path, has_option: bool) -> str:
    from foxprint.source.files.code_pages import as_cp1252, garbled_word, other_readings

    text = as_cp1252(content)
    if garbled := garbled_word(text):
        shown = shortened(garbled[0].encode("utf-8", "replace").decode())
        message = f"the file is neither UTF-8, UTF-16 nor Windows-1252, in which it would read `{shown}`"
        help = f"give --encoding: {other_readings(garbled[0])}; or {_SAVE_AGAIN}"
        raise _unreadable(path, content, garbled.start(), message, help if has_option else _SAVE_AGAIN)
    return text


def _unreadable(
    path: Path, content: bytes, offset: int, message: str, help: str = _SAVE_AGAIN
) -> ContentError:
    return ContentError(
        Problem(Location(path, content.count(b"\n", 0, offset) + 1), "encoding", message, help)
    )


def clean(text: str, kept: str = "") -> str:
    """The text as it looks: umlauts composed, odd spaces plain, invisible characters gone, ends trimmed."""
    if not text.isprintable():
        text = _SPACES.sub(" ", _without_invisible(text, kept))
    return (text if text.isascii() else unicodedata.normalize("NFC", text)).strip()


def clean_but_hints(text: str) -> str:
    """The hints to the typesetter are soft hyphens and ligature breaks."""
    return clean(text, "\u00ad\u200c")


def _without_invisible(text: str, kept: str) -> str:
    if not _INVISIBLE.search(text):
        return text
    kept += _DIRECTION_MARKS if re.search(_BACKWARD_LETTER, text) else ""
    spelling = {match.start() for match in re.finditer(_SPELLING, text)}
    return _INVISIBLE.sub(lambda match: match[0] * (match[0] in kept or match.start() in spelling), text)
