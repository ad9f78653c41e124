"""A deck's components.pdf. What can't be made is left out with a note, and never stops the cards."""

from functools import cache
from typing import Any

from foxprint import bundled
from foxprint.checking.checked import Checked
from foxprint.checking.cover import cover_of
from foxprint.language import FALLBACK
from foxprint.model.document import Document
from foxprint.model.problem import ContentError, Location
from foxprint.model.text import plain_text
from foxprint.model.translation import Translator
from foxprint.model.units import MM
from foxprint.model.wording import counted
from foxprint.outputs.components.assembly import Components, Contents, components
from foxprint.outputs.components.workbench import Workbench
from foxprint.outputs.order import Order, Output
from foxprint.pdf.document import write_pdf
from foxprint.source.files.assets import Assets
from foxprint.source.layouts import LayoutReader
from foxprint.source.templates import template_data

NAME = "components.pdf"
_FOLDER = bundled.TEMPLATES / "components"
_USUAL_THICKNESS = 0.3  # mm: card of 250 to 300 g/m²


def add_components(output: Output, checked: Checked, order: Order) -> None:
    deck, translate = checked.deck, Translator(checked.deck, checked.language)
    bench, title = _workbench(checked, order), translate.title
    contents = Contents(
        title=bench.printable(title),
        kit=checked.game.kit(deck, translate),
        card_size=checked.typesetter.stage.size,
        cards=checked.cards,
        owned=() if order.choices.with_base else deck.inherited,
        picture=cover_of(checked),
    )
    try:
        made = components(contents, order.printing, bench)
    except ContentError as error:  # in a look that no card uses, so lint has not seen it
        first = error.problems[0]
        output.notes.append(f"{deck.name}: no {NAME}, since {first.message} ({first.location}): {first.help}")
        return
    output.notes += [f"{deck.name}: {note}" for note in bench.notes]
    if pages := [*made.one_sided, *made.calibration]:
        output.files[NAME] = write_pdf(
            pages, f"{title}: {bench.say('components')}", language=_language(checked), duplex="Simplex"
        )
        output.details[NAME] = f"{counted(len(pages), 'page')}, for paper of {bench.thickness / MM:g} mm"
        output.notes.append(f"{deck.name}: {_how_to_print(made)}")


def _language(checked: Checked) -> str:
    code = checked.language.partition("-")[0]
    return code if code in _data("words")["components"] else FALLBACK


def _workbench(checked: Checked, order: Order) -> Workbench:
    language = _language(checked)
    stated = float(checked.deck.settings.value("thickness", default=_USUAL_THICKNESS))
    bench = Workbench(
        stock=checked.typesetter.stock,
        read_layout=_layout,
        words={key: texts[language] for key, texts in _data("words").items()},
        looks=_data("looks"),
        paper=order.printing.paper,
        thickness=order.thickness or stated * MM,
        ink_saver=order.choices.ink_saver,
    )
    if language != checked.language.partition("-")[0]:
        bench.note(f"the components have no `{checked.language}` texts, so theirs are in English.")
    return bench


def _data(name: str) -> Any:
    return template_data(f"components/{name}.yaml").data


@cache
def _layout(name: str) -> Document:
    read = LayoutReader(Assets((bundled.TEMPLATES,)))
    return read(plain_text(f"{name}.yaml", Location(_FOLDER / "layouts" / f"{name}.yaml")))


def _how_to_print(made: Components) -> str:
    count, steps = len(made.one_sided), []
    if count:
        steps.append(f"{f'pages 1–{count}' if count > 1 else 'page 1'} one-sided on card")
    if made.calibration:
        steps.append(f"pages {count + 1}–{count + 2} on both sides of one sheet to find your --back-offset")
    return f"of {NAME}, print {', and '.join(steps)}."
