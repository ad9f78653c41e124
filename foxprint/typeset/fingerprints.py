"""Names faces by what they draw, so that equal faces of two typesetting runs are known to be equal."""

from collections.abc import Iterable
from hashlib import blake2b

from foxprint.typeset.steps import Face, Group, Picture, PicturedText, Shape, Stamp, Step, TextRun


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=12).hexdigest()


class Fingerprints:
    """For one run: what recurs in it is digested once."""

    def __init__(self) -> None:
        self._known: dict[Face | Stamp, str] = {}
        self._shapes: dict[int, tuple[Shape, str]] = {}  # a shape is kept, so that its id stays its own

    def __call__(self, face: Face) -> str:
        if face not in self._known:
            self._known[face] = _digest(f"{face.size!r}{self._steps(face.steps)}".encode())
        return self._known[face]

    def _steps(self, steps: Iterable[Step]) -> str:
        return f"[{','.join(map(self._step, steps))}]"

    def _step(self, step: Step) -> str:
        if isinstance(step, TextRun):
            segments = [word.segment for word in step.words]
            return repr((step[:3], step.color.rgb, step.words[0].font.key, segments))
        if isinstance(step, Group):
            return f"{step.matrix}{step.clip}{step.opacity}{self._steps(step.steps)}"
        if isinstance(step, Picture):
            return f"{step.raster.digest}{step.box}"
        if isinstance(step, PicturedText):
            return self._steps(step)
        if isinstance(step, Stamp):
            if step not in self._known:
                self._known[step] = _digest(f"{step.box}{self._steps(step.steps)}".encode())
            return self._known[step]
        if id(step) not in self._shapes:
            self._shapes[id(step)] = step, _digest(repr(step).encode())
        return self._shapes[id(step)][1]
