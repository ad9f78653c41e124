"""Starts the installed studio in the current folder, and has it make a deck of a list."""

import json
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

command = [sys.executable, "-m", "foxprint", "studio", "--no-open", "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as studio:
    try:
        address, opener = studio.stdout.readline().strip(), build_opener(ProxyHandler({}))

        def ask(path, content=None):
            return opener.open(Request(address + path, content, method="PUT" if content else "GET")).read()

        assert b"page.js" in ask("") and b"import" in ask("forms/form.js")
        assert json.loads(ask("about?languages=de"))["words"]["tab-print"] == "Drucken"
        assert json.loads(ask("state?deck=/forest"))["writable"] is False
        ask("list?accept=1&title=List", b"Nur Bahnhof verstehen\nSchwein haben\nPech haben\n")
        (card,) = json.loads(ask("state?deck=list"))["cards"]
        assert ask(f"sides/{card['sides'][0]}-150.png").startswith(b"\x89PNG")
    finally:
        studio.terminate()
