"""Prints a deck's rule sheets and its glossary."""

from foxprint import bundled
from foxprint.checking.checked import Checked, gallery_of, printed_cards
from foxprint.checking.rule_sheets import read_sheet, templates_of, theme_of
from foxprint.language import language_named
from foxprint.model.problem import Location
from foxprint.model.text import Span, plain_text
from foxprint.model.translation import Translator
from foxprint.model.wording import counted
from foxprint.outputs.order import Order, Output
from foxprint.pdf.document import Page, write_pdf
from foxprint.source.templates import template_words
from foxprint.typeset.leaflet.blocks import Masthead, Shown
from foxprint.typeset.leaflet.furniture import FULL_EMBLEM
from foxprint.typeset.leaflet.glossary import Glossary
from foxprint.typeset.leaflet.pages import leaflet_pages

_WORDS = "rules/words.yaml"


def add_leaflets(output: Output, checked: Checked, order: Order) -> None:
    if "rules" in order.parts:
        _add_rule_sheets(output, checked, order)
    if "glossary" in order.parts:
        _add_glossary(output, checked, order)


def _add_rule_sheets(output: Output, checked: Checked, order: Order) -> None:
    deck, paper = checked.deck, order.printing.page
    templates = templates_of(checked)
    for language, path in templates.items():
        leaflet = read_sheet(checked, language, path)
        name, words = f"rules-{language}.pdf", leaflet_words(language)
        note = words["unofficial"] if checked.game.leaflets().sheets else ""
        pages = leaflet_pages(leaflet.manuscript, leaflet.theme, paper, note)
        title = Translator(deck, language).title
        output.files[name] = write_pdf(
            (Page(paper, steps) for steps in pages), f"{title}: {words['rules']}", language=language
        )
        output.details[name] = counted(len(pages), "page")
        if leaflet.left_out:
            output.notes.append(
                f"{deck.name}: {name} shows no picture of {', '.join(leaflet.left_out)}, "
                "which the deck's layouts can't hold at this size."
            )
    if not templates and order.parts == ("rules",):
        output.notes.append(f"{deck.name}: no rule sheet to print, since deck.yaml names no `rule_sheet`.")


def _add_glossary(output: Output, checked: Checked, order: Order) -> None:
    deck, leaflets, paper = checked.deck, checked.game.leaflets(), order.printing.page
    entries = [entry for cards in printed_cards(checked) for entry in leaflets.entries(deck, cards)]
    if not entries:
        if order.parts == ("glossary",):
            output.notes.append(
                f"{deck.name}: no glossary to print, since it has no phrase with a `meaning`."
            )
        return
    gallery, words = gallery_of(checked), leaflet_words(checked.language)
    title = Translator(deck, checked.language).title
    masthead = plain_masthead(checked)._replace(tagline=(Span(words["glossary_tagline"]),))
    language = language_named(deck.content_language or checked.language)
    glossary = Glossary(entries, masthead, theme_of(checked, gallery), paper, gallery.icon, language)
    pages = order.tracked(glossary.pages(words["glossary"]), f"{deck.name}/glossary.pdf", len(glossary))
    output.files["glossary.pdf"] = write_pdf(
        (Page(paper, steps) for steps in pages), f"{title}: {words['glossary']}", language=checked.language
    )
    output.details["glossary.pdf"] = f"{counted(len(entries), 'phrase')} on {counted(len(glossary), 'page')}"


def plain_masthead(checked: Checked) -> Masthead:
    """The deck's title beside the game's emblem."""
    name = plain_text(checked.game.leaflets().emblem, Location(bundled.TEMPLATES / _WORDS))
    emblem = Shown(gallery_of(checked).stock.art.find(name).stamp, FULL_EMBLEM)
    return Masthead(Translator(checked.deck, checked.language).title.spans, emblem)


def leaflet_words(language: str) -> dict[str, str]:
    return template_words(_WORDS, language)
