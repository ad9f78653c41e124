"""A workbook's date or time as its cell's format shows it."""

import datetime
import re
from functools import lru_cache

from foxprint.authoring.spreadsheets.workbooks.number_formats import LOCAL_DATE, Shown
from foxprint.language.calendar import DATE_NAMES, WINDOWS_CODES

_PART = re.compile(
    r"""(?P<code>y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]|AM/PM|A/P|(?<=s)\.0{1,3})
      | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$[^\]-]*-(?P<locale>[^\]]*)\] | General
      | [_*]. | \[[^\]]*\] | (?P<end>;) | (?P<literal>.)""",
    re.VERBOSE | re.IGNORECASE,
)
_OF_THE_COMPUTER = ("f800", "f400", "x-sysdate", "x-systime")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_BY_COUNTRY = "each computer shows this date in its own country's way, so it may have looked otherwise"
_IN_ENGLISH = "the workbook doesn't say in which language the month or day is named, so English is taken"
_JULIAN = "programs count the days before 1583 in different ways, so this date may be some days off"


@lru_cache(maxsize=256)
def _parts(number_format: str) -> tuple[re.Match[str], ...]:
    parts = list(_PART.finditer(number_format[:255]))
    return tuple(parts[: next((index for index, part in enumerate(parts) if part["end"]), len(parts))])


@lru_cache(maxsize=256)
def is_date_format(number_format: str) -> bool:
    parts = _parts(number_format)
    return any(part["code"] for part in parts) and not any(part["literal"] in ("#", "?") for part in parts)


def _epoch(starts_1904: bool) -> datetime.datetime:
    return datetime.datetime(1904, 1, 1) if starts_1904 else datetime.datetime(1899, 12, 30)


def serial_number(moment: datetime.datetime, starts_1904: bool) -> float:
    return (moment.replace(tzinfo=None) - _epoch(starts_1904)) / datetime.timedelta(days=1)


def shown_date(days: float, number_format: str, starts_1904: bool) -> Shown | None:
    """None if the number is no date."""
    parts = _parts(number_format)
    codes = [part["code"].lower() for part in parts if part["code"]]
    digits = next((len(code) - 1 for code in codes if code[0] == "."), 0)
    try:
        seconds = round(days * 86400, digits)
        # Excel has a 29 February 1900.
        leap = 86400 * (1 <= days < 60 and not starts_1904)
        moment = _epoch(starts_1904) + datetime.timedelta(seconds=seconds + leap)
    except (OverflowError, ValueError):
        return None
    locale = next((part["locale"].lower() for part in parts if part["locale"]), "")
    language = WINDOWS_CODES.get(locale[:2]) if "-" in locale else locale[-2:]
    slash = "." if language == "07" else "/"  # unquoted, it stands for the language's own separator
    shown = iter(
        [
            _field(codes, n, moment, seconds, DATE_NAMES.get(language or "", DATE_NAMES["09"]))
            for n in range(len(codes))
        ]
    )
    text = "".join(
        next(shown)
        if part["code"]
        else part["quoted"] or part["escaped"] or (part["literal"] or "").replace("/", slash)
        for part in parts
    )
    doubts = {
        _BY_COUNTRY: locale in _OF_THE_COMPUTER or number_format.startswith(LOCAL_DATE),
        _IN_ENGLISH: language not in DATE_NAMES and any(code[0] in "md" and len(code) > 2 for code in codes),
        _JULIAN: moment.year < 1583,
    }
    return Shown(text.strip(), next((doubt for doubt, holds in doubts.items() if holds), ""))


def _field(
    codes: list[str], index: int, moment: datetime.datetime, seconds: float, names: tuple[str, ...]
) -> str:
    code, letter = codes[index], codes[index][0]
    if letter == "[":
        return str(int(seconds / _SECONDS[code[1]])).zfill(len(code) - 2)
    if letter == ".":
        return f".{moment.microsecond:06}"[: len(code)]
    if letter == "a":
        return code.upper().split("/")[moment.hour >= 12]
    if letter == "y":
        return str(moment.year) if len(code) > 2 else f"{moment.year % 100:02}"
    if letter in "md" and len(code) > 2:
        long, short = names[:2] if letter == "m" else names[2:]
        name = (short if len(code) == 3 else long).split()[
            moment.month - 1 if letter == "m" else moment.weekday()
        ]
        return name[0] if code == "mmmmm" else name
    before, after = "".join(codes[index - 1 : index]), "".join(codes[index + 1 : index + 2])
    is_minute = "h" in before or "s" in after
    hour = (moment.hour - 1) % 12 + 1 if any(each[0] == "a" for each in codes) else moment.hour
    numbers = {
        "d": moment.day,
        "h": hour,
        "s": moment.second,
        "m": moment.minute if is_minute else moment.month,
    }
    return str(numbers[letter]).zfill(min(len(code), 2))
