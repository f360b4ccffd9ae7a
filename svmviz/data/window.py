"""The part of the plane that is on screen."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from svmviz.core import Floats

# Features whose ranges differ by more than this would collapse to a line at equal scales.
MOST_UNEQUAL = 12


def round_step(rough: float) -> float:
    """The least of 1, 2, 5, 10, 20, … (or 0.5, 0.2, …) that is at least `rough`."""
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * (1 - 1e-9))


@dataclass(frozen=True)
class Window:
    x: tuple[float, float]
    y: tuple[float, float]

    @classmethod
    def around(cls, X: Floats) -> Window:
        """A window with room around the points, at equal scales unless that would flatten them."""
        if len(X) == 0:
            return cls((-3.0, 3.0), (-3.0, 3.0))
        centre, half = (X.max(axis=0) + X.min(axis=0)) / 2, np.ptp(X, axis=0) / 2
        if half.min() == 0 or half.max() < MOST_UNEQUAL * half.min():
            half[:] = half.max() or 2
        half = np.maximum(half * (1.6 if len(X) <= 12 else 1.2), 1e-9 * np.abs(centre) + 1e-100)
        (left, bottom), (right, top) = (centre - half).tolist(), (centre + half).tolist()
        return cls((left, right), (bottom, top))

    @property
    def centre(self) -> Floats:
        return np.array([sum(self.x) / 2, sum(self.y) / 2])

    @property
    def size(self) -> Floats:
        return np.array([self.x[1] - self.x[0], self.y[1] - self.y[0]])

    @property
    def equal_scales(self) -> bool:
        return math.isclose(*self.size, rel_tol=1e-6)

    def holds(self, X: Floats) -> bool:
        return bool((np.abs(X - self.centre) <= self.size / 2).all())

    def tidy(self, place: Floats, snap: bool = False) -> Floats:
        """A pointer's place inside the window, as short decimals or on the nearest grid line."""
        inside = np.clip(place, self.centre - 0.49 * self.size, self.centre + 0.49 * self.size)
        steps = [
            grid_step(span) if snap else 10 ** math.floor(math.log10(span / 400))
            for span in self.size
        ]
        return np.array(
            [float(f"{round(v / s) * s:.15g}") for v, s in zip(inside, steps, strict=True)]
        )


def grid_step(span: float) -> float:
    return round_step(span / 14)
