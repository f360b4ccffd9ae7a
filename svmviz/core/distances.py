"""Squared distances that stay accurate between close points."""

import numpy as np

from svmviz.core.arrays import Floats

WIDE = 24  # with more features than this, a matrix product beats subtracting pair by pair


def squared_distances(A: Floats, B: Floats) -> Floats:
    """‖a − b‖² for every row a of A and b of B."""
    # Imported here because it is slow to load and the linear kernel does without it.
    from scipy.spatial.distance import cdist

    if A.shape[1] <= WIDE or len(A) < 8:
        return np.asarray(cdist(A, B, "sqeuclidean"))
    centre = A.mean(axis=0)
    a, b = A - centre, B - centre
    lengths = np.add.outer(np.einsum("ij,ij->i", a, a), np.einsum("ij,ij->i", b, b))
    distances: Floats = lengths - 2 * (a @ b.T)
    # ‖a‖² + ‖b‖² − 2 a·b has lost its digits wherever a and b are close.
    close = distances < lengths / 16
    for i in np.flatnonzero(close.any(axis=1)):
        distances[i, close[i]] = cdist(A[i : i + 1], B[close[i]], "sqeuclidean")[0]
    return distances
