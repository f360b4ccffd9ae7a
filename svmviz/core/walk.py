"""The optimum at one C, the straight piece of the path through it, and the step to the next.

While no point changes category, α and b are linear in C. A piece ends when a free α meets a bound
or another point meets the margin.
"""

import math
from dataclasses import dataclass

import numpy as np

from svmviz.core.arrays import EPSILON, TINY, Codes, Floats, Ints, largest, smallest
from svmviz.core.basis import Basis
from svmviz.core.box import SNAP
from svmviz.core.budget import checkpoint
from svmviz.core.gram import Gram
from svmviz.core.solution import BOUNDED, FREE, NON_SUPPORT, Solution
from svmviz.core.ties import Directions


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
        alpha[self.free] = (self.alpha + (C - self.start) * self.rate).clip(0.0, C)
        return alpha

    def has_idle_point(self) -> bool:
        """Whether a point listed as free really sits on a bound and stays there."""
        off_zero = np.abs(self.alpha) + self.start * np.abs(self.rate)
        off_C = np.abs(self.start - self.alpha) + self.start * np.abs(self.rate - 1)
        tallest = self.start if BOUNDED in self.categories else min(largest(self.alpha), self.start)
        return smallest(np.minimum(off_zero, off_C)) <= SNAP * tallest

    def earliest(self) -> float:
        """The C below which one of the free α would leave the box."""
        gaps = np.r_[self.alpha, self.start - self.alpha, 1.0]
        speeds = np.r_[self.rate, 1 - self.rate, TINY]
        return self.start - float((gaps[speeds > 0] / speeds[speeds > 0]).min())


class Walk:
    """Starts from an exact solution. `piece` and `cross` then take turns."""

    # What `piece` finds out for `cross`:
    next: int  # the point that ends the piece
    alpha_rate: Floats  # the basis members' α, per unit of C
    wanted_rate: Floats  # everybody's wanted b, per unit of C

    def __init__(self, solution: Solution, gram: Gram) -> None:
        self.solution, self.gram, self.y = solution, gram, solution.problem.y
        self.C, self.alpha = solution.problem.C, solution.alpha.copy()
        self.categories = solution.category_codes.copy()
        self.wanted = solution.problem.targets - solution.sums
        free = solution.free
        self.basis = Basis(gram, free) if len(free) else None

        # Per unit of C, the bounded points add `push` to f and `imbalance` to Σc.
        bounded = self.y * (self.categories == BOUNDED)
        self.push = gram.sums(bounded, np.zeros(len(bounded), dtype=bool))[0]
        self.imbalance = float(bounded.sum())
        mass = self.alpha @ gram.lengths
        self.noise_per_C = 4 * EPSILON * mass / self.C * (gram.lengths + gram.lengths.mean())

    def piece(self, start: float) -> Piece:
        """The piece through the present C, described from `start`."""
        checkpoint()
        if self.basis is None:
            return self._piece_without_free_points(start)
        C, (free, rate) = self.C, self._rates(self.basis)
        alpha, anchor = np.minimum(np.maximum(self.alpha[free], 0.0), C), self.basis.members[0]

        # Each point has a distance to go before its category fails, and a speed.
        side = self.y * (self.categories - 1.0)
        distance = side * (self.wanted - self.wanted[anchor])
        speed = side * (self.wanted_rate[anchor] - self.wanted_rate)
        noise = self.solution.resolution + C * self.noise_per_C
        resting = np.abs(distance) + C * np.abs(speed) <= noise
        speed[resting] = 0.0
        urgency = speed / np.maximum(distance, TINY)
        urgency[free] = np.maximum(-rate / (alpha + TINY), (rate - 1) / (C - alpha + TINY))

        self.next, self.alpha_rate = int(urgency.argmax()), rate
        end = C + 1 / float(urgency[self.next]) if urgency[self.next] > 0 else math.inf
        regular = bool(self.solution.unique and np.count_nonzero(resting) == len(free))
        alpha += (start - C) * rate
        return Piece(start, end, self.categories.copy(), free, alpha, rate, regular)

    def cross(self, C: float) -> bool:
        """Go to the end of a regular piece and change one category. False if that will not do."""
        basis = self.basis
        if basis is None:
            return False
        self.alpha[basis.members] += (C - self.C) * self.alpha_rate
        self.wanted += (C - self.C) * self.wanted_rate
        self.C, j = C, self.next
        before = self.categories[j]
        if before == FREE:
            if len(basis.members) <= 2:  # Σc = 0 never leaves one point free on its own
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

    def _rates(self, basis: Basis) -> tuple[Ints, Floats]:
        """The free points, and how fast their α change with C."""
        # The anchor takes up the bounded points' imbalance, then the basis regains agreement.
        free = basis.members
        move = basis.balancing_move(self.imbalance * basis.anchor_row[free] - self.push[free])
        move[0] -= self.imbalance
        self.wanted_rate = -self.push - self.gram.combine(free, move)
        if not self.solution.unique:  # the least-norm α shares the move among all free points
            spread = np.zeros(len(self.y))
            spread[free] = move
            free = (self.categories == FREE).nonzero()[0]
            pinned = Directions(self.gram, free, self.solution).pinned()
            move = pinned @ (spread[free] @ pinned)
        return free, self.y[free] * move

    def _piece_without_free_points(self, start: float) -> Piece:
        """b has an interval, which closes when a bounded point of each class meets its margin."""
        bounded = self.categories == BOUNDED
        closing = self.push[bounded & (self.y > 0)].max() - self.push[bounded & (self.y < 0)].min()
        end = max(2 / float(closing), self.C) if closing > 0 else math.inf
        nobody = np.empty(0, dtype=np.intp)
        return Piece(start, end, self.categories.copy(), nobody, np.empty(0), np.empty(0), True)
