"""A workbook's number as its cell's format shows it."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

_PART = re.compile(
    r"""(?P<digits>General|@|[#0](?:,?[#0])*(?:\.[#0]{0,30})?)
      | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
      | [_*]. | \[[a-z]+\d*\]  # padding and colours
      | (?P<next_section>;) | (?P<unknown>[\d?.,/"\[eE]) | (?P<literal>.)""",
    re.VERBOSE | re.IGNORECASE,
)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)  # room for the largest float
_UNFOLLOWED = "the cell's number format can't be followed, so the plain number is taken"
_UNGROUPED = "the number is taken without its thousands separator, which differs by country"
_ROUNDED = "the number has more decimals than the cell shows, and is taken as it is shown"


class Shown(NamedTuple):
    text: str
    doubt: str = ""  # why it may not be what the author saw or typed


class _Section(NamedTuple):
    before: str = ""
    digits: str = ""
    after: str = ""
    is_percent: bool = False


def shown_number(value: float, number_format: str) -> Shown:
    """Always with a decimal point: the workbook doesn't say which mark its author saw."""
    sections, plain = _sections(number_format), f"{value:.15g}"
    if not sections or not Decimal(plain).is_finite():
        return Shown(plain, _UNFOLLOWED)
    # A second section is for negative numbers and brings its own sign; a third is for zero.
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    before, pattern, after, is_percent = sections[index]
    digits, doubt = _digits(abs(value) * (100 if is_percent else 1), pattern)
    text = ("-" * (value < 0 and index == 0) + before + digits + after).strip()
    return Shown(text, doubt) if text else Shown(plain, _UNFOLLOWED)


def _digits(value: float, pattern: str) -> Shown:
    plain = f"{value:.15g}"
    if not pattern.startswith(("0", "#")):
        return Shown(plain if pattern else "")
    whole, _, decimals = pattern.partition(".")
    rounded = _ROUNDING.quantize(Decimal(plain), Decimal(1).scaleb(-len(decimals)))
    left, _, right = f"{rounded:f}".partition(".")
    left, right = left.lstrip("0").zfill(whole.count("0")), right.rstrip("0").ljust(decimals.count("0"), "0")
    doubt = _ROUNDED if rounded != Decimal(plain) else _UNGROUPED if "," in whole and len(left) > 3 else ""
    return Shown(f"{left}.{right}" if right else left, doubt)


@lru_cache(maxsize=256)
def _sections(number_format: str) -> tuple[_Section, ...]:
    """None at all for fractions, exponents, conditions, and digits in several groups."""
    sections = [_Section()]
    for part in _PART.finditer(number_format or "General"):
        before, digits, after, is_percent = sections[-1]
        if part["next_section"]:
            sections.append(_Section())
        elif part["unknown"] or (part["digits"] and digits):
            # Accounting formats pad their zero with `??`.
            if part[0] != "?" or len(sections) < 3:
                return ()
        elif part["digits"]:
            sections[-1] = _Section(before, part["digits"], after, is_percent)
        else:
            text = part["quoted"] or part["escaped"] or part["currency"] or part["literal"] or ""
            before, after = (before, after + text) if digits else (before + text, after)
            sections[-1] = _Section(before, digits, after, is_percent or part["literal"] == "%")
    return tuple(sections)
