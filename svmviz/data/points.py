"""Labelled points, with the names their owner knows them by."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from svmviz.core import Floats, Ints

PLAIN_FEATURES = ("x₁", "x₂")
PLAIN_CLASSES = ("−1", "+1")


@dataclass(frozen=True, eq=False)
class Points:
    """Rows `X` with labels `y` of ±1. `class_names` names −1, then +1."""

    X: Floats
    y: Floats
    feature_names: tuple[str, ...] = PLAIN_FEATURES
    class_names: tuple[str, str] = PLAIN_CLASSES
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.y)

    @property
    def on_a_line(self) -> bool:
        """One feature is kept in the plane beside a nameless zero, which no kernel notices."""
        return self.feature_names[-1] == ""

    def in_the_plane(self) -> Points:
        """A single feature gains that nameless zero. Any more stay as they are."""
        if self.X.shape[1] > 1:
            return self
        X = np.column_stack([self.X, np.zeros(len(self))])
        return replace(self, X=X, feature_names=(self.feature_names[0], ""))

    def rows(self, chosen: Ints) -> Points:
        return replace(self, X=self.X[chosen], y=self.y[chosen])

    def added(self, place: Floats, label: float) -> Points:
        return replace(self, X=np.vstack([self.X, place]), y=np.append(self.y, label))

    def moved(self, index: int, place: Floats) -> Points:
        X = self.X.copy()
        X[index] = place
        return replace(self, X=X)

    def flipped(self, index: int) -> Points:
        y = self.y.copy()
        y[index] *= -1
        return replace(self, y=y)

    def without(self, index: int) -> Points:
        return self.rows(np.delete(np.arange(len(self)), index))

    def standardised(self) -> Points:
        """Each feature shifted to mean 0 and scaled to standard deviation 1."""
        spread = self.X.std(axis=0)
        X = (self.X - self.X.mean(axis=0)) / np.where(spread > 0, spread, 1)
        suffix = " (standardised)"
        names = tuple(name and name.removesuffix(suffix) + suffix for name in self.feature_names)
        return replace(self, X=X, feature_names=names)

    def stratified_rows(self, share: float, seed: int = 0) -> Ints:
        """A seeded choice of this share of each class, and at least one of each, in row order."""
        order = np.random.RandomState(seed).permutation(len(self))
        classes = (order[self.y[order] == label] for label in (-1, 1))
        return np.sort(np.concatenate([rows[: max(1, int(share * len(rows)))] for rows in classes]))
