"""A German dictionary's abbreviations, spelt out."""

import re

_SOMEONE = r"\b(?:jm?d(?P<case>[mns])?\b\.?|jem\.|j[-.]?(?P<short>[mns])\b\.?)"
_SOMETHING = r"\betw\b\.?"
_EITHER = re.compile(r"\b(jemand\w*|etwas) ?/ ?(?:jemand\w*|etwas)\b", re.IGNORECASE)
_CASE_LABEL = re.compile(r" ?[(\[]\+? ?(?:Akk|Dat|Gen|[ADG])\.?[)\]]")


def spelt_out(text: str, usual: str) -> str:
    """`jmd.` stands for any case, which the idiom's usual wording settles."""
    forms = re.findall(r"\bjemand\w*", usual.lower())

    def someone(match: re.Match[str]) -> str:
        ending = (match["case"] or match["short"] or "").lower()
        return f"jemande{ending}" if ending else forms[0] if len(forms) == 1 else "jemand"

    text = re.sub(_SOMEONE, lambda match: someone(match) + _gap(match), text, flags=re.IGNORECASE)
    text = re.sub(_SOMETHING, lambda match: "etwas" + _gap(match), text, flags=re.IGNORECASE)
    return _EITHER.sub(r"\1", _CASE_LABEL.sub("", text))


def _gap(match: re.Match[str]) -> str:
    return " " * match.string[match.end() : match.end() + 1].isalpha()
