"""Where the shipped data lies: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
INSTALLED = (_PACKAGE / "data").is_dir()
_ROOT = _PACKAGE / "data" if INSTALLED else _PACKAGE.parent

DECKS = _ROOT / "decks"
SCHEMAS = _ROOT / "schemas"
TEMPLATES = _ROOT / "templates"


def deck_names() -> list[str]:
    """Not all that lies in DECKS: in a checkout, an author's own decks are there too."""
    return [name for name in ("forest", "phrasefox", "phrasenfuchs") if (DECKS / name).is_dir()]
