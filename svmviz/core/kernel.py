"""What every kernel offers. A new one needs only its fields, its names and `matrix`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from svmviz.core.arrays import Floats, blocks
from svmviz.core.budget import checkpoint
from svmviz.core.features import Features

FEW_FEATURES = 128  # up to here, explicit features are cheaper than kernel rows


@dataclass(frozen=True)
class Kernel(ABC):
    """A similarity k(x, z). Its fields are exactly its parameters."""

    name: ClassVar[str]
    title: ClassVar[str]
    formula: ClassVar[str]  # LaTeX, as the source of a string.Template
    is_dot_product: ClassVar[bool] = False  # feature space is the data's own, so w can be shown
    never_negative: ClassVar[bool] = False  # saves a pass over K when bounding its rounding

    @abstractmethod
    def matrix(self, A: Floats, B: Floats) -> Floats:
        """k(a, b) for every row a of A and b of B."""

    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats:
        """`matrix`, for anything that converts to arrays."""
        return self.matrix(np.atleast_2d(np.asarray(A, float)), np.atleast_2d(np.asarray(B, float)))

    @property
    def parameters(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def always_convex(self) -> bool:
        """Whether theory promises a positive semidefinite matrix. If not, the data are tested."""
        return False

    # The rest have general defaults, which a kernel may replace with something faster.

    def features(self, X: Floats, most: int) -> Features | None:
        """The explicit features of X, if there are at most `most` of them."""
        return None

    def diagonal(self, X: Floats) -> Floats:
        """k(x, x) for every row."""
        parts = np.array_split(X, len(X) // 64 + 1)
        return np.concatenate([self.matrix(part, part).diagonal() for part in parts])

    def weighted_sum(self, X: Floats, coefs: Floats, Z: Floats) -> Floats:
        """Σ_i coefs[i] k(x_i, z) for every row z of Z."""
        features = self.features(X, FEW_FEATURES)
        normal = features.normal(coefs) if features else None
        sums = np.zeros(len(Z))
        for block in blocks(len(Z), len(X) if normal is None else len(normal)):
            checkpoint()
            if normal is not None and (targets := self.features(Z[block], FEW_FEATURES)):
                sums[block] = normal @ targets.values
            else:
                sums[block] = self.matrix(Z[block], X) @ coefs
        return sums

    def grid_sum(self, X: Floats, coefs: Floats, xs: Floats, ys: Floats) -> Floats:
        """`weighted_sum` over a grid in the plane, with shape (len(ys), len(xs))."""
        mesh = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        return self.weighted_sum(X, coefs, mesh).reshape(len(ys), len(xs))
