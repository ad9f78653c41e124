"""A stranger's deck reads nothing outside its folder, and can't ask for endless work."""

import io
import os

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from support import ROOT, foxprint, foxprint_process

FONT = (ROOT / "templates/fonts/AlegreyaSans-Regular.ttf").read_bytes()
DOT = '<svg viewBox="0 0 2 2"><circle r="1"/></svg>'
NAMING = {
    "a.svg": ("elements: {a: {art: %s}}", DOT),
    "b.svg": ("icons: {a: %s}", DOT),
    "a.ttf": ("fonts: {a: %s}", FONT),
    "a.yaml": ("extends: %s", "format: 1"),
}


@pytest.mark.parametrize("name", NAMING)
@pytest.mark.parametrize(
    "way", ["../{name}", "..\\{name}", "{home}/{name}", "cards/../../{name}", "link-{name}", "up/{name}"]
)
def test_no_path_or_link_leaves_the_deck(designer, name, way):
    layout, content = NAMING[name]
    (designer.home / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    (designer.folder / f"link-{name}").symlink_to(designer.home / name)
    (designer.folder / "up").symlink_to(designer.home)
    found = designer.layout(layout % way.format(name=name, home=designer.home)).problems()
    assert [(each["file"], each["rule"]) for each in found if each["severity"] == "error"] == [
        ("front.yaml", "outside-deck")
    ]


def test_a_path_from_a_field_stays_inside_too(designer):
    (designer.home / "a.svg").write_text(DOT)
    designer.element('art: "{{ name }}.svg"').cards("name: ../../a")
    assert ("cards/a.yaml", "outside-deck") in [(each["file"], each["rule"]) for each in designer.problems()]


@pytest.mark.parametrize("link", ["cards/b.yaml", "cards", "deck.yaml", "front.yaml", "stray.yaml"])
def test_a_linked_file_is_not_quoted(designer, link):
    (outer := designer.home / "outer").mkdir()
    (outer / "b.yaml").write_text("SECRET: [SECRET\n")
    path = designer.folder / link
    if path.exists():
        path.rename(designer.home / "moved")
    path.symlink_to(outer if link == "cards" else outer / "b.yaml")
    result = foxprint("lint", "--strict", cwd=designer.folder)
    assert result.code == 1 and "SECRET" not in result.text


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
@pytest.mark.parametrize("link", ["cards/b.yaml", "front.yaml"])
def test_a_linked_file_is_not_even_opened(designer, link):
    os.mkfifo(designer.home / "pipe")  # opening it would wait for ever
    (designer.folder / link).unlink(missing_ok=True)
    (designer.folder / link).symlink_to(designer.home / "pipe")
    result = foxprint_process("lint", cwd=designer.folder, timeout=120)
    assert result.code == 1 and "outside-deck" in result.text


@pytest.mark.parametrize(
    "template",
    [
        "{{ name.__class__ }}",
        "{{ name.location.file }}",
        "{{ name['__class__'] }}",
        "{{ name | attr('raw') }}",
        "{{ name.upper() }}",
        "{{ range.__globals__ }}",
        "{{ [name] | sort(attribute='location') | max(attribute='location.file') }}",
        "{{ '%s' % name }}",
        "{{ lipsum }}",
        "{% include 'deck.yaml' %}",
        "{% import 'deck.yaml' as a %}",
        "{% set a = 1 %}",
        "{% macro a() %}{% endmacro %}",
        "{% for a in [1] recursive %}{% endfor %}",
    ],
)
def test_a_template_reaches_only_its_card(designer, template):
    problem = designer.element(f'box: 6, text: "{template}"').problem()
    assert problem.startswith(("front.yaml:3 template", "front.yaml:3 unknown-field"))


def doubling(step):
    """Ten times the size at each of 18 levels."""
    return "{% for a in [name] %}" + f"{{% for a in [{step}] %}}" * 18 + "{{ {a: 1} }}" + "{% endfor %}" * 19


@pytest.mark.parametrize(
    "template",
    [
        "{{ 9 ** 9 ** 9 }}",
        "{{ name * 999999999999 }}",
        "{{ [[name] * 999] * 999 }}",
        "{{ range(999999999999) | list }}",
        "{{ (name * 999) | replace('', name * 999) }}",
        "{{ range(9999) | join(name * 999) }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% for a in range(9000) %}**a **a **a **a **a {% endfor %}",
        "{{ " + "(" * 900 + "1" + ")" * 900 + " }}",
        doubling("~".join("a" * 10)),
        doubling("+".join("a" * 10)),
        doubling(f"({','.join('a' * 10)})"),
        doubling("[a, a, a] | string"),
    ],
    ids=lambda template: template[:50],
)
def test_one_template_is_bounded(designer, template):
    problem = designer.element(f'box: 6, text: "{template}"').problem()
    assert problem.startswith(("front.yaml:3 template", "front.yaml:3 limit"))


BUSY = "{% for a in range(9000) %}{% endfor %}"


@pytest.mark.parametrize(
    "keys",
    [
        "each: 201, fill: red",
        "each: 200, elements: {a: {each: 200, elements: {b: {each: 200, fill: red}}}}",
        f'each: 200, stack: [{{each: 200, text: "{BUSY}"}}]',
        "each: 200, stack: [&a {each: 200, when: false, text: a}" + ", *a" * 99 + "]",
        "art: art/patterns/paws.svg, tile: 0.01",
        "each: 200, art: art/fox/mascot.svg, tile: 2",
    ],
    ids=lambda keys: keys[:50],
)
def test_the_sum_over_a_face_is_bounded(designer, keys):
    assert designer.element(keys).problem().split()[1] in ("limit:", "template:")


def test_the_sum_over_many_cards_is_bounded(designer):
    designer.element(f'each: 9, box: 6, text: "{{{{ name }}}}{BUSY}"')
    assert designer.problems() == []
    assert designer.cards(*["name: Owl"] * 2000).problem().startswith("front.yaml:3 limit")


def test_elements_that_aliases_multiply_are_bounded(designer):
    levels = [
        f"  e{n}: &e{n} {{elements: {{{', '.join(f'{key}: *e{n - 1}' for key in 'abcdefgh')}}}}}"
        for n in range(1, 5)
    ]
    assert (
        " limit: "
        in designer.layout("\n".join(["elements:", '  e0: &e0 {when: "1 > 2"}', *levels])).problem()
    )


def many_uses():
    uses = [f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 9 + "</g>" for n in range(1, 12)]
    return f'<circle id="g0" r="1"/>{"".join(uses)}'


@pytest.mark.parametrize(
    ("inside", "reason"),
    [
        ('<image href="../a.png"/>', "the picture `../a.png` lies outside the deck's folder"),
        ('<image href="file:///a.png"/>', "it refers to something outside itself"),
        ('<filter><feImage href="../a.png"/></filter>', "the picture `../a.png` lies outside"),
        (
            "<image href=\"data:image/svg+xml,&lt;svg>&lt;image href='../a.png'/>&lt;/svg>\"/>",
            "the picture `../a.png` lies outside",
        ),
        ('<meshgradient id="m"/><rect width="9" height="9" fill="url(#m)"/>', "it uses <meshgradient>"),
        ('<image href="a.svg"/>', "its pictures are nested too deeply"),
        ('<image href="data:image/png;base64,iVBORw0K"/>', "of a picture within it, it is no whole PNG"),
        ('<use href="../a.svg#a"/>', "it refers to something outside itself"),
        ('<circle r="1" fill="url(../a.svg#a)"/>', "it refers to something outside itself"),
        ("<style>@import url(../a.css);</style>", "it refers to something outside itself"),
        ("<script>1</script>", "it uses <script>"),
        ("<foreignObject/>", "it uses <foreignObject>"),
        ('<set attributeName="opacity" to="0"/>', "it moves"),
        ('<circle r="1" style="clip-path: inset(1px)"/>', "it uses `clip-path: inset(1px)`"),
        ('<circle r="calc(1px + 1px)"/>', "its `r` of `calc(1px + 1px)` has to be worked out"),
        ("<text>猫</text>", "no font of the deck has the `猫` (U+732B)"),
        ('<g id="a"><use href="#a"/></g>', "its groups are nested too deeply, or a <use> leads back"),
        (many_uses(), "it has more than"),
        (f'<path id="a" d="M0 0{"h1v1" * 9999}"/>' + '<use href="#a"/>' * 999, "it has more than 20 MB"),
        ("<circle", "it is no well-formed SVG"),
    ],
    ids=lambda value: value[:30],
)
def test_an_svg_that_would_not_print_as_drawn_is_refused(designer, inside, reason):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/>{inside}</svg>'
    problem = designer.element("art: a.svg", {"a.svg": svg}).problem()
    assert problem.startswith(f"front.yaml:3 bad-asset: `a.svg` can't be printed: {reason}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_svg_declares_no_entities(designer, encoding):
    (designer.home / "a.txt").write_text("SECRET")
    svg = '<!DOCTYPE svg [<!ENTITY a SYSTEM "../a.txt">]><svg viewBox="0 0 2 2"><title>&a;</title></svg>'
    assert "it declares entities" in designer.element("art: a.svg", {"a.svg": svg.encode(encoding)}).problem()


def picture(kind, size=(64, 64), mode="RGB"):
    image = Image.effect_noise(size, 50).convert(mode) if mode == "RGB" else Image.new(mode, size)
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"", "it is no whole PNG"),
        (lambda: picture("PNG")[:2000], "it is no whole PNG"),
        (lambda: picture("JPEG")[:1000], "it is no whole PNG"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "it is a HEIC or AVIF picture"),
        (lambda: picture("EPS"), "it is no whole PNG"),
        (lambda: picture("PNG", (8000, 8000), "1"), "it has more than 50 million pixels"),
    ],
)
def test_a_damaged_picture(designer, content, reason):
    assert reason in designer.element("art: a.png", {"a.png": content()}).problem()


def changed_font(change):
    font = TTFont(io.BytesIO(FONT))
    change(font)
    font.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"", "it is no TrueType, OpenType or WOFF font"),
        (lambda: FONT[:5000], "it is "),
        (lambda: changed_font(lambda font: font.reader.__delitem__("loca")), "it is damaged"),
        (lambda: changed_font(lambda font: setattr(font["OS/2"], "fsType", 2)), "its licence forbids"),
        (lambda: b"wOF2" + bytes(60), "it is damaged"),
        (lambda: b"wOFF" + bytes(12) + b"\xff" * 40, "it is larger than 64 MB once unpacked"),
        (lambda: b"ttcf" + FONT[4:900], "it is damaged"),
    ],
)
def test_a_font_that_cannot_be_embedded(designer, content, reason):
    problem = designer.layout("fonts: {own: a.ttf}", {"a.ttf": content()}).problem()
    assert problem.startswith(f"front.yaml:2 bad-asset: `a.ttf` can't be embedded: {reason}")
