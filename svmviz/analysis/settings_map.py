"""The RBF kernel solved over a grid of C and γ."""

from dataclasses import dataclass, replace

import numpy as np

from svmviz.analysis.errors import can_hold_out, held_out_errors
from svmviz.analysis.outcome import attempt
from svmviz.analysis.sample import sample
from svmviz.core import RBF, Floats, checkpoint
from svmviz.data.scene import Scene

MOST_POINTS = 300
CS = (0.01, 0.1, 1.0, 10.0, 100.0, 1e3, 1e4)
# Powers of √10 around the γ that suits the size of the points.
GAMMA_STEPS = range(-3, 4)


@dataclass(frozen=True, eq=False)
class SettingsMap:
    """One row for each γ and one column for each C; NaN where nothing could be solved."""

    count: int
    gammas: tuple[float, ...]
    support: Floats
    errors: Floats

    @classmethod
    def of(cls, scene: Scene) -> "SettingsMap":
        points = sample(scene.points, MOST_POINTS)
        middle = round(2 * np.log10(scene.natural_gamma))
        gammas = tuple(float(f"{10 ** ((middle + step) / 2):.0e}") for step in GAMMA_STEPS)
        support, errors = np.full((2, len(gammas), len(CS)), np.nan)
        for row, gamma in enumerate(gammas):
            scenes = [Scene(points, RBF(gamma), C) for C in CS]
            latest = None
            for column, cell in enumerate(scenes):
                if latest := attempt(cell, latest).solution:
                    support[row, column] = np.count_nonzero(latest.alpha)
            if can_hold_out(points):
                errors[row] = list(held_out_errors(points, scenes))
            checkpoint()  # a cell that ran out of time must not pass for one without an answer
        return cls(len(points), gammas, support, errors)

    def cell_of(self, scene: Scene) -> tuple[int, int] | None:
        kernel = scene.kernel
        if isinstance(kernel, RBF) and kernel.gamma in self.gammas and scene.C in CS:
            return self.gammas.index(kernel.gamma), CS.index(scene.C)
        return None

    def loaded(self, scene: Scene, row: int, column: int) -> Scene:
        return replace(scene, kernel=RBF(self.gammas[row]), C=CS[column])
