"""Rows to the phrase cards that they describe, laid over what the deck has."""

from collections.abc import Iterator, Sequence
from typing import Any

from foxprint.games.excuses import with_excuses
from foxprint.games.phrasenfuchs.authoring.columns import (
    categories_like,
    category_names,
    marked_text,
    one_line,
)
from foxprint.games.phrasenfuchs.authoring.corrections import is_corrected
from foxprint.games.phrasenfuchs.authoring.grouping import UNKNOWN, Group, category_help, group_rows
from foxprint.games.phrasenfuchs.authoring.matching import free_ids, match_cards
from foxprint.games.phrasenfuchs.authoring.starter_rows import (
    clear_example,
    group_origin,
    is_example_phrase,
    is_untouched,
)
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.content import BESIDE_TEXT, Phrase, phrases_of, theme_of
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.sameness import phrase_key
from foxprint.language import Language
from foxprint.model.contracts.authoring import Draft, Plan
from foxprint.model.contracts.sheet import IGNORE, Cell, CellFault, Row
from foxprint.model.deck import Card, Deck
from foxprint.model.document import KeyPath
from foxprint.model.problem import CallError, has_errors
from foxprint.model.text import Text, phrase_text
from foxprint.model.wording import counted

_NEEDS_NOTHING = "painting and tongue-twister need only the phrases"
OWNERS = {category.needs: key for key, category in CATEGORIES.items() if category.needs}
NEEDED = {
    "english": "the comic word-for-word English, like `I understand only train station`",
    "theme": "what the card's three phrases share, like `Tiere`",
}


def plan(deck: Deck, rows: Sequence[Row], category: str | None) -> Plan:
    default = category_named(deck, category) if category else ""
    groups, faults = group_rows(rows, category_names(deck), default, deck.cards)
    origins = {group: each for group in groups if (each := group_origin(group, deck.examples))}
    skipped = {group: example.id for group, example in origins.items() if is_untouched(group, example)}
    # An example's rows that were left when its others were deleted are no card that lacks phrases.
    left = {row.cell("text") for group in skipped for row in group.rows}
    faults = [fault for fault in faults if fault.rule != "phrase-count" or fault.cells[0] not in left]
    groups = [group for group in groups if group not in skipped]
    matches = match_cards(groups, deck.cards)
    for group, card in matches.items():
        group.category = group.category or card.category
        if group.category not in (card.category, UNKNOWN) and not group.id:
            faults.append(_moving(group, card))
    if lacking := [row.cell("category") for group in groups if not group.category for row in group.rows]:
        faults.insert(0, _no_category(lacking))
    if default and groups and not any(group.category in (default, UNKNOWN) for group in groups):
        message, help = "the sheet gives its own categories, so --category is not used", "leave it out"
        faults.append(
            CellFault((groups[0].start.cell("category"),), "unused-option", message, help, "warning")
        )
    ids = _Ids(deck, groups)
    drafts = []
    for group in (group for group in groups if group.category in CATEGORIES):
        drafter = _Drafter(group, matches.get(group), deck.examples, phrase_language(deck))
        if group in origins:
            drafter.faults += clear_example(group, origins[group], matches.get(group))
        draft = drafter.draft(ids.of(group, matches.get(group)))
        faults += drafter.faults
        whole = len(group.rows) == PHRASES_PER_CARD and all(row.text("text") for row in group.rows)
        if whole and not has_errors(drafter.faults):
            drafts.append(draft)
    return Plan(drafts, faults, tuple(skipped.values()))


def category_named(deck: Deck, name: str) -> str:
    keys = categories_like(deck, name)
    if len(keys) > 1:
        raise CallError(f"`{name}` fits more than one category: say {' or '.join(keys)}")
    if not keys:
        raise CallError(f"`{name}` is no category: {category_help(name, category_names(deck))}")
    return keys[0]


def _no_category(cells: Sequence[Cell]) -> CellFault:
    message = "no category says how these phrases are played"
    help = (
        "run the command again with `--category painting` (draw the phrase) or `--category tongue-twister` "
        "(mumble it), which need only the phrases. Or mix categories in a column `category`: stolen-word "
        "needs one underlined word, two-words two, other-words one and a `theme`, language-school `english`"
    )
    return CellFault(tuple(cells), "missing-category", message, help)


def _moving(group: Group, card: Card) -> CellFault:
    message = f"the deck has these phrases in {card.category}, so their cards move to {group.category}"
    help = "a phrase is on one card only. If they are to stay, take the import back with `foxprint undo`"
    return CellFault(tuple(row.cell("text") for row in group.rows), "moved-card", message, help, "warning")


def underline_help(count: int) -> str:
    return f"underline {counted(count, 'word')} in the cell, or mark each like _this_; {_NEEDS_NOTHING}"


class _Ids:
    def __init__(self, deck: Deck, groups: Sequence[Group]) -> None:
        self.used = {group.id for group in groups} | {card.id for card in deck.cards}
        self.free = {key: free_ids(deck, key, self.used) for key in CATEGORIES}

    def of(self, group: Group, card: Card | None) -> str:
        if group.id or card:
            return card.id if card else group.id
        card_id = next(each for each in self.free[group.category] if each not in self.used)
        self.used.add(card_id)
        return card_id


class _Drafter:
    def __init__(self, group: Group, card: Card | None, examples: Sequence[Card], language: Language) -> None:
        self.group, self.card, self.language = group, card, language
        self.examples = [example for example in examples if card and example.id == card.id]
        self.category = CATEGORIES[group.category]
        self.faults: list[CellFault] = []
        self.proposed: set[KeyPath] = set()
        self.cells: dict[KeyPath, Cell] = {(): group.rows[0].cell("text")}

    def draft(self, card_id: str) -> Draft:
        group, card = self.group, self.card
        old = card.source.data if card else {}
        if group.id:
            self.cells["id",] = group.start.cell("card")
        theme_cell = group.theme or group.rows[0].cell("theme")
        theme = self.value("theme", theme_cell, theme_of(card) if card else None, ("theme",))
        entry = {"id": card_id, **({"theme": theme} if theme else {}), **_without(old, "id", "theme")}
        entry = with_excuses(entry, group.rows)
        self.cells["ignore",] = group.rows[0].cell(IGNORE)
        earlier = list(self.earlier_phrases())
        entry["phrases"] = [self.phrase(index, row, earlier[index]) for index, row in enumerate(group.rows)]
        if card:
            entry["phrases"] = list(map(_in_old_form, entry["phrases"], old["phrases"]))
            entry["theme"] = _same_or(old.get("theme"), theme)
            self.note_surprises(card, earlier)
        entry = {key: value for key, value in entry.items() if value != ""}
        return Draft(group.category, entry, card, self.cells, frozenset(self.proposed))

    def earlier_phrases(self) -> Iterator[Phrase | None]:
        """For each row the phrase that it was, so that a meaning follows its phrase to another line."""
        old = list(phrases_of(self.card)) if self.card else []
        keys = [phrase_key(row.text("text")) for row in self.group.rows]
        others = [phrase for phrase in old if phrase_key(phrase.text) not in keys]
        for key in keys:
            same = next((phrase for phrase in old if phrase_key(phrase.text) == key), None)
            other = others.pop(0) if others and not same else None
            if other and is_example_phrase(other, self.examples):  # it is there to be typed over
                other = other if is_corrected(phrase_key(other.text), key) else None
            yield same or other

    def phrase(self, index: int, row: Row, old: Phrase | None) -> Any:
        path: KeyPath = ("phrases", index)
        self.cells[path] = row.cell("text")
        values = {"text": marked_text(row.cell("text"))}
        for key in BESIDE_TEXT:
            values[key] = self.value(key, row.cell(key), getattr(old, key, None), (*path, key))
        if self.category.needs == "fox" and values["text"] and not row.text("fox"):
            values["fox"] = self.fox(values["text"], row, old, (*path, "fox"))
        values = {key: value for key, value in values.items() if value}
        return values["text"] if values.keys() == {"text"} else values

    def value(self, key: str, cell: Cell, old: Text | None, path: KeyPath) -> str:
        """The cell's text; the deck's if the sheet lacks the column."""
        self.cells[path] = cell
        value = one_line(cell.text) if cell.column else old.raw if old else ""
        if value and key in OWNERS and key != self.category.needs:
            message = f"only {OWNERS[key]} cards have `{key}`, so this would not print"
            help = "empty the cell, or rename the column to leave it out"
            help = help if cell.column else f"add an empty column `{key}` to take it off the card"
            self.faults.append(CellFault((cell,), "unused-field", message, help))
        elif not value and key == self.category.needs and key in NEEDED:
            where = "fill in" if cell.column else f"add a column `{key}` with"
            message, help = (
                f"{self.group.category} needs `{key}`",
                f"{where} {NEEDED[key]}; {_NEEDS_NOTHING}",
            )
            self.faults.append(CellFault((cell,), "missing-key", message, help))
        return value

    def fox(self, raw: str, row: Row, old: Phrase | None, path: KeyPath) -> str:
        """The deck's while the phrase is the same, since an author may have improved on the proposal."""
        text = phrase_text(raw)
        if old and old.fox and one_line(old.text.raw) == raw:
            return old.fox.raw
        if len(text.underlined) != 1:
            message = f"stolen-word needs 1 underlined word, found {len(text.underlined)}"
            self.faults.append(CellFault((row.cell("text"),), "underline-count", message, underline_help(1)))
            return ""
        if not self.language.has_fox:
            message = f"foxprint doesn't know the word for fox in `{self.language.code}`"
            help = (
                "fill in `fox`, or give deck.yaml a line like `fox_words: [renard, renards]`; "
                f"`foxprint new DECK --phrase-language {self.language.code}` makes one"
            )
            self.faults.append(CellFault((row.cell("text"),), "missing-key", message, help))
            return ""
        self.proposed.add(path)
        self.cells[path] = row.cell("text")
        return self.language.propose_fox(text)

    def note_surprises(self, card: Card, earlier: Sequence[Phrase | None]) -> None:
        rows = self.group.rows
        replaced = [
            (row, old)
            for row, old in zip(rows, earlier, strict=True)
            if old and not is_corrected(phrase_key(old.text), phrase_key(row.text("text")))
        ]
        if len(replaced) == PHRASES_PER_CARD:
            message = f"these rows replace all three phrases of card {card.id}"
            help = "to add a new card instead, leave `card` empty"
            self.faults.append(
                CellFault((self.group.start.cell("card"),), "replaced-card", message, help, "warning")
            )
        if self.group.id not in ("", card.id):
            message, help = f"the deck has these phrases as card {card.id}, which keeps its id", "use that id"
            self.faults.append(
                CellFault((self.group.start.cell("card"),), "kept-id", message, help, "warning")
            )
        for row, old in replaced:
            for key in ("english", "meaning"):
                if getattr(old, key) and key not in row.columns:
                    message = f"this is another phrase, but it keeps the `{key}` of the one before"
                    help = f"add a column `{key}` with the new one"
                    self.faults.append(CellFault((row.cell("text"),), "kept-value", message, help, "warning"))


def _without(mapping: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if key not in keys}


def _same_or(old: Any, new: str) -> Any:
    """The old value where the two differ only in their spaces."""
    return old if isinstance(old, str) and one_line(old) == one_line(new) else new


def _in_old_form(new: Any, old: Any) -> Any:
    """The phrase, changed no more than it must be: a mapping stays one, and its empty keys stay."""
    if not isinstance(old, dict):
        return _same_or(old, new) if isinstance(new, str) else new
    values = new if isinstance(new, dict) else {"text": new}
    empty = {key: value for key, value in old.items() if not value and key not in values}
    return {key: _same_or(old.get(key), value) for key, value in values.items()} | empty
