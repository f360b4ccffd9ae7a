"""A thin F with FᵀF close to K, where there is one."""

import numpy as np
from scipy.linalg.lapack import dpstrf, dtrtri

from svmviz.core.arrays import Floats
from svmviz.core.gram import Gram

BATCH = 48
HOPELESS = 0.05  # if one batch leaves this share of K unexplained, no thin F will do


def low_rank_factor(gram: Gram, tolerance: float, room: int) -> Floats | None:
    """Cholesky's method on batches of the worst-explained points, until few are off by more.

    Gives up once F is no longer thin, or holds more than `room` numbers.
    """
    if gram.factor is not None:
        return gram.factor
    count = len(gram.diagonal)
    factor, unexplained = np.empty((0, count)), gram.diagonal.copy()
    # The very worst points tend to be neighbours, so a batch is spread out by lot.
    lots = np.arange(1, count + 1) * (5**0.5 - 1) / 2 % 1
    while np.count_nonzero(unexplained > tolerance) > count // 50:
        if len(factor) + BATCH // 2 > max(count // 3, 2 * BATCH) or factor.size > room:
            return None
        batch = (np.maximum(unexplained, 0) ** 0.25 * lots**2).argsort()[-BATCH:]
        batch[0] = unexplained.argmax()
        rows = gram.rows(batch) - factor[:, batch].T @ factor
        R, order, rank, _ = dpstrf(rows[:, batch], tol=tolerance / 4)
        if rank == 0:
            return None
        new = np.triu(dtrtri(R[:rank, :rank])[0]).T @ rows[order[:rank] - 1]
        unexplained -= np.einsum("ij,ij->j", new, new)
        factor = np.vstack((factor, new))
        if unexplained.sum() > max(HOPELESS * gram.diagonal.sum(), 2 * count * tolerance):
            return None
    return factor
