import re

import pytest

from support import ROOT

pytestmark = pytest.mark.quick

PACKAGES = {
    "gs": "ghostscript",
    "pdftoppm": "poppler-utils",
    "pdftotext": "poppler-utils",
    "soffice": "libreoffice-calc",
}
IN_EVERY_DEBIAN = {"setpriv"}


def test_ci_installs_every_program_that_a_test_asks_for():
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/*.py"))
    asked = set(re.findall(r'\bprogram\("([\w-]+)"\)', tests)) - IN_EVERY_DEBIAN
    installed = re.search(r"packages=\((.*?)\)", (ROOT / ".ci/run").read_text(encoding="utf-8"), re.S)[1]
    assert "gs" in asked
    assert not {PACKAGES.get(name, name) for name in asked} - set(installed.split())
