"""The kernel matrix K of one problem, without ever computing more of it than is needed."""

from abc import ABC, abstractmethod

import numpy as np
from propcache.api import cached_property

from svmviz.core.arrays import (
    EPSILON,
    MAX_ENTRIES,
    TINY,
    Floats,
    Ints,
    Mask,
    blocks,
    largest,
    smallest,
)
from svmviz.core.budget import checkpoint
from svmviz.core.errors import PrecisionError, TooLargeError
from svmviz.core.features import Features
from svmviz.core.kernel import FEW_FEATURES
from svmviz.core.problem import Problem

LARGEST_ENTRY = 1e140  # beyond this, products of entries overflow
TOLERABLE_FLOOR = 2e-8
MOST_FINISHED_ROWS = 1_200  # 12 MB
EXTENDED_EPSILON = float(np.finfo(np.longdouble).eps)


class Gram(ABC):
    factor: Floats | None = None  # a thin F with FᵀF = K, where one is known and K is convex

    def __init__(self, diagonal: Floats) -> None:
        if not largest(np.abs(diagonal)) < LARGEST_ENTRY:
            raise PrecisionError(
                "The kernel's values overflow. Standardise the features, or lower γ or the degree."
            )
        self.diagonal = diagonal

    @cached_property
    def lengths(self) -> Floats:
        """Each point's distance from the origin of feature space: the scale of its rounding."""
        return np.sqrt(np.abs(self.diagonal) + TINY)

    @abstractmethod
    def row(self, i: int) -> Floats:
        """K[i]."""

    def rows(self, rows: Ints) -> Floats:
        """K[rows]."""
        return self.block(rows, np.arange(len(self.diagonal)))

    @abstractmethod
    def block(self, rows: Ints, columns: Ints) -> Floats:
        """K[rows][:, columns]."""

    @abstractmethod
    def combine(self, rows: Ints, weights: Floats) -> Floats:
        """weights @ K[rows], quickly."""

    @abstractmethod
    def sums(self, coefs: Floats, free: Mask) -> tuple[Floats, Floats]:
        """K @ coefs, carefully, and the error that rounding leaves in each entry."""


class FeatureGram(Gram):
    """K as a product of a few explicit features."""

    def __init__(self, features: Features) -> None:
        self.features = features
        self.values = features.values
        self.factor = features.values * np.sqrt(np.abs(features.weights))[:, None]
        self.weighted = features.values.T * features.weights
        super().__init__(features.weights.dot(features.values**2))

    def row(self, i: int) -> Floats:
        return np.asarray(self.weighted[i].dot(self.values))

    def block(self, rows: Ints, columns: Ints) -> Floats:
        return np.asarray(self.weighted.take(rows, 0).dot(self.values.take(columns, 1)))

    def combine(self, rows: Ints, weights: Floats) -> Floats:
        return np.asarray(weights.dot(self.weighted.take(rows, 0)).dot(self.values))

    def sums(self, coefs: Floats, free: Mask) -> tuple[Floats, Floats]:
        normal, sizes = self.features.normal(coefs), np.abs(self.values)
        alpha, weights = np.abs(coefs), np.abs(self.features.weights)
        floor = (EPSILON * weights * sizes.dot(alpha)).dot(sizes)
        if largest(floor) > TOLERABLE_FLOOR:
            # Unscaled data need a closer look. A coefficient at its bound is exact, so it brings
            # only the rounding of the extended sum.
            errors = alpha * np.where(free, EPSILON, EXTENDED_EPSILON)
            least = (weights * (sizes @ errors) + EPSILON * np.abs(normal)) @ sizes
            floor = np.maximum(least, np.minimum(floor, TOLERABLE_FLOOR))
        return normal.dot(self.values), floor


class CachedGram(Gram):
    """Rows of K, computed when first needed and kept while there is room."""

    def __init__(self, problem: Problem, keep_rows: bool) -> None:
        self.kernel, self.points = problem.kernel, problem.points
        super().__init__(self.kernel.diagonal(self.points))
        count = len(self.points)
        self.store = np.empty((min(count, MAX_ENTRIES // count) if keep_rows else 0, count))
        self.slots = np.full(count, -1)  # where in the store each row is
        self.used = 0

    def row(self, i: int) -> Floats:
        if self.slots[i] < 0:
            self._keep(np.array([i]))
        row: Floats = self.store[self.slots.item(i)]
        return row

    def rows(self, rows: Ints) -> Floats:
        return self.store.take(self.slots[rows], 0) if self._keep(rows) else self._compute(rows)

    def block(self, rows: Ints, columns: Ints) -> Floats:
        slots = self.slots[rows]
        if 4 * len(columns) > len(self.points) and smallest(slots) >= 0:
            return self.store.take(slots, 0).take(columns, 1)
        return self.kernel.matrix(self.points[rows], self.points[columns])

    def combine(self, rows: Ints, weights: Floats) -> Floats:
        slots = self.slots[rows]
        if len(rows) and smallest(slots) < 0:
            if not self._keep(rows):
                raise TooLargeError(len(self.store))
            slots = self.slots[rows]
        if 3 * len(rows) < self.used:
            return np.asarray(weights.dot(self.store.take(slots, 0)))
        # Reading the whole store is cheaper than copying a third of it.
        spread = np.zeros(self.used)
        spread[slots] = weights
        return spread @ self.store[: self.used]

    def sums(self, coefs: Floats, free: Mask) -> tuple[Floats, Floats]:
        support = coefs.nonzero()[0]
        both = np.array((coefs[support], np.abs(coefs[support])))
        if self._keep(support) and self.kernel.never_negative:
            spread = np.zeros((2, self.used))
            spread[:, self.slots[support]] = both
            K = self.store[: self.used]
            return spread[0].dot(K), EPSILON * spread[1].dot(K)
        sums, sizes = np.zeros((2, len(coefs)))
        for block in blocks(len(support), len(coefs)):
            K = self.rows(support[block])
            sums += both[0, block] @ K
            sizes += both[1, block] @ np.abs(K, out=K)
        return sums, EPSILON * sizes

    def _compute(self, rows: Ints) -> Floats:
        checkpoint()
        return self.kernel.matrix(self.points.take(rows, 0), self.points)

    def _keep(self, rows: Ints) -> bool:
        """Have these rows in the store, if they can fit."""
        if len(rows) > len(self.store):
            return False
        missing = rows[self.slots[rows] < 0]
        if self.used + len(missing) > len(self.store):
            self.slots[:], self.used, missing = -1, 0, rows
        for block in blocks(len(missing), len(self.points)):
            new = missing[block]
            self.store[self.used : self.used + len(new)] = self._compute(new)
            self.slots[new] = np.arange(self.used, self.used + len(new))
            self.used += len(new)
        return True


def gram_of(problem: Problem, keep_rows: bool = True) -> Gram:
    """The cheaper form of K. Without `keep_rows` it serves for a single call of `sums`."""
    with np.errstate(over="ignore", invalid="ignore"):  # overflow is refused with a message
        features = problem.kernel.features(problem.points, FEW_FEATURES)
        return FeatureGram(features) if features else CachedGram(problem, keep_rows)


def finished_gram(problem: Problem) -> Gram | None:
    """All of K, which threads can share since it no longer changes. None if it is too large."""
    gram, count = gram_of(problem), len(problem.y)
    if gram.factor is None:
        if count > MOST_FINISHED_ROWS:
            return None
        gram.rows(np.arange(count))
    return gram
