"""The text that an author meant, to show it in quotes: whole, and without its comment."""

import re
from collections.abc import Sequence

from foxprint.language import other_names
from foxprint.model import limits
from foxprint.model.wording import shortened

# A real comment has a space after the #, and follows a text that is complete.
_OF = "|".join(["of", *other_names("of")])
_CUT_OFF = re.compile(rf" #(?![\s#]|$)| # (?:\d|(?:{_OF})\b)")
_JOINING = ("the", "and", "of", "to", "your", "per", "than", "by", "with")
_UNFINISHED = re.compile(
    rf"(?:,|\b(?:{'|'.join([*_JOINING, *other_names('the', 'a', 'and', 'or', 'to')])}))$"
)
_HASH = re.compile(r"(?<![ \t])[ \t]+#")
_NEXT_IN_FLOW = re.compile(r",\s+[\w-]+:(?:\s|$)|[\[\]{}]")
_KEY_OR_ITEM = re.compile(r"-\s|[\w-]+:(?:\s|$)|#(?:\s|$)")


def quoting_help(value: str) -> str:
    quoted = shortened(value.strip(), limits.TEXT_LENGTH).replace("'", "''")
    return f"if it is text, put it in single quotes: '{quoted}'"


def is_cut_off(kept: str, rest: str) -> bool:
    """Whether the `rest` of a line, which YAML takes for a comment, is more of the text."""
    return bool(_CUT_OFF.match(rest) or (rest.startswith(" #") and _UNFINISHED.search(kept[-20:])))


def whole_text(lines: Sequence[str], line: int, column: int) -> str:
    """What starts at this place, counted from 0, with the lines that continue it."""
    before, longest = lines[line][:column], 2 * limits.TEXT_LENGTH
    first = _without_comment(lines[line][column : column + longest])
    if before.count("{") + before.count("[") > before.count("}") + before.count("]"):
        return _to_end_of_entry(first)
    # It goes on in the lines that lie deeper than its key, or than its dash.
    margin = len(before) - len(before.lstrip(" -")) - 2 * (":" not in before)
    parts = [first]
    for below in lines[line + 1 : line + 50] if before.strip() else ():
        text = below.lstrip()
        if not text or len(below) - len(text) <= margin or _KEY_OR_ITEM.match(text):
            break
        parts.append(_without_comment(text[:longest]))
    return " ".join(parts).strip()


def _without_comment(text: str) -> str:
    quoted = text.find(text[0], 1) if text[:1] in ("'", '"') else 0
    for mark in _HASH.finditer(text, max(quoted, 0)):
        if not is_cut_off(text[: mark.start()], text[mark.start() :]):
            return text[: mark.start()].strip()
    return text.strip()


def _to_end_of_entry(text: str) -> str:
    depth = 0
    for mark in _NEXT_IN_FLOW.finditer(text):
        if not depth and mark[0][0] in ",]}":
            return text[: mark.start()].strip()
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(mark[0], 0)
    return text
