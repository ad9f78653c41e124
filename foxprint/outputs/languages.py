"""Notices when a build replaces the files of another language."""

import re
from contextlib import suppress
from pathlib import Path

from foxprint.model.problem import CallError, shown_path
from foxprint.model.spilling import Content, opened
from foxprint.model.wording import typed_path
from foxprint.outputs import manifest
from foxprint.outputs.order import Output

_LANGUAGE = re.compile(rb"/Lang ?\(([A-Za-z]{2,3}(?:-[A-Za-z]+)?)\)")
_CHUNK = 2**20


def replaced_language_notes(output: Output, language: str, out: Path) -> list[str]:
    """To be asked before the files are written."""
    replaced = {
        name: earlier
        for name, content in output.files.items()
        if (earlier := _language_of(output.folder / name, name)) not in ("", language)
        and (name == manifest.NAME or earlier != _language_of(content, name))
    }
    if not replaced:
        return []
    earlier = next(iter(replaced.values()))
    files = ", ".join(name for name in replaced if name != manifest.NAME) or "the files"
    return [
        f"This build in `{language}` replaced {files} in `{earlier}` in {shown_path(output.folder)}. To keep "
        f"both, give each language its own --out: build again with --lang {earlier} "
        f"--out {typed_path(out / earlier)}"
    ]


def _language_of(content: Content, name: str) -> str:
    """Empty for a file that isn't there or doesn't say."""
    with suppress(CallError, OSError):
        if name == manifest.NAME and isinstance(content, Path):
            return manifest.read_manifest(content).language
        if name.endswith(".pdf") and (isinstance(content, bytes) or content.is_file()):
            with opened(content) as file:
                seam = b""
                while chunk := file.read(_CHUNK):
                    if found := _LANGUAGE.search(seam + chunk):
                        return found[1].decode()
                    seam = chunk[-40:]
    return ""
