"""Other card tools' ways to write a line break or a character: `import` resolves them, lint reports them."""

import html
import html.entities
import re

may_have_escapes = re.compile(r"[\\%<&]").search
_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z\d]{1,9}|#\d{2,6}|#x[\da-fA-F]{2,5});")
PICTURE_PATH = re.compile(r"[^\n<>|?*]+\.(?:png|jpe?g|svg|gif|webp|bmp|tiff?)(?:#[\w-]+)?", re.IGNORECASE)
# HTML's, nanDECK's, TeX's and Squib's; `50%now` is a percentage, and `%name%` a placeholder.
_ANYWHERE = r"</?(?i:br) ?/?>\n?|\\13\\|(?<![\w:]\\)\\newline\b(?![\\.]\w)|(?<!\d)%n(?![a-z]+%)|%n(?![a-z])"
_WITHOUT_BACKSLASH = re.compile(_ANYWHERE)
_WITH_BACKSLASH = re.compile(rf"{_ANYWHERE}|(?:\\r)?\\n")
_NUMBERED = re.compile(r"\\(3[2-9]|[4-9]\d|1\d\d|2[0-4]\d|25[0-5])\\")
_NO_CODES = re.compile(r"\b[A-Z]:\\(?![nq])|\\(?![nqc]|r\\n)[a-zA-Z]{2}(?<!\d\\..)|\\q?quad\b")
_PATH_OR_TEX = re.compile(r"\b[A-Z]:\\(?!n)|\\(?!n|r\\n)[a-zA-Z]{2}|\\\\|\\[(\[]|\$[^$]*\\n(?:eq?|u|abla)\b")


def without_codes(text: str) -> str:
    """CardMaker writes `\\q` and `\\c` for a quote and a comma, and nanDECK a character's number."""
    if _NO_CODES.search(text):
        return text
    text = _NUMBERED.sub(lambda code: bytes([int(code[1])]).decode("cp1252", "replace"), text)
    is_quoted = text.count("\\q") % 2 == 0
    return re.sub(r"\\c(?![a-z])", ",", text.replace("\\q", '"') if is_quoted else text)


def entities(text: str) -> dict[str, str]:
    """Those like `&amp;` in the text, each with its character."""
    found = (each for each in _ENTITY.findall(text) if each[1] == "#" or each[1:] in html.entities.html5)
    return {entity: html.unescape(entity) for entity in found}


def without_entities(text: str) -> str:
    known = entities(text)
    return _ENTITY.sub(lambda entity: known.get(entity[0], entity[0]), text)


def line_breaks(text: str) -> re.Pattern[str]:
    """What stands for one in this text. In a path or a formula, `\\n` starts a name."""
    return _WITHOUT_BACKSLASH if _PATH_OR_TEX.search(text) else _WITH_BACKSLASH
