"""What the preview and the studio both serve. No address ever becomes a file's path."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

from starlette.responses import Response
from starlette.routing import Route

from foxprint import bundled
from foxprint.language import FALLBACK
from foxprint.source.templates import template_data
from foxprint.studio.editing.subjects import Gone
from foxprint.studio.showing.live import LiveDeck
from foxprint.studio.showing.messages import languages, words_in
from foxprint.studio.showing.pictures import Pictures
from foxprint.studio.web.answers import Asked, route
from foxprint.typeset.text.typefaces import house_typeface

_PAGE = bundled.TEMPLATES / "studio"
_PATIENCE = 10  # seconds
_SIDE = re.compile(r"([0-9a-f]+)-(150|300)\.png")
_KINDS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


def page_routes(
    live: Callable[[Asked], LiveDeck], pictures: Pictures, about: dict[str, Any]
) -> Iterator[Route]:
    """`about` tells the page which of the two it is."""
    files = {
        f"/{path.relative_to(_PAGE).as_posix()}": path for path in _PAGE.rglob("*") if path.suffix in _KINDS
    }
    files |= {"/": files.pop("/index.html"), "/fox.svg": bundled.TEMPLATES / "art/fox/head.svg"}
    files["/mascot.svg"] = bundled.TEMPLATES / "art/fox/mascot.svg"
    files |= {
        f"/{path.relative_to(bundled.TEMPLATES).as_posix()}": path
        for path in bundled.TEMPLATES.glob("art/suits/*.svg")
    }
    for address, path in files.items():
        yield route(address, partial(_file, path))
    for weight in ("regular", "bold"):
        yield route(f"/{weight}.ttf", partial(_font, weight))
    yield route("/about", partial(_about, about))
    yield route("/state", lambda asked: _state(live(asked), asked))
    yield route("/sides/{name}", partial(_side, pictures))


def _file(path: Path, asked: Asked) -> Response:
    return Response(path.read_bytes(), media_type=_KINDS[path.suffix])


def _font(weight: str, asked: Asked) -> Response:
    return _lasting(house_typeface(weight).content, "font/ttf")


def _about(about: dict[str, Any], asked: Asked) -> dict[str, Any]:
    """With the words in the first of the browser's languages that there are any for."""
    wanted = (code.partition("-")[0].lower() for code in asked.text("languages").split(","))
    language = next((code for code in wanted if code in languages()), FALLBACK)
    words = words_in(language)
    palette = {name: color["rgb"] for name, color in template_data("palette.yaml").data.items()}
    return {**about, "language": language, "languages": languages(), "words": words, "palette": palette}


def _state(live: LiveDeck, asked: Asked) -> Response:
    state, known = live.state(asked.text("after"), _PATIENCE)
    if state.version == asked.text("after"):
        return Response(status_code=HTTPStatus.NO_CONTENT, media_type="application/json")
    written = state.since(known) if known and asked.text("changes") else state.whole()
    return Response(written, media_type="application/json")


def _side(pictures: Pictures, asked: Asked) -> Response:
    try:
        if side := _SIDE.fullmatch(asked.text("name")):
            return _lasting(pictures.png(side[1], int(side[2])), "image/png")
    except KeyError:
        pass
    raise Gone("no card looks like that any more")


def _lasting(content: bytes, kind: str) -> Response:
    return Response(content, media_type=kind, headers={"Cache-Control": "private, max-age=3600"})
