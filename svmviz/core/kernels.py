"""The kernels, with scikit-learn's names and formulas."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from svmviz.core.arrays import Floats
from svmviz.core.distances import squared_distances
from svmviz.core.errors import SvmError
from svmviz.core.features import Features, plane_powers, polynomial_features, powers
from svmviz.core.kernel import FEW_FEATURES, Kernel

MAX_DEGREE = 100

# What a parameter must be, whichever kernel it belongs to.
_RULES: dict[str, tuple[type, str, Callable[[Any], bool]]] = {
    "gamma": (float, "a finite number above 0", lambda value: value > 0),
    "coef0": (float, "a finite number", lambda value: True),
    "degree": (
        int,
        f"a whole number from 1 to {MAX_DEGREE}",
        range(1, MAX_DEGREE + 1).__contains__,
    ),
    "t": (float, "a number from 0 to 1", lambda value: 0 <= value <= 1),
}


@dataclass(frozen=True)
class _Checked(Kernel):
    """Refuses bad parameters and stores the rest as plain Python numbers."""

    def __post_init__(self) -> None:
        for name, value in self.parameters.items():
            if name in _RULES:
                kind, wanted, allows = _RULES[name]
                if not (isinstance(value, Real) and math.isfinite(value) and allows(value)):
                    raise SvmError(f"{name} must be {wanted}, not {value!r}.")
                object.__setattr__(self, name, kind(value))


@dataclass(frozen=True)
class Linear(_Checked):
    name = "linear"
    title = "Linear"
    formula = "$dot"
    is_dot_product = True

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return A @ B.T

    @property
    def always_convex(self) -> bool:
        return True

    def features(self, X: Floats, most: int) -> Features | None:
        if X.shape[1] > most:
            return None
        return Features(np.ascontiguousarray(X.T), np.ones(X.shape[1]))

    def grid_sum(self, X: Floats, coefs: Floats, xs: Floats, ys: Floats) -> Floats:
        w = Features(X.T, np.ones(2)).normal(coefs)
        return np.asarray(np.add.outer(w[1] * ys, w[0] * xs))


@dataclass(frozen=True)
class Polynomial(_Checked):
    degree: int = 3
    gamma: float = 1.0
    coef0: float = 1.0

    name = "poly"
    title = "Polynomial"
    formula = r"\left($gamma\, $dot + $coef0\right)^{$degree}"

    def matrix(self, A: Floats, B: Floats) -> Floats:
        base = self.gamma * (A @ B.T) + self.coef0
        power = base.copy()
        for _ in range(self.degree - 1):  # far faster than ** on negative numbers
            power *= base
        return power

    @property
    def always_convex(self) -> bool:
        return self.coef0 >= 0

    def features(self, X: Floats, most: int) -> Features | None:
        if math.comb(X.shape[1] + self.degree, self.degree) > most:
            return None
        return polynomial_features(X, self.degree, self.gamma, self.coef0)

    def grid_sum(self, X: Floats, coefs: Floats, xs: Floats, ys: Floats) -> Floats:
        features = self.features(X, FEW_FEATURES)
        if features is None:
            return super().grid_sum(X, coefs, xs, ys)
        table = np.zeros((self.degree + 1,) * 2)  # the coefficient of x^row y^column
        table[plane_powers(self.degree)] = features.normal(coefs)
        return np.asarray(table.dot(powers(ys, self.degree)).T.dot(powers(xs, self.degree)))


@dataclass(frozen=True)
class RBF(_Checked):
    gamma: float = 1.0

    name = "rbf"
    title = "RBF"
    formula = r"\exp\left(-$gamma\, $distance\right)"
    never_negative = True

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return self._bell(squared_distances(A, B))

    @property
    def always_convex(self) -> bool:
        return True

    def diagonal(self, X: Floats) -> Floats:
        return np.ones(len(X))

    def grid_sum(self, X: Floats, coefs: Floats, xs: Floats, ys: Floats) -> Floats:
        # The bell is a product of one bell along each axis.
        across = self._bell(np.subtract.outer(X[:, 0], xs) ** 2)
        down = self._bell(np.subtract.outer(ys, X[:, 1]) ** 2)
        return (down * coefs) @ across

    def _bell(self, distances: Floats) -> Floats:
        distances *= -self.gamma
        # Nothing below exp(−230) = 1e-100 matters, and arithmetic that underflows is slow.
        np.maximum(distances, -230.0, out=distances)
        return np.exp(distances, out=distances)


@dataclass(frozen=True)
class Sigmoid(_Checked):
    gamma: float = 1.0
    coef0: float = 0.0

    name = "sigmoid"
    title = "Sigmoid"
    formula = r"\tanh\left($gamma\, $dot + $coef0\right)"

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return np.tanh(self.gamma * (A @ B.T) + self.coef0)


@dataclass(frozen=True)
class Blend(_Checked):
    """(1 − t) k₁ + t k₂: one kernel fading into another."""

    first: Kernel
    second: Kernel
    t: float

    name = "blend"
    title = "Blend"
    formula = r"(1 - $t)\, k_1 + $t\, k_2"

    @property
    def _parts(self) -> list[tuple[float, Kernel]]:
        shares = (1 - self.t, self.first), (self.t, self.second)
        return [(share, kernel) for share, kernel in shares if share > 0]

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return np.asarray(sum(share * kernel.matrix(A, B) for share, kernel in self._parts))

    @property
    def always_convex(self) -> bool:
        return all(kernel.always_convex for _, kernel in self._parts)

    def features(self, X: Floats, most: int) -> Features | None:
        values, weights = [], []
        for share, kernel in self._parts:
            part = kernel.features(X, most // len(self._parts))
            if part is None:
                return None
            values.append(part.values)
            weights.append(share * part.weights)
        return Features(np.vstack(values), np.concatenate(weights))

    def grid_sum(self, X: Floats, coefs: Floats, xs: Floats, ys: Floats) -> Floats:
        return np.asarray(sum(share * k.grid_sum(X, coefs, xs, ys) for share, k in self._parts))


KERNELS: dict[str, type[Kernel]] = {kind.name: kind for kind in (Linear, Polynomial, RBF, Sigmoid)}
LINEAR = Linear()
