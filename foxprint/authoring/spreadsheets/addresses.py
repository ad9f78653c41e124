"""Fetches a spreadsheet from a web address. Only the command line calls this; nothing in a deck can."""

import http.client
import re
import threading
import urllib.error
import urllib.request
from concurrent.futures import Future
from pathlib import Path
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlencode, urlsplit

from foxprint import __version__
from foxprint.authoring.spreadsheets.grids import SheetFile
from foxprint.model import limits
from foxprint.model.problem import CallError

_GOOGLE_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/(\w*)(/.*)?)?")
_WEB_PAGE = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<!--.*?-->\s*|<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|script)\b",
    re.I | re.S,
)
_SIGN_IN = re.compile(rb"(?i)sign[ -]?in|log[ -]?in|anmelden|type=.?password")
_SHARE = "share the sheet so that anyone with the link can view it, or download it and import the file"


def fetch(address: str) -> SheetFile:
    try:
        parts = download_address(urlsplit(address.strip()))
        host = parts.hostname or ""
    except ValueError:
        host = ""
    if not host:
        raise CallError("that is no whole web address: copy it again, and put it in double quotes")
    if parts.username is not None:
        raise CallError(f"foxprint doesn't sign in anywhere: {_SHARE}")
    result: Future[bytes] = Future()

    def work() -> None:
        try:
            result.set_result(_download(parts, host))
        except Exception as error:
            result.set_exception(error)

    # A socket's timeout holds for each read, so only a thread bounds a server that sends slowly.
    threading.Thread(target=work, daemon=True).start()
    try:
        content = result.result(limits.DOWNLOAD_SECONDS)
    except TimeoutError:
        message = f"{host} didn't send the file within the limit of {limits.DOWNLOAD_SECONDS} seconds"
        raise CallError(f"{message}: try again, or download it and import the file") from None
    # The rest of an address may be a secret, and so stays out of messages and the deck's journal.
    name = re.sub(r"[^\w. -]", "", unquote(parts.path.rpartition("/")[2]))[-60:]
    return SheetFile(Path(name if "." in name.strip(".") else "download"), content)


def download_address(parts: SplitResult) -> SplitResult:
    """A Google Sheet's link shows an editor; its workbook has all sheets, and their underlines."""
    sheet = _GOOGLE_SHEET.fullmatch(parts.path)
    query = dict(parse_qsl(parts.query))
    if sheet and sheet[3] not in ("export", "gviz") and "output" not in query:
        published, key = sheet[1], sheet[2]
        kept = {name: query[name] for name in ("resourcekey",) if name in query}
        path = f"/spreadsheets/d/e/{key}/pub" if published else f"/spreadsheets/d/{key}/export"
        parts = parts._replace(
            path=path, query=urlencode({"output" if published else "format": "xlsx", **kept})
        )
    safe = "%/:=&?+,;@!$'()*~"
    return parts._replace(path=quote(parts.path, safe), query=quote(parts.query, safe), fragment="")


def _download(parts: SplitResult, host: str) -> bytes:
    opener = urllib.request.OpenerDirector()  # without the handlers for files and FTP, also after a redirect
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.UnknownHandler(),
        urllib.request.HTTPHandler(),
        urllib.request.HTTPSHandler(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.HTTPRedirectHandler(),
        urllib.request.HTTPErrorProcessor(),
    ):
        opener.add_handler(handler)
    opener.addheaders = [("User-Agent", f"foxprint/{__version__}")]
    try:
        with opener.open(parts.geturl(), timeout=limits.DOWNLOAD_SECONDS + 1) as answer:
            content: bytes = answer.read(limits.FILE_BYTES + 1)
            is_cut_off, is_html = bool(answer.length), answer.headers.get_content_type() == "text/html"
    except urllib.error.HTTPError as error:
        error.close()
        raise CallError(_refusal(host, error.code)) from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        said = getattr(reason, "strerror", None) or "its answer makes no sense"
        raise CallError(
            f"can't fetch the file from {host} ({said}): check the address and the network"
        ) from None
    if len(content) > limits.FILE_BYTES:
        raise CallError(f"the file at {host} is larger than the limit of {limits.FILE_BYTES >> 20} MB")
    if is_cut_off:
        raise CallError(f"{host} broke off before the end of the file: try again")
    if _WEB_PAGE.match(content[:2000]) or (is_html and content[:2000].lstrip().startswith(b"<")):
        kind = "a sign-in page" if _SIGN_IN.search(content) else "a web page"
        raise CallError(f"{host} sent {kind}, not a spreadsheet: {_SHARE}")
    return content


def _refusal(host: str, status: int) -> str:
    if status in (401, 403):
        return f"{host} wants you to sign in ({status}): {_SHARE}"
    if status in (404, 410):
        return f"{host} has no such file ({status}): check the address; if it is right, {_SHARE}"
    if 300 <= status < 400:
        return f"{host} redirects in a circle, or to something that is no web address: {_SHARE}"
    return f"{host} answered with the error {status}: try again later, or download the file and import that"
