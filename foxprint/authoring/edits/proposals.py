"""The one way to change a deck: open it, propose edits, look at what they would give, and save."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from foxprint.authoring.edits.card_files import CardFiles
from foxprint.authoring.edits.key_paths import edited
from foxprint.authoring.edits.kinds import ANY, AddCard, Conflict, Edit, MoveCard, RemoveCard, WriteFile
from foxprint.authoring.edits.opening import TRIES, Opened, open_deck
from foxprint.authoring.edits.read_back import refuse_misread
from foxprint.model import limits
from foxprint.model.document import Document
from foxprint.model.problem import ContentError, Location, Problem, shown_path
from foxprint.source.files.decoding import Decoded, decode
from foxprint.source.files.discovery import YAML_SUFFIXES, is_installed
from foxprint.source.history.journal import Stale, commit, content_of, recover
from foxprint.source.history.locking import turn
from foxprint.source.history.records import FileChange, deck_path
from foxprint.source.schema.schemas import bundled_schema
from foxprint.source.yaml.located_yaml import parse_nodes
from foxprint.source.yaml.splicing import spliced
from foxprint.source.yaml.yaml_edits import Editor

if TYPE_CHECKING:
    from foxprint.checking.check import Choices
    from foxprint.checking.checked import Checked

Result = TypeVar("Result")


@dataclass(frozen=True)
class Proposal:
    """A deck's files as edits would leave them. Nothing is written before `save`."""

    opened: Opened
    files: Mapping[Path, FileChange]  # those that change
    unsaved: Mapping[Path, str]  # the YAML among them, as `load` and `check` take it
    _meant: Mapping[Path, Any]
    _earlier: list[Document]

    def check(self, choices: "Choices | None" = None) -> "Checked":
        """The deck as it would be, with its problems. Of whole files it sees only deck.yaml and cards."""
        from foxprint.checking.check import Choices, check  # `add` asks its questions before this is needed

        return check(self.opened.deck.folder, choices or Choices(), self._read_back)

    def save(self, label: str, run: str = "", beside: Mapping[Path, FileChange] | None = None) -> None:
        """Raises Stale if the deck's files are no longer as they were opened.

        `label` names the step for undo. Steps of one `run` that follow each other are undone as one.
        `beside` are records of foxprint's own that are saved and undone with the step.
        """
        if self.files:
            self.verify()
            commit(
                self.opened.deck.folder,
                label,
                {**self.files, **(beside or {})},
                run,
                self.opened.refuse_stale,
            )

    def verify(self) -> None:
        """Raises a ContentError if the texts don't say what the edits mean."""
        _ = self._read_back

    @cached_property
    def _read_back(self) -> Mapping[Path, str]:
        for path, change in self.files.items():
            if len(change.after or b"") > limits.FILE_BYTES:
                message = f"this file would grow past the limit of {limits.FILE_BYTES >> 20} MB"
                help = "split the cards over several decks" if path in self._meant else "save it smaller"
                raise ContentError(Problem(Location(path), "limit", message, help))
            if path in self._meant:
                refuse_misread(path, self.unsaved[path], self._meant[path], self._earlier)
        return self.unsaved


def propose(opened: Opened, edits: Iterable[Edit]) -> Proposal:
    """Raises a Conflict if an edit doesn't fit the deck. Whether the result lints is the caller's to ask."""
    deck, cards = opened.deck, CardFiles(opened)
    files = {path: FileChange(None, text.encode(), lasting=True) for path, text in opened.founding.items()}
    unsaved, settings, data = dict(opened.founding), None, None
    for edit in edits:
        if isinstance(edit, WriteFile):
            path = deck_path(deck.folder, edit.name)
            files[path] = _whole_file(path, edit, opened)
            if path.suffix.lower() in YAML_SUFFIXES:
                unsaved[path] = decode(edit.content or b"", path).text
        elif isinstance(edit, AddCard | MoveCard | RemoveCard) or edit.card is not None:
            cards.apply(edit)
        else:
            if settings is None:
                settings = own_settings(opened)
                data = settings.data
            data = edited(data, edit)
    results = list(cards.results())
    earlier = [cards.roots[path] for path in cards.touched if path in cards.roots]
    if settings:
        old = opened.text(deck.file)
        new = spliced(old.text, Editor(old.text).patch(settings, data))
        results.append((deck.file, old._replace(text=new), data))
        earlier.append(settings)
    for path, saved, _ in results:
        if saved.text != opened.text(path).text:
            content = _encoded(saved, path)
            files[path] = FileChange(opened.contents.get(path), content, path in opened.founding)
            unsaved[path] = saved.text
    files = {path: each for path, each in files.items() if each.before != each.after}
    return Proposal(opened, files, unsaved, {path: meant for path, _, meant in results}, earlier)


def _encoded(saved: Decoded, path: Path) -> bytes:
    try:
        return saved.encode(saved.text)
    except UnicodeEncodeError:  # half of a surrogate pair, as JSON can carry
        message, help = "the new text holds a broken character", "type it again"
        raise ContentError(Problem(Location(path), "encoding", message, help)) from None


def own_settings(opened: Opened) -> Document:
    """deck.yaml alone, without what it inherits: that is what edits change and expect."""
    file = opened.deck.file
    return bundled_schema("deck").typed(parse_nodes(opened.text(file).text, file)[0])


def _whole_file(path: Path, edit: WriteFile, opened: Opened) -> FileChange:
    found = opened.contents.get(path) or content_of(path)
    if edit.expected is not ANY and found not in (edit.expected, edit.content):
        state = "is there already" if edit.expected is None else "was changed meanwhile"
        raise Conflict(f"{shown_path(path)} {state}, so nothing was written", edit, found)
    return FileChange(found, edit.content)


def in_turn(folder: Path, work: Callable[[], Result], *, dry_run: bool = False) -> Result:
    """Runs work that opens the deck and saves, while other commands wait; afresh if an editor got between."""
    with nullcontext() if dry_run or is_installed(folder) else turn(folder):
        recover(folder)
        for _ in range(TRIES - 1):
            with suppress(Stale):
                return work()
        return work()


def change(folder: Path, edits: Iterable[Edit], label: str, run: str = "") -> Proposal:
    """Makes the edits in the deck as it is now."""
    edits = list(edits)

    def work() -> Proposal:
        proposal = propose(open_deck(folder), edits)
        proposal.save(label, run)
        return proposal

    return in_turn(folder, work)
