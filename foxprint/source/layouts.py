"""Reads layouts, each over the one that it extends, and the palette."""

from functools import cache
from pathlib import Path

from foxprint import bundled
from foxprint.model import limits
from foxprint.model.color import Palette, stated_color
from foxprint.model.document import Document, Node
from foxprint.model.problem import ContentError, Location, Problem, has_errors
from foxprint.model.text import Text
from foxprint.source.files.assets import Assets
from foxprint.source.merging import merge
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.templates import template_data
from foxprint.source.yaml.located_yaml import parse_nodes


@cache
def house_palette() -> Palette:
    colors = template_data("palette.yaml")
    return Palette({name: stated_color(part.data) for name, part in colors.items()})


class LayoutReader:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._own: dict[Path, Document] = {}
        self._whole: dict[Path, Document] = {}
        self.warnings: list[Problem] = []

    def __call__(self, name: Text) -> Document:
        """Raises a ContentError with the faults of the first file that has any."""
        path = self._assets.find(name.raw, name.location, "layout")
        if path not in self._whole:  # one file has any number of spellings
            self._whole[path] = bundled_schema("layout").typed(self._merged(name.raw, name.location, ()))
        return self._whole[path]

    def _merged(self, name: str, named_at: Location, extended_by: tuple[Path, ...]) -> Node:
        path = self._assets.find(name, named_at, "layout")
        if path in extended_by[-1:] and name.startswith("layouts/"):  # a deck's copy of a bundled layout
            path = Assets((bundled.TEMPLATES,)).find(name, named_at, "layout")
        if path in extended_by or len(extended_by) > limits.NESTING:
            help = "name another layout, or remove `extends`"
            raise ContentError(Problem(named_at, "extends", "this layout extends itself", help))
        own = self._document(path)
        if (base := own.get("extends")) is None:
            return own.node
        return merge(
            self._merged(base.data, base.location, (*extended_by, path)), own.node, {}, whole=("box",)
        )

    def _document(self, path: Path) -> Document:
        if path not in self._own:
            root, problems = parse_nodes(self._assets.text(path), path)
            if has_errors(problems):
                raise ContentError(*problems)
            self.warnings += problems
            self._own[path] = bundled_schema("layout").checked(root)
        return self._own[path]
