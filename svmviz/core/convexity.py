"""Test a kernel matrix for negative eigenvalues."""

from math import isqrt

import numpy as np
from scipy.linalg.lapack import dpotrf

from svmviz.core.arrays import EPSILON, MAX_ENTRIES, TINY, Floats
from svmviz.core.kernel import Kernel

SAMPLE = 48


def is_semidefinite(kernel: Kernel, X: Floats) -> bool:
    """Whether K is positive semidefinite up to rounding. Too large to test counts as no."""

    def factorises(points: Floats) -> bool:
        with np.errstate(over="ignore", invalid="ignore"):
            K = kernel.matrix(points, points)
        np.fill_diagonal(K, K.diagonal() * (1 + 8 * len(X) * EPSILON) + TINY)
        return bool(dpotrf(K.T, overwrite_a=True)[1] == 0)

    # A few rows nearly always expose an indefinite matrix.
    sample = X[:: len(X) // SAMPLE + 1]
    return factorises(sample) and len(X) <= isqrt(MAX_ENTRIES) and factorises(X)
