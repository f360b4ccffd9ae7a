"""Everything about each point, as the columns of a table."""

import numpy as np
from numpy.typing import ArrayLike

from svmviz.core import Floats, Solution


def point_table(solution: Solution) -> dict[str, ArrayLike]:
    """Values within rounding of 0 read 0. Under a hard margin there is no second product."""
    alpha, C = solution.alpha, solution.problem.C

    def clean(values: Floats) -> Floats:
        return np.where(np.abs(values) <= solution.tolerances, 0.0, values)

    slack = solution.slack
    second = {"(C − α)·ξ": (C - alpha) * slack} if np.isfinite(C) else {}
    return {
        "α": alpha,
        "αy": solution.coefs,
        "y·f": clean(solution.margins),
        "ξ": slack,
        "α·(y·f − 1 + ξ)": alpha * clean(solution.margins - 1 + solution.slack) + 0.0,
        **second,
        "category": solution.categories,
        "position": solution.positions,
    }
