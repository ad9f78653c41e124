"""What the typesetter finds while it sets the cards, exactly as a build would."""

from foxprint.lint.rules.rule_examples import phrase_example
from foxprint.model.contracts.rule import Example, Rule

_GREY_PNG = bytes.fromhex(  # 16 × 16 pixels
    "89504e470d0a1a0a0000000d49484452000000100000001008000000003a98a0bd00000011494441"
    "5478da636c6040054c0c235a0000999000a050c842b00000000049454e44ae426082"
)
_BESIDE = {
    "deck.yaml": "format: 1\ngame: custom\ntitle: Birds\nlayout: front.yaml\n",
    "cards/birds.yaml": "cards:\n  - id: owl\n    fields: {name: Owl}\n",
    "owl.png": _GREY_PNG.decode(errors="surrogateescape"),
    "owl.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1"/></svg>',
    "sign.svg": '<svg viewBox="0 0 40 20"><text y="15" font-family="Papyrus">Owl</text></svg>',
    "cut-short.png": _GREY_PNG[:12].decode(errors="surrogateescape"),
}
_NAME = 'box: 6\ntext: "{{ name }}"'
_INSIDE = "\nelements:\n  later: %s"


def _layout_example(failing: str, passing: str = _NAME) -> Example:
    """A custom deck's layout with one element."""
    opening = "format: 1\nelements:\n  main:\n    "
    layouts = [opening + element.replace("\n", "\n    ") + "\n" for element in (failing, passing)]
    return Example("front.yaml", layouts[0], layouts[1], _BESIDE)


def _unprintable(name: str, reason: str, example: Example) -> Rule:
    return Rule(name, "error", reason, example, mandatory=True)


RULES = (
    _unprintable(
        "text-overflow",
        "Text shrinks to fit its box, but only to the layout's smallest size. What still doesn't fit would "
        "be cut off or run over its neighbours. `--size`, `--lang` and `--for` change what fits.",
        _layout_example(_NAME.replace("6", "{left: 6, top: 6, width: 2, height: 2}")),
    ),
    _unprintable(
        "missing-glyph",
        "No font has a shape for this character, so the card would show a gap or an empty box. Emoji are "
        "the usual cause. `fallback_fonts` in deck.yaml adds fonts.",
        phrase_example("Tomaten auf den Augen haben 🍅"),
    ),
    _unprintable(
        "unknown-field",
        "A layout prints a field that the card lacks. Printing nothing in its place would hide a misspelt "
        "name.",
        _layout_example(_NAME.replace("name", "nmae")),
    ),
    Rule(
        "misspelt-field",
        "warning",
        "A card has a field that its layouts don't print, and lacks one of nearly that name that they do. "
        "Under `when`, the text would be left off the card without a word.",
        Example(
            "cards/birds.yaml",
            _BESIDE["cards/birds.yaml"] + "  - id: kite\n    fields: {naem: Kite}\n",
            _BESIDE["cards/birds.yaml"] + "  - id: kite\n    fields: {name: Kite}\n",
            {**_BESIDE, "front.yaml": _layout_example(f"{_NAME}\nwhen: name").failing},
        ),
    ),
    Rule(
        "unclear-field",
        "warning",
        "A field does not do what it seems to. A `count` among the fields gives no copies. And `no` or "
        "`FALSE` switches a `when` off, but not in a field that the layout prints too. `N`, `0` and `-` "
        "leave it on.",
        Example(
            "cards/birds.yaml",
            "cards:\n  - id: kite\n    fields: {name: Kite, count: 4}\n",
            "cards:\n  - id: kite\n    count: 4\n    fields: {name: Kite}\n",
            {**_BESIDE, "front.yaml": _layout_example(_NAME).failing},
        ),
    ),
    _unprintable(
        "unknown-name",
        "A colour, style, font or icon is named, but neither the layout nor the palette defines it.",
        _layout_example(f"{_NAME}\ncolor: grean", f"{_NAME}\ncolor: green"),
    ),
    _unprintable(
        "template",
        "What stands in `{{ }}` or `{% %}` in a layout can't be read or worked out.",
        _layout_example(_NAME.replace("}}", "}")),
    ),
    _unprintable(
        "bad-asset",
        "A picture or font is damaged, or of a kind that can't go into the PDF. Pictures are SVG, PNG, "
        "JPEG or WebP, and fonts TTF, OTF, TTC, WOFF or WOFF2.",
        _layout_example("box: 6\nart: cut-short.png", "box: 6\nart: owl.svg"),
    ),
    Rule(
        "low-resolution",
        "warning",
        "A picture that is sharp on a screen has too few pixels for paper, and prints blurred. SVG is sharp "
        "at any size.",
        _layout_example("box: 6\nart: owl.png", "box: 6\nart: owl.svg"),
    ),
    Rule(
        "svg-text",
        "warning",
        "An SVG's text prints otherwise than its maker saw it, mostly because its font is not in the deck's "
        "folder. Fonts installed on the computer are never used.",
        _layout_example("box: 6\nart: sign.svg", "box: 6\nart: owl.svg"),
    ),
    Rule(
        "outside-safe-area",
        "warning",
        "No cut is exact. Text close to the edge may lose a part of its letters.",
        _layout_example(_NAME.replace("6", "0.5")),
    ),
    Rule(
        "low-contrast",
        "warning",
        "Text in a colour close to its ground's is hard to read on paper, and more so by lamplight. The "
        "ground is what lies under the letters, pictures and gradients included.",
        _layout_example(f'{_NAME}\ncolor: "#DDDDDD"', f'{_NAME}\ncolor: "#222222"'),
    ),
    Rule(
        "hidden-text",
        "warning",
        "Elements are drawn in their order, so a later shape or picture hides the letters beneath it. Where "
        "a picture is clear, as in a frame's window, it hides nothing.",
        _layout_example(
            _NAME + _INSIDE % "{fill: gold}", _NAME + _INSIDE % "{box: {top: 0, height: 9}, fill: gold}"
        ),
    ),
    Rule(
        "overlapping-text",
        "warning",
        "The letters of two texts print over each other, so neither can be read. Their boxes may overlap.",
        _layout_example(_NAME + _INSIDE % "{text: Bird}", _NAME + _INSIDE % "{text: Bird, align: right}"),
    ),
    Rule(
        "invisible-icon",
        "warning",
        "An icon has the colour of its ground. Most icons that one downloads are black, and stay black in "
        "white text unless their SVG is drawn in `currentColor`.",
        _layout_example("box: 6\nfill: black\nart: owl.svg", "box: 6\nfill: gold\nart: owl.svg"),
    ),
    Rule(
        "art-off-card",
        "warning",
        "Art lies where the card is cut away, most often because its box was meant for a larger card.",
        _layout_example(
            "box: {top: 100, height: 20}\nart: owl.svg", "box: {top: 10, height: 20}\nart: owl.svg"
        ),
    ),
)
