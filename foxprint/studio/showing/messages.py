"""foxprint's messages as the page says them: in each of its languages, and of fields rather than of YAML."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from foxprint import bundled
from foxprint.source.templates import template_data

_GAP = re.compile(r"\{(\w+)\}")
_NUMBER_GAP = re.compile(r"n\d?")
_LONGEST = 1_000  # characters; a pattern with several gaps takes long over more


class _Wording(NamedTuple):
    pattern: re.Pattern[str]
    text: str


@cache
def languages() -> list[str]:
    return sorted(path.stem for path in (bundled.TEMPLATES / "studio/words").glob("*.yaml"))


def words_in(language: str) -> dict[str, str]:
    return dict(template_data(f"studio/words/{language}.yaml").data)


def _section(language: str, name: str) -> Any:
    return template_data(f"studio/messages/{language}.yaml").data.get(name, {})


@cache
def _wordings(language: str, is_part: bool) -> list[_Wording]:
    """Those with more fixed text come first."""
    pairs = {**_section(language, "texts"), **(_section(language, "parts") if is_part else {})}
    ordered = sorted(pairs.items(), key=lambda pair: -len(_GAP.sub("", pair[0])))
    return [_Wording(_pattern(original), text or "") for original, text in ordered]


def _pattern(original: str) -> re.Pattern[str]:
    def gap(name: str) -> str:
        return rf"(?P<{name}>\d[\d.,]*)" if _NUMBER_GAP.fullmatch(name) else f"(?P<{name}>.*?)"

    parts = enumerate(_GAP.split(original))
    return re.compile("".join(gap(part) if index % 2 else re.escape(part) for index, part in parts), re.S)


@lru_cache(4096)
def reworded(text: str, language: str, is_part: bool = False) -> str | None:
    """None if the language has no wording for it; empty if the page leaves it out."""
    wordings = _wordings(language, is_part) if len(text) <= _LONGEST else ()
    matches = ((found, wording) for pattern, wording in wordings if (found := pattern.fullmatch(text)))
    found, wording = next(matches, (None, ""))
    return _GAP.sub(lambda gap: _filling(gap[1], found[gap[1]], language), wording) if found else None


def _filling(name: str, value: str, language: str) -> str:
    if _NUMBER_GAP.fullmatch(name):
        return value.translate(str.maketrans(_section(language, "digits")))
    return (reworded(value, language, is_part=True) or value) if name.endswith("_") else value


def in_each_language(text: str) -> dict[str, str]:
    own = {language: reworded(text, language) for language in languages()}
    return {language: text if wording is None else wording for language, wording in own.items()}


def said(rule: str, message: str, help: str) -> dict[str, tuple[str, str]]:
    """A message that a language has no wording for stands below what that language says of the rule."""
    found = {}
    for language, remedy in in_each_language(help).items():
        own, general = reworded(message, language), _section(language, "rules").get(rule)
        if own or not general:
            found[language] = own or message, remedy
        else:
            found[language] = general, "; ".join(filter(None, (message, remedy)))
    return found
