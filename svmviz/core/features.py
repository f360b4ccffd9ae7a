"""Explicit feature maps, for the kernels that have a finite one."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np

from svmviz.core.arrays import Floats, Ints, read_only


@dataclass(frozen=True, eq=False)
class Features:
    """k(x_i, x_j) = Σ_m weights[m] · values[m, i] · values[m, j]."""

    values: Floats
    weights: Floats

    def normal(self, coefs: Floats) -> Floats:
        """The vector v with Σ_i coefs[i] k(x_i, x) = v · φ(x).

        At large C this sum cancels almost entirely, so it is added up in extended precision.
        """
        total = np.dot(self.values.astype(np.longdouble), coefs.astype(np.longdouble))
        return np.asarray(self.weights * total.astype(np.float64))


@lru_cache(maxsize=32)
def monomials(dimensions: int, degree: int) -> tuple[Ints, Floats, Ints]:
    """The terms of (x_1 + ... + x_d + 1)^degree: their factors, multiplicities and degrees.

    A factor is the number of a coordinate, and the number d stands for the constant 1.
    """
    terms = list(combinations_with_replacement(range(dimensions + 1), degree))
    ways = [factorial(degree) / prod(factorial(t.count(k)) for k in set(t)) for t in terms]
    factors = np.array(terms, dtype=np.intp)
    degrees = (factors < dimensions).sum(axis=1)
    return read_only(factors), read_only(np.array(ways)), read_only(degrees)


def polynomial_features(X: Floats, degree: int, gamma: float, coef0: float) -> Features:
    """Expand (γ x·z + coef0)^degree into monomials."""
    factors, ways, degrees = monomials(X.shape[1], degree)
    coordinates = np.ones((X.shape[1] + 1, len(X)))
    coordinates[:-1] = X.T
    values = coordinates[factors[:, 0]]
    for factor in factors.T[1:]:
        values *= coordinates[factor]
    return Features(values, ways * gamma**degrees * coef0 ** (degree - degrees))


@lru_cache(maxsize=32)
def plane_powers(degree: int) -> tuple[Ints, Ints]:
    """The powers of x and of y in each of those monomials, for points in the plane."""
    factors = monomials(2, degree)[0]
    return (factors == 0).sum(axis=1), (factors == 1).sum(axis=1)


def powers(values: Floats, degree: int) -> Floats:
    """Rows of values⁰ up to values^degree."""
    table = np.ones((degree + 1, len(values)))
    for power in range(degree):
        table[power + 1] = table[power] * values
    return table
