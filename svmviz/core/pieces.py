"""Follow the optimal α as C grows, one straight piece at a time.

While no point changes category, α and b are linear in C. A piece ends when a free α meets a bound
or another point meets the margin. Usually that one point changes category and the next piece
follows. Wherever more happens at once, the exact solver is asked what lies just beyond.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from svmviz.core import ties
from svmviz.core.arrays import EPSILON, TINY, Codes, Floats, Ints
from svmviz.core.basis import Basis
from svmviz.core.budget import checkpoint
from svmviz.core.errors import PrecisionError
from svmviz.core.exact import optimum
from svmviz.core.gram import gram_of
from svmviz.core.problem import Problem
from svmviz.core.solution import BOUNDED, FREE, NON_SUPPORT, Solution

RESOLUTION = 1e-7  # relative; values of C closer than this are not told apart
SIMULTANEOUS = 8  # events at one C that are worth trying one by one
LONGEST_LEAP = 0.01


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """From `start` to `end` the categories hold, and the free α are alpha + (C − start) · rate."""

    start: float
    end: float
    categories: Codes
    free: Ints
    alpha: Floats
    rate: Floats
    regular: bool  # only the free points are on the margin, and they are independent

    def alpha_at(self, C: float) -> Floats:
        alpha = np.where(self.categories == BOUNDED, C, 0.0)
        alpha[self.free] = np.clip(self.alpha + (C - self.start) * self.rate, 0.0, C)
        return alpha


class Walk:
    """The optimum at one C, and how it changes with C."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.gram, self.y = problem, gram_of(problem), problem.y

    def pieces(self, C_min: float, C_max: float) -> Iterator[Piece]:
        """Pieces that cover the range. Neighbours may have the same categories."""
        start, leap, hint = C_min, RESOLUTION, None
        while start < C_max:
            self._land(self._solve(start * (1 + leap), hint))
            piece = self._piece(start)
            if not piece.regular:
                piece = self._confirmed(piece, C_max)
            repeated = hint is not None and np.array_equal(hint.categories, piece.categories)
            too_short = piece.end <= start * (1 + leap) * (1 + (leap if repeated else RESOLUTION))
            if too_short and leap < LONGEST_LEAP:
                leap *= 4  # rounding leaves nothing to follow here, so look further on
                continue
            yield piece
            while piece.regular and piece.end < C_max and (following := self._after(piece)):
                yield (piece := following)
            start, leap, hint = piece.end, RESOLUTION, piece

    def _after(self, piece: Piece) -> Piece | None:
        """The next piece, if changing a few categories in turn leads to a regular one."""
        following = piece
        for _ in range(SIMULTANEOUS):
            if not self._cross(following.end):
                break
            following = self._piece(piece.end)
            if not following.regular:
                break
            if following.end > piece.end * (1 + RESOLUTION):
                return following
        return None

    def _solve(self, C: float, near: Piece | None) -> Solution:
        hint = near.alpha_at(C) * self.y if near else None
        return optimum(self.problem.with_C(C), hint, self.gram)

    def _land(self, solution: Solution) -> None:
        """Take over the state of an exact solution."""
        self.C, self.alpha = solution.problem.C, solution.alpha.copy()
        self.categories = solution.category_codes.copy()
        self.wanted = self.problem.targets - solution.sums
        self.resolution = solution.resolution
        lengths = self.gram.lengths
        self.noise_per_C = (
            4 * EPSILON * (self.alpha @ lengths) / self.C * (lengths + lengths.mean())
        )
        bounded = self.y * (self.categories == BOUNDED)
        self.push = self.gram.sums(bounded, np.zeros(len(bounded), dtype=bool))[0]
        self.imbalance = float(bounded.sum())
        free = (self.categories == FREE).nonzero()[0]
        self.basis = Basis(self.gram, free) if len(free) else None
        self.unique = solution.unique

    def _piece(self, start: float) -> Piece:
        """The piece through the present C. Also notes where it begins and who ends it."""
        checkpoint()
        if self.basis is None:
            return self._piece_without_free_points(start)
        y, C, free = self.y, self.C, self.basis.members
        anchor = free[0]
        # The bounded coefficients grow with C. The anchor takes up their sum, then all rebalance.
        drive = self.imbalance * self.basis.anchor_row[free] - self.push[free]
        move = self.basis.balancing_move(drive)
        move[0] -= self.imbalance
        self.wanted_rate = -self.push - self.gram.combine(free, move)
        if not self.unique:
            free, move = self._least_norm_move(free, move)
        alpha, rate = np.minimum(np.maximum(self.alpha[free], 0.0), C), y[free] * move

        # Each point has a distance to go before its category fails, and a speed.
        side = y * (self.categories - 1.0)
        distance = side * (self.wanted - self.wanted[anchor])
        speed = side * (self.wanted_rate[anchor] - self.wanted_rate)
        resting = np.abs(distance) + C * np.abs(speed) <= self.resolution + C * self.noise_per_C
        speed[resting] = 0.0
        urgency = speed / np.maximum(distance, TINY)
        falling, rising = -rate / (alpha + TINY), (rate - 1) / (C - alpha + TINY)
        urgency[free] = np.maximum(falling, rising)
        self.next = int(urgency.argmax())
        end = C + 1 / urgency[self.next] if urgency[self.next] > 0 else math.inf
        regular = self.unique and np.count_nonzero(resting) == len(free)
        if not regular:
            self.began = C + 1 / min(falling.min(), rising.min(), -TINY)
        self.free, self.rate = free, rate
        alpha = alpha + (start - C) * rate
        return Piece(start, float(end), self.categories.copy(), free, alpha, rate, bool(regular))

    def _least_norm_move(self, members: Ints, move: Floats) -> tuple[Ints, Floats]:
        """Share a move of the basis among all the free points, as the least-norm α does."""
        free = (self.categories == FREE).nonzero()[0]
        spread = np.zeros(len(self.y))
        spread[members] = move
        pinned = ties.Directions(self.gram, free, self.alpha[free], self.resolution).pinned()
        return free, pinned @ (spread[free] @ pinned)

    def _piece_without_free_points(self, start: float) -> Piece:
        """b has an interval, which closes when a bounded point of each class meets its margin."""
        bounded = self.categories == BOUNDED
        closing = self.push[bounded & (self.y > 0)].max() - self.push[bounded & (self.y < 0)].min()
        end = max(2 / float(closing), self.C) if closing > 0 else math.inf
        nobody = np.empty(0, dtype=np.intp)
        return Piece(start, end, self.categories.copy(), nobody, np.empty(0), np.empty(0), True)

    def _cross(self, C: float) -> bool:
        """Go to the end of a regular piece and change one category. False if that will not do."""
        basis = self.basis
        if basis is None:
            return False
        j = self.next
        self.alpha[self.free] += (C - self.C) * self.rate
        self.wanted += (C - self.C) * self.wanted_rate
        self.C, before = C, self.categories[j]
        if before == FREE:
            if len(basis.members) <= 2:
                return False
            after = BOUNDED if self.alpha[j] > C / 2 else NON_SUPPORT
            basis.remove(int((basis.members == j).argmax()))
        else:
            movers, move, coordinates, curvature = basis.direction(j)
            if curvature < 100 * basis.curvature_noise(movers, move):
                return False
            after, self.alpha[j] = FREE, C if before == BOUNDED else 0.0
            basis.add(movers, coordinates, curvature)
        self.categories[j] = after
        if BOUNDED in (before, after):
            sign = self.y[j] if after == BOUNDED else -self.y[j]
            self.push += sign * self.gram.row(j)
            self.imbalance += sign
        return True

    def _confirmed(self, piece: Piece, C_max: float) -> Piece:
        """Cut a piece short where a point resting on the margin starts to share in α.

        That cannot be seen coming, but the next piece shows where it began.
        """
        good, bad = self.C, min(piece.end, C_max) * (1 - 100 * RESOLUTION)
        if bad <= good:
            return piece
        try:
            beyond = self._solve(bad, piece)
        except PrecisionError:
            if bad < 10 * good:
                raise
            return self._confirmed(replace(piece, end=bad / 8), C_max)  # keep what is in reach
        if np.array_equal(beyond.category_codes, piece.categories):
            return piece
        while bad > good * (1 + 10 * RESOLUTION):
            probe = self._solve(math.sqrt(good * bad), piece)
            if np.array_equal(probe.category_codes, piece.categories):
                good = probe.problem.C
            else:
                bad, beyond = probe.problem.C, probe
        self._land(beyond)
        self.began = math.nan
        self._piece(bad)
        found = max(piece.start, good * (1 - 100 * RESOLUTION)) < self.began <= bad
        return replace(piece, end=float(self.began) if found else bad)
