"""Prints a deck's worksheets and their answer key."""

from foxprint.checking.checked import Checked, gallery_of, printed_cards
from foxprint.checking.rule_sheets import theme_of
from foxprint.language import language_named
from foxprint.model.problem import ContentError
from foxprint.model.translation import Translator
from foxprint.model.wording import counted
from foxprint.outputs.exercises import worksheets
from foxprint.outputs.leaflets import leaflet_words, plain_masthead
from foxprint.outputs.order import Order, Output
from foxprint.outputs.selection import by_manifest_id, selected
from foxprint.pdf.document import Page, write_pdf
from foxprint.typeset.leaflet.glyphs import glyph_problem, missing_glyphs
from foxprint.typeset.leaflet.worksheet import Worksheets


def add_worksheets(output: Output, checked: Checked, order: Order) -> None:
    deck, leaflets, paper = checked.deck, checked.game.leaflets(), order.printing.page
    name, decks = "worksheets.pdf", printed_cards(checked)
    if order.selection.is_partial:
        chosen = {id(each.card) for each in selected(by_manifest_id(checked), order.selection)}
        name, decks = (
            "worksheets-partial.pdf",
            [[card for card in own if id(card) in chosen] for own in decks],
        )
    entries = [entry for cards in decks for entry in leaflets.practised(deck, cards)]
    entries = list({str(entry.term): entry for entry in entries}.values())  # twice, one would solve the other
    if not entries:
        reason = "no chosen card has phrases" if order.selection.is_partial else "it has no phrases"
        output.notes.append(f"{deck.name}: no worksheets to print, since {reason}.")
        return
    gallery, words = gallery_of(checked), leaflet_words(checked.language)
    # Lint has seen to this only where there is a glossary.
    lacking = ((each, entry.term) for entry in entries for each in missing_glyphs(entry.term, gallery.family))
    if problems := [glyph_problem(missing, term.location, "the worksheet") for missing, term in lacking]:
        raise ContentError(*problems)
    sheets = worksheets(entries, language_named(deck.content_language or checked.language))
    setter = Worksheets(plain_masthead(checked), theme_of(checked, gallery), paper, gallery.icon, words)
    pages = []
    for number, sheet in enumerate(order.tracked(sheets, f"{deck.name}/{name}", len(sheets)), 1):
        own = setter.sheet_pages(sheet, number)
        # A pupil gets one sheet, whose foot counts only its own pages.
        note = f"{words['worksheet']} {number}"
        pages += [setter.drawn(page, note, index, len(own)) for index, page in enumerate(own, 1)]
    first_key, key = len(pages) + 1, setter.key_pages(sheets)
    pages += [setter.drawn(page, words["answers"], index, len(key)) for index, page in enumerate(key, 1)]
    title = f"{Translator(deck, checked.language).title}: {words['worksheets']}"
    output.files[name] = write_pdf(
        (Page(paper, steps) for steps in pages), title, language=checked.language, duplex="Simplex"
    )
    output.details[name] = f"{counted(len(sheets), 'worksheet')}, and {counted(len(key), 'page')} of answers"
    output.notes.append(f"Print {name} one-sided. The answers start on page {first_key}.")
