"""The same problem given to scikit-learn's `SVC`."""

import warnings
from dataclasses import dataclass

import numpy as np

from svmviz.core import Floats, Problem, SvmError

# SVC has no hard margin.
LARGE_C = 1e10
# An iteration costs about n, and SVC cannot be interrupted, so this caps its time at seconds.
MOST_WORK = 300_000_000


@dataclass(frozen=True)
class Opinion:
    """`dual_coef` is spread back over all the rows. `support` lists them in SVC's own order."""

    support: list[int]
    dual_coef: Floats
    coef: Floats | None
    intercept: float
    finished: bool


def ask_scikit_learn(problem: Problem) -> Opinion:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import SVC

    kernel, count = problem.kernel, len(problem.y)
    most_steps = min(MOST_WORK // count, 3_000_000)
    model = SVC(C=min(problem.C, LARGE_C), kernel=kernel.name, max_iter=most_steps, cache_size=50)
    try:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.set_params(**kernel.parameters).fit(problem.X, problem.y)
    except ValueError as error:
        raise SvmError(f"scikit-learn could not fit this scene: {error}") from error
    dual_coef = np.zeros(count)
    dual_coef[model.support_] = model.dual_coef_[0]
    coef = model.coef_[0] if hasattr(model, "coef_") else None
    return Opinion(
        model.support_.tolist(), dual_coef, coef, model.intercept_[0], model.fit_status_ == 0
    )
