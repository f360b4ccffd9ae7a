"""The exact solver: an active-set method.

Each point "wants" the b that would put it on its margin. α is optimal when one b suits everybody:
no point that wants more can still rise, and none that wants less can still fall.

A basis of points is kept in agreement about b. The point that disagrees most is moved, and the
basis gives way so as to stay in agreement, until the newcomer agrees too and joins it, or reaches
its bound. A member that reaches a bound on the way leaves. W rises with every move. With a basis
of one point, this is an SMO step.
"""

import math

import numpy as np

from svmviz.core.arrays import EPSILON, Floats, Ints, largest
from svmviz.core.basis import Basis
from svmviz.core.box import first_bound, rebalanced
from svmviz.core.budget import checkpoint
from svmviz.core.errors import PrecisionError
from svmviz.core.gram import Gram
from svmviz.core.problem import Problem
from svmviz.core.solution import EXACT, Solution, resolution

ROUNDS = 12  # fresh starts on the sums; all but the first few only chase rounding
POLISHES = 3
MOVES_PER_POINT = 20  # in one round
HOPELESS = 0.1  # a rounding error in f that is a fair part of the margin itself


class TooFar(Exception):
    """The start is so far from the optimum that it is quicker to start afresh."""


class ActiveSet:
    """Climbs from any coefficients in the box to the optimum."""

    def __init__(
        self, problem: Problem, gram: Gram, coefs: Floats, impatient: bool = False
    ) -> None:
        self.problem, self.gram, self.coefs = problem, gram, coefs
        self.lower, self.upper = problem.lower, problem.upper
        self.refresh()
        free = problem.free(self.coefs).nonzero()[0]
        self.basis = Basis(gram, free if len(free) else np.array([0]))
        # A fresh start costs about this many moves.
        self.patience = 24 + 2 * len(self.basis.members) if impatient else math.inf

    def climb(self) -> Solution:
        """Move until nobody disagrees by more than rounding explains."""
        for _ in range(ROUNDS):
            allowed = self.floor + max(4 * EPSILON, resolution(self.sums) / 1000)
            moved = not self.is_settled(allowed)
            if moved:
                self.settle()
            for _ in range(MOVES_PER_POINT * len(self.coefs)):
                j = self.worst_violator(allowed)
                if j is None:
                    break
                self.admit(j)
                moved = True
            if not moved:
                break
            self.refresh()
        return self.polished()

    def polished(self) -> Solution:
        """The floor is a worst case. Where it is high, another try often lands well below it."""
        best = self.solution()
        for _ in range(POLISHES):
            if largest(best.kkt_errors) <= EXACT / 4:
                break
            self.settle()
            self.refresh()
            best = min(best, self.solution(), key=lambda found: largest(found.kkt_errors))
        return best

    def solution(self) -> Solution:
        return Solution(self.problem, np.abs(self.coefs), self.sums, self.floor)

    def refresh(self) -> None:
        """Recompute from the coefficients what the moves have been updating."""
        self.coefs = rebalanced(self.problem, self.coefs, self.gram.lengths)
        self.sums, self.floor = self.gram.sums(self.coefs, self.problem.free(self.coefs))
        self.wanted = self.problem.targets - self.sums
        self.drift = 0.0  # rounding gathered since, per unit of a point's length

    def is_settled(self, allowed: Floats) -> bool:
        wanted, allowed = self.wanted[self.basis.members], allowed[self.basis.members]
        return largest(np.abs(wanted - wanted[0]) - allowed) <= allowed.item(0)

    def settle(self) -> None:
        """Bring the basis into agreement about b."""
        while len(members := self.basis.members) > 1:
            blocker = self.advance(members, self.basis.balancing_move(self.wanted[members]), 1.0)
            if blocker is None:
                break
            self.basis.remove(blocker)

    def worst_violator(self, allowed: Floats) -> int | None:
        anchor, lengths = self.basis.members[0], self.gram.lengths
        pull = self.wanted - self.wanted[anchor]
        can_follow = np.where(pull > 0.0, self.upper, self.lower) != self.coefs
        can_follow[self.basis.members] = False
        excess = (np.abs(pull) - allowed) * can_follow
        j = int(excess.argmax())
        return (
            j if excess[j] > allowed[anchor] + self.drift * (lengths[j] + lengths[anchor]) else None
        )

    def admit(self, j: int) -> None:
        """Move point j until it agrees with the basis or reaches its bound."""
        basis = self.basis
        while True:
            movers, move, coordinates, curvature = basis.direction(j)
            slope = float(self.wanted[j] - self.wanted[movers[0]])
            # Along a flat direction this step is so long that only a bound can end it.
            curvature = max(curvature, basis.curvature_noise(movers, move))
            blocker = self.advance(movers, move if slope > 0 else -move, abs(slope) / curvature)
            if blocker is None:
                return basis.add(movers, coordinates, curvature)
            if movers[blocker] == j:
                return None
            if len(basis.members) == 1:
                return basis.rebuild(movers[1:])
            basis.remove(blocker)

    def advance(self, movers: Ints, move: Floats, length: float) -> int | None:
        """Go `length` along a move, or up to the first bound: then say which mover met it."""
        checkpoint()
        self.patience -= 1
        if self.patience < 0:
            raise TooFar
        coefs, lower, upper = self.coefs[movers], self.lower[movers], self.upper[movers]
        blocker, room, bound = first_bound(coefs, move, lower, upper)
        step = min(length, room)
        self.drift += EPSILON * step * float(np.abs(move).dot(self.gram.lengths[movers]))
        if not self.drift * self.gram.lengths[movers[-1]] < HOPELESS:
            raise PrecisionError
        change = step * move
        self.coefs[movers] = np.minimum(np.maximum(coefs + change, lower), upper)
        self.wanted -= self.gram.combine(movers, change)
        if length < room:
            return None
        self.coefs[movers[blocker]] = bound
        return blocker
