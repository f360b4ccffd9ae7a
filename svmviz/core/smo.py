"""Sequential minimal optimisation, the solver that students watch.

Σαy = 0 forces two multipliers to move together: α_i += y_i t and α_j −= y_j t. Along that line W
is a parabola, slope·t − ½ηt², so each step goes to its top or to the edge of the box.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from svmviz.core.arrays import EPSILON, TINY
from svmviz.core.budget import checkpoint
from svmviz.core.errors import NotSeparableError, OutOfTimeError, SvmError
from svmviz.core.gram import gram_of
from svmviz.core.kernel import Kernel
from svmviz.core.kernels import LINEAR
from svmviz.core.problem import Problem
from svmviz.core.separability import hard_margin_failure
from svmviz.core.trace import TOLERANCE, Move, Recorder, Trace

Pair = tuple[int, int]

UNBOUNDED_STEPS = 300  # enough to see W grow without bound
RUNAWAY = 1e60  # negative curvature makes W explode long before that


class _Run:
    """The state of SMO: the coefficients c = αy, and the b that each point wants."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self.gram = problem, gram_of(problem)
        self.random = np.random.default_rng(seed)
        self.coefs = np.zeros(len(problem.y))
        self.wanted = problem.targets.copy()
        # Added to `wanted`, these hide the points that cannot move that way.
        self.cannot_rise = np.where(problem.y > 0, 0.0, -np.inf)
        self.cannot_fall = np.where(problem.y < 0, 0.0, np.inf)

    def most_violating(self) -> Pair | None:
        """The two points that disagree most about b, or None at the optimum."""
        i = int((self.wanted + self.cannot_rise).argmax())
        j = int((self.wanted + self.cannot_fall).argmin())
        return (i, j) if self.wanted[i] - self.wanted[j] > TOLERANCE else None

    def second_order(self, worst: Pair) -> Pair:
        """Keep i, and take the partner whose parabola is highest."""
        i, diagonal = worst[0], self.gram.diagonal
        slopes = np.maximum(self.wanted[i] - (self.wanted + self.cannot_fall), 0.0)
        curvatures = diagonal[i] + diagonal - 2 * self.gram.row(i)
        least = EPSILON * abs(diagonal[i]) + TINY
        return i, int((slopes**2 / np.maximum(curvatures, least)).argmax())

    def any_violating(self, worst: Pair) -> Pair:
        """A random pair among those that can raise W."""
        risers = (self.wanted + self.cannot_rise - self.wanted[worst[1]] > TOLERANCE).nonzero()[0]
        i = int(risers[self.random.integers(len(risers))])
        fallers = (self.wanted[i] - (self.wanted + self.cannot_fall) > TOLERANCE).nonzero()[0]
        return i, int(fallers[self.random.integers(len(fallers))])

    def step(self, i: int, j: int) -> Move:
        if self.wanted[i] < self.wanted[j]:
            i, j = j, i
        wanted = self.wanted.item(i), self.wanted.item(j)
        c_i, c_j = self.coefs.item(i), self.coefs.item(j)
        top, bottom = self.problem.upper.item(i), self.problem.lower.item(j)
        difference = self.gram.row(i).copy()
        difference -= self.gram.row(j)
        slope, curvature = wanted[0] - wanted[1], difference.item(i) - difference.item(j)

        unclipped = slope / curvature if curvature > 0 else math.inf
        length = min(unclipped, top - c_i, c_j - bottom) if slope > 0 else 0.0
        if math.isinf(length):
            length = 1.0  # W rises for ever along this line, so any step will show it

        # Land exactly on a bound, or categories would depend on a threshold.
        near = 8 * EPSILON * max(abs(c_i), abs(c_j), length) if length else 0.0
        self._place(i, top if top - c_i - length <= near else c_i + length)
        self._place(j, bottom if c_j - bottom - length <= near else c_j - length)
        self.wanted -= length * difference
        before, after = (abs(c_i), abs(c_j)), (abs(self.coefs.item(i)), abs(self.coefs.item(j)))
        return Move(i, j, before, after, wanted, curvature, length, self.problem)

    def _place(self, k: int, coef: float) -> None:
        self.coefs[k] = coef
        self.cannot_rise[k] = 0.0 if coef < self.problem.upper[k] else -np.inf
        self.cannot_fall[k] = 0.0 if coef > self.problem.lower[k] else np.inf


_CHOOSERS: dict[str, Callable[[_Run, Pair], Pair]] = {
    "most violating": lambda run, worst: worst,
    "second order": _Run.second_order,
    "random": _Run.any_violating,
}
RULES = tuple(_CHOOSERS)


def smo(
    X: ArrayLike,
    y: ArrayLike,
    C: float = 1.0,
    kernel: Kernel = LINEAR,
    rule: str = "most violating",
    seed: int = 0,
    max_steps: int = 100_000,
    pairs: Iterable[Pair] | None = None,
) -> Trace:
    """Run SMO from α = 0 and record every step. With `pairs`, play exactly those instead."""
    problem = Problem.of(X, y, C, kernel)
    if rule not in RULES:
        raise SvmError(f"rule must be one of {', '.join(map(repr, RULES))}, not {rule!r}.")
    for name, value in (("seed", seed), ("max_steps", max_steps)):
        if not (isinstance(value, Integral) and value >= 0):
            raise SvmError(f"{name} must be a whole number, 0 or more, not {value!r}.")
    run, recorder = _Run(problem, seed), Recorder(problem)
    try:
        if pairs is None:
            status = _follow_rule(run, _CHOOSERS[rule], max_steps, recorder)
        else:
            for i, j in _checked(pairs, len(problem.y)):
                checkpoint()
                recorder.add(run.step(i, j))
            status = "waiting" if run.most_violating() else "converged"
    except OutOfTimeError:
        status = "time limit"
    return recorder.finish(status)


def _follow_rule(
    run: _Run, choose: Callable[[_Run, Pair], Pair], max_steps: int, recorder: Recorder
) -> str:
    hard = math.isinf(run.problem.C)
    for count in range(max_steps + 1):
        worst = run.most_violating()
        if worst is None:
            return "converged"
        if hard and recorder.dual_objective > RUNAWAY and not run.problem.convex:
            return "unbounded"
        if hard and count == min(UNBOUNDED_STEPS, max_steps) and _is_unbounded(run.problem):
            return "unbounded"
        if count < max_steps:
            checkpoint()
            recorder.add(run.step(*choose(run, worst)))
    return "step limit"


def _is_unbounded(problem: Problem) -> bool:
    if isinstance(hard_margin_failure(problem), NotSeparableError):
        return True
    if problem.convex:
        return False
    # Two points of opposite classes with η ≤ 0 can rise together for ever.
    gram, negative = gram_of(problem), problem.y < 0
    return any(
        (gram.diagonal[i] + gram.diagonal - 2 * gram.row(i))[negative].min() <= 0
        for i in np.flatnonzero(problem.y > 0).tolist()
    )


def _checked(pairs: Iterable[Pair], count: int) -> Iterator[Pair]:
    for pair in pairs:
        rows = np.asarray(pair)
        valid = rows.shape == (2,) and rows.dtype.kind in "iu" and rows[0] != rows[1]
        if not (valid and rows.min() >= 0 and rows.max() < count):
            raise SvmError(f"A pair must be two different rows from 0 to {count - 1}, not {pair}.")
        yield int(rows[0]), int(rows[1])
