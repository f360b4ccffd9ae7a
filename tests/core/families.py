"""Random problems of the kinds that break SVM solvers. Each family returns X, y, C and a kernel."""

import math

import numpy as np

from svmviz.core import RBF, Blend, Linear, Polynomial, Sigmoid


def labels(rng, X):
    """Random, or split by a line or a circle; always with both classes."""
    centred = X - X.mean(axis=0)
    scores = [rng.normal(size=len(X)), centred @ rng.normal(size=X.shape[1]), (centred**2).sum(1)]
    score = scores[rng.integers(3)]
    y = np.where(score > np.quantile(score, rng.uniform(0.2, 0.8)), 1, -1)
    if len(set(y)) == 1:
        y[0] *= -1
    return y


def log_uniform(rng, low, high):
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def mild_settings(rng):
    """Round values of C land exactly on breakpoints, which is the point."""
    kernels = [
        Linear(),
        Linear(),
        Polynomial(rng.integers(1, 4), rng.choice([0.5, 1]), rng.integers(2)),
        RBF(rng.choice([0.1, 0.5, 1, 5])),
        Blend(Linear(), RBF(), rng.choice([0, 0.5, 1])),
    ]
    return rng.choice([0.01, 0.1, 0.25, 0.5, 1, 2, 10, 1000, math.inf]), rng.choice(kernels)


def slider_settings(rng):
    gamma = log_uniform(rng, 1e-3, 1e3)
    kernels = [Linear(), RBF(gamma), Polynomial(rng.integers(1, 9), gamma, rng.uniform(0, 5))]
    return math.inf if rng.random() < 0.1 else log_uniform(rng, 1e-3, 1e6), rng.choice(kernels)


def grid(rng):
    reach = rng.integers(1, 5)
    X = rng.integers(-reach, reach + 1, size=(rng.integers(2, 17), 2)).astype(float)
    return X, labels(rng, X), *mild_settings(rng)


def mirrored(rng):
    half = rng.integers(-3, 4, size=(rng.integers(1, 6), 2)).astype(float)
    half = np.vstack((half, half * [1, -1]))
    return np.vstack((half, -half)), np.repeat([1, -1], len(half)), *mild_settings(rng)


def twins(rng):
    places = rng.normal(size=(rng.integers(2, 10), 2))
    rows = np.r_[: len(places), rng.integers(len(places), size=rng.integers(1, 20))]
    y = labels(rng, places)[rows] if rng.random() < 0.5 else labels(rng, places[rows])
    return places[rows], y, *mild_settings(rng)


def collinear(rng):
    X = np.outer(rng.integers(-6, 7, size=rng.integers(3, 20)) / 3, rng.normal(size=2))
    return X + rng.normal(size=2), labels(rng, X), *mild_settings(rng)


def far_from_origin(rng):
    X, y, C, _ = grid(rng)
    return (
        X + np.round(rng.normal(size=2) * 10 ** rng.uniform(2, 7)),
        y,
        C,
        rng.choice([Linear(), RBF()]),
    )


def unscaled(rng):
    X = rng.normal(size=(rng.integers(4, 60), 2))
    y = labels(rng, X + 0.5 * rng.normal(size=X.shape))
    return np.round((X + 3) * [10, 30_000]), y, log_uniform(rng, 1e-3, 1e2), Linear()


def sliders(rng):
    X = rng.normal(size=(rng.integers(4, 60), 2))
    return X, labels(rng, X + 0.3 * rng.normal(size=X.shape)), *slider_settings(rng)


def evenly_spaced(rng):
    """Noise-free circles, moons and rows, where rounding leaves α undetermined."""
    count = rng.integers(3, 40)
    turn = np.linspace(0, 2 * np.pi, count, endpoint=False)
    circle, arc = np.c_[np.cos(turn), np.sin(turn)], np.c_[np.cos(turn / 2), np.sin(turn / 2)]
    row = np.c_[turn, np.zeros(count)]
    shapes = [(circle, circle / 2), (arc, [1, 0.5] - arc), (row, row + np.array([0, 1]))]
    C = rng.choice([log_uniform(rng, 1e-2, 1e4), math.inf], p=[0.9, 0.1])
    X = np.vstack(shapes[rng.integers(3)])
    return X, np.repeat([-1, 1], count), C, RBF(log_uniform(rng, 1e-2, 1e2))


def wide(rng):
    width = rng.choice([5, 30, 200])
    X = rng.normal(size=(rng.integers(3, 25), width)) + rng.choice([0, 2])
    kernel = rng.choice([Linear(), RBF(1 / width), Polynomial(2, 1 / width)])
    return X, labels(rng, X), mild_settings(rng)[0], kernel


def indefinite(rng):
    X, y, _, _ = rng.choice([grid, sliders])(rng)
    gamma = log_uniform(rng, 1e-2, 10)
    kernels = [Sigmoid(gamma, rng.uniform(-5, 5)), Polynomial(rng.integers(1, 4), gamma, -1)]
    return X, y, log_uniform(rng, 1e-3, 1e3), rng.choice(kernels)


WELL_SCALED = [grid, mirrored, twins, collinear]
FAMILIES = [*WELL_SCALED, far_from_origin, unscaled, sliders, evenly_spaced, wide, indefinite]
