"""The generators behind the presets.

A link names a generator, a size, a noise and a seed, so these must give the same points in every
release. That is why they are written here, on NumPy's `RandomState`, whose stream is frozen.
"""

import numpy as np
from numpy.random import RandomState

from svmviz.core import Floats
from svmviz.data.points import Points


def eight() -> Points:
    positive = [[2, 2], [2, 3], [3, 2], [3, 3]]
    negative = [[0, 0], [0, 1], [1, 0], [1, 1]]
    return Points(np.array(positive + negative, dtype=float), np.repeat([1.0, -1.0], 4))


def empty() -> Points:
    return Points(np.empty((0, 2)), np.empty(0))


def iris() -> Points:
    from sklearn.datasets import load_iris

    flowers = load_iris()
    chosen = flowers.target > 0
    return Points(
        flowers.data[chosen, 2:],
        np.where(flowers.target[chosen] == 2, 1.0, -1.0),
        feature_names=("petal length (cm)", "petal width (cm)"),
        class_names=("versicolor", "virginica"),
    )


def blobs(n: int, noise: float, random: RandomState) -> Points:
    """The points of scikit-learn's `make_blobs(centers=2)`, in the same order."""
    centres = random.uniform(-10, 10, (2, 2))
    cluster = (np.arange(n) >= n - n // 2).astype(int)
    X = random.normal(centres[cluster], noise)
    order = random.permutation(n)
    return Points(X[order], 2.0 * cluster[order] - 1)


def lopsided(n: int, noise: float, random: RandomState) -> Points:
    """Two slanted streaks: the gap between them does not face the line through their means."""
    positive, negative = (np.outer(along, [3.0, 0.0]) for along in _spaced(n))
    slant = np.array([[0.8, 0.6], [-0.6, 0.8]])
    return _scattered(
        (positive - [0.6, -0.5]) @ slant, (negative - [2.4, 0.5]) @ slant, noise, random
    )


def overlap(n: int, noise: float, random: RandomState) -> Points:
    positive, negative = (np.ones((len(along), 2)) for along in _spaced(n))
    return _scattered(0.7 * positive, -0.7 * negative, noise, random)


def outlier(n: int, noise: float, random: RandomState) -> Points:
    positive, negative = (np.outer(np.ones_like(along), [1.5, 0.5]) for along in _spaced(n))
    positive[-1] = [-1.0, 1.3]
    return _scattered(positive, -negative, noise, random)


def xor(n: int, noise: float, random: RandomState) -> Points:
    positive, negative = ((-1.0) ** np.arange(len(along)) for along in _spaced(n))
    return _scattered(np.outer(positive, [1, 1]), np.outer(negative, [1, -1]), noise, random)


def circles(n: int, noise: float, random: RandomState) -> Points:
    inner, outer = (np.arange(len(along)) / len(along) for along in _spaced(n))
    return _scattered(0.7 * _around(inner), 1.6 * _around(outer), noise, random)


def moons(n: int, noise: float, random: RandomState) -> Points:
    lower, upper = (_around(along / 2) for along in _spaced(n))
    return _scattered([1, 0.5] - lower, upper, noise, random)


def spirals(n: int, noise: float, random: RandomState) -> Points:
    turns = (np.sqrt(0.03 + along) * 1.4 for along in _spaced(n))
    first, second = (1.6 * turn[:, None] * _around(turn) for turn in turns)
    return _scattered(first, -second, noise, random)


def _spaced(n: int) -> tuple[Floats, Floats]:
    """Evenly spaced places from 0 to 1 for each class."""
    return np.linspace(0, 1, n - n // 2), np.linspace(0, 1, n // 2)


def _around(turns: Floats) -> Floats:
    return np.column_stack([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)])


def _scattered(positive: Floats, negative: Floats, noise: float, random: RandomState) -> Points:
    # Rounding hides the last-digit differences between machines' sines and cosines.
    X = random.normal(np.vstack([positive, negative]), noise).round(4) + 0.0
    return Points(X, np.repeat([1.0, -1.0], [len(positive), len(negative)]))
