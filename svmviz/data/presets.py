"""The ready-made data sets. A new preset is one entry in `PRESETS`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from numpy.random import RandomState

from svmviz.core import RBF, Kernel, Linear, Polynomial
from svmviz.data import shapes
from svmviz.data.points import Points


@dataclass(frozen=True)
class Draw:
    """How generated points are drawn."""

    n: int
    noise: float
    seed: int = 0


@dataclass(frozen=True)
class Preset:
    title: str
    shows: str
    make: Callable[..., Points]
    draw: Draw | None = None
    C: float = 1.0
    kernel: Kernel = field(default_factory=Linear)


PRESETS = {
    "eight": Preset(
        "Eight points",
        "Only two points hold the line up. Which can you delete?",
        shapes.eight,
        C=10.0,
    ),
    "blobs": Preset(
        "Blobs",
        "A few support vectors stand for all the rest. Can you find them?",
        shapes.blobs,
        Draw(40, 1.0, 6),
    ),
    "lopsided": Preset(
        "Lopsided",
        "Which way does the boundary turn as C falls?",
        shapes.lopsided,
        Draw(24, 0.12),
        10.0,
    ),
    "outlier": Preset(
        "An outlier",
        "How large must C be before one stray point wins?",
        shapes.outlier,
        Draw(30, 0.4),
    ),
    "overlap": Preset(
        "Overlapping classes",
        "No line separates these. How many points become support vectors?",
        shapes.overlap,
        Draw(80, 0.9),
    ),
    "xor": Preset(
        "XOR",
        "No line can do this. Why is degree 2 enough?",
        shapes.xor,
        Draw(40, 0.3),
        10.0,
        Polynomial(degree=2),
    ),
    "circles": Preset(
        "Circles",
        "One class surrounds the other. Which kernels can separate them?",
        shapes.circles,
        Draw(80, 0.12),
        10.0,
        RBF(),
    ),
    "moons": Preset(
        "Moons",
        "The boundary bends. What happens as γ grows?",
        shapes.moons,
        Draw(100, 0.18),
        10.0,
        RBF(),
    ),
    "spirals": Preset(
        "Spirals",
        "How narrow must the kernel be to follow both arms?",
        shapes.spirals,
        Draw(160, 0.08),
        10.0,
        RBF(gamma=2.0),
    ),
    "iris": Preset(
        "Two iris species",
        "Real flowers overlap, and some coincide. Which are bounded?",
        shapes.iris,
    ),
    "empty": Preset(
        "Empty plane", "Place points of both classes. Which will matter?", shapes.empty, C=10.0
    ),
}


@dataclass(frozen=True)
class Recipe:
    """A preset and, where it is generated, how it was drawn."""

    name: str
    draw: Draw | None

    @classmethod
    def of(cls, name: str) -> Recipe:
        return cls(name, PRESETS[name].draw)

    @property
    def preset(self) -> Preset:
        return PRESETS[self.name]

    @property
    def points(self) -> Points:
        return _made(self)


@lru_cache(maxsize=64)  # at most 48 kB each
def _made(recipe: Recipe) -> Points:
    if draw := recipe.draw:
        return recipe.preset.make(draw.n, draw.noise, RandomState(draw.seed))
    return recipe.preset.make()
