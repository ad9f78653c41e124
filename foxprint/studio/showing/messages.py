"""foxprint's messages as the page says them: in each of its languages, and of fields rather than of YAML."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from foxprint import bundled
from foxprint.source.schema.schemas import template_data

_GAP = re.compile(r"\{(\w+)\}")
_LONGEST = 1_000  # characters; a pattern with several gaps takes long over more


class _Wording(NamedTuple):
    pattern: re.Pattern[str]
    text: str


@cache
def languages() -> list[str]:
    return sorted(path.stem for path in (bundled.TEMPLATES / "studio/words").glob("*.yaml"))


def words_in(language: str) -> dict[str, str]:
    return dict(template_data(f"studio/words/{language}.yaml").data)


@cache
def _wordings(language: str) -> list[_Wording]:
    """Those with more fixed text come first."""
    pairs = template_data(f"studio/messages/{language}.yaml").data["texts"].items()
    ordered = sorted(pairs, key=lambda pair: -len(_GAP.sub("", pair[0])))
    return [_Wording(_pattern(original), text or "") for original, text in ordered]


def _pattern(original: str) -> re.Pattern[str]:
    parts = _GAP.split(original)
    gaps = {"n": r"[\d.,]+"}
    pieces = (
        f"(?P<{part}>{gaps.get(part.rstrip('0123456789'), '.+?')})" if index % 2 else re.escape(part)
        for index, part in enumerate(parts)
    )
    return re.compile("".join(pieces), re.DOTALL)


@lru_cache(4096)
def reworded(text: str, language: str) -> str | None:
    """None if the language has no wording for it. A gap whose name ends in `_` is reworded in turn."""
    for pattern, wording in _wordings(language) if len(text) <= _LONGEST else ():
        if found := pattern.fullmatch(text):
            gaps = {
                name: (reworded(value, language) or value) if name.endswith("_") else value
                for name, value in found.groupdict().items()
            }
            return _GAP.sub(lambda gap: gaps[gap[1]], wording)  # noqa: B023 (called at once)
    return None


def in_each_language(text: str) -> dict[str, str]:
    return {language: reworded(text, language) or text for language in languages()}


def said(rule: str, message: str, help: str) -> dict[str, tuple[str, str]]:
    """A message that a language has no wording for stands below what that language says of the rule."""
    found = {}
    for language in languages():
        own, remedy = reworded(message, language), reworded(help, language)
        general = template_data(f"studio/messages/{language}.yaml").value("rules", rule)
        remedy = help if remedy is None else remedy
        found[language] = (
            (own, remedy) if own else (general, f"{message}; {remedy}") if general else (message, remedy)
        )
    return found
