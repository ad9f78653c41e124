"""What only the studio answers: its decks, and the changes to them."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PureWindowsPath
from typing import Any

from starlette.routing import Route

from foxprint.authoring.composing import ListWishes
from foxprint.authoring.spreadsheets.grids import SheetFile
from foxprint.authoring.starting import GAME_NAMES
from foxprint.language import FALLBACK, KNOWN
from foxprint.model import limits
from foxprint.model.problem import CallError, has_errors
from foxprint.source.files.file_names import legible
from foxprint.source.history.journal import take_back
from foxprint.source.history.records import Stack
from foxprint.studio.editing import arranging, lists
from foxprint.studio.editing.desk import Desk
from foxprint.studio.editing.drafts import Change, read_drafts
from foxprint.studio.editing.uploads import add_picture
from foxprint.studio.refereeing import Simulations, findings
from foxprint.studio.shelf import Shelf
from foxprint.studio.showing.messages import in_each_language, languages
from foxprint.studio.showing.pictures import PRESS
from foxprint.studio.web.answers import Asked, route
from foxprint.studio.web.page_routes import page_routes
from foxprint.studio.web.print_routes import print_choices, print_routes

_PASTED = "list.txt"
_LONGEST_PHRASE = 200  # characters
Action = Callable[[Desk, Asked], Any]


def studio_routes(shelf: Shelf) -> Iterator[Route]:
    def at_desk(action: Action, asked: Asked) -> Any:
        return action(shelf.desk(asked.text("deck")), asked)

    about = {
        "isStudio": True,
        "folder": legible(str(shelf.folder)),
        "games": GAME_NAMES,
        "phraseLanguages": KNOWN,
        "mostBytes": limits.FILE_BYTES,
        **print_choices(),
    }
    yield from page_routes(lambda asked: shelf.desk(asked.text("deck")).live, shelf.pictures, about)
    yield from print_routes(shelf)
    yield route("/decks", lambda asked: list(shelf.folders()))
    yield route("/bases", lambda asked: shelf.bases())
    yield route("/cover", lambda asked: shelf.cover(asked.text("deck")))
    yield route("/start", partial(_start, shelf), "POST")
    yield route("/list", partial(_list, shelf), "PUT")
    yield route("/form", partial(at_desk, lambda desk, asked: desk.view(asked.text("key"))))
    yield route("/parts", partial(at_desk, _parts))
    yield route("/referee", partial(at_desk, lambda desk, asked: findings(desk)))
    simulations = Simulations()
    yield route("/verdict", partial(at_desk, lambda desk, asked: simulations.verdict(desk)))
    yield route("/offers", partial(at_desk, _offers))
    yield route("/write", partial(at_desk, _write), "POST")
    yield route("/picture", partial(at_desk, _picture), "PUT")
    for name, action in _ARRANGING.items():
        yield route(f"/{name}", partial(at_desk, partial(_at_once, action)), "POST")


def _title(asked: Asked) -> str:
    """With the apostrophe that lint would ask for, which few keyboards have."""
    return re.sub(r"(?<=\w)'(?=\w)", "’", " ".join(asked.text("title").split()))


def _start(shelf: Shelf, asked: Asked) -> str:
    if not (title := _title(asked)):
        raise CallError("give the deck a title")
    return shelf.start(
        title,
        asked.text("game"),
        asked.text("base"),
        asked.language(),
        asked.one_of("spoken", [FALLBACK, *languages()]),
    )


def _list(shelf: Shelf, asked: Asked) -> dict[str, Any]:
    """Without a deck, the list starts one. Only an accepted list's answer names the deck."""
    key, title, is_accepted = asked.text("deck"), _title(asked), bool(asked.text("accept"))
    desk = shelf.desk(key) if key else None
    if desk:
        desk.refuse_unwritable()
    with PRESS:
        folder = desk.folder if desk else shelf.free_folder(title)
        file = SheetFile(folder / (PureWindowsPath(asked.text("name")).name or _PASTED), asked.content)
        categories = list(filter(None, asked.text("categories").split(",")))
        taken = lists.take(file, folder, ListWishes(categories, asked.language()), dry_run=not is_accepted)
        if not is_accepted or has_errors(taken.problems) or not taken.verdict.proposal:
            return lists.list_view(taken, shelf.pictures)
        if not desk and title:
            lists.entitle(taken, title)
    shelf.desk(key := key or folder.name).live.refresh()
    return {"deck": key}


def _write(desk: Desk, asked: Asked) -> dict[str, Any]:
    changes = [
        Change(
            each.text("field"),
            each.values.get("value"),
            each.values.get("expected"),
            each.get("settles", False),
        )
        for each in map(Asked, asked.get("changes", list[Any]()))
    ]
    return desk.write(asked.text("key"), changes, is_final=asked.get("final", False))


def _picture(desk: Desk, asked: Asked) -> str:
    return add_picture(desk, asked.text("name"), asked.content)


def _parts(desk: Desk, asked: Asked) -> list[dict[str, Any]]:
    with PRESS:
        return arranging.parts(desk, asked.text("key"))


def _offers(desk: Desk, asked: Asked) -> list[dict[str, Any]]:
    """Completions of a text; without one, suggestions."""
    with PRESS:
        card = desk.card(asked.text("key"), read_drafts(desk.folder), desk.opened())
    if text := asked.text("text")[:_LONGEST_PHRASE]:
        offers = card.forms.completions(card.deck, card.data, text)
    else:
        suggest = card.forms.suggester(card.deck)
        offers = suggest(card.data, asked.text("about")[:_LONGEST_PHRASE].strip()) if suggest else ()
    return [{"values": offer.values, "takenBy": offer.taken_by} for offer in offers]


def _take_back(stack: Stack, desk: Desk, asked: Asked) -> dict[str, str]:
    return in_each_language(desk.turn(lambda: take_back(desk.folder, stack)).label)


def _at_once(action: Action, desk: Desk, asked: Asked) -> Any:
    result = action(desk, asked)
    desk.live.refresh()
    return result


_ARRANGING: dict[str, Action] = {
    "add": lambda desk, asked: arranging.add(desk, asked.text("category")),
    "duplicate": lambda desk, asked: arranging.duplicate(desk, asked.texts("keys")),
    "move": lambda desk, asked: arranging.move(
        desk, asked.texts("keys"), asked.text("category"), asked.text("before")
    ),
    "remove": lambda desk, asked: arranging.remove(desk, asked.texts("keys")),
    "discard": lambda desk, asked: arranging.discard(desk, asked.text("key")),
    "swap": lambda desk, asked: arranging.swap(
        desk, (asked.text("key"), asked.text("part")), (asked.text("otherKey"), asked.text("otherPart"))
    ),
    "undo": partial(_take_back, "undo"),
    "redo": partial(_take_back, "redo"),
}
