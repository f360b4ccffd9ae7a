"""Everything about each point, as the columns of a table."""

import numpy as np
from numpy.typing import ArrayLike

from svmviz.core import Floats, Solution


def point_table(solution: Solution) -> dict[str, ArrayLike]:
    """Values within rounding of 0 read 0. Under a hard margin there is no second product."""
    y, alpha, C = solution.problem.y, solution.alpha, solution.problem.C

    def clean(values: Floats) -> Floats:
        return np.where(np.abs(values) <= solution.tolerance, 0.0, values)

    slack = clean(solution.slack)
    second = {"(C − α)·ξ": (C - alpha) * slack} if np.isfinite(C) else {}
    return {
        "α": alpha,
        "αy": alpha * y + 0.0,
        "y·f": clean(solution.margins),
        "ξ": slack,
        "α·(y·f − 1 + ξ)": alpha * clean(solution.margins - 1 + solution.slack) + 0.0,
        **second,
        "category": solution.categories,
        "position": solution.positions,
    }
