"""α as a price: how the optimum answers when one point's constraint is loosened by ε."""

from dataclasses import dataclass, replace

import numpy as np

from svmviz.core import Floats, Solution, alpha_range, solve_problem

MOST_EPSILON = 0.5


def loosened(solution: Solution, i: int, epsilon: float) -> Solution:
    """The optimum when point i need only reach y·f ≥ 1 − ε. A negative ε tightens."""
    margins = solution.problem.margins.copy()
    margins[i] -= epsilon
    return solve_problem(replace(solution.problem, margins=margins), solution)


@dataclass(frozen=True, eq=False)
class Price:
    """The range of optimal α_i, and the fall in the optimum at each of `epsilons`."""

    least: float
    greatest: float
    epsilons: Floats
    falls: Floats

    @classmethod
    def of(cls, solution: Solution, i: int) -> "Price":
        epsilons = np.linspace(-MOST_EPSILON, MOST_EPSILON, 21 if len(solution.alpha) < 500 else 5)
        optima = np.array([loosened(solution, i, one).dual_objective for one in epsilons])
        return cls(*alpha_range(solution, i), epsilons, solution.dual_objective - optima)

    @property
    def is_range(self) -> bool:
        return self.greatest - self.least > 1e-7 * self.greatest

    def rate(self, epsilon: float) -> float:
        """Loosening gains the least optimal α_i; tightening costs the greatest."""
        return self.least if epsilon >= 0 else self.greatest
