"""Tells what an author typed from what a starter's example left in the rows and on the cards."""

from collections.abc import Iterator, Sequence

from foxprint.games.phrasenfuchs.authoring.columns import marked_text, one_line
from foxprint.games.phrasenfuchs.authoring.corrections import is_corrected
from foxprint.games.phrasenfuchs.authoring.grouping import Group
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.content import BESIDE_TEXT, Phrase, phrases_of, theme_of
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.model.contracts.sheet import Cell, CellFault, Row
from foxprint.model.deck import Card, Deck
from foxprint.model.problem import Severity
from foxprint.model.text import Text


def origin(card_id: str, meanings: Sequence[str], examples: Sequence[Card]) -> Card | None:
    """The example that a card was written over: the one with its id, or with two of its meanings."""
    for example in examples:
        if example.id == card_id:
            return example
    for example in examples:
        if sum(bool(each.meaning) and each.meaning in meanings for each in phrases_of(example)) > 1:
            return example
    return None


def group_origin(group: Group, examples: Sequence[Card]) -> Card | None:
    """A sheet without the column `card` is no starter's workbook, whatever it holds."""
    if not examples or "card" not in group.start.columns:
        return None
    return origin(group.id, [row.text("meaning") for row in group.rows], examples)


def is_untouched(group: Group, example: Card) -> bool:
    return (
        group.id in ("", example.id)
        and group.category in ("", example.category)
        and (group.theme is None or group.theme.text == theme_of(example))
        and all(_is_example_row(row, example) for row in group.rows)
    )


def _is_example_row(row: Row, example: Card) -> bool:
    return any(
        marked_text(row.cell("text")) == phrase.text.raw
        and all(row.text(key) == _raw(getattr(phrase, key)) for key in BESIDE_TEXT if key in row.columns)
        for phrase in phrases_of(example)
    )


def _raw(text: Text | None) -> str:
    return text.raw if text else ""


def is_example_phrase(phrase: Phrase, examples: Sequence[Card]) -> bool:
    return any(phrase == each for example in examples for each in phrases_of(example))


def clear_example(group: Group, example: Card, card: Card | None) -> list[CellFault]:
    """Puts the deck's values, or none, into the cells that still hold the example's."""
    held = {phrase_key(phrase.text): phrase for phrase in phrases_of(card)} if card else {}
    keys = [phrase_key(row.text("text")) for row in group.rows]
    faults = list(_clear_theme(group, example, card, keys))
    its_keys = [phrase_key(phrase.text) for phrase in phrases_of(example)] if group.id == example.id else []
    for index, row in enumerate(group.rows[:PHRASES_PER_CARD]):
        phrase = held.get(keys[index])
        # The author's own phrase, which the example's would push off the card.
        ousted = phrases_of(card)[index] if card and not phrase and keys[index] in its_keys else None
        ousted = None if ousted and phrase_key(ousted.text) in (*keys, *its_keys) else ousted
        if its_keys and _is_example_row(row, example):
            if kept := phrase or ousted:
                group.rows[index] = _with_values(row, kept, Phrase._fields)
            if not phrase:
                faults.append(_stale_row(row, ousted, "warning" if ousted else "error"))
        elif ousted:
            faults.append(_stale_row(row, ousted, "error"))
        else:
            group.rows[index] = _without_leftovers(row, example, phrase, group.category, faults)
    return faults


def _stale_row(row: Row, ousted: Phrase | None, severity: Severity) -> CellFault:
    if ousted:
        message = f"this is still the example's phrase; the deck keeps `{ousted.text}` in its place"
        help = "for a sheet with the cards as they are now, use `foxprint export`"
    else:
        message = "this is still the example's phrase, which its card no longer has"
        help = "type your own over it; to keep it, give the card another id in `card`"
    return CellFault((row.cell("text"),), "example-left", message, help, severity)


def _with_values(row: Row, phrase: Phrase | None, keys: Sequence[str]) -> Row:
    texts = {key: _raw(getattr(phrase, key, None)) for key in keys if key in row.columns}
    cells = {key: row.cell(key)._replace(text=text, spans=()) for key, text in texts.items()}
    return row._replace(cells={**row.cells, **cells})


def _without_leftovers(
    row: Row, example: Card, held: Phrase | None, category: str, faults: list[CellFault]
) -> Row:
    needs = CATEGORIES[category].needs if category in CATEGORIES else ""
    text_key = phrase_key(row.text("text"))
    for key in BESIDE_TEXT:
        owner = _owner(example, key, one_line(row.text(key)))
        own = _raw(getattr(held, key, None))
        if not owner or not text_key or own == row.text(key):
            continue
        if is_corrected(phrase_key(owner.text), text_key):
            row = _with_values(row, held, [key]) if own else row
        elif key == needs == "english" and not own:
            faults.append(_needed(row.cell(key), key))
        else:
            message = f"this `{key}` belongs to the example's phrase, so it is left out"
            help = "type your own over it" + ("" if own else ", or empty the cell")
            faults.append(CellFault((row.cell(key),), "example-left", message, help, "warning"))
            row = _with_values(row, held, [key])
    return row


def _clear_theme(group: Group, example: Card, card: Card | None, keys: Sequence[str]) -> Iterator[CellFault]:
    cell = group.theme or group.rows[0].cell("theme")
    held = _raw(theme_of(card)) if card else ""
    if not theme_of(example) or (cell.text if cell.column else held) != theme_of(example):
        return
    known = [phrase_key(phrase.text) for each in (example, card) if each for phrase in phrases_of(each)]
    if group.category not in ("", example.category):
        group.theme = cell._replace(text="")
    elif held not in ("", theme_of(example)):
        group.theme = cell._replace(text=held)
    elif not any(is_corrected(old, new) for old in known for new in keys):
        yield _needed(cell, "theme")


def _needed(cell: Cell, key: str) -> CellFault:
    message = f"this `{key}` is still the example's, but the phrases are new"
    help = "type your own over it" if cell.column else f"add a column `{key}` with your own"
    return CellFault((cell,), "example-left", message, help)


def _owner(example: Card, key: str, value: str) -> Phrase | None:
    return next((each for each in phrases_of(example) if value and _raw(getattr(each, key)) == value), None)


def leftovers(deck: Deck) -> Iterator[tuple[Text, str]]:
    """An example's values that stand beside another phrase, as after an edit in the card's file."""
    ids = {example.id for example in deck.examples}
    meanings = {phrase.meaning for example in deck.examples for phrase in phrases_of(example)} - {None}
    for card in deck.cards:
        if card.id in ids or any(phrase.meaning in meanings for phrase in phrases_of(card)):
            own = [_raw(phrase.meaning) for phrase in phrases_of(card)]
            if example := origin(card.id, own, deck.examples):
                yield from _card_leftovers(card, example)


def _card_leftovers(card: Card, example: Card) -> Iterator[tuple[Text, str]]:
    known = {phrase_key(phrase.text) for phrase in phrases_of(example)}
    is_changed = any(phrase_key(phrase.text) not in known for phrase in phrases_of(card))
    if (theme := theme_of(card)) and theme == theme_of(example) and is_changed:
        yield theme, f"card {card.id} has new phrases, but still the example's theme `{theme}`"
    for phrase in phrases_of(card):
        for key in BESIDE_TEXT:
            owner = _owner(example, key, _raw(value := getattr(phrase, key)))
            if owner and phrase_key(owner.text) != phrase_key(phrase.text):
                yield value, f"`{phrase.text}` still has the example's {key} `{value}`"
