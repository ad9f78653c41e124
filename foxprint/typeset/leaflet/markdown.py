"""Reads a filled-in template's Markdown into blocks. Whatever can't be printed is refused here."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode as Node

from foxprint.model.color import Color
from foxprint.model.problem import ContentError, Problem
from foxprint.model.text import Span, Text
from foxprint.model.wording import shortened
from foxprint.typeset.drawing import ALIGNMENTS
from foxprint.typeset.leaflet.blocks import (
    Block,
    Divider,
    Figure,
    Heading,
    Listing,
    Manuscript,
    Masthead,
    Panel,
    Prose,
    Shown,
    Spans,
    Table,
)
from foxprint.typeset.leaflet.furniture import INNER_EMBLEM
from foxprint.typeset.leaflet.gallery import FaceFinder, Gallery
from foxprint.typeset.leaflet.glyphs import glyph_problem, missing_glyphs
from foxprint.typeset.leaflet.habits import as_meant
from foxprint.typeset.leaflet.script import Script
from foxprint.typeset.steps import Stamp

_DEEPEST, _MOST_COLUMNS, _MOST_FACTS, _LONGEST_TAGLINE, _LONGEST_FACT = 10, 8, 5, 160, 40
_ICON = re.compile(r"\{([^\W\d][\w-]*)\}")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_LINE_BREAK = re.compile(r"<br */?>", re.IGNORECASE)
_BROKEN_PICTURE = re.compile(r"!\[[^\]]*\]\(")


def _parser() -> MarkdownIt:
    # Indented code would trap authors who indent inside {% for %}. HTML is only read to be refused.
    parser: Any = MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "text_join"])
    parser.normalizeLink = parser.normalizeLinkText = str
    parser.validateLink = lambda address: True
    return parser  # type: ignore[no-any-return]


class Reader:
    def __init__(self, script: Script, gallery: Gallery, find_face: FaceFinder, ink: Color) -> None:
        self._script, self._gallery, self._find_face, self._ink = script, gallery, find_face, ink
        self._markdown = as_meant(_COMMENT.sub("", script.markdown))
        self._lines = self._markdown.split("\n")
        self._icons: dict[str, Shown] = {}
        self._problems: list[Problem] = []

    def manuscript(self, title: Text) -> Manuscript:
        """`title` is for a sheet without one. Raises a ContentError with all the faults."""
        tokens = _parser().parse(self._markdown)
        if deep := next((token for token in tokens if token.level > _DEEPEST and token.map), None):
            self._refuse(
                self._lines[deep.map[0] if deep.map else 0], "this is nested too deeply", "indent less"
            )
            raise ContentError(*self._problems)
        nodes = list(Node(tokens).children)
        masthead = self._masthead(nodes) if nodes and nodes[0].tag == "h1" else self._plain_masthead(title)
        blocks = self._blocks(nodes)
        if not blocks and not self._problems:
            self._refuse("", "the rule sheet has no text", "write the rules, or remove `rule_sheet`")
        if self._problems:
            raise ContentError(*dict.fromkeys(self._problems))
        return Manuscript(masthead, blocks, self._find_icon)

    def _find_icon(self, name: str, color: Color) -> Stamp:
        return self._icons[name].stamp if name in self._icons else self._gallery.icon(name, color)

    def _plain_masthead(self, title: Text) -> Masthead:
        for span in title.spans:
            self._check(span, title)
        return Masthead(title.spans)

    def _masthead(self, nodes: list[Node]) -> Masthead:
        """Takes from the nodes the title, and what follows it with no blank line."""
        heading = self._heading(last := nodes.pop(0), INNER_EMBLEM)
        masthead = Masthead(heading.spans, heading.picture)
        if nodes and nodes[0].type == "paragraph" and _touch(last, nodes[0]):
            tagline = self._blocks(nodes[:1])
            if _is_short_prose(tagline, _LONGEST_TAGLINE) and isinstance(tagline[0], Prose):
                masthead, last = masthead._replace(tagline=tagline[0].spans), nodes.pop(0)
        if nodes and nodes[0].type == "bullet_list" and _touch(last, nodes[0]):
            items = [self._blocks(item.children) for item in nodes[0].children]
            if len(items) <= _MOST_FACTS and all(_is_short_prose(item, _LONGEST_FACT) for item in items):
                facts = tuple(item[0].spans for item in items if isinstance(item[0], Prose))
                masthead, last = masthead._replace(facts=facts), nodes.pop(0)
        return masthead

    def _blocks(self, nodes: Sequence[Node]) -> list[Block]:
        return [block for block in map(self._block, nodes) if block is not None]

    def _block(self, node: Node) -> Block | None:
        match node.type:
            case "heading":
                return self._heading(node)
            case "paragraph":
                return self._paragraph(node.children[0].children)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return Listing([self._blocks(item.children) for item in node.children], start)
            case "blockquote":
                return Panel(blocks) if (blocks := self._blocks(node.children)) else None
            case "table":
                return self._table(node)
            case "fence":
                return Panel([Prose(tuple(self._text(node.content.rstrip("\n"), Span(""), icons=False)))])
        return Divider()

    def _heading(self, node: Node, picture_width: float | None = None) -> Heading:
        inline = list(node.children[0].children)
        picture = (
            self._picture(inline.pop(0), picture_width) if inline and inline[0].type == "image" else None
        )
        spans = self._spans(inline)
        colors = (self._icons[span.text].color for span in spans if span.icon and span.text in self._icons)
        return Heading(int(node.tag[1]), spans, picture, next(colors, None))

    def _paragraph(self, inline: Sequence[Node]) -> Block | None:
        shown = [
            node
            for node in inline
            if node.type != "softbreak" and (node.type != "text" or node.content.strip())
        ]
        if shown and all(node.type == "image" for node in shown):
            pictures = [picture for picture in map(self._picture, shown) if picture]
            return Figure(pictures) if pictures else None
        return Prose(spans) if (spans := self._spans(inline)) else None

    def _table(self, node: Node) -> Table:
        rows = [row for part in node.children for row in part.children]
        columns = len(rows[0].children)
        for row in rows:
            line = self._lines[row.map[0]] if row.map else ""
            if len(escapedSplit(line.strip("> ").strip("|"))) > columns:
                self._refuse(
                    line, "this row has more cells than the table's head", "write a plain bar as `\\|`"
                )
            if columns > _MOST_COLUMNS and row is rows[0]:
                self._refuse(line, f"a table may have {_MOST_COLUMNS} columns at most", "split the table")
        sides = (
            str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in rows[0].children
        )
        cells = [[self._spans(cell.children[0].children) for cell in row.children] for row in rows]
        return Table(cells, [ALIGNMENTS[side] for side in sides])

    def _picture(self, node: Node, width: float | None = None) -> Shown | None:
        name, options = (self._script.setting(str(node.attrs.get(key, ""))) for key in ("src", "title"))
        try:
            picture = self._gallery.picture(name, options, self._find_face, self._ink, width)
        except ContentError as error:
            self._problems += error.problems
            return None
        return picture and picture._replace(caption=self._spans(node.children))

    def _spans(self, inline: Sequence[Node]) -> Spans:
        spans = [span for node in inline for span in self._inline(node, Span("")) if span.text]
        while spans and not spans[0].text.strip():
            spans.pop(0)
        return (spans[0]._replace(text=spans[0].text.lstrip()), *spans[1:]) if spans else ()

    def _inline(self, node: Node, outer: Span) -> Iterator[Span]:
        match node.type:
            case "text" | "text_special" | "code_inline":
                yield from self._text(node.content, outer, icons=node.type == "text")
            case "softbreak" | "hardbreak":
                yield outer._replace(text=" " if node.type == "softbreak" else "\n")
            case "html_inline" if _LINE_BREAK.fullmatch(node.content):
                yield outer._replace(text="\n")
            case "html_inline" if node.content.startswith("</") and self._problems:
                pass  # its opening tag is reported already
            case "html_inline":
                message = f"`{shortened(node.content)}` is HTML, which a rule sheet can't print"
                self._refuse(node.content, message, "use Markdown, or write `\\<` for a plain `<`")
            case "image":
                if picture := self._picture(node):
                    self._icons[name := f"#{len(self._icons)}"] = picture
                    yield outer._replace(text=name, icon=True)
            case _:
                yield from self._marked(node, outer)

    def _marked(self, node: Node, outer: Span) -> Iterator[Span]:
        inner = outer._replace(
            bold=outer.bold or node.type == "strong", italic=outer.italic or node.type == "em"
        )
        yield from (span for child in node.children for span in self._inline(child, inner))
        address = str(node.attrs.get("href", "#"))
        if not address.startswith("#") and node.markup != "autolink":
            yield from self._text(f" ({address})", outer, icons=False)

    def _text(self, markdown: str, outer: Span, *, icons: bool) -> Iterator[Span]:
        if icons and (broken := _BROKEN_PICTURE.search(markdown)):
            help = 'write it like ![](art/map.png "40"), and a name with spaces like ![](<art/my map.png>)'
            self._refuse(markdown[broken.start() :], "this picture can't be read", help)
        for piece in self._script.pieces(markdown):
            spans = piece.spans if isinstance(piece, Text) else _own_words(piece, icons)
            for span in spans:
                self._check(span, piece)
                yield span._replace(bold=span.bold or outer.bold, italic=span.italic != outer.italic)

    def _check(self, span: Span, piece: str) -> None:
        if span.icon:
            place = piece.location if isinstance(piece, Text) else self._script.place_of(f"{{{span.text}}}")
            try:
                self._gallery.icon(span.text, used_at=place)
            except ContentError as error:
                self._problems += error.problems
            return
        for missing in missing_glyphs(span.text, self._gallery.family):
            place = piece.location if isinstance(piece, Text) else self._script.place_of(missing.character)
            self._problems.append(glyph_problem(missing, place))

    def _refuse(self, markdown: str, message: str, help: str) -> None:
        self._problems.append(Problem(self._script.place_of(markdown), "template", message, help))


def _own_words(words: str, icons: bool) -> list[Span]:
    parts = _ICON.split(words) if icons else [words]
    return [Span(part, icon=index % 2 == 1) for index, part in enumerate(parts) if part]


def _touch(upper: Node, lower: Node) -> bool:
    return bool(upper.map and lower.map and upper.map[1] == lower.map[0])


def _is_short_prose(blocks: list[Block], length: int) -> bool:
    if len(blocks) != 1 or not isinstance(prose := blocks[0], Prose):
        return False
    text = "".join(span.text for span in prose.spans)
    return len(text) <= length and "\n" not in text
