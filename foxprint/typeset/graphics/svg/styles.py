"""CSS's cascade. Afterwards each element states its own properties as attributes, in their plainest words."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from foxprint.typeset.graphics.files import Unprintable
from foxprint.typeset.graphics.svg.properties import CSS_ONLY, Declaration, is_known, plainly, spelt_out
from foxprint.typeset.graphics.svg.tree import OUTSIDE, bound_work, by_id, target

_MOST_STYLES, _MOST_MATCHING = 2_000_000, 5_000_000  # characters; selectors times elements
_LONGEST_VALUE, _MOST_LOOKUPS = 20_000, 100
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_SIMPLE = re.compile(r"[\w\s:;#.,%()+-]*")
_ON_PAPER = re.compile(
    r"(only )?(all|screen)|\(prefers-color-scheme: ?light\)|\(prefers-reduced-motion: ?no-pr.*"
)


def styled(root: Element) -> list[tuple[str, str]]:
    """Changes the tree. Returns the fonts that it embeds: each family's name and data address."""
    sheet = "\n".join(
        "".join(each.itertext())
        for each in root.iter("style")
        if each.get("type", "text/css") in ("text/css", "") and _applies(each.get("media", "all"))
    )
    fonts: list[tuple[str, str]] = []
    matched = _matches(root, sheet, fonts) if sheet.strip() else {}
    for element in root.iter():
        own = [(key, value.strip(), False) for key, value in element.items() if _is_attribute(element, key)]
        stated = [*matched.get(element, ()), *_declarations(element.get("style", ""))]
        ranked = [each for each in sorted(stated, key=lambda each: each[2]) if is_known(each[0])]
        element.attrib.clear()
        for key, value, _ in own:
            _state(element, key, value)
        for key, value in (pair for each in ranked for pair in spelt_out(*each[:2])):
            _state(element, key, value)
        element[:] = [child for child in element if child.tag != "style"]
    if any("var(" in value or key[:2] == "--" for each in root.iter() for key, value in each.items()):
        bound_work(root)
        _Variables(root).fill_in()
    return fonts


def _is_attribute(element: Element, key: str) -> bool:
    """Text and filters have attributes with the names of CSS's `rotate` and `scale`."""
    return key not in CSS_ONLY or (
        key in ("rotate", "scale") and element.tag.startswith(("fe", "text", "tspan"))
    )


def _state(element: Element, key: str, value: str) -> None:
    """A value that means nothing leaves the earlier one standing."""
    try:
        if key != "style":
            element.set(key, value if "var(" in value or key[:2] == "--" else plainly(key, value))
    except Unprintable:
        raise
    except ValueError:
        pass


def _declarations(source: Any) -> list[Declaration]:
    if isinstance(source, str) and _SIMPLE.fullmatch(source):  # the usual case, ten times as fast
        pairs = (each.partition(":") for each in source.split(";"))
        return [(_name(key.strip()), value.strip(), False) for key, _, value in pairs if value.strip()]
    import tinycss2

    return [
        (_name(each.name), tinycss2.serialize(_uncommented(each.value)).strip(), each.important)
        for each in tinycss2.parse_blocks_contents(source)
        if _is_declaration(each)
    ]


def _is_declaration(node: Any) -> bool:
    if node.type == "qualified-rule":
        raise Unprintable("its <style> has rules inside of rules")
    return bool(node.type == "declaration")


def _uncommented(tokens: list[Any]) -> list[Any]:
    return [token for token in tokens if token.type != "comment"]


def _name(key: str) -> str:
    return key if key.startswith("--") else key.lower().removeprefix("-webkit-")


def _matches(root: Element, sheet: str, fonts: list[tuple[str, str]]) -> dict[Element, list[Declaration]]:
    """Each element's declarations, from the weakest rule to the strongest."""
    import cssselect2
    import tinycss2

    matcher, elements, count = cssselect2.Matcher(), sum(1 for _ in root.iter()), 0
    for rule in _rules(tinycss2.parse_stylesheet(sheet, True, True), fonts):
        prelude, declarations = tinycss2.serialize(rule.prelude), _declarations(rule.content)
        # A lone class or id is looked up. Any other selector is tried on each element and its kin.
        steps = len(re.findall(r"[\s~]+[^\s>+~,]", re.sub(r"\s*[,>+]\s*", "", prelude.strip())))
        is_lone = re.fullmatch(r"([\s,]*+[.#][\w-]++)++\s*", prelude) and not steps
        count += prelude.count(",") + 1 if is_lone else elements * (prelude.count(",") + 1) * 4**steps
        if count > _MOST_MATCHING or len(prelude) > _MOST_STYLES or steps > 50 or prelude.count("~") > 2:
            raise Unprintable("its <style> asks for too much work", "save it with its styles as attributes")
        try:
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, declarations)
        except cssselect2.SelectorError:  # a browser passes over the rule too
            continue
    found: dict[Element, list[Declaration]] = {}
    for each in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        rules = [rule[3] for rule in matcher.match(each) if rule[2] is None]
        found[each.etree_element] = [declaration for rule in rules for declaration in rule]
        if (count := count + len(found[each.etree_element])) > _MOST_MATCHING:
            raise Unprintable("its <style> asks for too much work", "save it with its styles as attributes")
    return found


def _rules(nodes: list[Any], fonts: list[tuple[str, str]]) -> Iterator[Any]:
    import tinycss2

    for node in nodes:
        keyword = node.lower_at_keyword if node.type == "at-rule" else ""
        prelude = tinycss2.serialize(node.prelude).strip() if keyword else ""
        if node.type == "qualified-rule":
            yield node
        elif keyword == "import" and "font" not in prelude:  # a missing font is reported where it is used
            raise Unprintable(f"{OUTSIDE}, a style sheet", "copy the styles into its <style>")
        elif keyword == "font-face" and node.content:
            face = {key: value for key, value, _ in _declarations(node.content)}
            if source := re.search(r"data:[^\"')]+", face.get("src", "")):
                fonts.append((face.get("font-family", "").strip("\"'"), source[0]))
        elif node.type == "at-rule" and node.content and keyword in ("media", "supports", "layer"):
            if keyword == "layer" or (keyword == "supports" and "not" in prelude.split()):
                raise Unprintable(f"its <style> depends on `@{keyword}`")
            if keyword == "supports" or _applies(prelude):
                yield from _rules(tinycss2.parse_rule_list(node.content, True, True), fonts)


def _applies(media: str) -> bool:
    """To a light screen, which is where its maker saw it."""
    if re.search(r"width|height|aspect-ratio|orientation", media):
        raise Unprintable("its <style> depends on the size of the window")
    return any(
        all(_ON_PAPER.fullmatch(part) for part in " ".join(query.removeprefix("not ").split()).split(" and "))
        != query.startswith("not ")
        for query in map(str.strip, (media.lower() or "all").split(","))
    )


class _Variables:
    """A <use> may give its own values, so what it shows is copied before they are filled in."""

    def __init__(self, root: Element) -> None:
        self._root, self._originals = root, by_id(deepcopy(root))
        self._copies: list[Element] = []

    def fill_in(self) -> None:
        self._fill(self._root, {})
        SubElement(self._root, "defs").extend(self._copies)

    def _fill(self, element: Element, outer: dict[str, str]) -> None:
        own = {key: element.attrib.pop(key) for key in element.keys() if key.startswith("--")}  # noqa: SIM118
        known = outer | own if own else outer
        for key, value in list(element.items()):
            if "var(" in value:
                del element.attrib[key]
                if (filled := _filled(value, known)) is not None:
                    _state(element, key, filled)
        shown = target(element, self._originals) if element.tag == "use" else None
        if shown is not None and known:
            self._copies.append(copy := deepcopy(shown))
            copy.set("id", name := f"foxprint-copy-{len(self._copies)}")
            element.set("href", f"#{name}")
            self._fill(copy, known)
        for child in element:
            self._fill(child, known)


def _filled(value: str, known: dict[str, str]) -> str | None:
    for _ in range(_MOST_LOOKUPS):
        if not (match := _VARIABLE.search(value)):
            return value.strip()
        if (found := known.get(match[1], match[2])) is None or len(value) > _LONGEST_VALUE:
            break
        value = value[: match.start()] + found + value[match.end() :]
    return None
