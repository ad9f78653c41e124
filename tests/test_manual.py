"""The manual against the product: its links lead somewhere, and it names what there is and nothing else."""

import json
import re
from urllib.parse import unquote

import click
import pytest
from markdown_it import MarkdownIt

from foxprint.cli import main

from support import ROOT

pytestmark = pytest.mark.quick

README = ROOT / "README.md"
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [README, *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("docs/tutorials/*.md"))]
}
WRITTEN = {path: text for path, text in PAGES.items() if path.name != "lint-rules.md"}
TOKENS = {path: MarkdownIt().enable("table").parse(text) for path, text in PAGES.items()}
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")


def inline(page):
    return [child for token in TOKENS[page] for child in token.children or ()]


def links(page):
    """Each relative link and picture, as its file and its anchor."""
    for token in inline(page):
        address = token.attrs.get("href") or token.attrs.get("src")
        if address and "://" not in address:
            file, _, anchor = unquote(address).partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    """As GitHub makes them."""
    tokens = TOKENS[page]
    headings = [
        tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open"
    ]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def code(page):
    blocks = [token.content for token in TOKENS[page] if token.type == "fence"]
    return blocks + [token.content for token in inline(page) if token.type == "code_inline"]


def options_by_command(group=main, prefix=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from options_by_command(command, f"{name} ")
        else:
            names = [name for each in command.params for name in (*each.opts, *each.secondary_opts)]
            yield prefix + name, {name for name in names if name.startswith("--")}


OPTIONS = dict(options_by_command())


def test_every_link_anchor_and_picture_exists():
    broken = [
        f"{page.name}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert not broken


def test_the_readme_leads_to_every_page():
    assert not set(PAGES) - {README, *(file for file, _ in links(README))}


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links(page)}
    assert not set(ROOT.glob("docs/pictures/**/*.*")) - shown


@pytest.mark.parametrize("command", OPTIONS)
def test_the_list_of_commands_leads_to_each_option(command):
    listing = ROOT / "docs/commands.md"
    row_links = re.findall(rf"\[`{command.split()[0]}\b.*?`\]\(([\w-]+\.md).*", PAGES[listing])
    pages = {listing.parent / name for name in row_links}
    if command == "build":
        pages.add(listing.parent / "shops.md")
    assert any(command.split()[-1] in PAGES[page] for page in pages)
    assert not OPTIONS[command] - {name for page in pages for name in OPTION.findall(PAGES[page])}


def test_the_manual_names_no_command_or_option_that_is_not_there():
    everywhere, wrong = {"--help", "--version"}.union(*OPTIONS.values()), []
    for page in WRITTEN:
        for line in "\n".join(code(page)).splitlines():
            named = set(OPTION.findall(line))
            if call := re.search(r"(?:^|[$/] ?|-m |: )foxprint ((?:referee )?[a-z]+)\b", line):
                if call[1] not in OPTIONS or named - OPTIONS[call[1]] - {"--help"}:
                    wrong.append(f"{page.name}: {line}")
            elif line.startswith("--") and named - everywhere:
                wrong.append(f"{page.name}: {line}")
    assert not wrong


def keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from keys(part)


@pytest.mark.parametrize("schema", sorted(ROOT.glob("schemas/*.json")), ids=lambda path: path.name)
def test_the_manual_names_every_key(schema):
    named = set(re.findall(r"[\w-]+", " ".join(text for page in WRITTEN for text in code(page))))
    assert not set(keys(json.loads(schema.read_text(encoding="utf-8")))) - named
