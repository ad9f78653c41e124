"""Printing and downloads."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.responses import FileResponse, Response
from starlette.routing import Route

from foxprint.authoring.exporting import sheet_bytes
from foxprint.checking.check import HOME, Choices
from foxprint.checking.load import load_whole
from foxprint.model import limits
from foxprint.model.problem import CallError
from foxprint.model.units import MM, PAPERS, paper_named
from foxprint.outputs.home.imposition import BACKS, MARKS, Printing
from foxprint.outputs.order import Order
from foxprint.outputs.selection import Selection
from foxprint.source.files.file_names import legible
from foxprint.source.presets import find_preset, preset_names, read_preset
from foxprint.studio import printing
from foxprint.studio.editing.subjects import Gone
from foxprint.studio.printing import ALL_PARTS, Job, Wish
from foxprint.studio.shelf import OUT, Shelf
from foxprint.studio.showing.pictures import PRESS
from foxprint.studio.web.answers import Asked, route

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def print_choices() -> dict[str, Any]:
    presets = {key: read_preset(find_preset(key)) for key in preset_names()}
    shops = {key: {"name": each.name, "deckSizes": each.deck_sizes} for key, each in presets.items()}
    return {"papers": list(PAPERS), "backs": BACKS, "marks": MARKS, "parts": ALL_PARTS, "shops": shops}


def print_routes(shelf: Shelf) -> Iterator[Route]:
    jobs: dict[str, Job] = {}  # each deck's last

    def plan(asked: Asked) -> dict[str, Any]:
        return printing.plan(shelf.desk(asked.text("deck")), _wish(asked, shelf.folder / OUT))

    def start(asked: Asked) -> None:
        key = asked.text("deck")
        jobs[key] = printing.start(shelf.desk(key), _wish(asked, shelf.folder / OUT))

    def job(asked: Asked) -> Job:
        if asked.text("deck") not in jobs:
            raise Gone("print the deck again")
        return jobs[asked.text("deck")]

    def file(asked: Asked) -> Response:
        if not (found := job(asked).files.get(asked.text("name"))) or not found[0].is_file():
            raise Gone("print the deck again")
        is_shown = bool(asked.text("show")) and found[0].suffix == ".pdf"
        name = f"{legible(shelf.desk(asked.text('deck')).folder.name)}-{found[0].name}"
        # A browser's PDF viewer counts as an object.
        policy = {"Content-Security-Policy": "script-src 'none'; frame-ancestors 'none'"} if is_shown else {}
        manner = "inline" if is_shown else "attachment"
        return FileResponse(found[0], headers=policy, filename=name, content_disposition_type=manner)

    def archive(asked: Asked) -> Response:
        return _download(
            job(asked).archive(), f"{shelf.desk(asked.text('deck')).folder.name}.zip", "application/zip"
        )

    def workbook(asked: Asked) -> Response:
        desk = shelf.desk(asked.text("deck"))
        desk.file_all()
        with PRESS:
            deck, game, _ = load_whole(desk.folder)
            return _download(sheet_bytes(deck, game.authoring(), ".xlsx"), f"{deck.name}.xlsx", _WORKBOOK)

    yield route("/plan", plan, "POST")
    yield route("/print", start, "POST")
    yield route("/job", lambda asked: job(asked).view())
    yield route("/file", file)
    yield route("/archive", archive)
    yield route("/workbook", workbook, "POST")


def _wish(asked: Asked, out: Path) -> Wish:
    target = asked.one_of("target", [HOME, *preset_names()])
    which = asked.one_of("which", ["all", "chosen", "changed", "proof"])
    if which == "chosen" and not asked.texts("ids"):
        raise CallError("choose some cards first")
    wanted = asked.texts("parts") if target == HOME else ["cards"]
    at_home = Printing(
        paper_named(asked.one_of("paper", list(PAPERS))),
        asked.one_of("backs", BACKS),
        asked.one_of("marks", MARKS),
        bleed=asked.number("bleed", 0, 10) * MM,
        gap=asked.number("gap", 0, 50) * MM,
        back_offset=(asked.number("right", -15, 15) * MM, asked.number("down", -15, 15) * MM),
    )
    if at_home.backs in ("fold", "none"):
        at_home = replace(at_home, back_offset=(0, 0))
    sets = int(asked.number("sets", 1, 99)) if target == HOME and which != "proof" else 1
    order = Order(
        out=out,
        choices=Choices(
            target=target,
            bleed=at_home.bleed if target == HOME else 0,
            ink_saver=target == HOME and asked.get("inkSaver", False),
            with_base=asked.get("withBase", False),
        ),
        printing=at_home if target == HOME else Printing(),
        selection=Selection(
            tuple(asked.texts("ids")) if which == "chosen" else (), proof=which == "proof", sets=sets
        ),
        deck_size=0 if target == HOME else int(asked.number("deckSize", 0, limits.CARDS)),
        draft=target == HOME and asked.get("draft", False),
        parts=tuple(part for part in ALL_PARTS if part in wanted),
    )
    return Wish(order, changed_only=which == "changed")


def _download(content: bytes, name: str, kind: str) -> Response:
    disposition = f"attachment; filename*=utf-8''{quote(legible(name), errors='replace')}"
    return Response(content, media_type=kind, headers={"Content-Disposition": disposition})
