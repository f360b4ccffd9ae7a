"""The record of an SMO run: a few numbers a step, from which any step can be rebuilt."""

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import overload

import numpy as np
from propcache.api import cached_property

from svmviz.core.arrays import Floats, read_only
from svmviz.core.problem import Problem
from svmviz.core.solution import Solution

TOLERANCE = 1e-7  # SMO stops when no two points disagree about b by more
SNAPSHOT_EVERY = 1024


@dataclass(slots=True)
class Move:
    """α_i += y_i·t and α_j −= y_j·t, which raises W by slope·t − ½·curvature·t²."""

    i: int
    j: int
    before: tuple[float, float]  # α_i and α_j
    after: tuple[float, float]
    wanted_b: tuple[float, float]  # the b that would have put each on its margin
    curvature: float  # η = k_ii + k_jj − 2 k_ij
    length: float  # the t taken
    problem: Problem = field(repr=False, compare=False)

    @property
    def slope(self) -> float:
        return self.wanted_b[0] - self.wanted_b[1]

    @property
    def unclipped(self) -> float:
        """The t at the top of the parabola; infinite if it has none."""
        return self.slope / self.curvature if self.curvature > 0 else math.inf

    @property
    def room(self) -> tuple[float, float]:
        """The least and greatest t that the box allows."""
        y, C = self.problem.y, self.problem.C
        (low_i, high_i), (low_j, high_j) = (
            (-alpha, C - alpha) if sign > 0 else (alpha - C, alpha)
            for alpha, sign in zip(self.before, (y[self.i], -y[self.j]), strict=True)
        )
        return max(low_i, low_j) + 0.0, min(high_i, high_j)

    @property
    def gain(self) -> float:
        return self.length * (self.slope - self.curvature * self.length / 2)


@dataclass(frozen=True, eq=False)
class Step:
    problem: Problem = field(repr=False)
    alpha: Floats
    dual_objective: float
    move: Move | None  # the move that led here

    @property
    def pair(self) -> tuple[int, int] | None:
        return (self.move.i, self.move.j) if self.move else None

    @cached_property
    def solution(self) -> Solution:
        return Solution.at(self.problem, self.alpha, accuracy=2 * TOLERANCE)


@dataclass(frozen=True, eq=False)
class Trace(Sequence[Step]):
    """Every step of a run, starting from α = 0. Nothing in it changes once it is built.

    `status` is "converged", "step limit", "time limit", "unbounded" or "waiting".
    """

    problem: Problem = field(repr=False)
    status: str
    dual_objectives: Floats = field(repr=False)
    moves: Floats = field(repr=False)  # rows of i, j, their new α, their wanted b, η and t
    snapshots: tuple[Floats, ...] = field(repr=False)  # α at every SNAPSHOT_EVERY-th step

    def __len__(self) -> int:
        return len(self.dual_objectives)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self[k] for k in range(len(self))[index]]
        number = range(len(self))[index]
        alpha, move = self._alpha(max(number - 1, 0)), None
        if number:
            move = self._move(number - 1, alpha)
            alpha[[move.i, move.j]] = move.after
        return Step(self.problem, read_only(alpha), float(self.dual_objectives[number]), move)

    def _alpha(self, number: int) -> Floats:
        snapshot = number // SNAPSHOT_EVERY
        alpha = self.snapshots[snapshot].copy()
        newest_first = self.moves[snapshot * SNAPSHOT_EVERY : number][::-1]
        rows, latest = np.unique(newest_first[:, :2].astype(np.intp), return_index=True)
        alpha[rows] = newest_first[:, 2:4].ravel()[latest]
        return alpha

    def _move(self, number: int, alpha: Floats) -> Move:
        first, second, new_i, new_j, b_i, b_j, curvature, length = self.moves[number].tolist()
        i, j, problem = int(first), int(second), self.problem
        before = alpha.item(i), alpha.item(j)
        # The run measured coordinates from the problem's origin; students read the real b.
        shift = 0.0
        if problem.kernel.is_dot_product:
            shift = float((alpha * problem.y) @ problem.points @ problem.origin)
        wanted = b_i - shift, b_j - shift
        return Move(i, j, before, (new_i, new_j), wanted, curvature, length, problem)


class Recorder:
    """Builds a Trace, one move at a time."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.dual_objective = 0.0
        self._alpha = np.zeros(len(problem.y))
        self._snapshots = [self._alpha.copy()]
        self._objectives, self._moves = array("d", [0.0]), array("d")

    def add(self, move: Move) -> None:
        self._alpha[move.i], self._alpha[move.j] = move.after
        if len(self._objectives) % SNAPSHOT_EVERY == 0:
            self._snapshots.append(self._alpha.copy())
        self.dual_objective += move.gain
        self._objectives.append(self.dual_objective)
        self._moves.extend((move.i, move.j, *move.after, *move.wanted_b))
        self._moves.extend((move.curvature, move.length))

    def finish(self, status: str) -> Trace:
        moves = read_only(np.array(self._moves).reshape(-1, 8))
        objectives = read_only(np.array(self._objectives))
        return Trace(self.problem, status, objectives, moves, tuple(self._snapshots))
