import os
import shutil
import signal
import subprocess

import pytest
from hypothesis import settings

from support import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# A background job starts with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def _missing(reason):
    """CI has everything, so there a gap is a failure."""
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture(scope="session")
def shared():
    """The outside reference data, which is not part of the project."""
    folder = ROOT.parent / "shared"
    return folder if folder.is_dir() else _missing("the reference data in ../shared is not there")


@pytest.fixture(scope="session")
def axe():
    """The script that checks a page's accessibility."""
    path = ROOT / "node_modules/axe-core/axe.min.js"
    return path.read_text(encoding="utf-8") if path.is_file() else _missing("axe-core needs `npm ci`")


@pytest.fixture(scope="session")
def program():
    """Finds an outside program, such as gs, qpdf or chromium."""
    return lambda name: shutil.which(name) or _missing(f"{name} is not installed")


@pytest.fixture(scope="session")
def saved_by_libreoffice(program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")

    def save(file, ending):
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        call = [program("soffice"), profile, "--headless", "--convert-to", ending, "--outdir", folder, file]
        subprocess.run(call, check=True, capture_output=True)
        return folder / f"{file.stem}.{ending}"

    return save
