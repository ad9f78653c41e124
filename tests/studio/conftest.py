import json
import os
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from support import command


class Preview:
    """A running `foxprint preview`."""

    def __init__(self, folder, options, env):
        self.process = subprocess.Popen(
            command("preview", folder.name, *options),
            cwd=folder.parent,
            env={**os.environ, "PYTHONUTF8": "1", **env},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.folder, self.url = folder, self.process.stdout.readline().strip()
        assert self.url, self.process.stderr.read()
        self.port = urlsplit(self.url).port

    def get(self, path, method="GET", **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path, headers=headers)
        with connection.getresponse() as response:
            response.body = response.read()
        connection.close()
        return response

    def state(self, after=""):
        for _ in range(6):
            if (response := self.get(f"/state?after={after}")).status == 200:
                return json.loads(response.body)
        pytest.fail("the preview saw no change")

    def save(self, name, old, new):
        """Replaces text as editors do, by way of another file. Gives the state after that."""
        version, path = self.state()["version"], self.folder / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        (draft := path.with_name(".draft")).write_text(text.replace(old, new, 1), encoding="utf-8")
        draft.replace(path)
        return self.state(version)

    def stop(self):
        self.process.terminate()
        return self.process.communicate()[1]


@pytest.fixture(scope="module")
def start():
    started = []

    def start(folder, *options, usual=("--no-open", "--port", 0), env=None):
        started.append(Preview(folder, (*usual, *options), env or {}))
        return started[-1]

    yield start
    assert "Traceback" not in "".join(
        [preview.stop() for preview in started if preview.process.poll() is None]
    )
