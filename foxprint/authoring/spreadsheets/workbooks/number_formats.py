"""A workbook's number as its cell's format shows it."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_PART = re.compile(
    r"""(?P<digits>
            (?:[#0?]+\\?[ ])?[#0?]+\\?/(?:[1-9]\d{0,5}|[#0?]{1,5})  # a fraction
          | [#0](?:\.[#0]{0,30})?E[+-]0+
          | 0+(?:\\?[-/ ]0+)+  # in groups, like a serial number
          | General | @ | [#0](?:,?[#0])*(?:\.[#0]{0,30})?)
      | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
      | \[(?P<relation><=|>=|<>|[<>=])(?P<bound>-?\d+(?:\.\d+)?)\]
      | [_*]. | \[[a-z]+\d*\]  # padding and colours
      | (?P<next_section>;) | (?P<unknown>[\d?.,/"\[eE]) | (?P<literal>.)""",
    re.VERBOSE | re.IGNORECASE,
)
_RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)  # room for the largest float
_UNFOLLOWED = "the cell's number format can't be followed, so the plain number is taken"
_UNGROUPED = "the number is taken without its thousands separator, which differs by country"
ROUNDED = "the number has more decimals than the cell shows, and is taken as it is shown"
LOCAL_DATE = "[local]yyyy-mm-dd"  # stands for the format that each computer shows in its own way
# LibreOffice's format for truth values, in the languages that it saves it in
_TRUTH = re.compile(r'"(TRUE|WAHR|VRAI)";"\1";"\w+"')


class Shown(NamedTuple):
    text: str
    doubt: str = ""  # why it may not be what the author saw or typed


class _Section(NamedTuple):
    before: str = ""
    digits: str = ""
    after: str = ""
    is_percent: bool = False
    condition: tuple[str, float] | None = None


def built_in_format(number: int) -> str:
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    is_local = number == 14 or 27 <= number <= 36 or 50 <= number <= 58
    if number == 22 or is_local:
        return LOCAL_DATE + " hh:mm" * (number == 22)
    return BUILTIN_FORMATS.get(number, "General")


def shown_text(text: str, number_format: str) -> str:
    """A format like `"Level "@` adds to a text."""
    last = _sections(number_format)[-1:] if "@" in number_format and text.strip() else ()
    return last[0].before + text + last[0].after if last and last[0].digits == "@" else text


def shown_number(value: float, number_format: str) -> Shown:
    """Always with a decimal point: the workbook doesn't say which mark its author saw."""
    if _TRUTH.fullmatch(number_format):
        return Shown(str(bool(value)).lower())
    sections, plain = _sections(number_format), f"{value:.15g}"
    if not sections or not Decimal(plain).is_finite():
        return Shown(plain, _UNFOLLOWED)
    if len(sections) > 1 and sections[-1].digits == "@":
        sections = sections[:-1]
    if any(section.condition for section in sections):
        fitting = (
            each
            for each in sections
            if not each.condition or _RELATIONS[each.condition[0]](value, each.condition[1])
        )
        section = next(fitting, _Section(digits="General"))
        is_signed = section.condition in (("<", 0), ("<=", 0))
    else:
        # A second section is for negative numbers and brings its own sign; a third is for zero.
        is_signed = value < 0 and len(sections) > 1
        section = sections[1 if is_signed else 2 if value == 0 and len(sections) > 2 else 0]
    digits, doubt = _digits(abs(value) * (100 if section.is_percent else 1), section.digits.replace("\\", ""))
    text = ("-" * (value < 0 and not is_signed) + section.before + digits + section.after).strip()
    return Shown(text, doubt) if text else Shown(plain, _UNFOLLOWED)


def _digits(value: float, pattern: str) -> Shown:
    plain = f"{value:.15g}"
    if not pattern.startswith(("0", "#", "?")):
        return Shown(plain if pattern else "")
    if "/" in pattern and pattern.strip("0/- "):
        return _fraction(value, pattern)
    if "E" in pattern.upper():
        mantissa, _, exponent = pattern.upper().partition("E")
        left, _, power = f"{value:.{len(mantissa.partition('.')[2])}E}".partition("E")
        sign = power[0] if exponent[0] == "+" else power[0].strip("+")
        return Shown(f"{left}E{sign}{power[1:].lstrip('0').zfill(len(exponent) - 1)}")
    whole, _, decimals = pattern.partition(".")
    rounded = _ROUNDING.quantize(Decimal(plain), Decimal(1).scaleb(-len(decimals)))
    left, _, right = f"{rounded:f}".partition(".")
    left, right = left.lstrip("0").zfill(whole.count("0")), right.rstrip("0").ljust(decimals.count("0"), "0")
    doubt = ROUNDED if rounded != Decimal(plain) else _UNGROUPED if "," in whole and len(left) > 3 else ""
    if whole.strip("0#,"):
        places = iter(left[-whole.count("0") :])
        left = left[: -whole.count("0")] + re.sub("0", lambda _: next(places), whole)
    return Shown(f"{left}.{right}" if right else left, doubt)


def _fraction(value: float, pattern: str) -> Shown:
    below = pattern.partition("/")[2]
    fixed = int(below) if below[0] in "123456789" else 0
    denominator = fixed or Fraction(value).limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(Fraction(value) * denominator)
    whole, rest = divmod(numerator, denominator) if " " in pattern else (0, numerator)
    text = f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)
    return Shown(text, ROUNDED if abs(numerator / denominator - value) > 1e-9 else "")


@lru_cache(maxsize=256)
def _sections(number_format: str) -> tuple[_Section, ...]:
    """None at all for what is not understood."""
    sections = [_Section()]
    for part in _PART.finditer(number_format[:255] or "General"):
        last = sections[-1]
        if part["next_section"]:
            sections.append(_Section())
        elif part["unknown"] or (part["digits"] and last.digits):
            # Accounting formats pad their zero with `??`.
            if part[0] != "?" or len(sections) < 3:
                return ()
        elif part["digits"]:
            sections[-1] = last._replace(digits=part["digits"])
        elif part["relation"]:
            sections[-1] = last._replace(condition=(part["relation"], float(part["bound"])))
        else:
            text = part["quoted"] or part["escaped"] or part["currency"] or part["literal"] or ""
            last = (
                last._replace(after=last.after + text)
                if last.digits
                else last._replace(before=last.before + text)
            )
            sections[-1] = last._replace(is_percent=last.is_percent or part["literal"] == "%")
    return tuple(sections)
