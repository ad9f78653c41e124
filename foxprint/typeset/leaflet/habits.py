"""Turns what people type or paste from a word processor into the Markdown that they mean."""

import re
from collections.abc import Iterator

_FENCE = re.compile(r"[ >]*(`{3,}+(?!.*`)|~{3,})")
# Word's own bullets arrive as a middle dot or from its symbol fonts, and those of its second level as an `o`.
_BULLET = re.compile(r"([ >]*)(?:[•●▪■‣\uf0b7\uf0a7] *|· +)(?=\S)")
_INNER_BULLET = re.compile(r"([ >]*)(?:[◦○] *|o {2,})(?=\S)")
_TIGHT_HEADING = re.compile(r"([ >]*#{2,6})(?=[^\s#])")
_TIGHT_TITLE = re.compile(r"( *#)(?=[^\W\d]|\ue000)")  # `#1` is a number


def as_meant(markdown: str) -> str:
    return "\n".join(_lines(markdown.split("\n")))


def _lines(lines: list[str]) -> Iterator[str]:
    fence, above = "", ""
    bullet = None  # what stands before the pasted bullet that is open
    for line in lines:
        mark = match[1] if (match := _FENCE.match(line)) else ""
        if fence or mark:
            fence, bullet = ("" if mark.startswith(fence) else fence) if fence else mark, None
        elif match := _BULLET.match(line):
            line, bullet = f"{match[1]}- {line[match.end() :]}", match[1]
        elif bullet is not None and (match := _INNER_BULLET.match(line)):
            line = f"{bullet}  - {line[match.end() :]}"
        else:
            if bullet is not None and line[:1].isupper():  # a new paragraph, not the bullet's next line
                yield ""
            bullet = bullet if line[:1] == " " or line[:1].islower() else None
            if match := _TIGHT_HEADING.match(line) or (None if above.strip() else _TIGHT_TITLE.match(line)):
                line = f"{match[1]} {line[match.end() :]}"
        yield (above := line)
