"""A cell in HTML, as Anki and card editors in a browser save it."""

import re
from collections import Counter
from html.parser import HTMLParser

from foxprint.model.text import Span, merged

_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "u": "underline"}
_BLOCKS = ("div", "p", "li", "tr")
_TAG = re.compile(r"<(/?)([a-zA-Z]\w*)[^<>]*>")
_SIMPLE = {*_STYLES, "div", "p", "span"}


def is_simple_html(text: str) -> bool:
    """Whether its tags come in pairs, and say nothing that marks can't. `<name>` may be a placeholder."""
    tags = Counter((name.lower(), closes) for closes, name in _TAG.findall(text) if name.lower() != "br")
    return bool(tags) and all(name in _SIMPLE and tags[name, ""] == tags[name, "/"] for name, _ in tags)


class HtmlCell(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.spans: list[Span] = []
        self.pictures: list[str] = []
        self.open: Counter[str] = Counter()
        self.feed(source.replace("<![", "&lt;!["))  # which some versions of the parser assert on
        self.close()
        self.spans = list(merged(self.spans))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open[_STYLES.get(tag, tag)] += 1
        if tag == "img":
            self.pictures.append(dict(attrs).get("src") or "")
        elif tag == "br":
            self.spans.append(Span("\n"))
        elif tag in _BLOCKS:
            self.start_line()

    def handle_endtag(self, tag: str) -> None:
        self.open -= Counter([_STYLES.get(tag, tag)])
        if tag in _BLOCKS:
            self.start_line()

    def handle_data(self, data: str) -> None:
        if not (self.open["style"] or self.open["script"]):
            styles = (self.open[style] > 0 for style in ("underline", "bold", "italic"))
            self.spans.append(Span(data.replace("\xa0", " "), *styles))

    def start_line(self) -> None:
        if self.spans and not self.spans[-1].text.endswith("\n"):
            self.spans.append(Span("\n"))
