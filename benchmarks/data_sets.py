"""The points that the library is timed on. Each maker takes `n_samples` and `random_state`."""

from functools import partial

import numpy as np
from sklearn import datasets
from sklearn.decomposition import PCA

from svmviz.core import Floats
from svmviz.data import shapes


def _xor(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    rng = np.random.default_rng(random_state)
    X = rng.uniform(-1, 1, (n_samples, 2))
    return X + rng.normal(0, 0.1, X.shape), np.sign(X.prod(axis=1))


def _checkerboard(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    X = np.random.default_rng(random_state).uniform(0, 3, (n_samples, 2))
    return X, np.floor(X).sum(axis=1) % 2


def _heavy_tails(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    y = (np.arange(n_samples) % 4 == 0).astype(float)
    return np.random.default_rng(random_state).standard_t(3, (n_samples, 2)) + 3 * y[:, None], y


def _spirals(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    points = shapes.spirals(n_samples, 0.15, np.random.RandomState(random_state))
    return points.X, points.y


def _wave(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    rng = np.random.default_rng(random_state)
    X = rng.uniform(-2, 2, (n_samples, 2))
    return X, np.sign(X[:, 1] - np.sin(3 * X[:, 0]) + rng.normal(0, 0.3, n_samples))


def _rare_class(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    sizes = [n_samples - n_samples // 12, n_samples // 12]
    centres, spreads = [(0, 0), (1.5, 1)], [1, 0.4]
    return datasets.make_blobs(
        sizes, centers=centres, cluster_std=spreads, random_state=random_state
    )


def _ring_of_blobs(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    turns = np.arange(6) * np.pi / 3
    centres = 3 * np.column_stack((np.cos(turns), np.sin(turns)))
    X, blob = datasets.make_blobs(n_samples, centers=centres, random_state=random_state)
    return X, blob % 2


def _skewed(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    rng = np.random.default_rng(random_state)
    X = rng.lognormal(0, 0.6, (n_samples, 2))
    return X, np.sign(np.log(X.prod(axis=1)) + rng.normal(0, 0.3, n_samples))


def _digits(n_samples: int, random_state: int) -> tuple[Floats, Floats]:
    """Odd against even, on the two principal components of scikit-learn's digits."""
    pixels, digit = datasets.load_digits(return_X_y=True)
    rows = np.random.default_rng(random_state).permutation(len(digit))[:n_samples]
    return PCA(2).fit_transform(pixels)[rows], digit[rows] % 2


TUNED_ON = {
    "moons": partial(datasets.make_moons, noise=0.25),
    "circles": partial(datasets.make_circles, noise=0.15, factor=0.5),
    "blobs": partial(datasets.make_blobs, centers=[(0, 0), (2, 2)]),
    "xor": _xor,
    "clusters": partial(datasets.make_classification, n_features=2, n_redundant=0),
    "checkerboard": _checkerboard,
    "heavy tails": _heavy_tails,
    "spirals": _spirals,
    "quantiles": partial(datasets.make_gaussian_quantiles, n_classes=2),
    "far blobs": partial(datasets.make_blobs, centers=[(0, 0), (5, 4)]),
}
UNSEEN = {
    "wave": _wave,
    "rare class": _rare_class,
    "ring of blobs": _ring_of_blobs,
    "skewed": _skewed,
    "digits": _digits,
}
DATA_SETS = {"tuned on": TUNED_ON, "unseen": UNSEEN}
