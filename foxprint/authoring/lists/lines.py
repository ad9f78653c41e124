"""One line of a list: its number or bullet, its phrase, and the meaning after it."""

import re
from collections.abc import Callable

from foxprint.language.list_words import list_words

IsKnown = Callable[[str], bool]

_EMOJI = "[\U0001f000-\U0001faff\u2600-\u27bf\u2b50\ufe0f\u200d]+"
# By their style. Word's bullets arrive as letters of a symbol font, or as `o`, `§`, `Ø` and `ü`.
_MARKERS = {
    "1.1": r"\d{1,2}(?:\.\d{1,2})+\.?\s+",
    "1.": r"(?:Nr\.? ?|No\.? ?|#)?\d{1,4}(?:\.\)|[.):](?!\d)| ?[-–](?=\s)|(?=\t))\s*"
    r"|[(\[]\d{1,4}[)\]]\s*|[①-⑳]\s*",
    "a)": r"\(?(?:[a-zA-Z]|([a-z])\1|[ivx]{2,6})\)\s*|(?:[a-z]|[ivx]{2,6})\.\s+",
    "I.": r"(?:[A-Z]|[IVX]{2,6})\.\s+",
    "#": r"#{1,6}\s+",
    "=": rf"(?:=>?|-+>|[→⇒➔]|(?i:{list_words('meaning-label')}):)\s*",
    "☺": rf"{_EMOJI}\s*",
    "": r"(?:[-*] )?\[[ xX]?\]\s*|[-–—+>]\s*(?=\D)|[*o§\xd8\xfc]\s+|[•·∙‣⁃▪-◿☐-☒★☆♦✓✔❖➢➤\uf000-\uf8ff]\s*",
}
_PATTERNS = {style: re.compile(pattern) for style, pattern in _MARKERS.items()}
BARE_NUMBER = re.compile(r"\d{1,4} +(?=\D)")
_SEPARATORS = (  # the surest first
    re.compile(r"\s*(?:=>?|-+>|[→⇒➔])\s*"),
    re.compile(rf"\s+--?\s+|\s*[–—]\s*|(?<=\w\w)- (?!{list_words('and')} )"),
    re.compile(r"\s*:\s+"),
    re.compile(r"\s*\.{4,}\s*"),
)
_QUOTES = "\"'„“”‚‘’«»‹›"
_QUOTED = re.compile(rf"[{_QUOTES}]\s*([^\"„“”«»]+?)\s*[{_QUOTES}][.,;]?")
_QUOTED_FIRST = re.compile(rf"([\"„“«»][^\"„“”«»]+[\"“”«»]|\*\*[^*]+\*\*)\s+{list_words('means')},?:?\s+(.+)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=\S)([^*]+)(?<=\S)\1(?![\w*])")
_LABEL = re.compile(rf"\s*[(\[](?:{list_words('register')}\.?[,/]? ?)+[)\]]")
_BRACKETED_END = re.compile(r"(.*\S)\s+[(\[](?:=\s*)?((?:[^()\[\]]|\([^()]*\))+)[)\]][.,;]?")
_OBJECT = re.compile(  # as in `den Kopf hinhalten (für jdn.)`
    rf"(?:{list_words('preposition')} )?{list_words('object')}\.?|{list_words('helper')}", re.IGNORECASE
)


def without_marker(line: str) -> tuple[str, str]:
    """The style of its number or bullet, empty if it has none, and the rest."""
    for style, pattern in _PATTERNS.items():
        if match := pattern.match(line):
            return style or (match[0].strip()[:1] or "-"), line[match.end() :]
    return "", line


def parted(line: str, is_known: IsKnown) -> tuple[str, str]:
    """The phrase and its meaning. A known phrase may have a dash or a colon of its own."""
    line = _LABEL.sub("", line).strip()
    if quoted := _QUOTED_FIRST.fullmatch(line):
        return bare(quoted[1]), bare(quoted[2])
    cuts = [
        (bare(line[: match.start()]), bare(line[match.end() :]))
        for separator in _SEPARATORS
        for match in separator.finditer(line)
        if _is_outside(line[: match.start()])
    ]
    if (end := _BRACKETED_END.fullmatch(line)) and not _OBJECT.fullmatch(end[2]):
        cuts.append((bare(end[1]), bare(end[2])))
    cuts = [cut for cut in cuts if cut[0]]
    known = [cut for cut in cuts if is_known(cut[0])]
    if not cuts or (not known and is_known(bare(line))):
        return bare(line), ""
    return min(known, key=lambda cut: len(cut[0])) if known else cuts[0]


def at_comma(line: str, is_known: IsKnown) -> tuple[str, str] | None:
    """A known phrase, and what follows it after a comma."""
    cuts = ((line[: match.start()], line[match.end() :]) for match in re.finditer(r", ?(?=\S)", line))
    found = next((cut for cut in cuts if is_known(bare(cut[0])) and not is_known(bare(cut[1]))), None)
    return (bare(found[0]), bare(found[1])) if found else None


def _is_outside(before: str) -> bool:
    """Whether no bracket or quotation is open."""
    return before.count("(") <= before.count(")") and len(re.findall('["„“”«»]', before)) % 2 == 0


def bare(text: str) -> str:
    """Without quotes around the whole, Markdown's stars, a closing emoji, and an item's comma."""
    text = re.sub(rf"{_EMOJI}\s*$", "", text) if not text.isascii() else text
    text = _EMPHASIS.sub(r"\2", _LABEL.sub("", text)).strip().rstrip(",; ")
    quoted = _QUOTED.fullmatch(text)
    return quoted[1] if quoted else text
