"""The two players: one picks α and raises the floor W, the other a line to lower the ceiling P."""

import math
from dataclasses import dataclass

import numpy as np

from svmviz.core import Floats, Problem, Solution
from svmviz.data.window import Window


@dataclass(frozen=True, eq=False)
class Line:
    """Held by two handles: `middle` on f = 0, and `tip` straight across from it on f = 1.

    Straight across means as drawn, in a window whose sides are `size`.
    """

    middle: Floats
    tip: Floats
    size: Floats

    @property
    def w(self) -> Floats:
        across = (self.tip - self.middle) / self.size
        return np.asarray(across / (across @ across) / self.size)

    @property
    def b(self) -> float:
        return -float(self.w @ self.middle)

    def f(self, X: Floats) -> Floats:
        return np.asarray((X - self.middle) @ self.w)


def best_line(solution: Solution, window: Window, near: Floats) -> Line:
    w = np.asarray(solution.w)
    across = w * window.size**2 / ((w * window.size) ** 2).sum()
    middle = near - across * solution.decision_function([near])[0]
    return Line(middle, middle + across, window.size)


def opening_line(solution: Solution, window: Window) -> Line:
    """A plausible line that is plainly not the best, with both handles in view."""
    best = best_line(solution, window, window.centre)
    reach = 0.3 * window.size
    middle = np.clip(best.middle, window.centre - reach, window.centre + reach)
    x, y = (best.tip - best.middle) / window.size
    turn = math.atan2(y, x) + 0.5
    tip = middle + 0.1 * window.size * [math.cos(turn), math.sin(turn)]
    return Line(middle, tip, window.size)


def with_multiplier(problem: Problem, alpha: Floats, i: int, value: float) -> Floats:
    """α with α_i as near to `value` as the constraints allow. The other class keeps Σαy = 0.

    Its multipliers change in proportion, and what they cannot hold goes to the nearest points.
    """
    others = np.flatnonzero(problem.y != problem.y[i])
    others = others[np.argsort(((problem.X[others] - problem.X[i]) ** 2).sum(axis=1))]
    result, C = alpha.copy(), problem.C
    result[i] = 0
    rest = result[problem.y == problem.y[i]].sum()
    result[i] = max(min(value, C, C * len(others) - rest), 0)
    total, present = rest + result[i], alpha[others].sum()
    shares = np.minimum(alpha[others] * (total / present if present else 0), C)
    missing = total - shares.sum()
    if missing > 1e-12 * total:
        room = np.minimum(C - shares, missing)
        shares += np.clip(missing - (room.cumsum() - room), 0, room)
    result[others] = np.minimum(shares, C)
    return result


@dataclass(frozen=True, eq=False)
class Round:
    """Both players' choices, and what they score."""

    optimum: Solution
    floor: Solution
    line: Line
    slack: Floats

    @classmethod
    def of(cls, optimum: Solution, alpha: Floats, line: Line) -> "Round":
        problem = optimum.problem
        short = 1 - problem.y * line.f(problem.X)
        slack = np.where(short > 10 * optimum.tolerance, short, 0.0)
        return cls(optimum, Solution.at(problem, alpha), line, slack)

    @property
    def W(self) -> float:
        return self.floor.dual_objective

    @property
    def half_norm(self) -> float:
        return float(self.line.w @ self.line.w) / 2

    @property
    def P(self) -> float:
        """The most that α can make of L against this line."""
        total = float(self.slack.sum())
        return self.half_norm + (self.optimum.problem.C * total if total else 0.0)

    @property
    def met(self) -> bool:
        return math.isclose(self.P, self.W, rel_tol=1e-6)
