"""A web address, against a server of the test's own."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from foxprint.model import limits

from sheet_support import write_xlsx
from support import foxprint

LIST = b"name\nOwl\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = self.server.answers.get(self.path, (404, {}, b""))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        with suppress(OSError):
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)

    def log_message(self, *details):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers, server.asked, server.done = {}, [], threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.done.set()
        server.shutdown()


def fetched(read, server, path):
    return foxprint("import", server.address + path, read.deck, cwd=read.folder)


def test_a_csv_behind_a_redirect(read, server):
    server.answers = {"/V%C3%B6gel%201?key=secret": (302, {"Location": "/b"}, b""), "/b": (200, {}, LIST)}
    result = fetched(read, server, "/Vögel 1?key=secret")
    assert (result.code, read.column("name")) == (0, ["Owl"])
    assert not any(b"secret" in path.read_bytes() for path in read.deck.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        ("/spreadsheets/d/a-B_1/edit?usp=sharing#gid=0", "/spreadsheets/d/a-B_1/export?format=xlsx"),
        ("/spreadsheets/u/1/d/abc", "/spreadsheets/d/abc/export?format=xlsx"),
        ("/spreadsheets/d/e/abc/pubhtml", "/spreadsheets/d/e/abc/pub?output=xlsx"),
        ("/spreadsheets/d/e/abc/pub?gid=7&output=csv",) * 2,
        ("/spreadsheets/d/abc/export?format=csv&gid=7",) * 2,
    ],
)
def test_a_google_sheets_link(read, server, link, asked):
    server.answers[asked] = (
        200,
        {},
        write_xlsx(read.folder / "a.xlsx", Cards=[["name"], ["Owl"]]).read_bytes(),
    )
    assert (fetched(read, server, link).code, read.column("name"), server.asked) == (0, ["Owl"], [asked])


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((200, {}, b"\n<!DOCTYPE html><title>Sign in</title>"), "sent a sign-in page"),
        ((200, {"Content-Type": "text/html"}, b"<div>name\nOwl</div>"), "sent a web page"),
        ((401, {}, b""), "wants you to sign in"),
        ((404, {}, b""), "has no such file"),
        ((500, {}, b""), "the error 500"),
        ((302, {"Location": "/a"}, b""), "redirects in a circle"),
        ((200, {"Content-Length": "99"}, LIST), "broke off"),
        ((200, {}, [bytes(2**20)] * 33), "limit of 32 MB"),
    ],
)
def test_an_answer_that_is_no_spreadsheet(read, server, answer, said):
    server.answers["/a"] = answer
    result = fetched(read, server, "/a")
    assert (result.code, read.cards) == (2, []) and said in result.err


def test_a_redirect_to_a_file_is_not_followed(read, server):
    (file := read.folder / "own.csv").write_bytes(LIST)
    server.answers["/a"] = 302, {"Location": file.as_uri()}, b""
    assert (fetched(read, server, "/a").code, read.cards) == (2, [])


def test_a_server_that_never_ends(read, server, monkeypatch):
    def drip():
        while not server.done.wait(0.05):
            yield b"a"

    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.3)
    server.answers["/a"] = 200, {}, drip()
    assert "within the limit of 0.3 seconds" in fetched(read, server, "/a").err


def test_an_address_in_a_cell_is_only_text(read, server):
    read(f"name,picture\nOwl,{server.address}/owl.png\n")
    assert (read.column("picture"), server.asked) == ([f"{server.address}/owl.png"], [])
