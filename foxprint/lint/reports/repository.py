"""Paths as a code host wants them: from the repository's root, wherever the command runs."""

import os
from pathlib import Path

from foxprint.model.problem import shown_path


def path_in_repository(file: Path) -> str:
    """From the working directory, for a file that lies in no repository."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    for root in (workspace and Path(workspace), _checkout(Path.cwd()), _checkout(file.parent)):
        for path, folder in ((file, root), (file.resolve(), root.resolve())) if root else ():
            if path.is_relative_to(folder):
                return path.relative_to(folder).as_posix()
    return shown_path(file)


def _checkout(folder: Path) -> Path | None:
    return next((each for each in (folder, *folder.parents) if os.path.lexists(each / ".git")), None)
