"""A scene's solution, or the reason it has none."""

from dataclasses import dataclass

from svmviz.core import Solution, SvmError, solve
from svmviz.data.scene import Scene

# A solution with everything a picture asks of it, by measurement.
BYTES_PER_POINT = 80


@dataclass(frozen=True)
class Outcome:
    """With neither a solution nor an error, the scene lacks a class."""

    scene: Scene
    solution: Solution | None = None
    error: SvmError | None = None

    @property
    def nbytes(self) -> int:
        return 3_000 + BYTES_PER_POINT * len(self.scene.points)


def attempt(scene: Scene, start: Solution | None = None) -> Outcome:
    if not scene.has_both_classes:
        return Outcome(scene)
    try:
        return Outcome(scene, solve(scene.points.X, scene.points.y, scene.C, scene.kernel, start))
    except SvmError as error:
        error.__context__ = error.__cause__ = None
        return Outcome(scene, error=error.with_traceback(None))  # its frames hold kernel rows
