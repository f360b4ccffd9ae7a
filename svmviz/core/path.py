"""The solution for every C at once: breakpoints, events, and α anywhere between."""

import math
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike
from propcache.api import cached_property

from svmviz.core import inputs
from svmviz.core.arrays import MAX_ENTRIES, Floats, read_only
from svmviz.core.budget import budget, seconds_left
from svmviz.core.certificate import WORST_GAP, find_fault
from svmviz.core.errors import OutOfTimeError, PrecisionError, SvmError
from svmviz.core.exact import optimum, solve_problem
from svmviz.core.gram import Gram, finished_gram
from svmviz.core.kernel import Kernel
from svmviz.core.kernels import LINEAR
from svmviz.core.pieces import RESOLUTION, pieces_of
from svmviz.core.problem import Problem
from svmviz.core.solution import CATEGORIES, Solution
from svmviz.core.walk import Piece

MAX_BREAKPOINTS = 10_000
USUAL_RANGE = 1e-3, 1e6
ROOM = 2.0  # a default range reaches this factor past the first and last breakpoints


@dataclass(frozen=True, slots=True)
class Event:
    """At C, the point in row `index` changes category."""

    C: float
    index: int
    before: str
    after: str


@dataclass(frozen=True, eq=False)
class Path:
    """Where `exact` is False there are no breakpoints, `at` solves afresh and `reason` says why."""

    problem: Problem = field(repr=False)
    C_min: float
    C_max: float
    pieces: tuple[Piece, ...] = field(repr=False)
    reason: str = ""
    _latest: list[Solution] = field(default_factory=list, repr=False)  # only ever a warm start

    @property
    def exact(self) -> bool:
        return not self.reason

    @cached_property
    def events(self) -> list[Event]:
        return [
            Event(new.start, i, CATEGORIES[old.categories[i]], CATEGORIES[new.categories[i]])
            for old, new in self._changes
            for i in (old.categories != new.categories).nonzero()[0].tolist()
        ]

    @cached_property
    def breakpoints(self) -> Floats:
        return read_only(np.array([new.start for _, new in self._changes]))

    @cached_property
    def _changes(self) -> list[tuple[Piece, Piece]]:
        return [
            (old, new)
            for old, new in pairwise(self.pieces if self.exact else ())
            if self.C_min < new.start < self.C_max and (old.categories != new.categories).any()
        ]

    @cached_property
    def _gram(self) -> Gram | None:
        return finished_gram(self.problem)

    @property
    def nbytes(self) -> int:
        """Roughly what it keeps in memory."""
        count = len(self.problem.y)
        pieces = sum(800 + count + 24 * len(piece.free) for piece in self.pieces)
        return pieces + 8 * count * count * bool(self._gram and self._gram.factor is None)

    def at(self, C: float) -> Solution:
        """The certified solution at C, the same that `solve` gives."""
        problem = self.problem.with_C(inputs.penalty(C))
        if math.isinf(C) or not (self.pieces and self.pieces[0].start <= C <= self.pieces[-1].end):
            solution = solve_problem(problem, next(iter(self._latest), None))
            self._latest[:] = [solution]
            return solution
        piece = self.pieces[bisect_right(self.pieces, C, key=lambda piece: piece.start) - 1]
        alpha = piece.alpha_at(C)
        if piece.regular and piece.start * (1 + RESOLUTION) < C < piece.end * (1 - RESOLUTION):
            solution = Solution.at(problem, alpha, gram=self._gram)
            if find_fault(solution) is None:
                return solution
        return optimum(problem, alpha * problem.y, self._gram)


def c_path(
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel = LINEAR,
    C_min: float | None = None,
    C_max: float | None = None,
    max_breakpoints: int = MAX_BREAKPOINTS,
) -> Path:
    """Follow α exactly from C_min to C_max. An end left as None is put where things happen."""
    problem = Problem.of(X, y, 1.0, kernel)
    if not (isinstance(max_breakpoints, Integral) and max_breakpoints >= 0):
        raise SvmError(f"max_breakpoints must be a whole number, not {max_breakpoints!r}.")
    low, high = _search_range(problem, C_min, C_max)
    if not problem.convex:
        reason = "The kernel matrix is indefinite, so there is no single path and C is sampled."
        return Path(problem, low, high if C_max else min(high, low * 1e6), (), reason)

    pieces: list[Piece] = []
    try:
        with budget(seconds_left() / 2):  # sampling needs the other half
            reason = _collect(problem, low, high, max_breakpoints, pieces)
    except OutOfTimeError:
        reason = "Finding every breakpoint would take too long, so C is sampled."
    except PrecisionError:
        if C_max is not None or not pieces:
            raise
        reason, high = "", pieces[-1].end  # the range ends where double precision does
    path = Path(problem, low, high, tuple(pieces), reason)
    if C_min is None:
        path = replace(path, C_min=_where_things_start(path))
    return replace(path, C_max=_where_things_end(path)) if C_max is None else path


def _where_things_start(path: Path) -> float:
    """Before the first breakpoint, but within the usual range if most of them are."""
    changes = path.breakpoints if path.exact else [piece.start for piece in path.pieces[1:]]
    if not len(changes):
        return path.C_min
    usual = USUAL_RANGE[0] if changes[len(changes) // 2] > USUAL_RANGE[0] else 0.0
    return max(path.C_min, float(changes[0]) / ROOM, usual)


def _where_things_end(path: Path) -> float:
    """Past the last breakpoint, but well short of where double precision gives out."""
    if not path.exact:
        return path.C_max
    C = min(path.C_max, float(path.breakpoints[-1]) * ROOM if len(path.breakpoints) else math.inf)
    while 100 * path.C_min < C:
        with suppress(PrecisionError):
            if path.at(C).tolerance <= 10 * WORST_GAP:
                break
        C /= 4
    return C


def _search_range(
    problem: Problem, C_min: float | None, C_max: float | None
) -> tuple[float, float]:
    """The given ends, or the usual ones, moved if the data's scale puts the action elsewhere."""
    spread = problem.kernel.diagonal(problem.points)
    # Below about this C, no α is large enough to bring a point to its margin.
    quiet = 1 / max(float(np.abs(spread).sum()), 1e-100)
    low, high = USUAL_RANGE
    if quiet > high / 1e3:
        low, high = quiet / ROOM, quiet * high / low
    low = min(low, quiet / ROOM)
    if C_max is not None:
        high = inputs.penalty(C_max, "C_max")
        low = min(low, high / 100)
    if C_min is not None:
        low = inputs.penalty(C_min, "C_min")
        high = max(high, low * 100) if C_max is None else high
    if not low < high < math.inf:
        raise SvmError(f"C_min must be below C_max, and both finite, not {low:g} and {high:g}.")
    return low, high


def _collect(problem: Problem, low: float, high: float, most: int, pieces: list[Piece]) -> str:
    """Append the pieces of the path. Returns why it stopped short, if it did."""
    size = 0.0
    for piece in pieces_of(problem, low, high):
        pieces.append(piece)
        size += len(piece.categories) / 8 + 3 * len(piece.free)
        if len(pieces) > most + 1 or size > MAX_ENTRIES:
            return f"There are more than {len(pieces) - 2:,} breakpoints, so C is sampled."
    return ""
