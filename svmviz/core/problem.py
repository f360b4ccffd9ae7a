"""The dual problem.

    maximise    W(α) = Σ m_i α_i − ½ ΣΣ α_i α_j y_i y_j k(x_i, x_j)
    subject to  0 ≤ α_i ≤ C  and  Σ α_i y_i = 0

where m_i, the margin asked of point i, is normally 1. The solvers work with the signed
coefficients c_i = α_i y_i, which spares them a mirrored case for each class:

    maximise    targets · c − ½ cᵀ K c    subject to  lower ≤ c ≤ upper  and  Σ c = 0
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from propcache.api import cached_property

from svmviz.core import inputs
from svmviz.core.arrays import Floats, Ints, Mask, read_only
from svmviz.core.convexity import is_semidefinite
from svmviz.core.errors import SvmError
from svmviz.core.kernel import Kernel


@dataclass(frozen=True, eq=False)
class Problem:
    X: Floats
    y: Floats  # ±1
    C: float
    kernel: Kernel
    classes: tuple[Any, Any]  # the caller's labels for −1 and +1
    margins: Floats  # the y·f asked of each point

    @classmethod
    def of(
        cls, X: ArrayLike, y: ArrayLike, C: float, kernel: Kernel, margins: ArrayLike | None = None
    ) -> Self:
        """Check and copy the arguments."""
        points = inputs.training_points(X)
        signs, classes = inputs.signs_and_classes(y, len(points))
        if not isinstance(kernel, Kernel):
            raise SvmError(f"kernel must be a kernel such as Linear() or RBF(), not {kernel!r}.")
        asked = np.ones(len(points)) if margins is None else inputs.numbers(margins, "margins", 1)
        if len(asked) != len(points):
            raise SvmError(f"margins needs one number for each of the {len(points)} points.")
        return cls(points, signs, inputs.penalty(C), kernel, classes, read_only(asked))

    def with_C(self, C: float) -> Self:
        return type(self)(self.X, self.y, C, self.kernel, self.classes, self.margins)

    def subset(self, rows: Ints) -> Self:
        X, y, margins = self.X[rows], self.y[rows], self.margins[rows]
        return type(self)(X, y, self.C, self.kernel, self.classes, margins)

    @cached_property
    def convex(self) -> bool:
        """False when the kernel matrix is indefinite; KKT then proves no maximum."""
        return self.kernel.always_convex or is_semidefinite(self.kernel, self.X)

    @cached_property
    def origin(self) -> Floats:
        """Where coordinates are measured from.

        Moving the origin changes nothing but b under the linear kernel, and dot products taken
        from the middle of the data keep their digits.
        """
        if not self.kernel.is_dot_product:
            return np.zeros(self.X.shape[1])
        columns = np.ascontiguousarray(self.X.T)
        return np.asarray(columns.min(axis=1) / 2 + columns.max(axis=1) / 2)

    @property
    def points(self) -> Floats:
        """X, measured from the origin."""
        return self.X - self.origin if self.kernel.is_dot_product else self.X

    @cached_property
    def targets(self) -> Floats:
        """The value of f on each point's own margin."""
        return self.y * self.margins

    @cached_property
    def lower(self) -> Floats:
        return np.where(self.y > 0.0, 0.0, -self.C)

    @cached_property
    def upper(self) -> Floats:
        return np.where(self.y > 0.0, self.C, 0.0)

    def free(self, coefs: Floats) -> Mask:
        return (self.lower < coefs) & (coefs < self.upper)
