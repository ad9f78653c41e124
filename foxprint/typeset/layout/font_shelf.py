"""The font families that a deck and its layouts name."""

from collections.abc import Collection

from foxprint.model.document import Document
from foxprint.model.problem import ContentError, Problem
from foxprint.model.text import Text
from foxprint.model.wording import nearest, suggest
from foxprint.source.files.assets import Assets
from foxprint.typeset.text.families import Family, Styles
from foxprint.typeset.text.font_files import ENDINGS, BadFont, installed_file, read_styles
from foxprint.typeset.text.typefaces import Typeface

HOUSE_FAMILY = "alegreya-sans"
_WHY_A_FILE = "so that every computer prints the same"


class FontShelf:
    """`fallbacks` is deck.yaml's `fallback_fonts`, which end every family. `problems` are their faults."""

    def __init__(self, assets: Assets, fallbacks: Document | None = None) -> None:
        self._assets = assets
        self.problems: list[Problem] = []
        self._fallbacks: list[Styles] = []
        for part in _listed(fallbacks) if fallbacks else ():
            try:
                self._fallbacks.append(self._styles(part))
            except ContentError as error:
                self.problems += error.problems
        self.house = Family((None, *self._fallbacks))

    def family(self, part: Document) -> Family:
        return Family((*map(self._styles, _listed(part)), *self._fallbacks))

    def _styles(self, part: Document) -> Styles:
        if isinstance(part.data, dict):
            return {style: self._read(file)["regular"] for style, file in part.items()}
        return None if part.data == HOUSE_FAMILY else self._read(part)

    def _read(self, named: Document) -> dict[str, Typeface]:
        file, _, member = named.data.rpartition("#")
        if not file.lower().endswith(ENDINGS):
            file, member = named.data, ""
        try:
            return read_styles(self._assets.find(file, named.location, "font"), member)
        except BadFont as bad:
            message = f"`{named.data}` can't be embedded: {bad.reason}"
            raise ContentError(Problem(named.location, "bad-asset", message, bad.help)) from None
        except ContentError as error:
            problem = error.problems[0]
            if problem.rule != "missing-file" or problem.help.startswith("did you mean"):
                raise
            if "/" in file or ("." in file and not installed_file(file)):
                raise
            help = f"copy {_file_of(file)} into the deck's folder and give its path here, {_WHY_A_FILE}"
            raise ContentError(Problem(named.location, problem.rule, problem.message, help)) from None


def help_for_unknown(name: Text, known: Collection[str]) -> str:
    if nearest(name, known):
        return suggest(name, known)
    return (
        f"use one of: {', '.join(known)}. Or copy {_file_of(name)} into the deck's folder "
        f"and add it under `fonts`, {_WHY_A_FILE}"
    )


def _file_of(name: str) -> str:
    return f"the installed `{path}`" if (path := installed_file(name)) else "the font's file"


def _listed(part: Document) -> list[Document]:
    return list(part.entries()) if isinstance(part.data, list) else [part]
