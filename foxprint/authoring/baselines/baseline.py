"""The cards as a workbook last agreed with the deck.

The workbook carries them as they were exported. What an import of that very file has brought since is
kept beside the journal, and undone with the import. Another copy of the workbook starts from the export.
"""

import base64
import hashlib
import json
import os
import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from foxprint.authoring.edits.card_files import file_head
from foxprint.model import limits
from foxprint.model.contracts.authoring import Draft
from foxprint.model.deck import Card, Deck
from foxprint.source.history.journal import content_of
from foxprint.source.history.records import WORKBOOKS, FileChange
from foxprint.source.yaml.yaml_text import inline

_HEADING = "By this sheet foxprint tells your changes from later ones in the deck. Leave it as it is."
_MARK = "fp1:"
_CELL_LENGTH = 1900
_MOST_REMEMBERED = 20


class Baseline(NamedTuple):
    cards: Mapping[str, str]  # by id, each as a card file of its own
    is_whole: bool  # whether a card that it lacks was added later
    memory: Path
    remembered: Mapping[str, str]  # those of its cards that an import has brought; empty if it pruned one

    def after(self, drafts: Iterable[Draft], pruned: Iterable[Card]) -> dict[Path, FileChange]:
        """The files that make these drafts the baseline of the workbook's next import."""
        texts = {draft.id: _text(draft.category, draft.size_name, draft.entry) for draft in drafts}
        texts |= {card.id: "" for card in pruned}
        newer = {card_id: text for card_id, text in texts.items() if self.cards.get(card_id) != text}
        content = _packed({**self.remembered, **newer})
        others = sorted(set(self.memory.parent.glob("*.seen")) - {self.memory}, key=os.path.getmtime)
        forgotten = {path: FileChange(content_of(path), None) for path in others[: 1 - _MOST_REMEMBERED]}
        return {self.memory: FileChange(content_of(self.memory), content), **forgotten} if newer else {}


def card_text(card: Card) -> str:
    return _text(card.category, card.size_name, card.source.data)


def _text(category: str, size: str, entry: Any) -> str:
    return inline({**file_head(category, size), "cards": [entry]})


def baseline_cells(deck: Deck, cards: Sequence[Card] | None) -> list[str]:
    """Without cards, as for a starter's workbook, the baseline begins with the first import."""
    texts = None if cards is None else {card.id: card_text(card) for card in cards}
    content = {"token": os.urandom(8).hex(), "names": _names(deck), "cards": texts}
    text = base64.b64encode(_packed(content)).decode()
    return [_HEADING, *(_MARK + text[at : at + _CELL_LENGTH] for at in range(0, len(text), _CELL_LENGTH))]


def read_baseline(cells: Iterable[str], deck: Deck, source: str) -> Baseline | None:
    """None if there is none, if it is damaged, or if it is another deck's. `source` names the copy."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        text = "".join(cell.removeprefix(_MARK) for cell in cells if cell.startswith(_MARK))
        content = _unpacked(base64.b64decode(text))
        key = hashlib.sha256(f"{content['token']} {source}".encode(errors="replace")).hexdigest()[:16]
        memory, remembered = deck.folder / WORKBOOKS / f"{key}.seen", {}
        with suppress(ValueError, AttributeError):
            remembered = _texts(_unpacked(content_of(memory) or b""))
        exported = _texts(content["cards"] or {})
        is_kin = any(old == new for old, new in zip(content["names"], _names(deck), strict=True))
        is_kin = is_kin and (not exported or any(card.id in exported for card in deck.cards))
        if is_kin or remembered:
            cards = {card_id: text for card_id, text in (exported | remembered).items() if text}
            return Baseline(cards, content["cards"] is not None, memory, remembered)
    return None


def copy_name(file: Path, deck: Deck) -> str:
    """It stays the same when the deck and the workbook move together."""
    try:
        return os.path.relpath(file.resolve(), deck.folder.resolve())
    except ValueError:  # on another drive
        return str(file.resolve())


def _names(deck: Deck) -> list[Any]:
    return [deck.name, deck.settings.value("title")]


def _texts(cards: Any) -> dict[str, str]:
    return {card_id: str(text) for card_id, text in cards.items()}


def _packed(content: object) -> bytes:
    return zlib.compress(json.dumps(content).encode())


def _unpacked(packed: bytes) -> Any:
    try:
        return json.loads(zlib.decompressobj().decompress(packed, 2 * limits.FILE_BYTES))
    except (zlib.error, RecursionError) as error:
        raise ValueError from error
